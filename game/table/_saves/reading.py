"""Reads a game's file, and plays it through the rules to be sure of it."""

import json
from codecs import BOM_UTF8
from dataclasses import dataclass
from pathlib import Path

from game.content._words import _
from game.rules import IllegalAction
from game.table._home.stored import Unreadable, check_format
from game.table._record import Acted, Entry, HandedOver
from game.table._saves import lines
from game.table._seats import KINDS
from game.table._table import AnyTable

_MOST_BYTES = 64 * 1024 * 1024
_FAULTS = ValueError, TypeError, LookupError, RecursionError, IllegalAction


@dataclass(frozen=True)
class Saved:
    path: Path
    heading: lines.Heading
    table: AnyTable
    """As it stood after the last whole line."""
    torn: bool

    @property
    def actions(self) -> int:
        return sum(isinstance(entry, Acted) for entry in self.table.record.entries)

    @property
    def warning(self) -> str:
        text = _("{file}: its last line was cut short, so the last action is lost.")
        return text.format(file=self.path) if self.torn else ""


def read_game(path: Path) -> Saved:
    """Raises Unreadable with the file's name and the cause."""
    number = 1
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise Unreadable(_("a saved game can be at most 64 MB"))
        first, *rest = data.removeprefix(BOM_UTF8).split(b"\n")
        check_format(fields := json.loads(first), lines.FORMAT)
        heading = lines.read_heading(fields)
        if not {seat.kind for seat in heading.seats} <= KINDS.keys():
            raise ValueError("no such seat")
        table = heading.rules().blank_table(heading.seats, heading.seed)
        broken: list[int] = []
        for number, line in enumerate(rest, 2):
            if line.strip() == lines.RESUMED:
                broken.clear()
            elif entry := _entry(line):
                if broken:
                    number = broken[0]
                    raise ValueError("it is not the last")
                _follow(table, entry)
            elif line.strip():
                broken.append(number)
        # A second may be the mark that was being put after the first.
        if len(broken) > 2:
            number = broken[0]
            raise ValueError("too much is missing")
        return Saved(path, heading, table, torn=bool(broken))
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}") from error
    except Unreadable as error:
        raise Unreadable(f"{path}: {error}") from error
    except _FAULTS as error:
        cause = _("the file is damaged at line {number}").format(number=number)
        raise Unreadable(f"{path}: {cause}") from error


def _entry(line: bytes) -> Entry | None:
    try:
        return lines.read_entry(line)
    except ValueError:
        return None


def _follow(table: AnyTable, entry: Entry) -> None:
    if getattr(entry, "seat", 0) not in range(len(table.seats)):
        raise ValueError("no such seat")
    if isinstance(entry, HandedOver) and entry.kind not in KINDS:
        raise ValueError("no such player")
    table.follow(entry)
