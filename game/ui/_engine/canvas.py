"""Drawing in layout units, at the window's own resolution.

Screens are laid out on 1920 by 1080 units. That area is scaled to fit the window and centred in
it; only backgrounds reach beyond it.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from operator import methodcaller
from typing import Literal

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2
from pygame.transform import rotozoom, smoothscale
from pygame.typing import Point, RectLike

from game.ui._engine import art, lettering
from game.ui._engine.repaint import Box, Repainter, Stroke
from game.ui._engine.style import CREAM, NAVY, SMALLEST_TEXT, WHITE

LAYOUT = FRect(0, 0, 1920, 1080)

# Pictures are kept until they cover this many windows, and then the least used go.
_KEPT_WINDOWS = 7


def row(count: int, centre: Point, size: Point, gap: float) -> list[FRect]:
    """Boxes of one size, side by side around a centre."""
    middle = FRect((0, 0), size).move_to(center=centre)
    return [middle.move((size[0] + gap) * (place - (count - 1) / 2), 0) for place in range(count)]


class Canvas:
    """Collects what is drawn; `present` puts it on the surface."""

    def __init__(self, surface: Surface) -> None:
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._originals: dict[tuple[str, float, str], Surface] = {}
        self.size, self._kept = (0, 0), 0
        self._strokes: list[Stroke] = []
        self._stale: list[Rect] = []
        self._clip: Rect | None = None
        self._repainter = Repainter()
        self.attach(surface)

    def attach(self, surface: Surface) -> None:
        """Starts afresh on this surface. Pictures made for another size are dropped."""
        self.surface = surface
        self._repainter.forget()
        if surface.size != self.size:
            self.size, self._kept = surface.size, 0
            self._pictures.clear()
            self._originals.clear()
            self.scale = min(surface.width / LAYOUT.w, surface.height / LAYOUT.h)
            self._origin = (Vector2(surface.size) - Vector2(LAYOUT.size) * self.scale) / 2
            self.bounds = FRect(self.to_layout((0, 0)), Vector2(surface.size) / self.scale)

    def present(self) -> None:
        self._repainter.paint(self.surface, self._strokes, self._stale)
        self._strokes, self._stale = [], []

    def put(self, picture: Surface, x: int = 0, y: int = 0) -> None:
        """Draws a picture as it is, at a place in pixels."""
        box = x, y, *picture.size
        self._strokes.append(
            (picture, (x, y), _box(self._clip.clip(box)) if self._clip is not None else box)
        )

    def paint(self, paint: Callable[[Surface], object]) -> None:
        """Draws with pygame's own functions, in pixels. The clipped area counts as changed."""
        self._strokes.append((paint, (0, 0), _box(self._allowed())))

    def scatter(self, particles: list[tuple[Surface, tuple[int, int]]]) -> None:
        """Draws many small pictures, at places in pixels, as one stroke."""
        if particles:
            first, *rest = (Rect(at, picture.size) for picture, at in particles)
            box = first.unionall(rest).clip(self._allowed())
            self._strokes.append((methodcaller("fblits", particles), (0, 0), _box(box)))

    def changed(self, box: RectLike) -> None:
        """Says that a kept picture has been painted over here."""
        self._stale.append(self.to_pixels(box))

    def to_layout(self, pixel: Point) -> Vector2:
        return (pixel - self._origin) / self.scale

    def to_pixel(self, point: Point) -> Vector2:
        return self._origin + Vector2(point) * self.scale

    def to_pixels(self, box: RectLike) -> Rect:
        (x, y, width, height), scale = FRect(box), self.scale
        left, top = self._origin.x + x * scale, self._origin.y + y * scale
        return Rect(round(left), round(top), round(width * scale), round(height * scale))

    @contextmanager
    def shifted(self, offset: Point) -> Iterator[None]:
        origin, self._origin = self._origin, self.to_pixel(offset)
        try:
            yield
        finally:
            self._origin = origin

    @contextmanager
    def clipped(self, box: RectLike) -> Iterator[None]:
        clip, place = self._clip, self.to_pixels(box)
        self._clip = place if clip is None else place.clip(clip)
        try:
            yield
        finally:
            self._clip = clip

    def kept(self, key: Hashable, paint: Callable[[], Surface]) -> Surface:
        """A picture that is painted once for each size of window."""
        if picture := self._pictures.get(key):
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = paint()
        self._kept += picture.width * picture.height
        while self._kept > _KEPT_WINDOWS * self.size[0] * self.size[1] and self._pictures:
            dropped = self._pictures.popitem(last=False)[1]
            self._kept -= dropped.width * dropped.height
        return picture

    def sprite(self, layers: str, size: float = 1, tint: str = WHITE, angle: float = 0) -> Surface:
        """Art turned clockwise, ready to blit but slow to read or change."""
        degrees = round(angle / 3) * 3 % 360

        def paint() -> Surface:
            upright = self._upright(layers, size, tint)
            return _packed(rotozoom(upright, -degrees, 1) if degrees else upright.copy())

        return self.kept((layers, size, tint, degrees), paint)

    def art(
        self,
        layers: str,
        centre: Point,
        size: float = 1,
        tint: str = WHITE,
        angle: float = 0,
        zoom: tuple[float, float] = (1, 1),
    ) -> None:
        """Each `size` is painted and kept, so animate with `zoom`, which overrides `angle`."""
        if zoom == (1, 1):
            picture = self.sprite(layers, size, tint, angle)
        else:
            picture = self._upright(layers, size, tint)
            picture = smoothscale(picture, (picture.width * zoom[0], picture.height * zoom[1]))
        x = self._origin.x + centre[0] * self.scale - picture.width / 2
        y = self._origin.y + centre[1] * self.scale - picture.height / 2
        self.put(picture, round(x), round(y))

    def _allowed(self) -> Rect:
        return self.surface.get_rect() if self._clip is None else self._clip

    def _upright(self, layers: str, size: float, tint: str) -> Surface:
        key = layers, size, tint
        if key not in self._originals:
            self._originals[key] = art.render(layers, size * self.scale, tint)
        return self._originals[key]

    def panel(self, box: RectLike, fill: str = CREAM, radius: int = 28, depth: int = 7) -> None:
        """A rounded, outlined slab, with its edge showing `depth` units below the box."""
        place = self.to_pixels(box)
        slab = self.kept(
            (place.size, fill, radius, depth), lambda: self._slab(place.size, fill, radius, depth)
        )
        self.put(slab, place.x, place.y)

    def text(
        self,
        text: str,
        box: RectLike,
        size: int = 36,
        colour: str = NAVY,
        align: Literal["center", "midleft"] = "center",
        outline: int = 0,
    ) -> None:
        place = self.to_pixels(box)

        def paint() -> Surface:
            sizes = ceil(size * self.scale), ceil(SMALLEST_TEXT * self.scale)
            lines, fitted = lettering.fit(text, place.size, *sizes)
            edge = ceil(outline * self.scale)
            return lettering.render(lines, fitted, colour, edge, align == "center")

        picture = self.kept((text, place.size, size, colour, align, outline), paint)
        self.put(picture, *picture.get_rect(**{align: getattr(place, align)}).topleft)

    def text_width(self, text: str, size: int) -> float:
        """With a pixel to spare, so that a box this wide holds the text."""
        return (lettering.width(text, ceil(size * self.scale)) + 2) / self.scale

    def dim(self, amount: float) -> None:
        self.paint(_veil(amount))

    def _slab(self, size: tuple[int, int], fill: str, radius: int, depth: int) -> Surface:
        """SVG is slow over large areas, so a small slab is drawn and its middle stretched."""
        line, edge = 5 * self.scale, round(depth * self.scale)
        corner = min(ceil(radius * self.scale + line), (min(size) - 1) // 2)
        side = 2 * corner + 1
        shape = (
            f'x="{line / 2}" width="{side - line}" height="{side - line}" rx="{corner - line}" '
            f'stroke="{NAVY}" stroke-width="{line}"'
        )
        small = art.from_svg(
            f'<rect y="{line / 2 + edge}" fill="{NAVY}" {shape}/>'
            f'<rect y="{line / 2}" fill="{fill}" {shape}/>',
            f"0 0 {side} {side + edge}",
            (side, side + edge),
        )
        slab = Surface((size[0], size[1] + edge), pygame.SRCALPHA)
        for x, w, to_x, to_w in _thirds(corner, small.width, slab.width):
            for y, h, to_y, to_h in _thirds(corner, small.height, slab.height):
                target = slab.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(small.subsurface(x, y, w, h), target.size, target)
        return _packed(slab)


def _box(rect: Rect) -> Box:
    return rect.x, rect.y, rect.width, rect.height


@lru_cache(maxsize=1)
def _veil(amount: float) -> Callable[[Surface], None]:
    """Cached, so that a steady veil is the same stroke in every frame."""
    shade, glow = Color(WHITE).lerp("#595959", amount), Color(0, 0, 0).lerp("#06487c", amount)

    def paint(surface: Surface) -> None:
        # Two blended fills cost half as much as one translucent blit.
        surface.fill(shade, surface.get_clip(), pygame.BLEND_RGB_MULT)
        surface.fill(glow, surface.get_clip(), pygame.BLEND_RGB_ADD)

    return paint


def _packed(picture: Surface) -> Surface:
    """Run-length encoded: SDL then skips the clear pixels and copies the solid ones."""
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def _thirds(corner: int, small: int, large: int) -> list[tuple[int, int, int, int]]:
    """The start and length of both ends and the middle, before and after stretching."""
    end = small - corner - 1
    return [
        (0, corner, 0, corner),
        (corner, 1, corner, large - corner - end),
        (corner + 1, end, large - end, end),
    ]
