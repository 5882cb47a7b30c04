import pygame
import pytest

from game.rules import splash
from tests.ui.couch import Couch

RING = splash.ring_text(splash.new_game(3, seed=1))


@pytest.fixture
def pictures(monkeypatch):
    """The screen after each step of a script, for one deal of the colours."""

    def take(colours, script):
        monkeypatch.setattr(splash, "new_game", lambda *_, **__: splash.setup(RING, colours))
        couch = Couch("play splash --seats human,human,human")
        return [couch.pixels() for _ in script(couch)]

    return take


def test_without_a_peek_no_pixel_depends_on_the_secret_colours(pictures):
    def script(couch):
        yield couch.keys.down()
        yield couch.keys.up()
        yield couch.keys.use(couch.button("Start"))
        for _ in range(4):
            yield couch.keys.press()
            yield couch.until_asked()

    assert pictures("RGB", script) == pictures("YPO", script)


@pytest.mark.parametrize("end", ["release", "window loses the focus"])
def test_a_peek_shows_one_colour_and_only_while_it_is_held(pictures, end):
    def script(couch):
        couch.keys.down()
        yield couch.wait(0.5)
        yield couch.keys.up() if end == "release" else couch.send(pygame.WINDOWFOCUSLOST)

    red, also_red, yellow = (pictures(colours, script) for colours in ("RGB", "RPO", "YGB"))
    assert red == also_red
    assert red[0] != yellow[0]
    assert red[1] == yellow[1]


def test_a_player_can_peek_again_in_mid_turn():
    couch = Couch("play splash --seats human,human,easy --seed 1")
    couch.keys.use(couch.button("Start"))
    couch.keys.press()
    couch.keys.tap(pygame.K_p)
    assert (couch.screen, couch.focus.current.label) == ("Secrets", "Player 1")


@pytest.mark.parametrize(
    ("seats", "shown"),
    [("human,easy,easy", True), ("human,easy,normal", False), ("human,human", False)],
)
def test_seen_numbers_stay_in_view_only_against_easy_bots(seats, shown):
    assert Couch(f"play splash --seats {seats}").match.shows_numbers == shown
