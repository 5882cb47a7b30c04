import json

import pygame
import pytest

from game.i18n import colour_name
from game.ui.engine import lettering
from game.ui.engine.repaint import Repainter
from game.ui.notices import TOAST
from tests.ui.couch import Couch, routes_from
from tests.ui.daily_tour import daily_tour
from tests.ui.import_tour import import_tour
from tests.ui.lobby_tour import lobby_tour
from tests.ui.menu_tour import menu_tour
from tests.ui.my_cards_tour import my_cards_tour
from tests.ui.night import night_tour
from tests.ui.party_tour import party_tour
from tests.ui.road_tour import road_tour
from tests.ui.sharing_tour import sharing_tour
from tests.ui.splash_tour import splash_tour
from tests.ui.writing_tour import writing_tour


@pytest.fixture
def paint_the_window(monkeypatch):
    """Every frame is still laid out and lettered, but its pixels wait until this is called."""
    paint, frame = Repainter.paint, []

    def put_off(repainter, surface, strokes, stale):
        if Couch.open and surface is Couch.open.window.canvas.surface:
            frame[:] = surface, strokes, stale
        else:
            paint(repainter, surface, strokes, stale)

    monkeypatch.setattr(Repainter, "paint", put_off)
    return lambda: paint(Repainter(), *frame)


@pytest.mark.parametrize(
    "tour",
    [
        splash_tour,
        sharing_tour,
        party_tour,
        menu_tour,
        import_tour,
        my_cards_tour,
        lobby_tour,
        night_tour,
        road_tour,
        daily_tour,
        writing_tour,
    ],
)
@pytest.mark.parametrize(("language", "size"), [("en", (1440, 1080)), ("es", (960, 540))])
def test_on_every_screen_text_fits_and_arrows_reach_every_widget(
    monkeypatch, home, paint_the_window, size, language, tour
):
    """Spanish is the longer, so it gets the smaller window and the larger text."""
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "large_text": language == "es"}))
    fit, fitted = lettering.fit, []

    def watched(text, *room):
        lines, pixels = fit(text, *room)
        fitted.append((text, " ".join(lines), pixels))
        return lines, pixels

    monkeypatch.setattr(lettering, "fit", watched)
    for screen, couch in tour(size, language):
        paint_the_window()
        if couch.focus:
            reached = routes_from(couch.focus)
            assert [w.label for w in couch.focus.widgets if w not in reached] == [], screen
            for news in TOAST, couch.app.stack.corner:
                assert [w.label for w in reached if news.colliderect(w.box)] == [], screen
    assert len(fitted) > 100
    assert {text for text, shown, _ in fitted if shown.split() != text.split()} == set()
    assert min(pixels for *_, pixels in fitted) >= 22 * size[1] / 1080


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (["Bego", "ñ", "a"], "Begoña"),
        (["Jose", "\u0301"], "José"),
        (["Ana 😀\x00"], "Ana 😀"),
        (["😀"], "😀"),
        (["Nguye", "\u0302", "\u0303", "n Thị"], "Nguyễn Thị"),
        (["محمد"], "محمد"),
        (["\u200d\u3164"], "Player 1"),
        (["  "], "Player 1"),
        (["Женя"], "Женя"),
        (["{name} %s"], "{name} %s"),
        (["W" * 5000], "W" * 16),
    ],
)
def test_any_name_can_be_typed_and_played_with(typed, name):
    couch = Couch()
    couch.mouse.use(couch.button("Splash Party"))
    couch.mouse.use(couch.button("Player"))
    couch.mouse.use(couch.button("Name and look"))
    for text in typed:
        couch.send(pygame.TEXTINPUT, text=text)
    couch.keys.tap(pygame.K_SPACE)
    couch.keys.press()
    couch.mouse.use(couch.button("Done"))
    couch.mouse.use(couch.button("Start"))
    colour = colour_name(couch.presenter.lone_colour)
    assert couch.presenter.caption() == f"{name}, lift a swimmer. Keep {colour} dry!"


def test_text_that_cannot_fit_is_cut_short():
    Couch()
    (line,), size = lettering.fit("W" * 16, (160, 50), 34, 30)
    assert line.endswith("…")
    assert lettering.width(line, size) <= 160


def test_the_language_can_be_changed_in_mid_game():
    couch = Couch("play splash --seats human,easy,easy")
    couch.keys.tap(pygame.K_ESCAPE)
    couch.keys.use(couch.button("Settings"))
    couch.keys.press()
    colour = colour_name(couch.presenter.lone_colour)
    assert couch.presenter.caption() == f"Jugador 1, levanta un bañista. ¡Salva al {colour}!"


def test_a_lone_player_is_told_the_goal_on_the_first_turn_only():
    couch = Couch("play splash --seats human,easy,easy --seed 1")
    couch.until_asked()
    colour = colour_name(couch.presenter.lone_colour)
    assert couch.presenter.caption() == f"Player 1, lift a swimmer. Keep {colour} dry!"
    for _ in "lift", "move":
        couch.match.submit(0, couch.match.offers(0)[0].key)
    couch.until_asked()
    assert couch.presenter.caption() == "Player 1, lift a swimmer"
