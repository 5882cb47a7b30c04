"""The title's menu takes input while the games are still loading, and nothing pressed is lost."""

import subprocess
import sys
from itertools import islice
from pathlib import Path
from threading import Event
from time import sleep

import pygame
import pytest

from game.cli import main, play
from game.i18n import current_language
from game.ui.app import App
from game.ui.early_title import EarlyTitle
from game.ui.emblems import EMBLEMS
from game.ui.games import SCREENS
from game.ui.lobby.lobby import Lobby
from game.ui.play_alone import PlayAlone
from game.ui.splash.play import Play
from game.ui.title import Title
from tests.ui.couch import Couch

SAVED = Path(__file__).parents[1] / "saves" / "format-1" / "games" / "splash.jsonl"


def tap(key):
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        pygame.event.post(pygame.Event(kind, key=key))


def click(widget):
    at = tuple(round(part / 3) for part in widget.box.center)
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        pygame.event.post(pygame.Event(kind, pos=at, button=1))


@pytest.fixture
def app(monkeypatch):
    """Started by the real command. Its loading is held back until `load` is called."""
    Couch.leave()
    may_load, started, first_scenes = Event(), [], play.first_scenes
    monkeypatch.setattr(play, "first_scenes", lambda *a: may_load.wait(60) and first_scenes(*a))
    with monkeypatch.context() as patch:
        patch.setattr(App, "run", lambda app: started.append(app))
        patch.setattr(App, "close", lambda app: None)
        patch.setattr("game.cli.crash_report.finish_work", lambda app: [])
        assert main(["--size=640x360"]) == 0
    (app,) = started

    def load():
        may_load.set()
        while app.stack.top.loading:
            app.frame(0.02)
            sleep(0.02)
        return app.stack.top

    app.load = load
    yield app
    may_load.set()
    app.close()


@pytest.fixture
def unfinished(home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "left.jsonl").write_bytes(
        b"".join(islice(SAVED.read_bytes().splitlines(keepends=True), 22))
    )


@pytest.fixture
def unreadable(home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "left.jsonl").write_text("not a game")


@pytest.fixture
def spanish(home):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.json").write_text('{"format": 1, "language": "es"}')


def test_the_focus_moves_at_once_and_stays_there_when_the_pool_appears(unfinished, app):
    app.frame(0)
    assert app.stack.top.focus.current.label == "Continue"
    tap(pygame.K_DOWN)
    app.frame(0)
    assert isinstance(app.stack.top, EarlyTitle)
    assert app.stack.top.focus.current.label == "Party & Co"
    title = app.load()
    assert isinstance(title, Title) and title.focus.widgets[0].label == "Continue"
    assert title.focus.current.label == "Party & Co"
    app.worker.drain()
    assert app.audio.has_voices


def test_a_click_opens_its_screen_once_that_has_loaded(app):
    app.frame(0)
    click(next(each for each in app.stack.top.focus.widgets if each.label == "Play alone"))
    app.frame(0)
    assert isinstance(app.load(), PlayAlone)


@pytest.mark.parametrize("frames", [0, 1])
def test_enter_continues_however_soon_it_is_pressed(unfinished, app, frames):
    for _ in range(frames):
        app.frame(0)
    tap(pygame.K_RETURN)
    app.frame(0)
    app.load()
    assert isinstance(app.stack.base, Play)


def test_with_nothing_to_continue_enter_opens_the_lobby(app):
    app.frame(0)
    tap(pygame.K_RETURN)
    app.frame(0)
    app.load()
    assert isinstance(app.stack.base, Lobby)


def test_continuing_a_game_that_turns_out_unreadable_stays_on_the_title(unreadable, app):
    app.frame(0)
    tap(pygame.K_RETURN)
    app.frame(0)
    assert isinstance(app.load(), Title)


def test_back_takes_a_choice_back(app):
    app.frame(0)
    tap(pygame.K_RETURN)
    tap(pygame.K_ESCAPE)
    app.frame(0)
    assert isinstance(app.load(), Title)


def test_the_first_frame_is_in_the_stored_language(spanish, app):
    app.frame(0)
    assert current_language() == "es"


def test_every_game_has_its_emblem_in_the_same_order():
    assert [*EMBLEMS.items()] == [(n, (g.TITLE, g.draw_emblem)) for n, g in SCREENS.items()]


def test_the_first_frame_waits_for_no_game_and_no_large_library():
    script = "import sys, game.cli.play; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "game.ui.early_title" in modules
    assert {"numpy", "pydantic", "pymunk", "game.rules", "game.match"}.isdisjoint(modules)
