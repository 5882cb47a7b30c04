"""Who won, and why: the panel lists the finishers, and the ring counts out the winner's steps."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content._words import N_, _, ngettext
from game.rules.splash import Ended, Ending, Standing
from game.table._story.wording import who_won
from game.ui._engine.app import App
from game.ui._engine.canvas import Canvas, row
from game.ui._engine.motion import sway
from game.ui._engine.style import FOAM, WHITE
from game.ui._menus.finale import Finale
from game.ui._splash.choosers import draw_steps
from game.ui._splash.match import Match
from game.ui._splash.scenery.swimmer import draw_number, draw_token
from game.ui._splash.story.screen import StoryScreen
from game.ui._splash.story.telling import Telling
from game.ui._widgets.buttons import Entry
from game.ui._widgets.faces import draw_face

_BOX = FRect(400, 366, 1120, 356)
# The story is begun while the result is being read, unless the next game starts first.
_STORY_AFTER_SECONDS = 2


class Result(Finale):
    def __init__(
        self, app: App, match: Match, entries: Sequence[Entry], leave: Callable[[], None]
    ) -> None:
        ended = match.view.history[-1]
        assert isinstance(ended, Ended)
        self._ended = ended
        self._seats, self._poolside = match.table.seats, match.poolside
        self._winners = [s for s in ended.standings if s.seat in ended.winners]
        roomy = len(ended.standings) > 3 or self._winners[0].number
        self._telling = telling = Telling(match.table.record, app.worker)
        story = Entry(N_("Story"), lambda: app.stack.push(StoryScreen(app, telling)), "story-book")
        super().__init__(app, _BOX if roomy else _BOX.inflate(-340, 0), entries, leave, aside=story)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.time > _STORY_AFTER_SECONDS:
            self._telling.carry_on()
        for winner in self._winners:
            swimmer = self._poolside.swimmers[winner.space]
            swimmer.face, swimmer.height = "happy", 24 * abs(sway(6.3 * self._poolside.time))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for winner in self._winners:
            swimmer = self._poolside.swimmers[winner.space]
            if self._ended.ending is not Ending.LAST_PLAYER:
                way = self._poolside.pool.way_to_board(winner.space)
                draw_steps(canvas, self._poolside, enumerate(way, 1))
            tilt = 6 * sway(4 * self._poolside.time)
            canvas.art("crown", swimmer.centre - (0, 78 * swimmer.size), 0.8, angle=tilt)

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.steady(self, partial(self._draw_standings, canvas))

    def _draw_standings(self, canvas: Canvas) -> None:
        standings, box = self._ended.standings, self.box
        canvas.panel(box, radius=44, depth=10)
        canvas.text(self._headline(), (box.left + 30, box.top + 12, box.width - 60, 82), 68)
        canvas.text(self._reason(), (box.left + 30, box.top + 92, box.width - 60, 44), 34)
        size = min(300, (box.width - 30) / len(standings)) - 6, 184
        cards = row(len(standings), (box.centerx, box.bottom - 114), size, gap=6)
        for card, standing in zip(cards, standings, strict=True):
            seat, x = self._seats[standing.seat], card.centerx
            canvas.panel(card, FOAM if standing in self._winners else WHITE, 24, 4)
            draw_face(canvas, seat, standing.seat, (x - 37, card.top + 52))
            draw_token(canvas, standing.colour, (x + 37, card.top + 54), 1.2)
            if standing in self._winners:
                canvas.art("crown", (x - 60, card.top + 14), 0.5, angle=-21)
            if standing.number:
                draw_number(canvas, standing.number, (x + 64, card.top + 22), 0.5)
            line = FRect(card.left + 6, card.top + 90, card.width - 12, 44)
            canvas.text(seat.called(standing.seat), line, 34)
            canvas.text(self._steps(standing), line.move(0, 40), 30)

    def _steps(self, standing: Standing) -> str:
        if self._ended.ending is Ending.LAST_PLAYER:
            return _("Still standing")
        return ngettext("{count} step", "{count} steps", standing.distance).format(
            count=standing.distance
        )

    def _headline(self) -> str:
        return who_won(self._seats, self._ended.winners)

    def _reason(self) -> str:
        if self._ended.ending is Ending.LAST_PLAYER:
            return _("Everyone else is in the pool.")
        if len(self._winners) > 1:
            return _("Equally close to the diving board, with the same number.")
        if self._winners[0].number:
            return _("Equally close to the diving board: the higher number wins.")
        return _("Closest to the diving board.")
