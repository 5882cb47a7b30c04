"""Nothing counts against a player while the window cannot be seen."""

import pygame
import pytest

from game.ui.engine.microphone import Microphone
from game.ui.game_scene import GameScene
from game.ui.menus.pause import Pause
from game.ui.title import Title
from tests.match.rigged import SOLO, card
from tests.ui.couch import Couch
from tests.ui.party import begin, rigged, settle


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED),
        (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN),
    ],
)
def test_the_hourglass_waits_until_the_players_carry_on(away, back):
    couch = begin(rigged([card("te-la-sabes")]))
    couch.wait(1)
    table = couch.match.table
    left = table.time_left
    for event in away, back:
        couch.send(event)
        couch.wait(2)
    assert couch.shows(Pause) and table.time_left == left
    couch.keys.press()
    couch.wait(1)
    assert table.time_left < left


@pytest.mark.parametrize("game", ["splash --seats easy,easy", "party --seats easy,easy/easy,easy"])
def test_bots_wait_even_if_the_dialog_over_the_game_closes(game):
    couch = Couch(f"play {game} --speed 8")
    couch.keys.tap(pygame.K_ESCAPE)
    before = couch.match.table.view()
    couch.send(pygame.WINDOWMINIMIZED)
    couch.keys.press()
    couch.wait(2)
    assert couch.shows(Pause) and couch.match.table.view() == before
    assert couch.app.stack.scenes[-2].in_play


def test_the_microphone_closes(monkeypatch):
    states = []
    monkeypatch.setattr(Microphone, "open", lambda self: states.append("open") or True)
    monkeypatch.setattr(Microphone, "close", lambda self: states.append("closed"))
    couch = begin(rigged([card("taraoke")], SOLO), "Mic on: hum!")
    settle(couch)
    couch.wait(0.5)
    assert states[-1] == "open"
    couch.send(pygame.WINDOWMINIMIZED)
    couch.wait(0.5)
    assert states[-1] == "closed"


def test_a_window_that_is_remade_for_fullscreen_does_not_pause():
    couch = Couch("play splash --seats easy,easy")
    pygame.event.post(pygame.Event(pygame.WINDOWHIDDEN))
    couch.send(pygame.WINDOWSHOWN)
    assert couch.shows(GameScene)


def test_a_notice_waits_to_be_seen():
    couch = Couch(size=(320, 180))
    couch.send(pygame.WINDOWMINIMIZED)
    couch.app.home.tell("News")
    couch.wait(12)
    assert couch.shows(Title) and list(couch.app.home.notices) == ["News"]
