"""Text that always fits its box, whatever a player typed."""

import unicodedata
from functools import lru_cache

import pygame
from font_fredoka_one import FredokaOne

from game.ui._engine.style import NAVY

_LINE = 1.18


def start() -> None:
    """Fonts from before a `pygame.quit` can no longer be used."""
    pygame.font.init()
    _font.cache_clear()


@lru_cache(maxsize=128)
def _font(face: str | None, size: int, outline: int = 0) -> pygame.Font:
    # pygame shrinks its own font by 0.6875.
    font = pygame.Font(face, size if face else round(size / 0.6875))
    font.outline = outline
    return font


@lru_cache(maxsize=2048)
def _has(face: str | None, letter: str) -> bool:
    """A font gives every letter that it lacks the same measurements."""
    font = _font(face, 100)
    return letter == " " or font.metrics(letter) != font.metrics("\uffff")


def drawable(text: str) -> str:
    """The text without what no font here can draw, such as emoji."""
    # An accent can arrive after its letter, so the two are joined before anything is dropped.
    text = unicodedata.normalize("NFC", text)
    return "".join(c for c in text if c.isprintable() and (_has(FredokaOne, c) or _has(None, c)))


def tidy(text: str) -> str:
    return " ".join(drawable(text).split())


def _face(text: str) -> str | None:
    """Our font has only Latin letters; pygame's own adds Greek and Cyrillic."""
    return FredokaOne if all(_has(FredokaOne, letter) for letter in text) else None


@lru_cache(maxsize=1024)
def width(text: str, size: int) -> int:
    return _font(_face(text), size).size(text)[0]


@lru_cache(maxsize=64)
def fit(text: str, box: tuple[int, int], size: int, smallest: int) -> tuple[list[str], int]:
    """Lines and a size for them: wrapped, then shrunk, and as a last resort cut short."""
    for trial in (*range(size, smallest, -max(1, size // 12)), smallest):
        lines, room = _wrap(text, box[0], trial), max(1, int(box[1] / (trial * _LINE)))
        if len(lines) <= room and all(width(line, trial) <= box[0] for line in lines):
            return _evened(lines, trial), trial
    lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return [_shorten(line, box[0], smallest) for line in lines], smallest


def render(lines: list[str], size: int, colour: str, outline: int, centred: bool) -> pygame.Surface:
    face, step = _face("".join(lines)), round(size * _LINE)
    font = _font(face, size)
    wide = max(font.size(line)[0] for line in lines) + 2 * outline
    picture = pygame.Surface(
        (wide, step * (len(lines) - 1) + font.get_height() + 2 * outline), pygame.SRCALPHA
    )
    for row, line in enumerate(lines):
        left = (wide - font.size(line)[0]) // 2 - outline if centred else 0
        if outline and line:
            picture.blit(_font(face, size, outline).render(line, True, NAVY), (left, row * step))
        picture.blit(font.render(line, True, colour), (left + outline, row * step + outline))
    return picture


def _wrap(text: str, room: int, size: int) -> list[str]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".strip()
        if lines[-1] and width(longer, size) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


def _evened(lines: list[str], size: int) -> list[str]:
    """As many lines, but with no word left alone on the last."""
    if len(lines) > 1:
        widths = [width(line, size) for line in lines]
        for slack in (1.08, 1.2):
            room = min(max(widths), round(slack * sum(widths) / len(lines)))
            if len(even := _wrap(" ".join(lines), room, size)) == len(lines):
                return even
    return lines


def _shorten(line: str, room: int, size: int) -> str:
    while len(line) > 1 and width(line, size) > room:
        line = line.removesuffix("…")[:-1].rstrip() + "…"
    return line
