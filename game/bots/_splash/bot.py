"""The levels of bot, and how one picks its action."""

from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Protocol

from game.bots._splash.bluff import Bluff
from game.bots._splash.memory import moved, recall
from game.bots._splash.outlook import Outlook
from game.bots._splash.suspicion import beliefs, evidence
from game.rules._chance import Chance
from game.rules.splash import Action, Guess, Lift, Move, Pass, Sank, View

# Without the whistle, careful players could circle for ever. After this many events with no
# splash (about thirty turns) a bot throws caution to the wind.
_PATIENCE = 64
# A splash is the point of the game, so between near-equal moves a bot makes one.
_FUN = 0.04


@dataclass(frozen=True)
class _Level:
    memory: int | None = None
    """How many turns back it remembers numbers and moves; None for all."""
    whim: float = 0.0
    """How often it acts with no thought but to spare its own colour."""
    nerve: float = 0.0
    """How much it will pay to hide its colour."""


_LEVELS = {
    "random": None,
    "easy": _Level(memory=3, whim=0.9),
    "normal": _Level(nerve=0.1),
    "bluffer": _Level(nerve=1.0),
}
SPLASH_BOTS = tuple(_LEVELS)


class SplashBot(Protocol):
    def choose(self, view: View) -> Action:
        """A legal action for the seat whose view this is, which must be the seat to act."""


def splash_bot(level: str, seed: int = 0) -> SplashBot:
    """A bot of one of the levels in SPLASH_BOTS.

    Its choice depends only on its seed and the view, so it can take a seat at any moment.
    """
    if level not in _LEVELS:
        raise ValueError(f"there is no {level!r} bot: choose from {', '.join(SPLASH_BOTS)}")
    return _Bot(_LEVELS[level], seed)


@dataclass(frozen=True)
class _Bot:
    _level: _Level | None
    _seed: int

    def choose(self, view: View) -> Action:
        if view.to_act is None:
            raise ValueError("the game is over")
        if view.seat != view.to_act:
            raise ValueError(f"a bot needs the view of the seat to act, which is {view.to_act}")
        game = self._seed, view.to_act, str(view.opening)
        luck = Chance(*game, len(view.history))
        if self._level is None or _bored(view):
            return luck.pick(view.legal_actions)
        if luck.fraction() < self._level.whim:
            return min(luck.shuffled(view.legal_actions), key=partial(_harms_self, view))
        thought = _Thought(view, self._level, plan=Chance(*game))
        return max(luck.shuffled(view.legal_actions), key=thought.worth)


def _harms_self(view: View, action: Action) -> bool:
    if isinstance(action, Move) and view.lifted and view.seat is not None:
        path = view.pool.path(view.lifted.space, view.lifted.number * action.direction.step)
        return view.ring[path[-1]] == view.colours[view.seat]
    return isinstance(action, Guess)


def _bored(view: View) -> bool:
    recent = view.history[-_PATIENCE:]
    return (
        not view.house_rules.whistle
        and len(recent) == _PATIENCE
        and not any(isinstance(event, Sank) for event in recent)
    )


class _Thought:
    """Weighs the actions of one position, in chances of winning."""

    def __init__(self, view: View, level: _Level, plan: Chance) -> None:
        assert view.seat is not None
        colour = view.colours[view.seat]
        assert colour
        memory = recall(view, level.memory)
        fits = evidence(view, memory)
        self._view, self._ring = view, memory.ring
        self._beliefs = beliefs(view, fits)
        self._outlook = Outlook(view, colour, self._beliefs)
        self._bluff = Bluff(view, colour, memory, fits[view.seat], plan, level.nerve)
        self._best_guess = max(
            self._guess(rival, suspect)
            for rival, odds in self._beliefs.items()
            for suspect in odds
            if odds[suspect] == max(odds.values())
        )

    def worth(self, action: Action) -> float:
        match action:
            case Lift(space):
                return fmean(
                    max(self._move(space, number), self._move(space, -number))
                    for number in self._ring[space].numbers
                )
            case Move(direction):
                assert self._view.lifted
                return self._move(
                    self._view.lifted.space, self._view.lifted.number * direction.step
                )
            case Guess(rival, colour):
                return self._guess(rival, colour)
            case Pass():
                return self._outlook.chance(self._ring, splashed=False)

    def _move(self, start: int, steps: int) -> float:
        pool = self._view.pool
        path = pool.path(start, steps)
        ring = moved(self._ring, start, path[-1])
        splashed = path[-1] in self._ring
        chance = self._outlook.chance(ring, splashed)
        if chance in (0.0, 1.0):
            # No disguise is worth going out for, or giving up a sure win.
            return 2 * chance - 0.5
        if any(space in pool.diving_boards for space in path):
            chance = max(chance, self._best_guess)
        return chance + _FUN * splashed + self._bluff.worth(start, steps)

    def _guess(self, rival: int, colour: str) -> float:
        # Squared, because rivals bluff: a hunch is worth less than it seems, a certainty is not.
        odds = self._beliefs[rival].get(colour, 0.0) ** 2
        if not odds:
            return -1.0
        if len(self._beliefs) == 1:
            return odds
        ring = {space: piece for space, piece in self._ring.items() if piece.colour != colour}
        return odds * self._outlook.chance(ring)
