from dataclasses import dataclass
from math import sin
from random import Random

from game.ui._engine.canvas import Canvas

_TINTS = ("#ff5a5f", "#ffd23f", "#3ecf6b", "#4f8dff", "#ffffff")
_TURNS = (0, 45, 90, 135)


@dataclass(slots=True)
class _Scrap:
    x: float
    y: float
    fall: float
    phase: float
    tint: int


class Confetti:
    """One shower, from above the screen to below it."""

    def __init__(self) -> None:
        luck = Random(0)
        self._time = 0.0
        self._scraps = [
            _Scrap(
                luck.uniform(260, 1640),
                luck.uniform(-330, -30),
                luck.uniform(340, 440),
                luck.uniform(0, 12),
                luck.randrange(len(_TINTS)),
            )
            for _ in range(110)
        ]

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        view, scraps = canvas.bounds, []
        shapes = [[canvas.sprite("confetti", 1, tint, turn) for turn in _TURNS] for tint in _TINTS]
        for scrap in self._scraps:
            y, turn = view.top + scrap.y + scrap.fall * self._time, scrap.phase + 3 * self._time
            if view.top - 30 < y < view.bottom:
                x, y = canvas.to_pixel((scrap.x + 30 * sin(turn), y))
                scraps.append((shapes[scrap.tint][int(turn * 3) % len(_TURNS)], (int(x), int(y))))
        canvas.scatter(scraps)
