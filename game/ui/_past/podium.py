"""Who has won most: three on a podium, and the next few under it."""

from collections.abc import Mapping

from pygame import FRect

from game.content._words import _, ngettext
from game.table._home.keepsakes import Statistics, Tally
from game.table._seats import HUMAN, Seat
from game.ui._engine.canvas import Canvas
from game.ui._engine.style import FOAM, INK, WHITE
from game.ui._widgets.faces import draw_face

# For each place: how far from the middle, how high, and its metal.
_STEPS = (0, 176, "#ffd54a"), (-1, 144, "#dfe8f5"), (1, 114, "#f2b866")
_STEP_WIDTH, _RUNNERS_UP = 196, 3


def draw_podium(
    canvas: Canvas, statistics: Statistics, faces: Mapping[str, Seat], box: FRect
) -> None:
    canvas.panel(box, FOAM, 30, 0)
    total = sum(statistics.games.values())
    played = ngettext("{count} game played", "{count} games played", total)
    canvas.text(played.format(count=total), (box.left + 24, box.top + 14, box.width - 48, 56), 42)
    people = sorted(statistics.people.items(), key=lambda p: (-p[1].won, not p[0], p[0]))
    medallists = [(name, tally) for name, tally in people[: len(_STEPS)] if tally.won]
    runners_up = people[len(medallists) :][:_RUNNERS_UP]
    floor = box.bottom - 24 - 56 * len(runners_up)
    for place, (side, height, metal) in enumerate(_STEPS):
        step = FRect(0, 0, _STEP_WIDTH, height + 44 * (_RUNNERS_UP - len(runners_up)))
        step.midbottom = box.centerx + side * (_STEP_WIDTH - 5), floor
        canvas.panel(step, metal, 14, 0)
        canvas.text(str(place + 1), (step.left, step.top + 6, step.width, 62), 52)
        if place < len(medallists):
            name, tally = medallists[place]
            _draw_medallist(canvas, place, faces.get(name, Seat(HUMAN, name)), tally, step)
    for place, (name, tally) in enumerate(runners_up):
        line = FRect(box.left + 36, floor + 12 + 54 * place, box.width - 72, 48)
        canvas.text(_called(name), line.move_to(width=340), 34, align="midleft")
        canvas.text(_score(tally), line.move_to(width=210, right=line.right), 30, INK)


def _draw_medallist(canvas: Canvas, place: int, seat: Seat, tally: Tally, step: FRect) -> None:
    canvas.text(_score(tally), step.move(6, 64).move_to(size=(step.width - 12, 44)), 30)
    draw_face(canvas, seat, place, (step.centerx, step.top - 112), 1.5)
    if not place:
        canvas.art("crown", (step.centerx, step.top - 186), 0.8)
    tag = step.move(4, -58).move_to(size=(step.width - 8, 52))
    canvas.panel(tag, WHITE, 24, 0)
    canvas.text(_called(seat.name), tag.inflate(-18, -6), 34)


def _called(name: str) -> str:
    return name or _("Player")


def _score(tally: Tally) -> str:
    return _("{some} of {all}").format(some=tally.won, all=tally.played)
