"""A record as lines of JSON. The names here and the fields behind them are format 2."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any
from zlib import crc32

from pydantic import TypeAdapter

from game.match.games import GAMES
from game.match.record import (
    Acted,
    Appealed,
    Arrived,
    Departed,
    Dropped,
    GuestCard,
    HandedOver,
    Hinted,
    Marked,
    Noted,
    Predicted,
    RecordEntry,
    Renamed,
    Replaced,
    Said,
    SkipSpent,
    Timed,
)
from game.match.seats import Seat
from game.match.table import AnyGame
from game.performance.clay import Dab, ToolDown, ToolUp
from game.performance.moments import Cue, Danced, Hummed, Tapped
from game.performance.sheet import Moved, Undo
from game.performance.sketch import PenDown

FORMAT = 2
RESUMED = b'{"type":"resumed"}'
"""Follows a line that was cut short, when the game is played on."""

_ENTRIES: dict[str, type] = {
    "act": Acted,
    "say": Said,
    "hand-over": HandedOver,
    "name": Renamed,
    "replace": Replaced,
    "arrive": Arrived,
    "depart": Departed,
    "appeal": Appealed,
    "skip-spent": SkipSpent,
    "hint": Hinted,
    "note": Noted,
    "timed": Timed,
    "predict": Predicted,
    "guest-card": GuestCard,
    "drop": Dropped,
}
_MOMENTS: dict[str, type] = {
    "pen": PenDown,
    "move": Moved,
    "undo": Undo,
    "tool": ToolDown,
    "lift": ToolUp,
    "dab": Dab,
    "cue": Cue,
    "hum": Hummed,
    "tap": Tapped,
    "step": Danced,
}
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
_NAMES = {kind: name for name, kind in (_ENTRIES | _MOMENTS).items()}


@dataclass(frozen=True)
class Header:
    game: str
    started: datetime
    seed: int
    seats: tuple[Seat, ...]
    setup: dict[str, Any]
    stop: str = ""
    """Of the Summer Tour or the Road to Fame, if the game is one."""
    id: str = ""
    counted: bool = False
    """For a game with no id: that it had ended, and so been counted, before it was damaged."""

    @property
    def identity(self) -> str:
        """The same in every file of one game. The first release wrote no id."""
        return self.id or f"{self.started:%Y%m%d%H%M%S}-{self.seed}"

    def rules(self) -> AnyGame:
        kind = GAMES[self.game]
        game: AnyGame = _adapter(kind).validate_python({**kind.if_unwritten, **self.setup})
        return game


def fields_of(thing: object) -> dict[str, Any]:
    fields: dict[str, Any] = _adapter(type(thing)).dump_python(thing, mode="json")
    return fields


def header_line(header: Header) -> bytes:
    fields = fields_of(header)
    for seat in fields["seats"]:
        del seat["guest"]
    return _line({"format": FORMAT, **fields, "check": _deal_checksum(header)})


def entry_line(entry: RecordEntry, winners: tuple[int, ...] | None, actions: int) -> bytes:
    """The last line says who won, so that a finished game is known without replaying it."""
    if isinstance(entry, Marked):
        timed = {"seat": entry.seat, "ms": entry.milliseconds}
        return _line({"type": _NAMES[type(entry.moment)], **timed, **fields_of(entry.moment)})
    ending = {} if winners is None else {"winners": winners}
    checks = _checks(entry, actions) if isinstance(entry, Acted) else {}
    fields = fields_of(entry)
    if isinstance(entry, Arrived | Replaced):
        del fields["player"]["guest"]
    return _line({"type": _NAMES[type(entry)], **fields, **checks, **ending})


def old_format_at(start: bytes) -> int | None:
    """Where the first line of a file has the digit of an older format, if it has."""
    found = re.match(rb'[^\n]*?"format"\s*:\s*(\d)', start)
    return found.start(1) if found and int(found[1]) < FORMAT else None


def is_as_written(fields: dict[str, Any], action: Acted, number: int) -> bool:
    """Whether the `number`th action's line holds that action. One with no checksum passes."""
    return all(fields.get(name, value) == value for name, value in _checks(action, number).items())


def read_header(fields: dict[str, Any]) -> Header:
    """Raises ValueError."""
    header: Header = _adapter(Header).validate_python(fields)
    if "check" in fields and fields["check"] != _deal_checksum(header):
        raise ValueError("it is not the game that was dealt")
    return header


def read_entry(fields: object) -> RecordEntry:
    """Raises ValueError."""
    match fields:
        case {"type": str(name), "seat": int(seat), "ms": int(ms)} if name in _MOMENTS:
            return Marked(seat, ms, _adapter(_MOMENTS[name]).validate_python(fields))
        case {"type": str(name)} if name in _ENTRIES:
            entry: RecordEntry = _adapter(_ENTRIES[name]).validate_python(fields)
            return entry
    raise ValueError("it is no entry")


def _checks(action: Acted, number: int) -> dict[str, object]:
    """The rules might not notice a missing action, or one that damage has made into another."""
    return {"number": number, "check": _checksum(number, action.seat, action.action)}


def _deal_checksum(header: Header) -> str:
    """Only of what decides the game, which a slip in a player's name should not cost."""
    return _checksum(header.seed, header.setup)


def _checksum(*values: object) -> str:
    return f"{crc32(json.dumps(values, sort_keys=True).encode()):08x}"


def _line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"
