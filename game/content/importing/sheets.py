"""Works out how a sheet or a text is laid out, and refuses it where that is not clear."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from game.content.drafts import MOST_CARDS, Draft, Fault, Unusable, too_many, within_limit
from game.content.fonts import excerpt
from game.content.importing.anki import is_anki, read_anki
from game.content.importing.blocks import read_blocks
from game.content.importing.delimited import split_rows
from game.content.importing.exported import is_exported
from game.content.importing.flashcards import flashcard_table, names_flashcards, read_flashcards
from game.content.importing.headers import (
    ROWS_ABOVE,
    Header,
    Row,
    find_header,
    names_only_answers,
    names_options,
    row_place,
)
from game.content.importing.pairs import TYPED_SEPARATORS, as_pairs, read_pairs, split_at
from game.content.importing.phrases import counts_rows, is_question, is_sentence, most
from game.content.importing.tables import Part, Table, table_under, table_without_roles
from game.content.importing.words import read_words
from game.i18n import _

_SEPARATORS = "\t;|,"
_TOP = 100_000
_LINES_FOR_A_CARD = 8
_WIDEST_TABLE_OF_WORDS = 8
_MOST_CLAUSES = 4


def read_sheets(sheets: Mapping[str, Sequence[Row]]) -> Iterator[Part]:
    """Where some sheets have a header, the others are taken for notes."""
    headers = {name: find_header(rows) for name, rows in sheets.items() if rows}
    if not headers:
        raise Unusable(_("the file holds no cards"))
    for name, header in headers.items():
        sheet, rows = name if len(headers) > 1 else "", sheets[name]
        if header:
            yield _table(header, rows, sheet)
        elif names_flashcards(rows[0]):
            yield flashcard_table(rows, sheet)
        elif any(headers.values()):
            left_out = Fault(name, _("this sheet has no header, so it is left out"))
            yield table_without_roles(rows, sheet, [left_out])
        elif pairs := as_pairs(rows):
            yield from read_pairs(pairs, sheet)
        else:
            yield _without_columns(rows, sheet, loose=False)


def read_text(text: str, loose: bool) -> Iterable[Part]:
    """In a `loose` text, several words on each line need not be a table."""
    tops = {}
    for separator in _SEPARATORS:
        with suppress(Unusable):
            top = split_rows(text[:_TOP], separator, whole=False)
            tops[separator] = list(islice(top, ROWS_ABOVE))
    headers = {mark: header for mark, top in tops.items() if (header := find_header(top))}
    if headers:
        mark = max(headers, key=lambda mark: (len(headers[mark].columns), len(headers[mark].names)))
        return [_table(headers[mark], within_limit(split_rows(text, mark), ROWS_ABOVE), "")]
    for mark, first in tops.items():
        if first and len(first[0].cells) > 1 and names_flashcards(first[0]):
            return [flashcard_table(within_limit(split_rows(text, mark), ROWS_ABOVE))]
    if is_anki(text[:_TOP]):
        return read_anki(text)
    lines = (Row(n, [line]) for n, line in enumerate(io.StringIO(text, None), 1) if line.strip())
    filled = within_limit(lines, MOST_CARDS * _LINES_FOR_A_CARD)
    if blocks := read_blocks(filled):
        return blocks
    if pairs := _pairs_in(text, tops, filled):
        return read_pairs(pairs, "")
    if loose and (flashcards := read_flashcards(text)):
        return [flashcards]
    marks = [
        mark for mark, top in tops.items() if 2 * sum(len(r.cells) > 1 for r in top) >= len(top)
    ]
    rows = within_limit(split_rows(text, (*marks, ",")[0]))
    table = _without_columns(rows, "", not marks or (loose and marks[0] != "\t"))
    return [replace(table, rows=_split_by_hand(filled)) if table.unclear and not marks else table]


def _split_by_hand(lines: Sequence[Row]) -> Sequence[Row]:
    """So that a player can say what the two sides of "dog - perro" are."""
    for separator in TYPED_SEPARATORS:
        if most([len(split_at(separator, line).cells) == 2 for line in lines[:ROWS_ABOVE]]):
            return [split_at(separator, line) for line in lines]
    return lines


def _pairs_in(text: str, tops: Mapping[str, list[Row]], lines: Sequence[Row]) -> list[Row] | None:
    typed = _typed_pairs(lines)
    on_every_line = typed and all(len(row.cells) == 2 for row in typed)
    for mark, top in tops.items():
        if on_every_line and any(len(row.cells) == 1 for row in top):
            continue  # This mark is only punctuation, as the comma of "1,000" is.
        in_prose = mark in ",;" and most([f"{mark} " in r.texts()[0] for r in lines[:ROWS_ABOVE]])
        if as_pairs(top, in_prose):
            return as_pairs(within_limit(split_rows(text, mark)), in_prose)
    return typed


def _typed_pairs(lines: Sequence[Row]) -> list[Row] | None:
    for separator in TYPED_SEPARATORS:
        if as_pairs([split_at(separator, line) for line in lines[:ROWS_ABOVE]], in_prose=True):
            return as_pairs([split_at(separator, line) for line in lines], in_prose=True)
    return None


def _table(header: Header, rows: Sequence[Row], sheet: str) -> Table:
    if is_exported(header):
        return Table(sheet, rows, header, exported=True)
    return table_under(header, rows, sheet)


def _without_columns(rows: Sequence[Row], sheet: str, loose: bool) -> Table:
    try:
        return table_without_roles(rows, sheet, list(_list(rows, sheet, loose)))
    except Unusable as error:
        return table_without_roles(rows, sheet, [Fault(sheet, str(error))])


def _list(rows: Sequence[Row], sheet: str, loose: bool) -> Iterator[Draft | Fault]:
    if any(map(names_options, rows[:ROWS_ABOVE])):
        raise Unusable(_('no column is called "question"'))
    if any(map(names_only_answers, rows[:1])):
        raise Unusable(_('these are answers with no questions: add those, or start it with "Word"'))
    cells = {row.number: [text for text in row.texts() if text] for row in rows}
    lines = {number: line for number, line in cells.items() if line}
    numbered = [line for line in lines.values() if len(line) > 1 and line[0].isdigit()]
    if counts_rows([line[0] for line in numbered]):
        for line in numbered:
            del line[0]
    if _is_table(list(lines.values()), loose, runs_on=most([not r.texts()[-1] for r in rows])):
        raise Unusable(_('no row names the columns: add one, with "question" and "answer"'))
    asked = [line for line in lines.values() if len(line) < 10 and "?" in "".join(line)]
    if 4 * len(asked) > len(lines):
        return (
            Fault(
                row_place(number, sheet), f'"{excerpt(", ".join(line))}": ' + _("it has no answer")
            )
            for number, line in lines.items()
        )
    for line in lines.values():
        # The commas of a sentence do not make a list of it.
        if len(line) <= _MOST_CLAUSES and is_sentence(line[-1]):
            line[:] = [", ".join(line)]
    if sum(map(len, lines.values())) > MOST_CARDS:
        raise too_many()
    return read_words(
        [
            (row_place(number, sheet) + f', "{excerpt(word)}"' * (len(line) > 1), word)
            for number, line in lines.items()
            for word in line
        ]
    )


def _is_table(lines: Sequence[Sequence[str]], loose: bool, runs_on: bool) -> bool:
    """Rather than a list with several words to a line. Lines that `run on` end in a separator."""
    wide = [line for line in lines if len(line) > 1]
    if len(wide) <= max(1, len(lines) / 2):
        return False
    if not loose or most([is_question(line[0]) for line in wide]):
        return True
    ((width, count),) = Counter(map(len, wide)).most_common(1)
    if runs_on or width > _WIDEST_TABLE_OF_WORDS or 3 * count < 2 * len(wide):
        return False
    return width == 2 or most([not all(cell.islower() for cell in line[1:]) for line in wide])
