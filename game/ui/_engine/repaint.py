"""Repaints only the parts of the window that differ from the last frame.

Scenes describe the whole picture every frame, as a list of strokes. Most of it stands still, and
moving pixels is what a frame costs.
"""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

Box = tuple[int, int, int, int]
Stroke = tuple[Surface | Callable[[Surface], object], tuple[int, int], Box]
"""A picture or a function that paints; where the picture goes; and the box that it may touch."""


class Repainter:
    def __init__(self) -> None:
        self._last: set[Stroke] = set()

    def forget(self) -> None:
        """For when the surface no longer holds the last frame."""
        self._last = set()

    def paint(self, surface: Surface, strokes: Sequence[Stroke], stale: Sequence[Rect]) -> None:
        """The first stroke must be opaque. `stale` is where a picture has changed in place."""
        now = set(strokes)
        patches = [] if self._last else [surface.get_rect()]
        for box in (*stale, *(box for _, _, box in now ^ self._last)):
            _add(patches, Rect(box))
        self._last = now

        boxes = [Rect(box) for _, _, box in strokes]
        for patch in patches:
            for index in patch.collidelistall(boxes):
                ink, at, _ = strokes[index]
                surface.set_clip(patch.clip(boxes[index]))
                if isinstance(ink, Surface):
                    surface.blit(ink, at)
                else:
                    ink(surface)
        surface.set_clip(None)


def _add(patches: list[Rect], patch: Rect) -> None:
    """Patches that overlap become one, so that nothing is painted twice."""
    while (index := patch.collidelist(patches)) >= 0:
        patch.union_ip(patches.pop(index))
    patches.append(patch)
