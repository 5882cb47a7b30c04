"""The command line's grammar."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from game import __version__
from game.cli.errors import CommandError
from game.i18n import LANGUAGES
from game.ui.engine.style import SMALLEST_WINDOW

Number = TypeVar("Number", int, float)


def _switch(help: str) -> dict[str, Any]:
    return {"action": "store_true", "help": help}


FLAGS: dict[str, dict[str, dict[str, Any]]] = {
    "splash": {
        "pool": {"help": "a pool's name or file (default: classic)"},
        "no-take-backs": _switch("forbid moving straight back"),
        "no-whistle": _switch("never call a stalled game"),
    },
    "party": {
        "short": _switch("four peanuts win, not six"),
        "tests": {"metavar": "IDS", "help": "those in play, with commas (default: all)"},
        "hourglass": {"choices": ["30", "45", "90", "none"], "help": "default: 45"},
        "no-hints": _switch("give guessers no hint"),
        "strict-calls": _switch("a false call costs a peanut"),
        "skips": {
            "choices": ["0", "1", "2", "3", "5", "unlimited"],
            "help": "cards that each team may skip (default: 3)",
        },
    },
}
"""Each game's own."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message}\nSee `{self.prog} --help`.")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    # Window options may come before or after `play`, so their defaults are set once, at the end.
    window = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--size", type=_size, metavar="WxH", help="the window's size in pixels")
    window.add_argument("--fullscreen", action="store_true", help="fill the screen")
    window.add_argument("--language", choices=LANGUAGES, help="default: the system's")
    window.add_argument(
        "--speed", type=_between(float, 0.1, 1000), metavar="X", help="the pace of play; usually 1"
    )

    table = _Parser(add_help=False)
    table.add_argument("game", choices=FLAGS)
    table.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    for game, flags in FLAGS.items():
        group = table.add_argument_group(f"options of {game}")
        for flag, how in flags.items():
            group.add_argument(f"--{flag}", **how)

    parser = _Parser(
        prog="splashco",
        description="Splash & Co. With no command, opens the title screen.",
        parents=[window],
    )
    parser.add_argument("--version", action="version", version=f"Splash & Co {__version__}")
    commands = parser.add_subparsers(dest="command")
    play = commands.add_parser("play", parents=[table, window], help="start a game at once")
    who = play.add_mutually_exclusive_group(required=True)
    who.add_argument("--seats", help="as human,easy,bluffer; teams as human,human/human,human")
    who.add_argument("--people", type=int, metavar="N", help="the default table for that many")
    play.add_argument(
        "--together",
        action=argparse.BooleanOptionalAction,
        help="in party, the people are one team against bots (default: up to three are)",
    )
    play.add_argument(
        "--needs", help="by seat, from 0: as 1:cannot-read+easier,2:more-time", metavar="NEEDS"
    )
    play.add_argument(
        "--phones",
        type=_address,
        nargs="?",
        const=(None, None),
        metavar="HOST:PORT",
        help="let phones join; by default, on the home network",
    )
    simulate = commands.add_parser("simulate", parents=[table], help="play bots, with no window")
    simulate.add_argument(
        "--seats", required=True, help="as normal,easy,bluffer; teams as easy,easy/normal,normal"
    )
    simulate.set_defaults(people=None, together=None)
    simulate.add_argument("--games", type=_between(int, 1, 1_000_000), default=100, metavar="N")
    # 61 is the most worker processes that Windows allows.
    simulate.add_argument(
        "--jobs",
        type=_between(int, 1, 61),
        nargs="?",
        const=min(61, os.cpu_count() or 1),
        default=1,
        metavar="N",
        help="how many processes; with no number, one for each core",
    )
    simulate.add_argument("--json", action="store_true", help="print JSON and nothing else")

    deck = commands.add_parser("deck", help="work with the cards of Party & Co")
    verbs = deck.add_subparsers(required=True, dest="verb")
    check = verbs.add_parser("check", help="read a deck, and store nothing")
    check.add_argument("file", nargs="?", type=Path, help="default: the built-in deck")
    add = verbs.add_parser("import", help="read a deck, and add it to your own")
    add.add_argument("file", type=Path, help="xlsx, CSV, TSV, JSON, TOML or a list of words")
    for verb in (check, add):
        verb.add_argument("--strict", action="store_true", help="fail on any problem")
        verb.add_argument("--encoding", type=_encoding, help="of a text file, such as cp850")
        verb.add_argument("--json", action="store_true", help="print JSON and nothing else")
    starter = verbs.add_parser("template", help="write a starter deck for a spreadsheet")
    starter.add_argument(
        "file", nargs="?", type=Path, help="default: my-cards.xlsx, or CSV into a pipe"
    )
    listing = verbs.add_parser("list", help="list your decks")
    listing.add_argument("--json", action="store_true", help="print JSON and nothing else")
    export = verbs.add_parser("export", help="write one of your decks to a new file")
    remove = verbs.add_parser("remove", help="take a deck out of your list, and keep it aside")
    restore = verbs.add_parser("restore", help="bring back a removed deck, or an earlier version")
    for verb in (export, remove, restore):
        verb.add_argument("name", help="as `deck list` gives it")
    export.add_argument("file", type=Path, help="ending in .xlsx, .csv or .toml")
    export.add_argument(
        "--language", choices=LANGUAGES, default=argparse.SUPPRESS, help="of a sheet's header"
    )
    for verb in (check, add, starter):
        verb.add_argument(
            "--language", choices=LANGUAGES, default=argparse.SUPPRESS, help="of cards and messages"
        )

    replay = commands.add_parser("replay", parents=[window], help="play a saved game back")
    replay.add_argument("file", type=Path, help="one of games/*.jsonl")
    replay.add_argument("--json", action="store_true", help="check it, with no window")

    guess = commands.add_parser("guess", help="ask a bot what it sees or hears")
    senses = guess.add_subparsers(required=True, dest="sense")
    drawing = senses.add_parser("drawing", help="name drawings in the Quick, Draw! stroke format")
    drawing.add_argument("file", type=Path, help="an .ndjson file")
    tune = senses.add_parser("tune", help="name hummed tunes")
    tune.add_argument("files", type=Path, nargs="+", metavar="file", help="a .wav file")
    for sense in (drawing, tune):
        sense.add_argument("--json", action="store_true", help="print JSON and nothing else")

    defaults = argparse.Namespace(size=None, fullscreen=None, language=None, speed=None)
    return parser.parse_args(argv, defaults)


def _between(kind: type[Number], least: Number, most: Number) -> Callable[[str], Number]:
    def number(text: str) -> Number:
        if not least <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}, not {text}")
        return value

    return number


def _address(text: str) -> tuple[str | None, int]:
    match = re.fullmatch(r"((?:[\w-]{1,63}\.)*[\w-]{1,63})?:(\d{1,5})", text, re.ASCII)
    if not (match and int(match[2]) <= 65535):
        raise argparse.ArgumentTypeError(f"must be like 192.168.1.5:8765 or :8765, not {text!r}")
    return match[1], int(match[2])


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})[xX](\d{3,4})", text)
    width, height = SMALLEST_WINDOW
    if not (match and width <= int(match[1]) <= 7680 and height <= int(match[2]) <= 4320):
        raise argparse.ArgumentTypeError(
            f"must be from {width}x{height} to 7680x4320, not {text!r}"
        )
    return int(match[1]), int(match[2])


def _encoding(name: str) -> str:
    """Tried out, since Python's list of codecs also has "hex" and "idna", which read no file."""
    try:
        b"\xff\xfe\0\0".decode(name, "replace")
    except (LookupError, ValueError) as error:
        raise argparse.ArgumentTypeError(f"{name!r} is not an encoding") from error
    return name
