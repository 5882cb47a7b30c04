"""Turns the options into a game and its seats."""

from argparse import Namespace

from game.bots import SPLASH_BOTS
from game.cli._errors import Refusal
from game.content._pools import load_pool
from game.rules.splash import HouseRules, Pool
from game.table._seats import HUMAN, Seat
from game.table._splash import SplashParty


def read_pool(options: Namespace) -> Pool:
    try:
        return load_pool(options.pool or "classic")
    except ValueError as error:
        raise Refusal(error) from error


def read_table(options: Namespace) -> tuple[SplashParty, list[Seat]]:
    if "/" in options.seats:
        raise Refusal("--seats: Splash Party has no teams, so separate the seats with commas")
    kinds = [kind.strip().lower() for kind in options.seats.split(",")]
    allowed = SPLASH_BOTS if options.command == "simulate" else (HUMAN, *SPLASH_BOTS)
    for kind in kinds:
        if kind not in allowed:
            raise Refusal(f"--seats: {options.command} takes {', '.join(allowed)}, not {kind!r}")
    rules = HouseRules(no_take_backs=options.no_take_backs, whistle=not options.no_whistle)
    game = SplashParty(read_pool(options), rules)
    try:
        game.start(len(kinds), seed=0)
    except ValueError as error:
        raise Refusal(f"--seats: {error}") from error
    return game, [Seat(kind) for kind in kinds]
