"""Settles a file's encoding where it cannot be told, by how it spells a few words."""

import sys

from game.cli.errors import CommandError
from game.content.importing.decoding import Spellings


def choose_encoding(spellings: Spellings, may_ask: bool) -> str:
    """With nobody to ask, it is the likeliest: to refuse would turn away Excel's usual CSV."""
    choices = {str(number): encoding for number, encoding in enumerate(spellings, 1)}
    _say("splashco: this file does not say how its accents and signs are stored. It may read:")
    for number, encoding in choices.items():
        _say(f"  {number}. {spellings[encoding]}   (--encoding {encoding})")
    if not (may_ask and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        _say("The first was used. If it is wrong, run this again with --encoding.")
        return choices["1"]
    try:
        while (answer := input("Which is right? Its number, or 0 for none: ").strip()) != "0":
            if answer in choices:
                return choices[answer]
    except EOFError:
        print()
    raise CommandError('no spelling was chosen: save the file again as xlsx, or as "CSV UTF-8"')


def _say(line: str) -> None:
    print(line, file=sys.stderr)
