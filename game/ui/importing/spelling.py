"""Asks which way a file's words are spelled, where its encoding cannot be told."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.importing.decoding import Spellings
from game.i18n import _
from game.ui.engine.canvas import Canvas
from game.ui.widgets.buttons import Button

_FIRST_CHOICE, _PITCH = FRect(260, 410, 1400, 92), 116


def spelling_buttons(spellings: Spellings, choose: Callable[[str], None]) -> list[Button]:
    """`choose` gets the encoding."""
    return [
        Button(_FIRST_CHOICE.move(0, _PITCH * place), words, partial(choose, encoding), size=48)
        for place, (encoding, words) in enumerate(spellings.items())
    ]


def draw_spelling_question(canvas: Canvas) -> None:
    canvas.text(_("Which is written as it is in your file?"), (160, 244, 1600, 76), 54)
    reason = _("This kind of file does not say how its accents and signs are stored.")
    canvas.text(reason, (160, 324, 1600, 56), 36)
    advice = _('If none is, save the file again as xlsx, or as "CSV UTF-8".')
    canvas.text(advice, (160, 780, 1600, 56), 36)
