"""A guess from the diving board: who, which colour, and are you sure?"""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content._words import N_, _, colour_name
from game.rules.splash import Action, Guess, Pass
from game.table._seats import Seat
from game.ui._engine.audio import Audio
from game.ui._engine.canvas import Canvas
from game.ui._engine.motion import spring
from game.ui._splash.choosers import Answer, Chooser
from game.ui._splash.hud import draw_face
from game.ui._splash.scenery.swimmer import TINTS, figure
from game.ui._widgets.buttons import Button
from game.ui._widgets.focus import Focus

_BOX = FRect(370, 368, 1180, 400)


class _Card(Button):
    def __init__(
        self, place: int, places: int, action: Callable[[], None], who: Seat | str, name: str
    ) -> None:
        """Shows a seat's face, or a swimmer of a colour."""
        pitch = min(270, 1130 / places)
        centre = _BOX.centerx + pitch * (place - (places - 1) / 2), _BOX.top + 182
        super().__init__(FRect(0, 0, pitch - 14, 176).move_to(center=centre), name, action)
        self._who = who

    def draw_face(self, canvas: Canvas, face: FRect) -> None:
        picture = face.centerx, face.top + 68
        if isinstance(self._who, Seat):
            draw_face(canvas, self._who, picture, 1.3)
        else:
            canvas.art(figure(self._who, "calm"), picture, 0.68, TINTS[self._who])
        canvas.text(self.label, (face.left + 10, face.bottom - 52, face.width - 20, 44), 32)


class GuessChooser(Chooser):
    def __init__(
        self,
        audio: Audio,
        seats: Sequence[Seat],
        choices: Sequence[Action],
        answer: Answer,
        clock: Callable[[], float],
    ) -> None:
        self._audio, self._seats, self._answer, self._clock = audio, seats, answer, clock
        self._guesses = [choice for choice in choices if isinstance(choice, Guess)]
        self._since: float | None = None
        self._ask()

    def back(self) -> bool:
        if self._rival is None:
            return False
        self._ask(self._rival if self._colour else None)
        return True

    def draw(self, canvas: Canvas) -> None:
        self._since = self._since or self._clock()
        with canvas.shifted((0, 60 * (1 - spring((self._clock() - self._since) / 0.25)))):
            canvas.panel(_BOX, radius=44, depth=10)
            self._draw_question(canvas)
            super().draw(canvas)

    def _ask(self, rival: int | None = None, colour: str | None = None) -> None:
        """At each step the focus starts where a stray press does no harm."""
        self._rival, self._colour = rival, colour
        foot = FRect(0, 0, 360, 76).move_to(midbottom=(_BOX.centerx, _BOX.bottom - 28))
        if rival is None:
            rivals = sorted({guess.rival for guess in self._guesses})
            cards = [
                _Card(
                    i, len(rivals), partial(self._ask, r), self._seats[r], self._seats[r].called(r)
                )
                for i, r in enumerate(rivals)
            ]
            skip = Button(foot, N_("No guess"), partial(self._answer, Pass()), "cross", 36)
            self.focus = Focus(self._audio, [*cards, skip], skip)
        elif colour is None:
            colours = [guess.colour for guess in self._guesses if guess.rival == rival]
            cards = [
                _Card(i, len(colours), partial(self._ask, rival, c), c, colour_name(c))
                for i, c in enumerate(colours)
            ]
            self.focus = Focus(
                self._audio, [*cards, Button(foot, N_("Back"), self.back, "back", 36)]
            )
        else:
            guess = partial(self._answer, Guess(rival, colour))
            back = Button(foot.move(-200, 0), N_("Back"), self.back, "back", 36)
            self.focus = Focus(
                self._audio, [back, Button(foot.move(200, 0), N_("Guess!"), guess, "tick", 36)]
            )

    def _draw_question(self, canvas: Canvas) -> None:
        heading = _BOX.left + 40, _BOX.top + 18, _BOX.width - 80, 64
        if self._rival is None:
            canvas.text(_("Diving board! Whose colour do you know?"), heading, 46)
            return
        name = self._seats[self._rival].called(self._rival)
        if self._colour is None:
            canvas.text(_("Which colour is {name}?").format(name=name), heading, 46)
            return
        question = _("Is {name} really {colour}?")
        canvas.text(question.format(name=name, colour=colour_name(self._colour)), heading, 46)
        y = _BOX.top + 182
        draw_face(canvas, self._seats[self._rival], (_BOX.left + 160, y), 1.6)
        canvas.text("=", (_BOX.left + 230, y - 50, 80, 100), 80)
        canvas.art(figure(self._colour, "scared"), (_BOX.left + 390, y), 1, TINTS[self._colour])
        stakes = (
            ("tick", _("Right: {name} is out.").format(name=name)),
            ("cross", _("Wrong: you are out!")),
        )
        for row, (icon, text) in enumerate(stakes):
            canvas.art(icon, (_BOX.left + 550, y - 36 + 72 * row), 0.8)
            canvas.text(text, (_BOX.left + 595, y - 64 + 72 * row, 560, 56), 38, align="midleft")
