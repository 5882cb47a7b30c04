"""The sheets of a spreadsheet file, with each cell as its author saw it."""

import io
import struct
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from game.content.drafts import MOST_CARDS, Unusable, too_many, within_limit
from game.content.importing import ods, xlsx
from game.content.importing.grids import NumberedRows, Sheets, damaged, no_spreadsheet
from game.content.importing.headers import ROWS_ABOVE, Row
from game.content.importing.progress import Progress
from game.i18n import _

ZIP, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# XML takes several times the room of the text in it, and 50,000 cards must fit.
MOST_UNPACKED = 50 * 1024 * 1024
_SHARE_OF_WORK = 0.45
# What the libraries let through from a file that is cut short or has been tampered with.
_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ParseError, struct.error),
    *(ValueError, LookupError, ArithmeticError, TypeError, AssertionError, AttributeError),
)


def read_workbook(data: bytes, progress: Progress) -> dict[str, list[Row]]:
    """Hidden sheets and empty rows are left out. Raises Unusable."""
    found, room = {}, MOST_CARDS
    try:
        for name, rows in _sheets(data, progress):
            found[name] = _padded(within_limit(_filled(rows), ROWS_ABOVE))
            if (room := room - max(0, len(found[name]) - ROWS_ABOVE)) < 0:
                raise too_many()
    except _DAMAGE as error:
        raise damaged() from error
    return found


def _sheets(data: bytes, progress: Progress) -> Sheets:
    if data.startswith(COMPOUND_FILE):
        from game.content.importing import xls

        return xls.sheets(data, progress, _SHARE_OF_WORK)
    archive = ZipFile(io.BytesIO(data))
    parts = (part for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
    if (size := sum(part.file_size for part in parts)) > MOST_UNPACKED:
        raise Unusable(_("a spreadsheet can be at most 50 MB unpacked, and this unpacks to more"))
    progress.stage(size, _SHARE_OF_WORK)
    for reader in xlsx, ods:
        if reader.MAIN_PART in archive.namelist():
            return reader.sheets(archive, progress)  # type: ignore[no-any-return]
    raise no_spreadsheet()


def _filled(rows: NumberedRows) -> Iterator[Row]:
    for number, cells in rows:
        while cells and isinstance(cells[-1], str) and not cells[-1].strip():
            cells.pop()
        if cells:
            yield Row(number, cells)


def _padded(rows: list[Row]) -> list[Row]:
    """A header spans the sheet, so that a note in a column with no name is not a stray cell."""
    width = max((len(row.cells) for row in rows), default=0)
    top = [Row(n, [*cells, *[""] * (width - len(cells))]) for n, cells in rows[:ROWS_ABOVE]]
    return top + rows[ROWS_ABOVE:]
