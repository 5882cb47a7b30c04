"""What a column holds, going by its name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from unicodedata import combining, normalize

from game.content.card_format import is_tidy, one_line
from game.content.importing.cell_formats import Formatted
from game.content.importing.vocabulary import VOCABULARIES, is_one_of
from game.i18n import _

ROWS_ABOVE = 30
"""How far down a header is looked for."""
_LONG_ROW = 60
_WORD, _MARKS = re.compile(r"[^\W_]+"), re.compile(r"[^\x00-\xff\w]")

# Each of these is a common word, so they name columns only as a pair, at the start of a row.
_FLASHCARDS = {
    tuple(sides): list(sides.values())
    for vocabulary in VOCABULARIES.values()
    if (sides := vocabulary.get("flashcard"))
}
_NAMES = [
    (role, language, pattern)
    for role in VOCABULARIES["en"]["headers"]
    for language, vocabulary in VOCABULARIES.items()
    if (pattern := vocabulary.get("headers", {}).get(role))
]
_ANY_NAME = re.compile("|".join(f"(?P<n{n}>{name[2]})" for n, name in enumerate(_NAMES)))


class Row(NamedTuple):
    number: int
    cells: Sequence[str | Formatted]

    def texts(self, language: str = "en") -> list[str]:
        texts = [cell if isinstance(cell, str) else cell.shown(language) for cell in self.cells]
        # One look at the whole row is much quicker than tidying each cell.
        return list(map(str.strip if is_tidy("|".join(texts)) else one_line, texts))


def row_place(number: int, sheet: str = "") -> str:
    row = _("row {number}").format(number=number)
    return f"{sheet}, {row}" if sheet else row


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Without case, accents or punctuation."""
    text = text.casefold()
    if not text.isascii():
        text = _MARKS.sub(_unless_an_accent, normalize("NFKD", text))
    return " ".join(_WORD.findall(text))


def _unless_an_accent(mark: re.Match[str]) -> str:
    return "" if combining(mark[0]) else mark[0]


def _role(name: str) -> tuple[str, str] | None:
    """And its language."""
    found = _ANY_NAME.fullmatch(name)
    return _NAMES[int(found.lastgroup[1:])][:2] if found and found.lastgroup else None


def _name(cell: str) -> str:
    """Kahoot follows each name with advice, after a dash or in brackets."""
    name = re.split(r" [-\u2013\u2014] |[(\[](?![#%])", normalize("NFKC", cell[:200]))[0]
    # "Question #" and "% correct" are not the question and the answer.
    return plain(re.sub(r"#(?! ?\d)", " number ", name).replace("%", " percent "))


@dataclass(frozen=True)
class Header:
    row: Row
    columns: dict[str, list[int]]
    """By role. Options are in the order of their letters or numbers."""
    names: list[str]
    language: str


def names_in(row: Row) -> list[str]:
    return list(map(_name, row.texts()))


def header_of(*names: str) -> Header:
    """For rows that came with none."""
    header = _header(Row(0, names))
    assert header
    return header


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row near the top that names the most columns."""
    found = []
    for place, row in enumerate(rows[:ROWS_ABOVE]):
        if not (header := _header(row)):
            continue
        # In a list of words, "question" may be one of them.
        named = sum(map(bool, header.names))
        if named > _LONG_ROW and not _heads_questions(header, rows[place + 1 : ROWS_ABOVE + 1]):
            continue
        set_apart = place == 0 or (place < 4 and rows[place - 1].number < row.number - 1)
        if len(header.columns.keys() - {"text"}) > 1 or (
            set_apart and (named == 1 or "word" in header.columns)
        ):
            found.append(header)
    return max(found, key=lambda header: len(header.columns), default=None)


def _heads_questions(header: Header, rows: Sequence[Row]) -> bool:
    columns = header.columns.get("prompt", ())
    cells = [texts[c] for texts in map(Row.texts, rows) for c in columns if c < len(texts)]
    return any("?" in cell or len(cell.split()) > 2 for cell in cells)


def names_options(row: Row) -> bool:
    """Whether it is the header of a quiz, though perhaps with no column for the question."""
    roles = [_role(_name(text)) for text in row.texts()] if _is_short(row) else []
    return sum(role is not None and role[0] in ("option", "right") for role in roles) > 2


def names_only_answers(row: Row) -> bool:
    """A list of words may well begin with "key", "right" or "solution"."""
    name, *others = [name for name in names_in(row) if name] or [""]
    common = "key_header", "solution_header", "may_count_results"
    role = None if others or any(is_one_of(kind, name) for kind in common) else _role(name)
    return role is not None and role[0] in ("answer", "right")


def _is_short(row: Row) -> bool:
    return sum(map(bool, row.cells)) <= _LONG_ROW


def _header(row: Row) -> Header | None:
    names, columns, languages = names_in(row), dict[str, list[int]](), []
    names[:2] = _FLASHCARDS.get(tuple(names[:2]), names[:2])
    for column, name in sorted(enumerate(names), key=lambda each: each[1][-1:]):
        if role := _role(name):
            columns.setdefault(role[0], []).append(column)
            languages.append(role[1])
    if not columns.keys() & {"prompt", "word"}:
        return None
    if [names[column] for column in columns.get("option", ())] == ["a"]:
        columns.setdefault("answer", columns.pop("option"))
    # English names, such as "A" and "test", turn up in the headers of every language.
    others = [language for language in languages if language != "en"]
    return Header(row, columns, names, max(others, key=others.count, default="en"))
