"""The gaps between frames while the import screen reads a large file, and then stores it."""

import argparse
import os
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

import pygame

from benchmarks.decks import WRITERS, questions
from benchmarks.window import watch
from game.ui.app import App
from game.ui.importing.preview import Importing
from game.ui.title import Title

_SETTLING_FRAMES = 60


def measure(path: Path) -> list[str]:
    """In the whole program's processor time, which counts what the worker makes a frame wait."""
    moments: dict[str, list[float]] = {"settling": [], "reading": [], "storing": []}
    stages = iter(moments.values())
    now = next(stages)

    def after_frame(app: App, seconds: float) -> None:
        nonlocal now
        top = app.stack.top
        if isinstance(top, Title | Importing):
            now.append(process_time())
        if now is moments["settling"] and len(now) > _SETTLING_FRAMES:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
            now = next(stages)
        elif now is moments["reading"] and isinstance(top, Importing) and top.focus.widgets[1:]:
            # Enter takes the likeliest spelling, if that is asked, and then adds the deck.
            for kind in pygame.KEYDOWN, pygame.KEYUP:
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
            if top.deck:
                now = next(stages)
        elif now is moments["storing"] and isinstance(top, Title):
            app.quit()

    watch("--size 1920x1080", after_frame, real_time=True)
    rows = []
    for stage in "reading", "storing":
        gaps = [after - before for before, after in pairwise(moments[stage])]
        figures = median(gaps), quantiles(gaps, n=100, method="inclusive")[-1], max(gaps)
        cells = " | ".join(f"{seconds * 1000:.0f} ms" for seconds in figures)
        rows.append(f"| {path.suffix[1:]} | {stage} | {cells} |")
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=["csv", "xlsx"], help=", ".join(WRITERS))
    parser.add_argument("--cards", type=int, default=50_000)
    options = parser.parse_args()
    print("| file | while | median | 99th | worst |\n|" + " --- |" * 5)
    for kind in options.kinds:
        with TemporaryDirectory() as os.environ["SPLASHCO_HOME"]:
            path = Path(os.environ["SPLASHCO_HOME"], f"deck.{kind}")
            WRITERS[kind](path, questions(options.cards))
            print(*measure(path), sep="\n", flush=True)


if __name__ == "__main__":
    main()
