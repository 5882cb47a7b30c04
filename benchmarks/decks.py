"""Processor time and memory to read 2,000 cards and 20,000, in each kind of file."""

import csv
import json
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import xlwt
from openpyxl import Workbook

from game.content.decks import Deck, read_deck
from game.content.importing.decoding import UnclearEncoding

Rows = list[list[str]]
_HEADER = ["Question", "A", "B", "C", "D", "Answer"]


def _csv(path: Path, rows: Rows) -> None:
    with path.open("w", newline="", encoding="cp1252") as file:
        csv.writer(file, delimiter=";").writerows([_HEADER, *rows])


def _xlsx(path: Path, rows: Rows) -> None:
    book = Workbook()
    for row in [_HEADER, *rows]:
        book.worksheets[0].append(row)
    book.save(path)


def _xls(path: Path, rows: Rows) -> None:
    book = xlwt.Workbook()
    sheet = book.add_sheet("Cards")
    for y, row in enumerate([_HEADER, *rows]):
        for x, text in enumerate(row):
            sheet.write(y, x, text)
    book.save(path)


def _json(path: Path, rows: Rows) -> None:
    items = [{"question": r[0], "correct_answer": r[1], "incorrect_answers": r[2:5]} for r in rows]
    path.write_text(json.dumps({"results": items}), encoding="utf-8")


def _txt(path: Path, rows: Rows) -> None:
    path.write_text(",".join(row[1] for row in rows), encoding="utf-8")


def questions(count: int) -> Rows:
    return [[f"¿Qué es el {n}?", *(f"{c} {n}" for c in "wxyz"), "b"] for n in range(count)]


WRITERS = {"csv": _csv, "xlsx": _xlsx, "xls": _xls, "json": _json, "txt": _txt}


def _read(path: Path) -> Deck:
    """As a player would, who is asked how the file is spelled."""
    try:
        return read_deck([path])
    except UnclearEncoding:
        return read_deck([path], encoding="cp1252")


def _measure(path: Path, write: Callable[[Path, Rows], None], cards: int) -> tuple[float, float]:
    write(path, questions(cards))
    start = process_time()
    assert len(_read(path).cards) == cards
    seconds = process_time() - start
    tracemalloc.start()
    _read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6


def main() -> None:
    print("| file | 2,000 cards | 20,000 | time ratio | memory ratio |\n|" + " --- |" * 5)
    with TemporaryDirectory() as folder:
        for kind, write in WRITERS.items():
            path = Path(folder) / f"deck.{kind}"
            _warm, few, many = (_measure(path, write, cards) for cards in (10, 2000, 20_000))
            cells = [f"{seconds:.2f} s, {peak:.0f} MB" for seconds, peak in (few, many)]
            cells += [f"{large / small:.1f}" for small, large in zip(few, many, strict=True)]
            print(f"| {kind} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
