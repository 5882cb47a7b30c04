"""The SDL that pygame has loaded, for the few calls that pygame leaves out."""

import ctypes
import sys
from functools import cache

from pygame._sdl2 import sdl2


@cache
def library(may_block: bool = True) -> ctypes.CDLL:
    """Windows finds it by name, and the rest through a module that uses it.

    A call that `may_block` lets other threads run, and must then wait for its turn again.
    """
    load = ctypes.CDLL if may_block else ctypes.PyDLL
    sdl = load("SDL2.dll" if sys.platform == "win32" else sdl2.__file__)
    sdl.SDL_GetDisplayName.restype = ctypes.c_char_p
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetRenderer.restype = ctypes.c_void_p
    return sdl


def screen_name(index: int) -> str:
    name: bytes = library(may_block=False).SDL_GetDisplayName(index) or b""
    return name.decode(errors="replace")


def screen_of(window_id: int) -> int:
    return int(library(may_block=False).SDL_GetWindowDisplayIndex(_window(window_id)))


def size_in_pixels(window_id: int) -> tuple[int, int]:
    """On a Retina display, a window's own size is in points, which are larger."""
    width, height = ctypes.c_int(), ctypes.c_int()
    sides = map(ctypes.byref, (width, height))
    library(may_block=False).SDL_GetWindowSizeInPixels(_window(window_id), *sides)
    return width.value, height.value


def present(window_id: int) -> None:
    """pygame's `Renderer.present` would stop every other thread while it waits for the display."""
    library().SDL_RenderPresent(ctypes.c_void_p(library().SDL_GetRenderer(_window(window_id))))


def _window(window_id: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(library(may_block=False).SDL_GetWindowFromID(window_id))
