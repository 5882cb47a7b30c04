"""What the cast say and remember over several games, and from one day to the next."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.bots.splash.talk import AFTER_A_PUSH, AFTER_A_STROLL
from game.i18n import set_language
from game.match import Seat, start
from game.match.memories import Acquaintance, LastGame, last_games
from game.match.party import stock_lines
from game.match.party.thoughts import is_musing
from game.match.record import Acted
from game.match.voices import Voice
from game.rules import party
from game.storage.players import forget_regular
from tests.match.rigged import SOLO, Rig, own_question, play_on
from tests.saves.test_damage import opened
from tests.saves.test_formats import FORMAT_2


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")


def splash_game(user_data, seed, name="Ana", remembers=True):
    match, luck = start("splash", "human,easy,easy,easy", seed=seed), Random(seed)
    match.table.seats[0] = replace(match.table.seats[0], name=name)
    user_data.friends.sit_at(match.table, remembers)
    while match.winners is None:
        if offers := [offer for offer in match.offers(0) if not offer.optional]:
            match.submit(0, luck.choice(offers).key)
        match.tick(5)
    return match.table


def party_game(user_data, seed):
    match, luck = start("party", SOLO, seed=seed, short=True), Random(seed)
    user_data.friends.sit_at(match.table)
    while match.winners is None:
        for _ in range(3):
            match.tick(4)
        play_on(match, 0, luck)
    return match.table


def greetings(table):
    """The occasion of each line that names a person."""
    occasions = "meet", "again", "they-won", "i-won", "we-won", "streak", "was-robbed", "did-rob"
    return [
        (said.seat, occasion)
        for said in table.spoken
        for occasion in occasions
        if said.line in Voice(table, said.seat).character.lines(occasion, "en")
    ]


def test_no_line_comes_twice_in_an_evening_and_every_game_has_talk():
    user_data = opened()
    tables = [play(user_data, seed) for seed in range(3) for play in (party_game, splash_game)]
    said = Counter(said.line for table in tables for said in table.spoken if not is_musing(said))
    assert [line for line, times in said.items() if times > 1] == []
    assert all(table.spoken for table in tables)


def test_advice_and_replies_last_for_ten_games_alone():
    user_data = opened()
    tables = [party_game(user_data, seed) for seed in range(10)]
    said = Counter(said.line for table in tables for said in table.spoken if not is_musing(said))
    assert [line for line, times in said.items() if times > 1] == []
    assert len(said.keys() & {*stock_lines.SUGGESTIONS, *stock_lines.GUESS}) > 35


def test_a_line_is_not_said_again_in_another_language():
    voice = Voice(Rig().table, 1)
    voice.table.say(1, voice.own("win")[0])
    set_language("es")
    assert voice.own("win") == list(voice.character.lines("win", "es")[1:])


def test_what_must_be_said_comes_round_again_only_when_every_wording_is_used():
    voice = Voice(Rig().table, 1)
    said = [voice.say_one_of(stock_lines.NOES).line for _ in stock_lines.NOES * 2]
    assert tuple(said) == stock_lines.NOES * 2


def test_in_splash_party_each_keeps_to_one_story_and_no_two_claim_one_colour():
    lets_on, claims = AFTER_A_PUSH | AFTER_A_STROLL, 0
    for seed in range(12):
        spoken = splash_game(opened(), seed, remembers=False).spoken
        mine, not_mine = (
            {(said.seat, said.about) for said in spoken if lets_on.get(said.line) is own}
            for own in (True, False)
        )
        assert not mine & not_mine
        assert len(mine) == len(dict(mine)) == len({colour for _, colour in mine})
        claims += len(mine)
    assert claims > 5


@pytest.mark.parametrize("name", ["Ana", ""])
def test_on_another_day_they_know_who_won(name):
    first = splash_game(opened(), 1, name)
    assert {occasion for _, occasion in greetings(first)} == {"meet"}
    (seat, news), (_, more) = greetings(splash_game(opened(), 2, name.upper()))
    assert news == {0: "they-won", seat: "i-won"}.get(first.winning_seats[0], "again")
    assert more != news


def test_a_person_who_is_forgotten_is_a_stranger_again(home):
    splash_game(user_data := opened(), 1)
    forget_regular(user_data, "Ana")
    assert "ana" not in json.loads((home / "friends.json").read_text())["people"]
    assert {occasion for _, occasion in greetings(splash_game(opened(), 2))} == {"meet"}


def test_a_game_that_must_be_the_same_for_everyone_uses_and_leaves_no_memory(home):
    assert not greetings(splash_game(opened(), 1, remembers=False))
    assert not (home / "friends.json").exists()


def test_memories_change_no_move():
    splash_game(user_data := opened(), 1)
    known, unknown = (splash_game(user_data, 2, remembers=each) for each in (True, False))
    assert known.spoken != unknown.spoken
    moves = [[e for e in t.record.entries if isinstance(e, Acted)] for t in (known, unknown)]
    assert moves[0] == moves[1]


def test_a_streak_is_of_three_wins_and_ends_with_a_loss():
    known, news = Acquaintance(), []
    for won in True, True, True, False:
        known = known.after(won, {"pip": LastGame()})
        news.append(known.news_for("pip")[0])
    assert news == ["again", "again", "streak", "again"]


def test_a_stored_memory_opens_whole(home):
    shutil.copytree(FORMAT_2, home)
    table = start("splash", "human,easy,easy", seed=1).table
    table.seats[0] = Seat("human", "Leo")
    opened().friends.sit_at(table)
    robbed = LastGame("person", person_robbed_bot=True)
    assert table.past.people["leo"] == Acquaintance(3, {"pip": robbed})


def test_they_remember_who_took_whose_peanut():
    # The dispenser has no more of this colour, so it comes from the rivals' bowl.
    rig = Rig.started(own_question("Our cat?", "Biscuit"), peanuts="- / QQQQQQQQ")
    rig.do(party.Answer, "Biscuit")
    rig.play()
    assert rig.view.bowls[0] == ("quiz",)
    assert list(last_games(rig.table, 0).values()) == [
        LastGame(),
        *[LastGame(person_robbed_bot=True)] * 2,
    ]
