"""Tells what kind of file it is, and hands it to its reader."""

import json
import re
import tomllib
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from game.content.drafts import (
    MOST_BYTES,
    MOST_CARDS,
    Draft,
    Fault,
    Unusable,
    drafts_in,
    too_many,
    within_limit,
)
from game.content.importing.decoding import decode
from game.content.importing.exported import read_exported
from game.content.importing.grids import no_spreadsheet
from game.content.importing.progress import Progress
from game.content.importing.rows import read_rows
from game.content.importing.sheets import read_sheets, read_text
from game.content.importing.tables import Part, Table
from game.content.importing.trivia import read_trivia
from game.content.importing.workbook import COMPOUND_FILE, ZIP, read_workbook
from game.i18n import _, interface_language

_SHARE_OF_WORK = 0.6
_FENCE = re.compile(r"^```\w*[ \t]*(?=\r|$)", re.MULTILINE)


def open_file(path: Path, progress: Progress, encoding: str | None = None) -> list[Part]:
    """A file that cannot be read gives one fault. Raises UnclearEncoding if none is given."""
    try:
        return within_limit(_parts_of(path, progress, encoding))
    except Unusable as error:
        return [Fault("", str(error))]


def entries_in(parts: Sequence[Part], progress: Progress) -> list[Draft | Fault]:
    tables = [part for part in parts if isinstance(part, Table) and part.instead is None]
    progress.stage(sum(2 * len(table.rows) for table in tables), _SHARE_OF_WORK)
    try:
        found = within_limit(entry for part in parts for entry in _entries_of(part, progress))
    except Unusable as error:
        return [Fault("", str(error))]
    return found or [Fault("", _("the file holds no cards"))]


def _entries_of(part: Part, progress: Progress) -> Iterable[Draft | Fault]:
    if not isinstance(part, Table):
        return [part]
    return chain(part.notes, (read_exported if part.exported else read_rows)(part, progress))


def _bytes_of(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unusable(_("this is a folder: choose a file inside it"))
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size or MOST_BYTES, MOST_BYTES) + 1)
    except FileNotFoundError as error:
        raise Unusable(_("there is no such file")) from error
    except PermissionError as error:
        fault = _("it cannot be opened: close it in any other program, and check its permissions")
        raise Unusable(fault) from error
    except OSError as error:
        raise Unusable(_("it cannot be read ({cause})").format(cause=error.strerror)) from error
    if len(data) > MOST_BYTES:
        raise Unusable(_("a deck can be at most 10 MB"))
    return data


def _parts_of(path: Path, progress: Progress, encoding: str | None) -> Iterable[Part]:
    data, kind = _bytes_of(path), path.suffix.lower()
    if kind in (".apkg", ".colpkg"):
        raise Unusable(_('this is an Anki package: export it as "Notes in Plain Text"'))
    if data.startswith((ZIP, COMPOUND_FILE)):
        return read_sheets(read_workbook(data, progress))
    if data.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8", b"GIF8", b"{\\rtf")):
        raise no_spreadsheet()
    text = _FENCE.sub("", decode(data, encoding))
    if not text.strip():
        raise Unusable(_("the file holds no cards"))
    if kind == ".toml" or re.match(r"\s*format\s*=", text):
        if text.count("[[") - text.count('[["') > MOST_CARDS:
            raise too_many()
        return drafts_in(_parsed(text, "TOML"))
    if kind == ".json" or re.match(r'\s*(\[\s*)?{\s*"', text):
        value = _parsed(text, "JSON")
        return (
            drafts_in(value)
            if isinstance(value, dict) and "format" in value
            else read_trivia(value)
        )
    return read_text(text, loose=kind not in (".csv", ".tsv"))


def _parsed(text: str, syntax: str) -> Any:
    try:
        if syntax == "TOML":
            return tomllib.loads(text)
        # Calling back into Python lets the screen's thread run meanwhile.
        return json.loads(text, strict=False, object_hook=lambda table: table)
    except RecursionError as error:
        raise Unusable(_("its brackets are nested too deeply")) from error
    except ValueError as error:
        # The parsers explain themselves only in English, but their place is of use to anyone.
        line = re.search(r"line (\d+)", str(error))
        number = line[1] if line else text.rstrip().count("\n") + 1
        fault = _("this is not valid {syntax}: look at line {number}")
        cause = f" ({error})" if interface_language() == "en" else ""
        raise Unusable(fault.format(syntax=syntax, number=number) + cause) from error
