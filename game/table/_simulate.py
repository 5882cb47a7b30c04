"""Many games between bots, with no window."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from game.rules._chance import Chance
from game.rules.splash import Moved
from game.table._seats import Seat
from game.table._splash import SplashParty
from game.table._table import Table


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    turns: int


def simulate(
    game: SplashParty, seats: Sequence[Seat], games: int, seed: int, jobs: int
) -> Iterator[Outcome]:
    """Outcomes in order. Each game has a seed of its own, so `jobs` cannot change them."""
    play = partial(_play, game, seats, seed)
    if jobs == 1:
        yield from map(play, range(games))
        return
    workers = ProcessPoolExecutor(jobs)
    try:
        yield from workers.map(play, range(games), chunksize=16)
    finally:
        workers.shutdown(cancel_futures=True)


def _play(game: SplashParty, seats: Sequence[Seat], seed: int, number: int) -> Outcome:
    table, turns = Table(game, seats, Chance(seed, "game", number).seed()), 0
    while (seat := table.awaited_bot()) is not None:
        turns += sum(isinstance(event, Moved) for event in table.play_bot(seat))
    assert table.winners
    return Outcome(table.winners, turns)
