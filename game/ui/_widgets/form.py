"""A dialog of options, one to a row."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.content._words import N_, _
from game.ui._engine.app import App
from game.ui._engine.canvas import Canvas
from game.ui._widgets.buttons import Stepper
from game.ui._widgets.dialog import Dialog

_ROW = 102


class Option(NamedTuple):
    label: str
    values: Mapping[Any, str]
    read: Callable[[], Any]
    write: Callable[[Any], object]


class Form(Dialog):
    def __init__(self, app: App, title: str, options: Sequence[Option]) -> None:
        super().__init__(app, title, 1240, 240 + _ROW * len(options))
        self._rows = [
            Stepper((self.box.right - 530, self.box.top + 90 + _ROW * row, 470, 78), *option)
            for row, option in enumerate(options)
        ]
        self.show([*self._rows, self.footer(N_("Done"), self.close, "tick")])

    def draw_content(self, canvas: Canvas) -> None:
        for row in self._rows:
            box = self.box.left + 64, row.box.top, 620, row.box.height
            canvas.text(_(row.label), box, 38, align="midleft")
