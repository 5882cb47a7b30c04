"""A scene that is on screen at once, while another thread loads those that take its place."""

import gc
from collections.abc import Callable, Sequence

from game.ui.app import App
from game.ui.engine.canvas import Canvas
from game.ui.engine.intents import Intent, Want
from game.ui.engine.motion import arc
from game.ui.engine.repaint import solid
from game.ui.engine.scenes import Scene
from game.ui.engine.style import WATER, WHITE

Load = Callable[[App], Sequence[Scene]]


def draw_water(canvas: Canvas) -> None:
    canvas.paint(solid(WATER))


class LoadingScreen(Scene):
    loading = True

    def __init__(
        self, app: App, load: Load, rehearse: Callable[[Canvas], None] = lambda _: None
    ) -> None:
        """`load` gives the scenes, lowest first. What it raises ends the loop.

        `rehearse` paints what those scenes do not rehearse themselves.
        """
        self._app, self._load, self._rehearse, self._time = app, load, rehearse, 0.0
        self._early: list[Intent] = []
        # It is never presented, so it needs no pixels of its own.
        self._backstage = Canvas(app.window.canvas.surface)
        self._loading = app.worker.submit(self._prepare)

    def handle(self, intent: Intent) -> None:
        # A click has nothing to aim at yet, but a key pressed early still counts.
        if intent.point is None and intent.want is not Want.BACK:
            self._early.append(intent)

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self._loading.done() and self._app.window.canvas.absorb(self._backstage):
            self._give_way(self._loading.result())

    def draw(self, canvas: Canvas) -> None:
        draw_water(canvas)
        canvas.art("ball", (960, 440 - 130 * arc(self._time * 1.6 % 1)), 1.4)
        canvas.text("Splash & Co", (360, 540, 1200, 180), 130, WHITE, outline=9)

    def _give_way(self, scenes: Sequence[Scene]) -> None:
        self._app.stack.scenes[-1:] = scenes
        for intent in self._early:
            self._app.stack.top.handle(intent)

    def _prepare(self) -> Sequence[Scene]:
        scenes = self._load(self._app)
        self._rehearse(self._backstage)
        # Any further down belong to another game, which may never be played.
        for scene in scenes[-2:]:
            scene.rehearse(self._backstage)
        return scenes


class StartupScreen(LoadingScreen):
    """A loading screen for what the whole evening needs."""

    def _prepare(self) -> Sequence[Scene]:
        # What is loaded here lives to the end, and searching it for garbage would drop frames.
        gc.disable()
        try:
            scenes = super()._prepare()
            gc.freeze()
        finally:
            gc.enable()
        return scenes
