"""Pictures that can wait are painted when a frame has time for them."""

from functools import partial
from math import inf

import pygame
import pytest

from game.ui.engine.allowance import Blank
from game.ui.engine.canvas import Canvas
from game.ui.engine.steady import steady
from game.ui.engine.worker import Worker
from game.ui.party.audience import sitter
from tests.match.rigged import card
from tests.ui.couch import Couch
from tests.ui.party import FOUR_TEAMS, begin, rigged


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def canvas(monkeypatch):
    """It has time for one picture a frame."""
    canvas = Canvas(pygame.Surface((8, 1)))
    canvas.clock, canvas.allowance.seconds = Clock(), 0.5
    monkeypatch.setattr("game.ui.engine.allowance.perf_counter", canvas.clock)
    return canvas


def dot(canvas, place, colour):
    def paint():
        canvas.clock.now += 1
        picture = pygame.Surface((1, 1))
        picture.fill(colour)
        return picture

    canvas.put(canvas.pictures.kept((place, colour), paint), place)


def frame(canvas, *colours, busy=0, at_first=None):
    canvas.allowance.begin_frame()
    canvas.clock.now += busy
    canvas.paint(lambda surface: surface.fill("black"))
    for place, colour in enumerate(colours):
        canvas.unhurried(place, colour, partial(dot, canvas, place), at_first)
    canvas.present()
    return [canvas.surface.get_at((place, 0)) for place in range(len(colours))]


def colours(names):
    return list(map(pygame.Color, names.split()))


def test_all_appear_at_once_but_take_turns_to_change(canvas):
    assert frame(canvas, "red", "red", "red") == colours("red red red")
    assert frame(canvas, "blue", "blue", "blue") == colours("red red red")
    assert frame(canvas, "blue", "blue", "blue") == colours("blue red red")
    assert frame(canvas, "blue", "blue", "blue") == colours("blue blue red")
    assert frame(canvas, "blue", "blue", "blue") == colours("blue blue blue")
    assert frame(canvas, "red", "red", "red") == colours("red red red")


def test_a_picture_that_changes_in_every_frame_moves_and_does_not_starve_the_next(canvas):
    frame(canvas, "red", "red")
    shown = [frame(canvas, (grey, grey, grey), "blue") for grey in range(6)]
    assert [shown[0][1], shown[-1][1]] == colours("red blue")
    assert shown[-1][0] == pygame.Color(4, 4, 4)


def test_busy_frames_paint_nothing_that_can_wait_but_not_for_ever(canvas):
    frame(canvas, "red")
    shown = [frame(canvas, "blue", busy=9)[0] for _ in range(6)]
    assert shown == colours("red red red red red blue")


def test_a_bubble_appears_once_it_is_painted(canvas):
    assert frame(canvas, "red", at_first=Blank.BLANK) == colours("black")
    assert frame(canvas, "red", at_first=Blank.BLANK) == colours("red")


def test_a_first_stand_in_is_used_only_if_it_was_painted_ahead(canvas):
    canvas.paint_ahead(partial(dot, canvas, 1, "grey"))
    frame(canvas)
    assert frame(canvas, "red", "red", at_first="grey") == colours("red grey")


def test_painting_ahead_shows_nothing_and_stops_when_it_is_done(canvas):
    begun = []

    def coming():
        begun.append(True)
        for place in range(3):
            dot(canvas, place, "red")

    for _ in range(9):
        canvas.paint_ahead(coming, key="card")
        frame(canvas)
        assert canvas.surface.get_at((0, 0)) == pygame.Color("black")
    assert (len(begun), canvas.clock.now) == (3, 3)


def test_nothing_is_painted_ahead_in_a_later_frame_when_the_game_may_have_moved_on(canvas):
    now, painted_in = 0, []
    inner = partial(canvas.paint_ahead, lambda: painted_in.append(now))
    canvas.paint_ahead(inner)
    frame(canvas)
    now = 1
    frame(canvas)
    assert painted_in == [0]


@steady
def steady_dot(canvas, colour):
    canvas.unhurried(1, colour, partial(dot, canvas, 1))


def test_a_steady_drawing_never_keeps_a_stand_in(canvas):
    frame(canvas, "red", "red")
    steady_dot(canvas, "blue")
    canvas.present()
    assert canvas.surface.get_at((1, 0)) == pygame.Color("blue")


def pictures_of_a_game(tests, seconds_to_paint):
    bots = "normal,normal/normal,normal"
    couch = Couch(f"play party --seats {bots} --tests {tests} --seed 3 --speed 2")
    canvas, pictures = couch.app.window.canvas, []
    canvas.allowance.seconds = seconds_to_paint
    for _ in range(40):
        couch.wait(0.4)
        # Time stands still while what was waiting is painted and shown.
        couch.frame(0)
        pictures.append(pygame.image.tobytes(canvas.surface, "RGB"))
    return pictures


@pytest.mark.parametrize(
    "tests",
    ["cual-sera,la-mayoria,mimica,a-dibujar", "te-la-sabes,di-como-soy,taraoke,partyplasti"],
)
def test_painting_ahead_leaves_no_trace_on_a_game(tests):
    pairs = zip(pictures_of_a_game(tests, 60), pictures_of_a_game(tests, inf), strict=True)
    assert [number for number, (a, b) in enumerate(pairs) if a != b] == []


def test_a_crowd_that_is_back_from_the_set_at_once_waits_its_turn_to_be_painted(monkeypatch):
    couch = begin(rigged([card("la-mayoria")], FOUR_TEAMS))
    for seat in range(16):
        couch.match.submit(seat, "vote A")
    couch.wait(3)
    canvas, audience, painted = couch.app.window.canvas, couch.presenter.audience, []
    canvas.allowance.seconds = 60
    couch.frame(0)
    canvas.attach(pygame.Surface((480, 270)))
    monkeypatch.setattr(couch.presenter.panel, "places", dict)
    monkeypatch.setattr(sitter, "draw_avatar", lambda canvas, who, seat, *_: painted.append(seat))
    audience.follow(couch.presenter.panel)
    audience.skip()
    audience.draw(canvas, None)
    assert painted == []
    canvas.present()
    assert sorted(painted) == list(range(16))


def test_slow_art_that_is_painted_ahead_is_left_to_the_worker():
    canvas, worker, jobs = Canvas(pygame.Surface((1920, 1080))), Worker(), []
    canvas.allowance.seconds = 60
    pygame.display.set_mode((8, 8))
    canvas.allowance.submit = lambda job: jobs.append(worker.submit(job)) or jobs[-1]
    for _ in range(3):
        canvas.paint_ahead(partial(canvas.art, "card-back", (960, 540)))
        canvas.present()
    worker.finish()
    assert [job.result() for job in jobs] == [canvas.pictures.original("card-back")]
