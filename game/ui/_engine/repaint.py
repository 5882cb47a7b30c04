"""Repaints only the parts of the window that differ from the last frame.

Scenes describe the whole picture every frame, as a list of strokes. Most of it stands still, and
moving pixels is what a frame costs.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from pygame import Rect, Surface

Box = tuple[int, int, int, int]
Stroke = tuple[Surface | Callable[[Surface], object], tuple[int, int], Box]
"""A picture or a function that paints; where the picture goes; and the box that it may touch."""


class Repainter:
    def __init__(self) -> None:
        self._last: set[tuple[Stroke, int]] = set()

    def forget(self) -> None:
        """For when the surface no longer holds the last frame."""
        self._last = set()

    def paint(self, surface: Surface, strokes: Sequence[Stroke], stale: Rect) -> None:
        """The first stroke must be opaque. `stale` is where a picture has changed in place."""
        # Strokes are counted, since two shadows on one spot are darker than one.
        now, patches = set(Counter(strokes).items()), list[Rect]()
        if not self._last:
            stale = surface.get_rect()
        for (_, _, box), _ in now ^ self._last:
            if not stale.contains(box):
                for piece in _outside(Rect(box), stale):
                    _add(patches, piece)
        self._last = now

        boxes = [Rect(box) for _, _, box in strokes]
        for patch in (stale, *patches):
            for index in patch.collidelistall(boxes):
                ink, at, _ = strokes[index]
                surface.set_clip(patch.clip(boxes[index]))
                if isinstance(ink, Surface):
                    surface.blit(ink, at)
                else:
                    ink(surface)
        surface.set_clip(None)


def _outside(box: Rect, hole: Rect) -> list[Rect]:
    """What is left of a box above, below and beside a hole."""
    if not (cut := box.clip(hole)):
        return [box]
    pieces = (
        Rect(box.left, box.top, box.width, cut.top - box.top),
        Rect(box.left, cut.bottom, box.width, box.bottom - cut.bottom),
        Rect(box.left, cut.top, cut.left - box.left, cut.height),
        Rect(cut.right, cut.top, box.right - cut.right, cut.height),
    )
    return [piece for piece in pieces if piece]


def _add(patches: list[Rect], patch: Rect) -> None:
    """Patches that overlap become one."""
    while (index := patch.collidelist(patches)) >= 0:
        patch.union_ip(patches.pop(index))
    patches.append(patch)
