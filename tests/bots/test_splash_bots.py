from collections import Counter

import pytest

from benchmarks.bots import play as play_greedy
from game.bots import SPLASH_BOTS, splash_bot
from game.rules import splash

THINKERS = ["normal", "bluffer"]


def play(state, *actions):
    for action in actions:
        state, _ = splash.apply(state, splash.parse_action(action))
    return state


def choices(level, state):
    view = splash.view(state, splash.to_act(state))
    return Counter(str(splash_bot(level, seed).choose(view)) for seed in range(30))


@pytest.mark.parametrize("level", SPLASH_BOTS)
@pytest.mark.parametrize(("players", "wide"), [(2, False), (4, True), (6, False)])
def test_bots_finish_games_on_any_pool_even_without_the_whistle(level, players, wide):
    pool = splash.Pool(spaces=24, diving_boards=(0, 12)) if wide else splash.Pool()
    rules = splash.HouseRules(no_take_backs=wide, whistle=False)
    state, bot = (
        splash.new_game(players, int(wide), pool=pool, house_rules=rules),
        splash_bot(level),
    )
    for _ in range(2000):
        if (seat := splash.to_act(state)) is not None:
            state, _ = splash.apply(state, bot.choose(splash.view(state, seat)))
    assert splash.winners(state)


@pytest.mark.parametrize("level", SPLASH_BOTS)
def test_a_choice_depends_only_on_the_seed_and_the_view(level):
    state, veteran = splash.new_game(4, seed=5), splash_bot(level, seed=3)
    # A whole game of experts is slow, so it plays only the opening.
    for _ in range(40 if level == "expert" else 2000):
        if (seat := splash.to_act(state)) is None:
            break
        action = veteran.choose(splash.view(state, seat))
        assert splash_bot(level, seed=3).choose(splash.view(state, seat)) == action
        state, _ = splash.apply(state, action)


@pytest.mark.parametrize("level", ["easy", *THINKERS])
def test_bots_do_not_sink_their_last_meeple(level):
    state = splash.setup(". . . . R1 Y1 G1 . . B1 . . P1 . . . . .", "RGB")
    assert set(choices(level, play(state, "lift 5"))) == {"move cw"}


def test_thinkers_remember_a_number_and_easy_bots_forget_it():
    # Yellow's 3 was shown six turns ago. From space 8 it reaches Green, and that wins.
    state = splash.setup(". R1 . . . Y3 . . . . . G3 . . Y2 . . .", "RGY")
    wait = ["lift 14", "move cw", "lift 16", "move ccw"]
    state = play(state, "lift 5", "move cw", *wait, *wait, "lift 14", "move cw")
    assert set(choices("normal", state)) == set(choices("bluffer", state)) == {"lift 8"}
    assert choices("easy", state)["lift 8"] < 15


@pytest.mark.parametrize("level", THINKERS)
def test_before_the_whistle_thinkers_make_for_the_diving_board(level):
    state = splash.setup(". . . . . R3 G3 . . . B3 . . . . . . .", "RGB")
    wait = ["lift 10", "move cw", "lift 13", "move ccw"]
    state = play(state, *wait * 10, "lift 10", "move cw")
    assert set(choices(level, play(state, "lift 5"))) == {"move ccw"}


@pytest.mark.parametrize("level", THINKERS)
def test_thinkers_guess_only_when_the_moves_have_given_a_colour_away(level):
    start = splash.setup(". R1 . . G2 Y1 . G3 . B1 . P1 . O1 . . B2 Y2", "RG")
    assert set(choices(level, play(start, "lift 1", "move ccw"))) == {"pass"}

    # Yellow's 1 stands next to Green, and turn after turn seat 1 leaves it alone.
    start = splash.setup(". P1 . . . . G2 . Y1 . . B1 . . . R1 . .", "RG")
    dawdle = ["lift 11", "move cw", "lift 12", "move ccw"]
    state = play(
        start, "lift 8", "move ccw", *dawdle * 5, "lift 11", "move cw", "lift 1", "move ccw"
    )
    assert set(choices(level, state)) == {"guess 1 G"}


def test_the_levels_keep_their_places_against_greedy_players():
    outcomes = {
        level: [play_greedy(level, seed) for seed in range(120)] for level in ["easy", *THINKERS]
    }
    wins = {level: sum(game.win for game in games) / 120 for level, games in outcomes.items()}
    assert wins["easy"] <= 0.25
    assert wins["normal"] >= 0.45
    assert wins["bluffer"] >= 0.40
    named = [game.named for game in outcomes["bluffer"] if game.named is not None]
    assert sum(named) / len(named) <= 0.38
    assert 0 < sum(bool(game.opened_with_sacrifice) for game in outcomes["bluffer"]) <= 60


def test_a_bot_refuses_an_unknown_level_and_the_wrong_view():
    with pytest.raises(ValueError, match="random, easy, normal, bluffer"):
        splash_bot("genius")
    with pytest.raises(ValueError, match="seat to act"):
        splash_bot("easy").choose(splash.view(splash.new_game(3, seed=1), seat=2))
