"""A deck as a file that people can edit and share. Importing it gives the same cards."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from zipfile import ZipFile

import tomli_w

from game.content.drafts import FORMAT, MOST_BYTES, Draft, Unusable, fields_of
from game.content.importing.exported import guarded, rows_for, unguarded
from game.content.importing.workbook import MOST_UNPACKED
from game.i18n import _, current_language

_XML_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_NARROWEST, _WIDEST = 10, 60


def exported(drafts: Sequence[Draft], suffix: str) -> bytes:
    """Raises Unusable, also where the file would be too large to be imported."""
    if (write := _WRITERS.get(suffix.lower())) is None:
        raise Unusable(_("the name must end in .xlsx, .csv or .toml"))
    data = write(drafts)
    if len(data) > MOST_BYTES or (write is _as_xlsx and _unpacked_size(data) > MOST_UNPACKED):
        if write is _as_csv:
            raise Unusable(_("it would be over the 10 MB that can be imported"))
        raise Unusable(_("it would be too large to import, so export it as CSV"))
    return data


def _unpacked_size(data: bytes) -> int:
    with ZipFile(io.BytesIO(data)) as archive:
        return sum(member.file_size for member in archive.infolist())


def _as_toml(drafts: Sequence[Draft]) -> bytes:
    fields = fields_of(drafts)
    parts = [tomli_w.dumps({"format": FORMAT, "language": fields["language"]})]
    for test in dict.fromkeys(draft.test for draft in drafts):
        # One at a time, since the library would squeeze short cards on to a line each.
        for table in fields[test]:
            text = tomli_w.dumps({test.value: {k: v for k, v in table.items() if v is not None}})
            parts.append(text.replace(f"[{test}]", f"[[{test}]]", 1))
    return "\n".join(parts).encode()


def _as_csv(drafts: Sequence[Draft]) -> bytes:
    text = io.StringIO()
    header, *rows = rows_for(drafts, current_language())
    csv.writer(text).writerows([header, *([*map(guarded, row), ""] for row in rows)])
    # Without the mark at the start, Excel garbles the accents.
    return text.getvalue().encode("utf-8-sig")


def _as_xlsx(drafts: Sequence[Draft]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, file, rows = Workbook(), io.BytesIO(), list(rows_for(drafts, current_language()))
    sheet = book.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            if text:
                cell = sheet.cell(number, column, _for_a_text_cell(text))
                # The first keeps it from being a formula now, and the second once it is edited.
                cell.data_type, cell.number_format = "s", "@"
    for column, title in enumerate(sheet[1]):
        title.font = Font(bold=True)
        longest = max(len(row[column]) for row in rows if column < len(row))
        looks = sheet.column_dimensions[get_column_letter(column + 1)]
        looks.width, looks.number_format = min(_WIDEST, max(_NARROWEST, longest + 2)), "@"
    sheet.freeze_panes = "A2"
    book.save(file)
    return file.getvalue()


def _for_a_text_cell(text: str) -> str:
    """It needs no guard, unless it looks guarded already and would lose its own apostrophe."""
    return _XML_ESCAPE.sub("_x005F_", text if unguarded(text) == text else guarded(text))


_WRITERS: dict[str, Callable[[Sequence[Draft]], bytes]] = {
    ".xlsx": _as_xlsx,
    ".csv": _as_csv,
    ".toml": _as_toml,
}
