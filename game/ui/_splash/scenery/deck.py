"""Everything that never moves, painted once for each size of window."""

from math import ceil, floor
from random import Random

import pygame
from pygame import FRect, Surface

from game.rules.splash import Pool
from game.ui._engine.canvas import Canvas
from game.ui._engine.style import PINK
from game.ui._splash.scenery.spots import CORNER, POOL, spot, swimmer_size

_DECK_TILES = ("#f9d9a4", "#f7d29a", "#fbdfb0", "#f5cd93")
_FLOOR_TILES = ("#2cc1dc", "#30c6df", "#29bbd9", "#34cae0")
_MINT, _SKY = "#7fe0d0", "#a8d8ff"

# Picture, centre, size, tint and angle. Those beyond the layout show on wide or tall screens.
_PROPS = (
    ("towel", (70, 800), 0.9, _SKY, 15),
    ("towel", (1850, 440), 0.85, PINK, -12),
    ("towel", (-170, 330), 1, PINK, -21),
    ("towel", (2090, 720), 1, _MINT, 18),
    ("towel", (700, -110), 0.9, _MINT, 81),
    ("towel", (1240, 1170), 0.9, PINK, 99),
    ("sandals", (62, 590), 0.75, _MINT, -18),
    ("sandals", (1180, -80), 0.8, _MINT, 39),
    ("lifebuoy", (1852, 690), 0.85, PINK, 0),
    ("lifebuoy", (-200, 680), 1, PINK, 0),
    ("lifebuoy", (560, 1170), 1, PINK, 0),
    ("ball", (2100, 420), 0.9, PINK, 0),
    ("parasol", (30, 190), 0.95, PINK, 9),
    ("parasol", (1930, 960), 0.95, _MINT, -12),
    ("parasol", (-250, 990), 1, _MINT, 21),
)
_PALM = (1930, 130)


def paint_deck(size: tuple[int, int], pool: Pool) -> Surface:
    canvas = Canvas(Surface(size))
    canvas.surface.fill("#e2b075")
    _lay_tiles(canvas, canvas.bounds, (120, 90), _DECK_TILES, shine="#fde9c4")
    for angle in range(90, 280, 45):
        canvas.art("frond-shadow", (_PALM[0] - 70, _PALM[1] + 90), 1.1, angle=angle)
    for angle in range(-90, 30, 39):
        canvas.art("frond-shadow", (-10, 1060), 1.1, angle=angle)
    canvas.art("coping", POOL.center)
    canvas.present()
    _lay_floor(canvas)
    canvas = Canvas(canvas.surface)
    canvas.art("basin", POOL.center)
    for name, centre, scale, tint, angle in _PROPS:
        canvas.art(name, centre, scale, tint, angle)
    for leaf, angle in enumerate(range(15, 360, 45)):
        canvas.art("frond", _PALM, 0.55, "#57c46a" if leaf % 2 else "#35a862", angle)
    for space in set(range(pool.spaces)) - set(pool.diving_boards):
        canvas.art("mat", spot(space, pool.spaces).feet, swimmer_size(pool.spaces))
    canvas.present()
    return canvas.surface


def _lay_floor(canvas: Canvas) -> None:
    floor = Canvas(Surface(canvas.surface.size, pygame.SRCALPHA))
    place = canvas.to_pixels(POOL)
    floor.surface.fill("#22abce", place)
    _lay_tiles(floor, POOL, (62, 48), _FLOOR_TILES)
    for lane in (-62, 98):
        stripe = floor.to_pixels((POOL.left + 250, POOL.centery + lane, POOL.width - 400, 16))
        pygame.draw.rect(floor.surface, "#1c9cc8", stripe, border_radius=stripe.height)
    shape = Surface(place.size, pygame.SRCALPHA)
    pygame.draw.rect(shape, "white", shape.get_rect(), border_radius=round(CORNER * canvas.scale))
    shape.blit(floor.surface, (0, 0), place, pygame.BLEND_RGBA_MULT)
    canvas.surface.blit(shape, place)


def _lay_tiles(
    canvas: Canvas, area: FRect, tile: tuple[int, int], tones: tuple[str, ...], shine: str = ""
) -> None:
    luck, (wide, high) = Random(1), tile
    for row in range(floor(area.top / high), ceil(area.bottom / high)):
        stagger = wide / 2 * (row % 2) if shine else 0
        for column in range(floor(area.left / wide) - 1, ceil(area.right / wide)):
            place = canvas.to_pixels((column * wide + stagger, row * high, wide - 4, high - 4))
            radius = round(9 * canvas.scale)
            if shine:
                pygame.draw.rect(canvas.surface, shine, place, border_radius=radius)
                place.top, place.height = place.top + radius // 3, place.height - radius // 3
            pygame.draw.rect(canvas.surface, luck.choice(tones), place, border_radius=radius)
