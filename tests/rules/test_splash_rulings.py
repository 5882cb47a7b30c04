"""One scenario for each rule and ruling. Positions list the spaces clockwise from the board."""

import pytest

from game.rules import IllegalAction, splash
from game.rules.splash import Ending, Guess, HouseRules, Lifted, Pass, Pool, Sank, WentOut

RING = "R1 G3 . B2 . . Y1 . . P2 . . O3 . R2 . . G1"
# Three threes that can never meet, well away from the board.
STALEMATE = ". . . . R3 G3 B3 . . . . . . . . . . ."


def play(state, *actions):
    for action in actions:
        state, _ = splash.apply(state, splash.parse_action(action))
    return state


def history(state):
    return splash.view(state).history


def offered(state):
    return [str(action) for action in splash.legal_actions(state)]


def shuffle_about(state, turns):
    """Moves the meeple on space 4 out and back, splashing nobody."""
    for turn in range(turns):
        state = play(state, *(("lift 7", "move ccw") if turn % 2 else ("lift 4", "move cw")))
    return state


@pytest.mark.parametrize("players", range(2, 7))
def test_all_eighteen_meeples_are_placed_whatever_the_number_of_players(players):
    state = splash.new_game(players=players, seed=3)
    assert sorted(splash.ring_text(state).split()) == sorted(c + n for c in "RGBYPO" for n in "123")
    assert len({splash.view(state, seat).colours[seat] for seat in range(players)}) == players
    assert splash.to_act(state) == 0


@pytest.mark.parametrize("players", [-1, 0, 1, 7])
def test_two_to_six_may_play(players):
    with pytest.raises(ValueError, match="2 to 6 players"):
        splash.new_game(players=players, seed=1)


def test_any_meeple_may_be_lifted():
    assert offered(splash.setup(RING, "RGBY")) == [f"lift {s}" for s in (0, 1, 3, 6, 9, 12, 14, 17)]


def test_a_lifted_meeple_shows_its_number_stays_put_and_must_be_moved():
    state = play(splash.setup(RING, "RGBY"), "lift 3")
    assert splash.view(state).lifted == Lifted(seat=0, space=3, colour="B", number=2)
    assert splash.ring_text(state) == RING
    assert offered(state) == ["move cw", "move ccw"]


def test_a_meeple_moves_exactly_its_number_passing_over_others():
    state = play(splash.setup(RING, "RGBY"), "lift 1", "move cw")
    assert splash.ring_text(state) == "R1 . . B2 G3 . Y1 . . P2 . . O3 . R2 . . G1"
    assert splash.view(state).lifted is None


def test_landing_pushes_a_meeple_in_without_showing_its_number():
    state = play(splash.setup(RING, "RGBY"), "lift 3", "move ccw")
    assert splash.ring_text(state) == "R1 B2 . . . . Y1 . . P2 . . O3 . R2 . . G1"
    assert history(state)[-1] == Sank(space=1, colour="G")


def test_a_meeple_pushes_its_own_colour_too():
    state = splash.setup(". . . . R1 R2 . . G1 . . B1 . . . . . .", "RGB")
    assert splash.ring_text(play(state, "lift 4", "move cw")).split()[4:6] == [".", "R1"]


def test_a_player_with_no_meeple_is_out_shows_the_token_and_is_skipped():
    state = splash.setup(". . . . R1 G2 . . B1 . . Y1 . . . . . .", "RGBY")
    state = play(state, "lift 4", "move cw")
    assert history(state)[-1] == WentOut(seat=1, colour="G")
    assert splash.view(state).colours == (None, "G", None, None)
    assert splash.to_act(state) == 2
    assert splash.to_act(play(state, "lift 8", "move cw", "lift 11", "move cw")) == 0


def test_nobody_is_out_when_an_unowned_colour_sinks():
    state = play(splash.setup(RING, "RGBY"), "lift 12", "move ccw")
    assert history(state)[-1] == Sank(9, "P")
    assert splash.view(state).seats_in == (0, 1, 2, 3)


@pytest.mark.parametrize(
    ("lift", "move", "guess"),
    [
        ("lift 17", "move cw", True),  # lands on the board
        ("lift 1", "move ccw", True),  # passes it
        ("lift 0", "move cw", False),  # starts there
        ("lift 3", "move ccw", False),  # stops short
    ],
)
def test_entering_the_diving_board_offers_a_guess(lift, move, guess):
    state = play(splash.setup(RING, "RGBY"), lift, move)
    assert (Pass() in splash.legal_actions(state)) == guess
    assert splash.to_act(state) == (0 if guess else 1)


