"""A hint for someone playing alone: the expert's choice, marked, with its reason."""

from collections.abc import Sequence
from math import sin

from pygame import FRect

from game.bots._splash.mind import Advice, Reason
from game.content._words import N_, _, colour_name
from game.rules.splash import Action, Guess, Pass
from game.table._seats import Seat
from game.ui._engine.canvas import Canvas
from game.ui._engine.intents import Device, Intent, Player, Want
from game.ui._splash.choosers import Chooser
from game.ui._widgets.focus import Widget
from game.ui._widgets.shortcut import Shortcut

HINT = Shortcut(FRect(1652, 900, 248, 72), N_("Hint"), "hint-bulb", Want.HINT, on_pad=Want.ERASE)

_WHY = {
    Reason.WINS: N_("This wins the game!"),
    Reason.EARNS_GUESS: N_("Reach the diving board: {rival} may be {colour} ({odds}%)."),
    Reason.PUSHES_SUSPECT: N_("Push {colour} in: it may well be {rival}'s ({odds}%)."),
    Reason.PUSHES: N_("Push {colour} in, and there is one fewer to beat."),
    Reason.ESCAPES: N_("This leaves your colour in less danger."),
    Reason.CLOSER_TO_BOARD: N_("This brings you closer to the diving board."),
    Reason.SAFEST: N_("Looking ahead, this gives you the best chance."),
    Reason.HIDES: N_("Bluff! A stronger move would give your colour away."),
    Reason.SURE_GUESS: N_("Guess: {rival} is very likely {colour} ({odds}%)."),
    Reason.GAMBLE: N_("Risk it: {rival} may be {colour} ({odds}%), and passing is worse."),
    Reason.TOO_UNSURE: N_("Not worth the risk: at best, {rival} is {colour} ({odds}%)."),
}


class Tip:
    def __init__(self, advice: Advice, chooser: Chooser, choices: Sequence[Action]) -> None:
        """Moves the focus to the advised choice, so that one press takes it."""
        self.advice, self._chooser = advice, chooser
        self._widget = chooser.focus.current = _reach(chooser, choices, advice.action)

    def why(self, seats: Sequence[Seat]) -> str:
        advice = self.advice
        why = _(_WHY[advice.reason]).format(
            colour=colour_name(advice.colour) if advice.colour else "",
            rival="" if advice.rival is None else seats[advice.rival].called(advice.rival),
            odds=round(100 * (advice.odds or 0)),
        )
        if advice.certain:
            return why
        return _("{why} (If the number is right.)").format(why=why)

    def draw(self, canvas: Canvas, now: float) -> None:
        if self._widget in self._chooser.focus.widgets:
            box, others = self._widget.box, [w.box for w in self._chooser.focus.widgets]
            # On the side away from its neighbour, where there are only two arrows.
            outer = len(others) == 2 and box.centerx == min(other.centerx for other in others)
            at = box.left if outer else box.right, box.top + 36 + 6 * sin(5 * now)
            canvas.art("disc", at, 0.8)
            canvas.art("hint-bulb", (at[0], at[1] - 1), 0.85)


def _reach(chooser: Chooser, choices: Sequence[Action], action: Action) -> Widget:
    """A chooser's widgets are in the order of its choices. A guess is left to be confirmed."""
    while chooser.back():
        pass
    if isinstance(action, Pass):
        return chooser.focus.widgets[-1]
    if not isinstance(action, Guess):
        return chooser.focus.widgets[choices.index(action)]
    guesses = [choice for choice in choices if isinstance(choice, Guess)]
    rivals = sorted({guess.rival for guess in guesses})
    colours = [guess.colour for guess in guesses if guess.rival == action.rival]
    for card in (rivals.index(action.rival), colours.index(action.colour)):
        chooser.focus.widgets[card].press(Intent(Want.PRESS, Player(Device.KEYBOARD)))
    return chooser.focus.widgets[-1]
