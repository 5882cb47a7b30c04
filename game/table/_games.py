"""Every game, by its name."""

from game.table._party.game import PartyAndCo
from game.table._splash import SplashParty
from game.table._table import AnyGame

GAMES: dict[str, type[AnyGame]] = {game.name: game for game in (SplashParty, PartyAndCo)}