def test_a_guess_names_any_rival_still_in_and_any_standing_colour_even_your_own():
    state = splash.setup(". R1 . . G1 . . Y1 . . P1 . . . . . . .", "RGBY")
    guesses = [Guess(rival, colour) for rival in (1, 3) for colour in "RGYP"]
    assert list(splash.legal_actions(play(state, "lift 1", "move ccw"))) == [*guesses, Pass()]


def test_guessing_is_optional():
    before = play(splash.setup(RING, "RGBY"), "lift 1", "move ccw")
    after = play(before, "pass")
    assert (splash.ring_text(after), splash.to_act(after)) == (splash.ring_text(before), 1)


@pytest.mark.parametrize(
    ("guess", "out", "ring"),
    [
        ("guess 1 G", (1, "G"), "R1 . . B2 . . Y1 . . P2 . . O3 . R2 . . ."),
        ("guess 1 B", (0, "R"), ". . . B2 . . Y1 . . P2 . . O3 . . . G3 G1"),
        ("guess 1 R", (0, "R"), ". . . B2 . . Y1 . . P2 . . O3 . . . G3 G1"),
    ],
)
def test_a_right_guess_sinks_the_rival_and_a_wrong_one_the_guesser(guess, out, ring):
    state = play(splash.setup(RING, "RGBY"), "lift 1", "move ccw", guess)
    assert splash.ring_text(state) == ring
    assert history(state)[-1] == WentOut(*out)
    assert sum(colour is not None for colour in splash.view(state).colours) == 1


def test_no_guess_when_the_move_puts_the_mover_out():
    state = splash.setup("R1 G1 . . B1 . . Y1 . . . . . . . . . .", "RGBY")
    state = play(state, "lift 1", "move ccw")
    assert (splash.to_act(state), splash.view(state).phase) == (1, "lift")


def test_no_guess_when_the_move_ends_the_game():
    state = splash.setup("G1 R1 . . B1 . . . . . . . . . . . . .", "RGB")
    state = play(state, "lift 1", "move ccw")
    assert (offered(state), splash.to_act(state), splash.winners(state)) == ([], None, (0,))


def test_the_last_player_wins_however_many_colours_stand():
    state = splash.setup("P1 O1 Y1 . . . . . R1 G1 . . . . . . . .", "RGB")
    state = play(state, "lift 8", "move cw")
    assert (splash.winners(state), history(state)[-1].ending) == ((0,), Ending.LAST_PLAYER)


def test_a_guess_can_end_the_game():
    state = splash.setup(". R1 . . G1 . . B1 . . . . . . . . . .", "RGB")
    assert splash.winners(play(state, "lift 1", "move ccw", "guess 2 G")) == (1,)


@pytest.mark.parametrize(("colours", "winners"), [("RG", (0,)), ("RGB", None)])
def test_two_players_stop_at_three_colours_and_an_unowned_one_never_wins(colours, winners):
    state = splash.setup(". B1 Y1 . . R1 . . G1 . . . . . . . . .", colours)
    assert splash.winners(play(state, "lift 1", "move cw")) == winners


@pytest.mark.parametrize(
    ("ring", "winners"),
    [
        (". . . R3 . . . . R1 B1 . . . . . . G1 .", (1,)),  # closest, the shorter way round
        (". . R3 . . . . . R1 B1 . . . . . . G2 .", (0,)),  # equal distance: the higher number
        (". . R2 . . . . . R1 B1 . . . . . . G3 .", (1,)),
        (". . R2 . . . . . R1 B1 . . . . . . G2 .", (0, 1)),  # equal again: shared
        (". . R2 R3 . . . . R1 B1 . . . . . . G2 .", (0, 1)),  # only the closest one counts
    ],
)
def test_with_two_colours_left_the_diving_board_decides(ring, winners):
    state = play(splash.setup(ring, "RGB"), "lift 8", "move cw")
    assert (splash.winners(state), history(state)[-1].ending) == (winners, Ending.FEW_COLOURS)
    assert splash.view(state).colours == ("R", "G", "B")


def test_numbers_are_turned_up_at_the_end_only_to_break_a_tie():
    def numbers(ring):
        state = play(splash.setup(ring, "RGB"), "lift 8", "move cw")
        return [standing.number for standing in history(state)[-1].standings]

    assert numbers(". . R2 . . . . . R1 B1 . . . . . . G3 .") == [3, 2]
    assert numbers(". R2 . . . . . . R1 B1 . . . . . . G3 .") == [None, None]


def test_moving_straight_back_is_allowed_by_default():
    assert splash.ring_text(shuffle_about(splash.setup(STALEMATE, "RGB"), 2)) == STALEMATE


