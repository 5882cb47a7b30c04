"""`splashco simulate`: plays bots against each other and reports who won."""

import json
from argparse import Namespace
from fractions import Fraction
from statistics import median

from tqdm import tqdm

from game.cli._setup import read_table
from game.table._simulate import simulate


def run(options: Namespace) -> None:
    game, seats = read_table(options)
    games, seed = options.games, options.seed or 0
    wins, turns = [Fraction()] * len(seats), []
    outcomes = simulate(game, seats, games, seed, options.jobs)
    for outcome in tqdm(outcomes, total=games, unit="game", disable=None, leave=False):
        turns.append(outcome.turns)
        for seat in outcome.winners:
            wins[seat] += Fraction(1, len(outcome.winners))

    shares = [float(won) for won in wins]
    if options.json:
        report = {"games": games, "seed": seed, "wins": shares, "turns_median": median(turns)}
        print(json.dumps(report))
        return
    print(f"games: {games}   seed: {seed}   median turns: {median(turns):g}")
    for seat, won in enumerate(shares):
        print(f"seat {seat}  {seats[seat].kind:<8}{won:>10.1f} wins{won / games:>8.1%}")
