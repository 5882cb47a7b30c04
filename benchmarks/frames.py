"""What a frame costs at 1080p, in full-screen blits, from the first frame to the confetti."""

import argparse
from statistics import median, quantiles
from time import perf_counter

from benchmarks._window import watch
from game.ui._engine.app import App
from game.ui._splash.result import Result

_TABLES = ("bluffer,normal,easy,normal", "bluffer,bluffer,normal,normal,easy,random")


def measure(seats: str, seed: int, speed: float) -> str:
    frames: list[float] = []
    blits: list[float] = []
    result_frames = 0

    def after_frame(app: App, seconds: float) -> None:
        nonlocal result_frames
        frames.append(seconds)
        result_frames += isinstance(app.stack.top, Result)
        if result_frames == 240:
            screen = app.window.canvas.surface
            picture = screen.copy()
            for _ in range(300):
                start = perf_counter()
                screen.blit(picture)
                blits.append(perf_counter() - start)
            app.quit()

    command = f"play splash --seats {seats} --seed {seed} --speed {speed} --size 1920x1080"
    watch(command, after_frame, real_time=True)
    blit, slow = median(blits), quantiles(frames, n=100)[-1]
    return (
        f"| {len(seats.split(','))} | {len(frames)} | {blit * 1000:.2f} ms "
        f"| {median(frames) / blit:.1f} | {slow / blit:.1f} | {max(frames) * 1000:.0f} ms |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--speed", type=float, default=1)
    options = parser.parse_args()
    print("| players | frames | one blit | median, in blits | 99th percentile | worst frame |")
    print("| --- | --- | --- | --- | --- | --- |")
    for seats in _TABLES:
        print(measure(seats, options.seed, options.speed), flush=True)


if __name__ == "__main__":
    main()