def test_no_take_backs_forbids_only_the_last_meeple_going_straight_back():
    state = splash.setup(STALEMATE, "RGB", house_rules=HouseRules(no_take_backs=True))
    state = play(state, "lift 4", "move cw")
    assert offered(play(state, "lift 7")) == ["move cw"]
    with pytest.raises(IllegalAction, match="no take-backs"):
        play(state, "lift 7", "move ccw")
    assert len(offered(play(state, "lift 5"))) == 2
    assert len(offered(play(state, "lift 5", "move cw", "lift 7"))) == 2


def test_the_whistle_scores_the_game_after_24_dry_turns():
    state = shuffle_about(splash.setup(STALEMATE, "RGB"), 23)
    assert (splash.winners(state), splash.view(state).turns_to_whistle) == (None, 1)
    state = play(state, "lift 7", "move ccw")
    assert (splash.winners(state), history(state)[-1].ending) == ((0,), Ending.WHISTLE)


def test_the_whistle_waits_for_the_guess_and_a_splash_resets_it():
    state = splash.setup(". Y1 . . R3 G3 B3 . . . . . . . . . . .", "RGBY")
    state = play(shuffle_about(state, 23), "lift 1", "move ccw")
    assert splash.winners(state) is None
    assert splash.winners(play(state, "pass")) == (3,)
    assert splash.view(play(state, "guess 1 G")).turns_to_whistle == 24


def test_a_push_resets_the_whistle():
    state = splash.setup(". . . . R3 G3 B3 . . . . Y1 Y2 . . . . .", "RGBY")
    state = play(shuffle_about(state, 23), "lift 11", "move cw")
    assert (splash.winners(state), splash.view(state).turns_to_whistle) == (None, 24)


def test_a_house_rule_turns_the_whistle_off():
    state = splash.setup(STALEMATE, "RGB", house_rules=HouseRules(whistle=False))
    assert splash.winners(shuffle_about(state, 60)) is None


def test_on_another_pool_every_diving_board_counts():
    pool = Pool(spaces=12, diving_boards=(0, 6), colours="RGBY")
    state = splash.setup(". . R1 . . G1 . . . B1 Y1 .", "RGB", pool=pool)
    assert Pass() in splash.legal_actions(play(state, "lift 5", "move cw"))
    assert [pool.distance(space) for space in (2, 5, 9, 10)] == [2, 1, 3, 2]


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ([], "lift 2", "no meeple on space 2"),
        ([], "lift 18", "no space 18"),
        ([], "move cw", "must lift"),
        ([], "pass", "must lift"),
        (["lift 1"], "lift 3", "must move"),
        (["lift 1", "move ccw"], "lift 3", "must guess or pass"),
        (["lift 1", "move ccw"], "guess 0 R", "your own seat"),
        (["lift 1", "move ccw"], "guess 5 R", "seat 5 is not in"),
        (["lift 12", "move ccw", "lift 1", "move ccw"], "guess 0 P", "colour P"),
        ([], "jump 3", "not an action"),
        ([], "lift -1", "not an action"),
        ([], "guess 1 RG", "not an action"),
        ([], "", "not an action"),
    ],
)
def test_an_illegal_action_gives_its_reason_and_changes_nothing(before, action, reason):
    state = play(splash.setup(RING, "RGBY"), *before)
    with pytest.raises(IllegalAction, match=reason):
        play(state, action)
    assert state == play(splash.setup(RING, "RGBY"), *before)


def test_text_is_not_an_action_until_it_is_parsed():
    with pytest.raises(IllegalAction, match="parse_action"):
        splash.apply(splash.setup(RING, "RGBY"), "lift 3")


def test_nothing_is_legal_after_the_end():
    with pytest.raises(IllegalAction, match="over"):
        shuffle_about(splash.setup(STALEMATE, "RGB"), 25)


@pytest.mark.parametrize(
    ("ring", "colours", "reason"),
    [
        ("R1 G1 B1", "RGB", "3 spaces"),
        (RING.replace("R2", "R1"), "RGB", "only one R1"),
        (RING.replace("R2", "R4"), "RGB", "space 14"),
        (RING, "RRG", "different colour"),
        (RING, "RGX", "different colour"),
        (RING, "R", "2 to 6 players"),
        (STALEMATE, "RG", "already over"),
        (STALEMATE, "RYP", "already over"),
        (STALEMATE, "YRG", "seat 0"),
    ],
)
def test_impossible_and_finished_positions_are_refused(ring, colours, reason):
    with pytest.raises(ValueError, match=reason):
        splash.setup(ring, colours)
