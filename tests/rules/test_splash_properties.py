import os
import subprocess
import sys
from collections import Counter
from itertools import pairwise, permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import IllegalAction, splash

quick = settings(max_examples=80, derandomize=True, deadline=None)
seeds = st.integers(0, 10**6)
POOLS = [
    splash.Pool(),
    splash.Pool(spaces=24, diving_boards=(0, 12)),
    splash.Pool(spaces=12, colours="RGBY"),
]


@st.composite
def games(draw):
    """Every state of one game between random players."""
    pool, seed = draw(st.sampled_from(POOLS)), draw(seeds)
    rules = splash.HouseRules(no_take_backs=draw(st.booleans()))
    players = draw(st.integers(2, len(pool.colours)))
    states, luck = [splash.new_game(players, seed, pool=pool, house_rules=rules)], Random(seed)
    # The whistle allows 24 turns for each meeple, and a turn has at most three actions.
    while (actions := splash.legal_actions(states[-1])) and len(states) < 18 * 24 * 3:
        timid = splash.Pass() in actions and luck.random() < 0.8
        states.append(splash.apply(states[-1], splash.Pass() if timid else luck.choice(actions))[0])
    return states


def meeples(state):
    return Counter(splash.ring_text(state).replace(".", "").split())


@quick
@given(games())
def test_meeples_are_conserved(states):
    for before, after in pairwise(states):
        events = splash.view(after).history[len(splash.view(before).history) :]
        sunk = Counter(event.colour for event in events if isinstance(event, splash.Sank))
        assert meeples(after) <= meeples(before)
        assert Counter(m[0] for m in (meeples(before) - meeples(after)).elements()) == sunk


@quick
@given(games())
def test_games_end_with_a_winner_who_is_still_in(states):
    assert set() < set(splash.winners(states[-1])) <= set(splash.view(states[-1]).seats_in)
    assert all(splash.winners(state) is None for state in states[:-1])


@quick
@given(games(), st.data())
def test_apply_accepts_exactly_the_legal_actions(states, data):
    state = data.draw(st.sampled_from(states))
    texts = ["pass", "move cw", "move ccw", *(f"lift {space}" for space in range(25))]
    texts += [f"guess {seat} {colour}" for seat in range(7) for colour in splash.COLOURS]
    for text in texts:
        action = splash.parse_action(text)
        assert str(action) == text
        if action in splash.legal_actions(state):
            assert splash.apply(state, action)[0] != state
        else:
            with pytest.raises(IllegalAction):
                splash.apply(state, action)


@quick
@given(seeds, st.integers(2, 6), st.integers(0, 30), st.data())
def test_changing_what_a_seat_cannot_know_leaves_its_view_equal(seed, players, length, data):
    seat, luck = data.draw(st.none() | st.integers(0, players - 1)), Random(seed)
    ring = splash.ring_text(splash.new_game(players, seed)).split()
    colours = luck.sample(splash.COLOURS, players)
    state, actions, shown = splash.setup(" ".join(ring), colours), [], set()
    for _ in range(length):
        action = luck.choice(splash.legal_actions(state))
        after, events = splash.apply(state, action)
        if splash.winners(after):
            break
        state = after
        actions.append(action)
        shown |= {f"{e.colour}{e.number}" for e in events if isinstance(e, splash.Lifted)}
    seen = splash.view(state, seat)

    swaps = {}
    for colour in splash.COLOURS:
        unseen = [meeple for meeple in ring if meeple[0] == colour and meeple not in shown]
        swaps |= zip(unseen, luck.sample(unseen, len(unseen)), strict=True)
    free = [c for c in splash.COLOURS if c in seen.ring and c not in seen.colours]
    wrong = [e for e in seen.history if isinstance(e, splash.Guessed) and not e.right]
    deals = [
        [known or spare.pop() for known in seen.colours] for spare in map(list, permutations(free))
    ]
    deal = luck.choice([d for d in deals if all(d[e.rival] != e.colour for e in wrong)])
    other = splash.setup(" ".join(swaps.get(meeple, meeple) for meeple in ring), deal)
    for action in actions:
        other, _ = splash.apply(other, action)
    assert splash.view(other, seat) == seen


def test_a_view_holds_its_own_secret():
    ring = splash.ring_text(splash.new_game(3, seed=1))
    assert splash.view(splash.setup(ring, "RGB"), 0) != splash.view(splash.setup(ring, "YGB"), 0)


def test_a_seed_replays_exactly_in_another_process():
    script = """
import sys
from game.bots import splash_bot
from game.rules import splash
state = splash.new_game(4, seed=7)
bots = [splash_bot(level, seed=1) for level in ("random", "easy", "normal", "bluffer")]
while (seat := splash.to_act(state)) is not None:
    state, _ = splash.apply(state, bots[seat].choose(splash.view(state, seat)))
print(state, "pygame" in sys.modules)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": salt}, text=True
        )
        for salt in "12"
    )
    assert first == second
    assert "Ended(" in first
    assert first.endswith("False\n")


def test_a_seed_deals_the_same_game_in_every_release():
    assert splash.ring_text(splash.new_game(4, seed=7)) == (
        "P3 G3 O3 B2 Y3 O2 R2 Y2 Y1 B3 B1 G1 R1 G2 P1 R3 O1 P2"
    )
