"""The window: which screen it is on, the size that is drawn, and where its points are."""

import os
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2
from pygame._sdl2 import sdl2
from pygame.typing import Point

from game.ui.engine import art, lettering, screens, sdl
from game.ui.engine.canvas import LAYOUT, Canvas
from game.ui.engine.projector import Projector
from game.ui.engine.settings import EngineSettings
from game.ui.engine.style import SMALLEST_WINDOW

Size = tuple[int, int]

_HIDES = pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
_SHOWS = pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED
# In pixels to a layout unit. Every MacBook is drawn pixel for pixel, since a slight stretch blurs
# as much as a large one and saves little. Anything larger, such as 4K, is drawn at 1440p.
_LARGEST_UNSTRETCHED, _STRETCHED = 1.81, 4 / 3
# A size that has lasted this many seconds is worth painting every picture again for.
_SETTLED = 0.2
_SHARE_OF_SCREEN = 0.85


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, title: str, size: Size | None, settings: EngineSettings) -> None:
        # Otherwise Windows draws small on a dense display, and stretches the result.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        self._settings, self._asked_size = settings, size
        try:
            pygame.display.init()
            # With no screen, SDL falls back on a driver that shows nothing.
            self.unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if self.unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay("no screen was found (is DISPLAY set?)")
            _learn_pixel_format()
            self._screens = screens.connected()
            self._granted = self._wish()
            self.native = self._open(title, *self._granted)
            self.projector = None if self.unseen else Projector(self.native)
        except (pygame.error, sdl2.error) as error:
            raise NoDisplay(error) from error
        self.native.set_icon(art.render("ball", 0.6, "#fff"))
        self.native.show()
        self.coarse = False
        """Whether to draw at no more than 1080p, for a machine that cannot keep up."""
        self.hidden = False
        """Whether it is minimised, or otherwise off the screen."""
        self._pixels, self._unchanged_for = sdl.size_in_pixels(self.native.id), 0.0
        self.canvas = Canvas(Surface(self._size_to_draw()))
        self.about = f"pygame-ce {pygame.__version__} on {pygame.display.get_driver()}"
        lettering.start()

    @property
    def screen(self) -> screens.Screen:
        """The one that it is on."""
        index = sdl.screen_of(self.native.id)
        return self._screens[index if 0 <= index < len(self._screens) else 0]

    @property
    def dragged_to(self) -> str | None:
        """The name of the screen that it is on, if that is not the one that it would open on."""
        opens_on = self._screens[self._wish()[1] or 0]
        return None if self.screen == opens_on else self.screen.name

    @property
    def outgrown(self) -> bool:
        """Whether the window has settled at a size that the canvas was not made for."""
        settled = self._unchanged_for >= _SETTLED and not self.hidden
        return settled and self.canvas.size != self._size_to_draw()

    def refresh(self, events: Sequence[pygame.Event]) -> None:
        """Catches up with the settings, and with what has happened to the window and screens."""
        for event in events:
            if event.type in _HIDES + _SHOWS:
                self.hidden = event.type in _HIDES
            elif event.type == pygame.RENDER_DEVICE_RESET and self.projector:
                self.projector.forget()
        self._screens = screens.connected() or self._screens
        if (wish := self._wish()) != self._granted:
            self._granted = wish
            self._move(*wish)

    def measure(self, seconds: float) -> None:
        pixels = sdl.size_in_pixels(self.native.id)
        self._unchanged_for = self._unchanged_for + seconds if pixels == self._pixels else 0
        self._pixels = pixels

    def refit(self) -> None:
        """Gives the canvas the window's size, which drops all its pictures."""
        self.canvas.attach(Surface(self._size_to_draw()))

    def take_picture(self) -> None:
        """Hands what the canvas has painted to the graphics card."""
        if self.projector and not self.hidden:
            self.projector.load(self.canvas.surface)

    def show(self) -> None:
        """Waits for the display, and shows the last picture taken."""
        if self.projector and not self.hidden:
            self.projector.show(self._place_for(self.projector.picture_size))

    def to_layout(self, point: Point) -> Vector2:
        """The layout is fitted to the window and centred, whatever size it is drawn at."""
        size = Vector2(self.native.size)
        return LAYOUT.center + (point - size / 2) / _scale(size)

    def centre_mouse(self) -> None:
        pygame.mouse.set_pos(Vector2(self.native.size) / 2)

    def close(self) -> None:
        """SDL's objects must go before SDL does, and the renderer before its window."""
        self.projector = None
        self.native.destroy()

    def _open(self, title: str, fullscreen: bool, chosen: int | None) -> pygame.Window:
        """It is hidden, since making its renderer may remake it, which would flicker."""
        native = pygame.Window(
            title,
            self._asked_size or self._usual_size(chosen or 0),
            _centre_of(chosen or 0),
            fullscreen_desktop=fullscreen,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        native.minimum_size = SMALLEST_WINDOW
        return native

    def _wish(self) -> tuple[bool, int | None]:
        """Whether to fill a screen; and which to be on, if one is chosen and plugged in."""
        names, name = [screen.name for screen in self._screens], self._settings.screen
        return self._settings.fullscreen, names.index(name) if name in names else None

    def _move(self, fullscreen: bool, chosen: int | None) -> None:
        if chosen is not None and chosen != sdl.screen_of(self.native.id):
            # A window that fills a screen, or is maximised, cannot be moved.
            self.native.set_windowed()
            self.native.restore()
            self.native.size = self._asked_size or self._usual_size(chosen)
            self.native.position = _centre_of(chosen)
        if fullscreen:
            # The screen keeps its own mode, so a television does not go black to change it.
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def _usual_size(self, screen: int) -> Size:
        room = Rect((0, 0), self._screens[screen].size).scale_by(_SHARE_OF_SCREEN)
        return Rect(LAYOUT).fit(room).size

    def _size_to_draw(self) -> Size:
        scale = _scale(self._pixels)
        drawn = _STRETCHED if scale > _LARGEST_UNSTRETCHED else scale
        width, height = Vector2(self._pixels) * ((min(drawn, 1) if self.coarse else drawn) / scale)
        # Some window managers squeeze a window below its least size.
        return max(round(width), SMALLEST_WINDOW[0]), max(round(height), SMALLEST_WINDOW[1])

    def _place_for(self, picture: Size) -> Rect:
        """While the window is being resized, the old picture is stretched to where the new goes."""
        size = round(Vector2(picture) * _scale(self._pixels) / _scale(picture))
        return Rect((self._pixels - size) // 2, size)


def _scale(size: Point) -> float:
    return min(max(1, size[0]) / LAYOUT.w, max(1, size[1]) / LAYOUT.h)


def _centre_of(screen: int) -> tuple[int, int]:
    """As SDL's `SDL_WINDOWPOS_CENTERED_DISPLAY` gives it."""
    return pygame.WINDOWPOS_CENTERED | screen, pygame.WINDOWPOS_CENTERED | screen


def _learn_pixel_format() -> None:
    """`Surface.convert` needs a window's surface, which a window with a renderer cannot have."""
    window = pygame.Window(size=(1, 1), hidden=True)
    window.get_surface()
    window.destroy()
