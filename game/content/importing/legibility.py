"""Leaves out the cards that players could not read.

Only imports are checked: a stored deck stays whole on a computer with fewer fonts.
"""

import re

from game.content.card_format import one_line
from game.content.drafts import Draft, Fault
from game.content.fonts import excerpt, missing_letters
from game.i18n import _

# Codes that no keyboard types, and the mark that other programs leave where they lost a letter.
_LOST_LETTER = re.compile(r"[\x80-\x9f\ufffd]")
# A garbled letter is two or more signs in a row, so other words are spared the slower check.
_SIGNS_IN_A_ROW = re.compile(r"[^\x00-\x7f]{2}")
# Longer than any card that is accepted.
_MOST_CHECKED = 20_000


def if_legible(entry: Draft | Fault) -> Draft | Fault:
    if isinstance(entry, Fault):
        return entry
    text = _visible_text(entry)
    if garbled := _garbled_word(text):
        cause = _('its letters are garbled ("{word}"): type them again in the file')
        return Fault(entry.place, cause.format(word=excerpt(as_shown(garbled))))
    if missing_letters(text) and (missing := missing_letters(one_line(text))):
        cause = _("no font on this computer can draw {letters}")
        return Fault(entry.place, cause.format(letters=_named(missing)))
    return entry


def as_shown(text: str) -> str:
    """For a message, with a question mark for each lost letter."""
    return one_line(_LOST_LETTER.sub("?", text))


def _visible_text(draft: Draft) -> str:
    """The other answers that count are compared with what is typed, and never shown."""
    shown = []
    for key, value in draft.table.items():
        if isinstance(value, str):
            shown.append(value)
        elif key != "also" and isinstance(value, list | dict):
            shown += map(str, value)
    return " ".join(shown)


def _garbled_word(text: str) -> str | None:
    """Such as "PerÃº", which Excel makes of "Perú" when it opens UTF-8 as something else."""
    if text.isascii() or not (_LOST_LETTER.search(text) or _SIGNS_IN_A_ROW.search(text)):
        return None
    from ftfy import fix_encoding

    words = text[:_MOST_CHECKED].split(" ")
    return next((w for w in words if _LOST_LETTER.search(w) or fix_encoding(w) != w), None)


def _named(letters: str) -> str:
    """The preview cannot draw them either, so the first is given by its code as well."""
    return f"U+{ord(letters[0]):04X} ({letters[:10]})"
