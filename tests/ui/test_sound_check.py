"""Choosing and trying the microphone, and what happens when the system gives only zeros."""

import platform
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from pygame._sdl2 import audio

from game.bots.talents.humming import voice
from game.content.tunes import load_tunes
from game.ui.engine.microphone import Microphone
from tests.match.rigged import SOLO, card
from tests.ui.couch import Couch, Pad
from tests.ui.party import begin, rigged

SMALL = 320, 180
ZEROS = np.zeros(Microphone.rate, np.float32)
HISS = np.random.default_rng(1).normal(0, 1e-4, Microphone.rate).astype(np.float32)


class Devices:
    """Stands in for SDL's."""

    def __init__(self):
        self.names, self.open = ["Laptop", "Headset {USB}"], {}

    def connect(self, devicename, callback, **_format):
        self.open[devicename] = callback
        return SimpleNamespace(deviceid=0, pause=int, close=lambda: self.open.pop(devicename))

    def give(self, sound):
        (callback,) = self.open.values()
        callback(None, sound.tobytes())


@pytest.fixture
def devices(monkeypatch):
    devices = Devices()
    monkeypatch.setattr(audio, "AudioDevice", devices.connect)
    monkeypatch.setattr(audio, "get_audio_device_names", lambda _capture: devices.names)
    return devices


def tune():
    return voice(load_tunes()["la-cucaracha"].notes, Microphone.rate)[: 3 * Microphone.rate]


def use(couch, *labels, by=None):
    for label in labels:
        (by or couch.mouse).use(couch.button(label))
    return couch


def sound_check():
    return use(Couch(size=SMALL), "Settings", "Sound", "Microphone")


@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_the_chosen_microphone_is_the_one_tried_and_only_when_asked(devices, hand):
    couch = Couch(size=SMALL)
    by = Pad(couch) if hand == "pad" else getattr(couch, hand)
    use(couch, "Settings", "Sound", "Microphone", "Which microphone", by=by)
    assert not devices.open
    use(couch, "Try it", by=by)
    assert list(devices.open) == ["Laptop"] and couch.app.audio.quiet
    use(couch, "Which microphone", by=by)
    assert list(devices.open) == ["Headset {USB}"]
    use(couch, "Done", by=by)
    assert not devices.open and not couch.app.audio.quiet


def test_the_choice_is_kept_for_another_evening_and_used_in_a_game(devices):
    use(sound_check(), "Which microphone").wait(0.1)
    begin(rigged([card("taraoke")], SOLO, size=SMALL), "Mic on: hum!")
    assert list(devices.open) == ["Laptop"]


def test_while_it_is_unplugged_the_default_is_used_and_the_choice_is_kept(devices):
    couch = use(sound_check(), "Which microphone")
    devices.names.remove("Laptop")
    use(couch, "Try it")
    assert list(devices.open) == [None] and couch.app.settings.microphone == "Laptop"
    use(couch, "Which microphone")
    assert couch.app.settings.microphone == ""


@pytest.mark.parametrize(
    ("sound", "system", "verdict"),
    [
        (tune, "Linux", "Loud and clear"),
        (HISS.copy, "Darwin", "hum louder"),
        (ZEROS.copy, "Darwin", "Privacy & Security"),
        (ZEROS.copy, "Windows", "desktop apps"),
        (ZEROS.copy, "Linux", "muted"),
    ],
)
def test_it_tells_a_tune_from_a_quiet_room_and_both_from_no_permission(
    devices, monkeypatch, sound, system, verdict
):
    couch = use(sound_check().glance(), "Try it")
    monkeypatch.setattr(platform, "system", lambda: system)
    devices.give(sound())
    couch.wait(3.2)
    assert verdict in couch.scene.verdict()


def test_it_stops_listening_by_itself_and_when_minimised(devices):
    couch = use(sound_check().glance(), "Try it")
    couch.wait(12.2)
    assert not devices.open
    use(couch, "Try it").send(pygame.WINDOWMINIMIZED)
    assert not devices.open


def test_with_none_it_says_so(monkeypatch):
    monkeypatch.setattr(Microphone, "open", lambda _: False)
    assert "No microphone" in use(sound_check(), "Try it").scene.verdict()


@pytest.fixture
def humming(devices):
    return begin(rigged([card("taraoke")], SOLO, size=SMALL).glance(), "Mic on: hum!")


def test_no_sand_runs_while_the_system_asks_for_permission(devices, humming, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    devices.give(ZEROS)
    humming.wait(9)
    assert humming.match.table.elapsed == 0
    assert humming.scene.caption() == "No sound yet. Check the microphone, or tap"
    assert "Privacy & Security" in humming.app.home.notices[0]
    devices.give(HISS)
    humming.wait(5)
    assert humming.match.table.elapsed == pytest.approx(5, abs=0.2)
    assert humming.scene.caption() == "All is quiet. Hum louder, or tap"


def test_a_tap_turns_the_hourglass_at_once(humming):
    humming.keys.tap(pygame.K_UP)
    humming.wait(1)
    assert humming.match.table.elapsed > 0.9


def test_a_microphone_that_is_never_allowed_leaves_the_whole_time_for_tapping(devices, humming):
    humming.until(lambda: not devices.open, seconds=31)
    assert humming.scene.caption() == "No microphone: tap each note instead"
    assert humming.match.table.elapsed < 0.3
