"""The first scene. It is on screen at once, while another thread loads the rest."""

import gc
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait

import pygame

from game.ui._engine.app import App
from game.ui._engine.canvas import Canvas
from game.ui._engine.intents import Intent, Want
from game.ui._engine.motion import arc
from game.ui._engine.scenes import Scene
from game.ui._engine.style import WATER, WHITE

Load = Callable[[App], Sequence[Scene]]


def run_behind_curtain(app: App, load: Load) -> None:
    """Runs the app to its end. `load` gives the first scenes, lowest first, or raises."""
    # By default a busy thread keeps the interpreter for 5 ms, which the frames would feel.
    sys.setswitchinterval(0.0003)
    try:
        with ThreadPoolExecutor(1) as loader:
            app.stack.push(_Curtain(app, load, loader))
            app.run()
    finally:
        pygame.quit()


class _Curtain(Scene):
    def __init__(self, app: App, load: Load, loader: ThreadPoolExecutor) -> None:
        self._app, self._load, self._time = app, load, 0.0
        self._early: list[Intent] = []
        self._backstage = Canvas(app.window.canvas.surface.copy())
        self._loader = loader
        self._loading: Future[Sequence[Scene]] | None = None

    def handle(self, intent: Intent) -> None:
        # A click has nothing to aim at yet, but a key pressed early still counts.
        if intent.point is None and intent.want is not Want.BACK:
            self._early.append(intent)

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self._loading is None:
            self._loading = self._loader.submit(self._prepare)
        elif wait([self._loading], timeout=0.0002).done:
            self._app.stack.scenes[:] = self._loading.result()
            self._backstage.attach(self._app.window.canvas.surface)
            self._app.window.canvas = self._backstage
            for intent in self._early:
                self._app.stack.top.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(WATER)
        canvas.art("ball", (960, 440 - 130 * arc(self._time * 1.6 % 1)), 1.4)
        canvas.text("Splash & Co", (360, 540, 1200, 180), 130, WHITE, outline=9)

    def _prepare(self) -> Sequence[Scene]:
        scenes = self._load(self._app)
        # Drawing once, out of sight, paints the pictures that the first frames will need.
        for scene in scenes:
            scene.draw(self._backstage)
        self._app.audio.load()
        # What is loaded by now lives to the end, and searching it for garbage would drop frames.
        gc.freeze()
        return scenes
