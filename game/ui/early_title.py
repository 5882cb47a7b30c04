"""The title's menu on open water, which takes input while the pool and the games are loading."""

from collections.abc import Sequence
from dataclasses import replace

from game.storage.games import listing
from game.ui.app import App
from game.ui.engine.canvas import Canvas
from game.ui.engine.intents import Intent, Want
from game.ui.engine.scenes import Scene
from game.ui.menus.loading import Load, StartupScreen, draw_water
from game.ui.title_menu import TitleMenu


class EarlyTitle(StartupScreen):
    """After a choice it is a plain loading screen, and the full title then makes that choice."""

    def __init__(self, app: App, load: Load) -> None:
        """`load` gives the full title."""
        super().__init__(app, load)
        unfinished = listing.seems_unfinished(app.home.folder / listing.FOLDER)
        self._menu = TitleMenu(app, self._choose, "" if unfinished else None)
        self.focus = self._menu.focus
        self._is_up = self._touched = self._chosen = False

    def handle(self, intent: Intent) -> None:
        if intent.want is Want.BACK:
            self._early.clear()
        elif self._early or not self._is_up:
            # What was pressed before there was a menu is meant for the full one.
            super().handle(intent)
        else:
            before, self._chosen = self.focus.current, False
            self.focus.handle(intent)
            self._touched |= self._chosen or self.focus.current is not before
            if self._chosen:
                super().handle(replace(intent, point=None))

    def draw(self, canvas: Canvas) -> None:
        self._is_up = True
        if self._early:
            super().draw(canvas)
        else:
            draw_water(canvas)
            self._menu.draw(canvas, self._time)

    def _choose(self, _name: str) -> None:
        self._chosen = True

    def _give_way(self, scenes: Sequence[Scene]) -> None:
        from game.ui.title import Title

        (title,) = scenes
        assert isinstance(title, Title)
        if self._touched and not title.point_at(self.focus.current.box):
            # Continue was chosen, and its game has turned out to be unreadable.
            self._early.clear()
        self._app.worker.submit(self._app.audio.load)
        super()._give_way(scenes)
