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
# What Excel makes of these when it opens UTF-8 as something else: "Perú" becomes "PerÃº".
_MISREAD_LETTERS = sorted(
    re.escape(misread)
    for letter in "áéíóúñüàâãäçèêëïôöÁÉÍÓÚÑ¿¡ºª£€°“”…\u2018\u2019\u2013\u2014"
    for encoding in ("cp1252", "mac_roman", "cp850")
    if len(misread := one_line(letter.encode().decode(encoding, "ignore"))) > 1
)
# Of "í" and "à" only an "Ã" is left, since the rest is a blank.
_GARBLED = re.compile("|".join([_LOST_LETTER.pattern, "Ã(?:[a-z]|(?<=[a-z]Ã))", *_MISREAD_LETTERS]))


def if_legible(entry: Draft | Fault) -> Draft | Fault:
    if isinstance(entry, Fault):
        return entry
    text = _visible_text(entry)
    if not text.isascii() and _GARBLED.search(text):
        word = next(filter(_GARBLED.search, text.split(" ")))
        cause = _('its letters are garbled ("{word}"): correct them, and save the file as UTF-8')
        return Fault(entry.place, cause.format(word=excerpt(as_shown(word))))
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


def _named(letters: str) -> str:
    """The preview cannot draw them either, so the first is given by its code as well."""
    return f"U+{ord(letters[0]):04X} ({letters[:10]})"
