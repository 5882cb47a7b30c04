"""Screens, the picture that reaches them, and machines that cannot keep up."""

import json
from itertools import count
from random import Random

import pygame
import pytest

from game.cli import main
from game.storage.folder import Home
from game.ui.app import App
from game.ui.engine import loop, screens, sdl
from game.ui.engine.motion import is_calm
from game.ui.engine.projector import Projector
from game.ui.engine.screens import Screen
from game.ui.engine.stamina import Stamina
from game.ui.engine.window import Window
from game.ui.settings import Settings
from game.ui.widgets.form import Form
from tests.match.rigged import card
from tests.ui.couch import Couch
from tests.ui.party import begin, rigged

SMALL = 320, 180
LAPTOP, TELEVISION = Screen("Laptop", (480, 300), 120), Screen("Television", (640, 360), 60)


class Desk:
    """SDL's dummy driver has one screen, so this stands in for a window on several."""

    def __init__(self, monkeypatch):
        self.screens, self.on, self.fills = [LAPTOP, TELEVISION], 0, False
        desk = self

        class Native(pygame.Window):
            def __init__(self, title="", size=(1, 1), position=(0, 0), **flags):
                desk.on, desk.fills = position[0] & 0xFFFF, flags.pop("fullscreen_desktop", False)
                super().__init__(title, size, **flags)

            def _move(self, position):
                desk.on = desk.on if desk.fills else position[0] & 0xFFFF

            position = property(fset=_move)

            def set_fullscreen(self, desktop=False):
                assert desktop, "a screen's mode must never be changed"
                desk.fills, self.size = True, desk.screens[desk.on].size

            def set_windowed(self):
                desk.fills = False

        monkeypatch.setattr(pygame, "Window", Native)
        monkeypatch.setattr(screens, "connected", lambda: list(self.screens))
        monkeypatch.setattr(sdl, "screen_of", lambda window: self.on)


@pytest.fixture
def desk(monkeypatch):
    return Desk(monkeypatch)


def choose_the_television(couch):
    for label in "Settings", "Fullscreen", "Screen":
        couch.keys.use(couch.button(label))
    couch.let_the_window_settle()


def test_fullscreen_takes_the_size_of_the_screen_that_the_window_was_dragged_to(desk):
    couch = Couch(size=SMALL)
    desk.on = 1
    couch.keys.tap(pygame.K_F11)
    couch.let_the_window_settle()
    assert (desk.on, couch.app.window.canvas.size) == (1, TELEVISION.size)


def test_the_screen_that_it_was_dragged_to_and_filled_is_remembered(desk):
    couch = Couch(size=SMALL)
    for desk.on, name in (0, ""), (1, "Television"), (0, "Laptop"):
        for _ in "on", "off":
            couch.keys.tap(pygame.K_F11)
            couch.let_the_window_settle()
        assert couch.app.window.screen == desk.screens[desk.on]
        assert json.loads((Home().folder / "settings.json").read_text())["screen"] == name


def test_a_television_that_is_plugged_in_with_settings_open_is_one_press_away(desk):
    desk.screens = [LAPTOP]
    couch = Couch(size=SMALL)
    for label in "Settings", "Screen":
        couch.keys.use(couch.button(label))
    assert couch.app.settings.screen == ""
    desk.screens = [LAPTOP, TELEVISION]
    couch.keys.use(couch.button("Screen"))
    couch.let_the_window_settle()
    assert couch.app.window.screen == TELEVISION


def test_the_game_goes_to_the_chosen_screen_and_returns_when_it_is_plugged_in_again(desk):
    couch = Couch(size=SMALL)
    choose_the_television(couch)
    assert (desk.on, desk.fills, couch.app.window.canvas.size) == (1, True, TELEVISION.size)
    desk.screens, desk.on = [LAPTOP], 0
    couch.let_the_window_settle()
    assert couch.app.window.canvas.size == LAPTOP.size
    for label in "Done", "Settings":
        couch.keys.use(couch.button(label))
    assert couch.shows(Form) and couch.app.settings.screen == "Television"
    desk.screens, desk.on = [TELEVISION, LAPTOP], 1
    couch.wait(0.1)
    assert couch.app.window.screen == TELEVISION and desk.fills


@pytest.mark.parametrize(("plugged_in", "opens_on"), [(2, TELEVISION), (1, LAPTOP)])
def test_the_next_run_opens_on_that_screen_if_it_is_there(desk, monkeypatch, plugged_in, opens_on):
    choose_the_television(Couch(size=SMALL))
    Couch.leave()
    del desk.screens[plugged_in:]
    opened = []
    monkeypatch.setattr(App, "run", lambda app: opened.append((app.window.screen, desk.fills)))
    assert main([]) == 0 and opened == [(opens_on, True)]
    assert json.loads((Home().folder / "settings.json").read_text())["screen"] == "Television"


