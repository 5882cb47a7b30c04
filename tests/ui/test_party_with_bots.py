"""Party & Co with bots at the table, through the real loop."""

import numpy as np
import pygame
import pytest

from game.bots.talents.humming import hum, voice
from game.rules import party
from game.rules.chance import Chance
from game.ui.engine.microphone import Microphone
from tests.match.rigged import SOLO, card
from tests.ui.couch import Couch
from tests.ui.party import begin, drag, press, rigged, settle, type_in
from tests.ui.recorded_sound import run_hearing
from tests.ui.solo import Players


def view(couch):
    return couch.match.table.public


@pytest.mark.parametrize("seats", [SOLO, "human,human/human,expert"])
@pytest.mark.usefixtures("long_steps")
def test_a_whole_game_is_played_with_bots(seats):
    couch = Couch(f"play party --seats {seats} --short --seed 5 --speed 5", (320, 180))
    Players(couch.glance(), 5).play()
    assert view(couch).winners


@pytest.mark.parametrize(
    ("test", "id"),
    [
        ("a-dibujar", "octopus"),
        ("partygafas", "envelope"),
        ("mimica", "penguin"),
        ("taraoke", "twinkle-twinkle"),
        ("partydance", "sloths"),
    ],
)
def test_a_bot_follows_what_a_person_does_on_screen(test, id):
    couch = rigged([card(test, id=id)], SOLO, size=(320, 180)).glance()
    players = Players(couch, 1)
    while not view(couch).decided:
        players.step()
    assert view(couch).decided.teams
    guesses = [event for event in view(couch).history if isinstance(event, party.Guessed)]
    assert test == "partydance" or guesses[-1].text == card(test, id=id).back.answer


def test_a_bot_names_clay_that_a_person_has_worked():
    couch = begin(rigged([card("partyplasti", id="heart")], SOLO).glance())
    press(couch, "Pinch")
    drag(couch, *((500, y) for y in range(440, 550, 15)))
    press(couch, "Push")
    drag(couch, *((500, y) for y in range(110, 230, 15)))
    couch.until(lambda: view(couch).decided)
    assert view(couch).decided.teams == (0,)


def test_a_buzz_stops_the_sand_and_the_bots_however_long_the_typing_takes():
    drawing = card("a-dibujar")
    couch = begin(rigged([drawing], "expert,human/expert,expert").glance())
    couch.wait(3)
    press(couch, "Buzz!")
    before = couch.match.table.record
    couch.wait(60)
    assert couch.match.table.record == before
    type_in(couch, drawing.back.answer.upper())
    assert view(couch).decided.teams == (0,)


@pytest.mark.parametrize("rivals", ["easy,easy", "easy,human"])
def test_whoever_types_on_after_a_wrong_buzz_buzzes_for_nobody_and_gives_nothing_up(rivals):
    couch = begin(rigged([card("a-dibujar")], f"normal,human/{rivals}").glance())
    type_in(press(couch, "Buzz!"), "Pie")
    couch.wait(1)
    assert couch.scene.caption() == "Wrong buzz! Player 2 sits out for 6 seconds"
    type_in(couch, "Cake")
    assert not couch.match.pending.holds_the_sand and couch.match.table.sitting_out == {1: 5}


def test_no_pixel_of_a_bots_card_shows_before_it_performs():
    def picture(id):
        couch = press(rigged([card("mimica", id=id)], "normal,human/easy,easy"), "Roll the die")
        settle(couch)
        return couch.pixels()

    assert picture("penguin") == picture("dog")


@pytest.mark.parametrize(
    "test", ["te-la-sabes", "di-como-soy", "taraoke", "partydance", "partyplasti"]
)
def test_a_turn_of_bots_lasts_long_enough_to_be_read_or_takes_one_press(test):
    def seconds(skip):
        couch = rigged([card(test)], "normal,normal/human,normal", size=(320, 180))
        if skip:
            couch.keys.press()
        couch.until(lambda: view(couch).team == 1)
        return couch.presenter.garden.time, view(couch)

    (watched, first), (skipped, second) = seconds(False), seconds(True)
    assert 7 <= watched <= 30
    assert skipped < 1.5
    assert first == second


def test_the_microphone_opens_only_with_consent_and_for_the_test(monkeypatch):
    opened, real_open = [], Microphone.open
    monkeypatch.setattr(Microphone, "open", lambda self: opened.append(self) or real_open(self))
    begin(rigged([card("taraoke")], SOLO), "Tap instead").wait(1)
    assert opened == []

    couch = rigged([card("taraoke")], SOLO)
    couch.app.audio.load()
    begin(couch, "Mic on: hum!").wait(5)
    assert couch.scene.caption() == "No sound yet. Check the microphone, or tap"
    couch.keys.tap(pygame.K_ESCAPE)
    assert opened[-1]._device is None
    couch.keys.tap(pygame.K_ESCAPE)
    assert opened[-1]._device
    press(couch, "Finished").until(lambda: view(couch).decided)
    assert opened[-1]._device is None


def test_with_no_microphone_tapping_is_offered(monkeypatch):
    monkeypatch.setattr(Microphone, "open", lambda _: False)
    couch = begin(rigged([card("taraoke")], SOLO), "Mic on: hum!")
    assert couch.scene.caption() == "No microphone: tap each note instead"


def test_a_recording_fed_through_the_capture_device_is_recognised(tmp_path):
    notes = [note for note in hum("happy-birthday", Chance(2)) if 3 <= note.start < 11]
    sound = voice(notes, Microphone.rate)[3 * Microphone.rate :]
    sound = np.concatenate([sound, np.zeros(Microphone.rate, np.float32)])
    script = """
import time
from tests.match.rigged import SOLO, card
from tests.ui.party import begin, rigged
couch = rigged([card("taraoke", id="happy-birthday")], SOLO, size=(320, 180))
couch.app.audio.load()
table = begin(couch, "Mic on: hum!").match.table
while not table.public.decided:
    time.sleep(0.02)
    couch.frame(max(0.01, len(table.work.pitches) / 32 - table.elapsed))
print(table.public.decided.teams)
couch.leave()
"""
    assert run_hearing(sound, script, tmp_path, delay=4) == ["(0,)"]
