"""Turns a text file's bytes into text. Where that is a toss-up, its owner has to say."""

import re
from collections.abc import Sequence

from game.content.drafts import MOST_BYTES, Unusable
from game.content.importing.legibility import as_shown
from game.i18n import _

# Left to choose among all encodings, the library misreads short files. Without Latin-1, which it
# favours in a tie, it takes English Windows files for DOS ones.
_ENCODINGS = [
    *("utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be"),
    *("latin_1", "cp1252", "mac_roman", "cp850"),
]
# The library names it only for a file that cannot be Windows text, so it is nobody's spelling.
_TIE_BREAKER = "iso-8859-1"
# The library's wrong choices lead the next best by less than 0.01 of its confidence.
_CLEAR_LEAD = 0.015
# Windows and the Macintosh agree on five signs, so six are sure to tell them apart.
_SIGNS_SHOWN = 6
_BETWEEN_WORDS, _REACH = re.compile(rb'[\s,;|"]+'), 20

Spellings = dict[str, str]
"""A few of a file's words in each encoding that it may have, the likeliest first."""


class UnclearEncoding(Exception):
    def __init__(self, spellings: Spellings, likeliest: str | None) -> None:
        self.spellings, self.likeliest = spellings, likeliest


def decode(data: bytes, encoding: str | None) -> str:
    """Raises Unusable, or UnclearEncoding if none is given."""
    try:
        return data.decode(encoding or _encoding_of(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if not encoding:
            raise Unusable(_("the file is cut short or damaged: save it again")) from error
        fault = _("this is not {encoding} text: look at line {number}")
        line = len(data[: error.start + 1].splitlines())
        raise Unusable(fault.format(encoding=encoding, number=line)) from error


def _encoding_of(data: bytes) -> str:
    import chardet

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=_ENCODINGS,
        max_bytes=MOST_BYTES,
        prefer_superset=True,
        no_match_encoding=None,
    )
    least = guesses[0]["confidence"] - _CLEAR_LEAD
    close = [g["encoding"].lower() for g in guesses if g["encoding"] and g["confidence"] > least]
    if not close:
        raise Unusable(_("this is not text: save it as CSV in UTF-8"))
    if len(close) > 1 and len(spellings := _spellings(data, close)) > 1:
        spellings.pop(_TIE_BREAKER, None)
        raise UnclearEncoding(spellings, close[0] if close[0] in spellings else None)
    return close[0]


def _spellings(data: bytes, encodings: Sequence[str]) -> Spellings:
    """Of two encodings that spell alike, only the first is kept."""
    places = sorted(place for byte in range(128, 256) if (place := data.find(byte)) >= 0)
    words = dict.fromkeys(_word_at(data, place) for place in places[:_SIGNS_SHOWN])
    by_spelling: dict[str, str] = {}
    for encoding in encodings:
        spelled = (as_shown(word.decode(encoding, "replace")) for word in words)
        by_spelling.setdefault(" / ".join(spelled), encoding)
    return {encoding: spelling for spelling, encoding in by_spelling.items()}


def _word_at(data: bytes, place: int) -> bytes:
    """A sign by itself says little, and may be a blank, so it comes with the word before it."""
    *earlier, start = _BETWEEN_WORDS.split(data[max(0, place - _REACH) : place])
    word = start + _BETWEEN_WORDS.split(data[place : place + _REACH])[0]
    return word if re.search(rb"\w", word) else b" ".join([*earlier[-1:], word])