def test_screens_of_one_model_or_with_no_name_are_told_apart(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(800, 600)] * 3)
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60] * 3)
    monkeypatch.setattr(sdl, "screen_name", ["LG TV", "1", "LG TV"].__getitem__)
    assert [screen.name for screen in screens.connected()] == ["LG TV", "800x600", "LG TV (2)"]


@pytest.mark.parametrize(
    ("hertz", "rate"), [(0, 60), (30, 60), (59, 60), (75, 75), (119, 60), (144, 72), (240, 60)]
)
def test_frames_keep_step_with_the_screen(hertz, rate):
    assert Screen("", SMALL, hertz).frame_rate == rate


@pytest.mark.parametrize(
    ("pixels", "drawn"),
    [
        ((2560, 1440), (2560, 1440)),
        ((3456, 2234), (3456, 2234)),
        ((3840, 2160), (2560, 1440)),
        ((4096, 2160), (2731, 1440)),
        ((7680, 4320), (2560, 1440)),
    ],
)
def test_laptops_are_drawn_pixel_for_pixel_and_4k_at_1440p(pixels, drawn):
    window = Window("", pixels, Settings())
    window.close()
    assert window.canvas.size == drawn


@pytest.mark.parametrize("size", [(640, 360), (800, 600), (1000, 300)])
def test_the_display_gets_the_picture_and_a_click_lands_on_it_in_mid_resize(size):
    couch = Couch()
    window = couch.app.window
    window.projector = Projector(window.native)
    window.native.size = size
    couch.wait(0.01)
    assert window.canvas.size == (640, 360)
    window.canvas.surface.fill("#123456")
    window.canvas.surface.fill("#c86432", window.canvas.to_pixels((1500, 200, 30, 30)))
    window.take_picture()
    window.show()
    shown = window.projector.renderer.to_surface()
    mark = pygame.mask.from_threshold(shown, "#c86432", (3, 3, 3)).centroid()
    assert shown.size == size and window.to_layout(mark).distance_to((1515, 215)) < 8


def test_the_screen_saver_waits_until_a_menu_is_deserted_and_never_covers_a_game(monkeypatch):
    monkeypatch.setattr(loop, "_SCREEN_SAVER_AFTER", 1)
    couch = Couch(size=SMALL)
    assert not pygame.display.get_allow_screensaver()
    couch.wait(1.5)
    assert pygame.display.get_allow_screensaver()
    couch.keys.next()
    assert not pygame.display.get_allow_screensaver()
    couch = Couch("play splash --seats human,easy", SMALL)
    couch.keys.tap(pygame.K_ESCAPE)
    couch.wait(1.5)
    assert couch.scene.restful and not pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("longest", [0.03, 0.5])
def test_the_hourglass_is_true_to_the_clock_however_slow_the_frames(longest):
    couch, luck = begin(rigged([card("te-la-sabes")], size=SMALL)), Random(1)
    couch.wait(1)
    left, frames = couch.match.table.time_left, [luck.uniform(0, longest) for _ in range(30)]
    for seconds in frames:
        couch.frame(seconds)
    assert left - couch.match.table.time_left == pytest.approx(sum(frames), abs=0.05)


def endure(stamina, costs, seconds):
    for frame in range(seconds * 50):
        stamina.note(costs[frame % len(costs)], 0.02)
    return stamina.sheds_effects


def test_a_machine_that_keeps_up_sheds_nothing_for_the_odd_stall():
    assert not endure(Stamina(), [0.009] * 49 + [2], 60)


def test_effects_are_tried_again_less_and_less_often():
    stamina = Stamina()
    for patience in 60, 120:
        assert endure(stamina, [0.02], 3) and endure(stamina, [0.005], patience - 6)
        assert not endure(stamina, [0.005], 12) and not stamina.sheds_pixels


def test_a_slow_machine_sheds_effects_and_then_pixels_and_no_setting_changes(monkeypatch):
    couch, seen = Couch(size=SMALL), []
    app, processor = couch.app, count(step=0.03)

    class Clock:
        def tick(self, rate):
            seen.append((is_calm(), app.window.coarse))
            app.running = len(seen) < 30
            return 250

    monkeypatch.setattr(pygame.time, "Clock", Clock)
    monkeypatch.setattr(loop, "thread_time", processor.__next__)
    app.run()
    assert list(dict.fromkeys(seen)) == [(False, False), (True, False), (True, True)]
    assert app.settings == Settings(language="en")
    couch.resize((2560, 1440))
    assert app.window.canvas.size == (1920, 1080)
