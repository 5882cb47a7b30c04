"""Every game's box, by the game's name, in the title screen's order."""

from collections.abc import Sequence

from game.table._seats import Seat
from game.table._table import AnyGame
from game.ui._box import Box, GameLobby
from game.ui._engine.app import App
from game.ui._party import box as party
from game.ui._splash import box as splash

BOXES: dict[str, Box] = {"splash": splash, "party": party}


def last_lobby(app: App, name: str) -> GameLobby:
    """As it was left, unless the stored table could not be played."""
    game, seats = next(table for table in BOXES[name].last_tables(app) if _can_start(*table))
    return BOXES[name].lobby(app, game, seats, remembers=True)


def _can_start(game: AnyGame, seats: Sequence[Seat]) -> bool:
    try:
        game.start(seats, seed=0)
    except ValueError:
        return False
    return True
