"""Settles a file's encoding where it cannot be told, by how it spells a few words."""

import sys

from game.cli.errors import CommandError
from game.content.importing.decoding import UnclearEncoding
from game.i18n import _


def choose_encoding(unclear: UnclearEncoding, may_ask: bool) -> str:
    """With nobody to ask, it is the likeliest: to refuse would turn away Excel's usual CSV."""
    choices = {str(number): encoding for number, encoding in enumerate(unclear.spellings, 1)}
    _say(_("This kind of file does not say how its accents and signs are stored."))
    for number, encoding in choices.items():
        _say(f"  {number}. {unclear.spellings[encoding]}   (--encoding {encoding})")
    if may_ask and all(each and each.isatty() for each in (sys.stdin, sys.stdout, sys.stderr)):
        if chosen := _ask(choices):
            return chosen
    elif unclear.likeliest:
        _say(_("The first was used. If it is wrong, run this again with --encoding."))
        return unclear.likeliest
    raise CommandError(_('give --encoding, or save the file again as xlsx, or as "CSV UTF-8"'))


def _ask(choices: dict[str, str]) -> str | None:
    try:
        while (answer := input(_("Which is right? Type its number, or 0 for none:") + " ")) != "0":
            if answer.strip() in choices:
                return choices[answer.strip()]
    except EOFError:
        print()
    return None


def _say(line: str) -> None:
    print(line, file=sys.stderr)
