from dataclasses import dataclass
from math import sin
from random import Random

from game.ui._engine.canvas import Canvas

_TINTS = ("#ff5a5f", "#ffd23f", "#3ecf6b", "#4f8dff", "#ffffff")


@dataclass(slots=True)
class _Scrap:
    x: float
    y: float
    fall: float
    phase: float
    tint: str


class Confetti:
    """One shower, from above the screen to below it."""

    def __init__(self) -> None:
        luck = Random(0)
        self._time = 0.0
        self._scraps = [
            _Scrap(
                luck.random(),
                luck.uniform(-900, -20),
                luck.uniform(260, 480),
                luck.uniform(0, 12),
                luck.choice(_TINTS),
            )
            for _ in range(140)
        ]

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        view = canvas.bounds
        for scrap in self._scraps:
            y, turn = view.top + scrap.y + scrap.fall * self._time, scrap.phase + 3 * self._time
            if view.top - 20 < y < view.bottom + 20:
                x = view.left + scrap.x * view.width + 30 * sin(turn)
                canvas.art("confetti", (x, y), 1, scrap.tint, int(turn * 3) % 6 * 30)
