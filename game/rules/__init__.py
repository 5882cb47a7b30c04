"""The rules of the games: deterministic, immutable, standard library only."""

from game.rules import splash
from game.rules._errors import IllegalAction

__all__ = ["IllegalAction", "splash"]
