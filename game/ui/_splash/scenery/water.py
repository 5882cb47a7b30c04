"""The deck, and the water's surface: moving light and spreading rings."""

from dataclasses import dataclass
from functools import cache, partial
from math import sin, sqrt, tau

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.rules.splash import Pool
from game.ui._engine.canvas import Canvas
from game.ui._splash.scenery.deck import paint_deck
from game.ui._splash.scenery.spots import CORNER, WATER

RIPPLE_SPEED = 520
# Circles on the water are seen at a slant.
SLANT = 0.55

_RIPPLE_REACH = 1000
_LIGHT_TILE = Vector2(640, 380)
# The light moves slowly, so each frame repaints only one band of it.
_BANDS = 10


@dataclass
class _Ripple:
    at: Vector2
    radius: float
    weight: float


class Water:
    def __init__(self, pool: Pool) -> None:
        self._pool, self._time, self._band = pool, 0.0, 0
        self._ripples: list[_Ripple] = []

    def ripple(self, at: Vector2) -> None:
        self._ripples += [_Ripple(at, -100.0 * ring, 9.0 - 4 * ring) for ring in range(2)]
        del self._ripples[:-4]

    def update(self, seconds: float) -> None:
        self._time += seconds
        for ripple in self._ripples:
            ripple.radius += RIPPLE_SPEED * seconds
        self._ripples = [ripple for ripple in self._ripples if ripple.radius < _RIPPLE_REACH]

    def draw(self, canvas: Canvas) -> None:
        deck = canvas.pictures.kept(("deck", self._pool), lambda: self._paint_deck(canvas))
        self._band = (self._band + 1) % _BANDS
        band = self._shimmer(canvas, deck, self._band)
        canvas.changed(canvas.to_pixels(WATER) if self._ripples else band)
        canvas.put(deck)
        rim = canvas.pictures.kept(("rim", self._pool), lambda: _paint_rim(canvas, deck))
        if self._ripples:
            with canvas.clipped(WATER):
                canvas.paint(partial(self._draw_ripples, canvas, rim))

    def _draw_ripples(self, canvas: Canvas, rim: Surface, surface: Surface) -> None:
        for ripple in self._ripples:
            _draw_ripple(canvas, surface, ripple)
        # The rings were clipped to a rectangle, so the pool's round corners are put back.
        place, side = canvas.to_pixels(WATER), round((CORNER + 8) * canvas.scale)
        for x in (0, rim.width - side):
            for y in (0, rim.height - side):
                surface.blit(rim, place.move(x, y), (x, y, side, side))

    def _paint_deck(self, canvas: Canvas) -> Surface:
        deck = paint_deck(canvas.size, self._pool)
        for band in range(_BANDS):
            self._shimmer(canvas, deck, band)
        return deck

    def _shimmer(self, canvas: Canvas, deck: Surface, band: int) -> Rect:
        """Two copies of one pattern drift apart over the floor, cut into strips that sway."""
        place, scale, time = canvas.to_pixels(WATER), canvas.scale, self._time
        floor = canvas.pictures.kept(("floor", self._pool), lambda: deck.subsurface(place).copy())
        light = canvas.pictures.kept("light", lambda: _paint_light(canvas))
        tile, high = round(_LIGHT_TILE * scale), max(2, round(6 * scale))
        strips = range(0, place.height, high)
        strips = strips[band * len(strips) // _BANDS : (band + 1) * len(strips) // _BANDS]
        for y in strips:
            past_corner = max(0, abs(y / scale - WATER.h / 2) - WATER.h / 2 + CORNER)
            inset = round((CORNER + 4 - sqrt(max(0, CORNER**2 - past_corner**2))) * scale)
            at = place.left + inset, place.top + y
            size = place.width - 2 * inset, min(high, place.height - y)
            deck.blit(floor, at, ((inset, y), size))
            for drift, sway in ((9, 1.0), (-7, -0.8)):
                across = (drift * (time + 20) + 8 * sin(y / scale / 44 + sway * time)) * scale
                down = drift * (time / 2 + 13) * scale
                source = across % tile.x + inset, (down + y) % tile.y
                deck.blit(light, at, (source, size), pygame.BLEND_RGB_ADD)
        return Rect(place.left, place.top + strips.start, place.width, len(strips) * high)


def _draw_ripple(canvas: Canvas, surface: Surface, ripple: _Ripple) -> None:
    if ripple.radius > 0:
        spent = ripple.radius / _RIPPLE_REACH
        box = FRect(0, 0, 2 * ripple.radius, 2 * ripple.radius * SLANT).move_to(center=ripple.at)
        colour = pygame.Color("#e4fdff").lerp("#3fc6de", spent)
        width = max(1, round(ripple.weight * canvas.scale * (1 - spent / 2)))
        pygame.draw.ellipse(surface, colour, canvas.to_pixels(box), width)


def _paint_rim(canvas: Canvas, deck: Surface) -> Surface:
    place = canvas.to_pixels(WATER)
    rim = Surface(place.size, pygame.SRCALPHA)
    rim.blit(deck, (0, 0), place)
    water = rim.get_rect().inflate(-6 * canvas.scale, -4 * canvas.scale)
    pygame.draw.rect(rim, (0, 0, 0, 0), water, border_radius=round((CORNER - 3) * canvas.scale))
    return rim


def _paint_light(canvas: Canvas) -> Surface:
    """The pattern, repeated far enough that a strip can start anywhere in its first copy."""
    tile = pygame.transform.smoothscale(_caustics(), round(_LIGHT_TILE * canvas.scale))
    light = Surface((tile.width + canvas.to_pixels(WATER).width, tile.height * 1.1))
    for x in range(0, light.width, tile.width):
        light.fblits([(tile, (x, 0)), (tile, (x, tile.height))])
    return light


@cache
def _caustics() -> Surface:
    """Bright seams between wavy cells, on a square that tiles."""
    across, down = np.mgrid[0:1:257j, 0:1:257j][:, :-1, :-1].astype(np.float32)
    x = across + 0.022 * np.sin(3 * tau * down) + 0.01 * np.sin(7 * tau * down + 1)
    y = down + 0.022 * np.sin(4 * tau * across + 2) + 0.01 * np.sin(6 * tau * across)
    nearest = second = np.full_like(x, 2)
    cells = np.mgrid[0:4, 0:4].reshape(2, -1).T + np.random.default_rng(3).uniform(0, 0.8, (16, 2))
    for cell_x, cell_y in (cells / 4).tolist():
        away = np.hypot((x - cell_x + 0.5) % 1 - 0.5, (y - cell_y + 0.5) % 1 - 0.5)
        nearest, second = np.minimum(nearest, away), np.minimum(second, np.maximum(nearest, away))
    glow = np.exp(-(second - nearest) * 42)
    return pygame.surfarray.make_surface((glow[..., None] * (58, 28, 16)).astype(np.uint8))
