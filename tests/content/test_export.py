"""Export and then import gives the same cards, and a player's text stays text in a spreadsheet."""

import csv
import io
import re

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from game.content import exporting
from game.content.decks import answer_of, deck_from, prompt_of, read_deck
from game.content.drafts import Draft, Unusable, fields_of
from game.content.exporting import exported
from game.content.importing.exported import guarded, unguarded
from game.i18n import speaking
from game.paths import LEVELS
from game.rules.party import Test

SUFFIXES = ".xlsx", ".csv", ".toml"
AWKWARD = [
    *("=1+1", "@x", "-5", "+34", "'=1", "''@", "'Tis", "a;=1+1", 'a; "=1', "007", "'007", "1/2"),
    *("1e5", "3", "TRUE", "Falso", "A", "b", "#N/A", "a, b", 'say "hi"', "a / b", "a|b", "|", "||"),
    *("one\ntwo", "🎂", "Ñandú", "<b>x</b>", "&amp;", "_x000D_", "x = 5", "\\", "sep=;", "---"),
    *("All of the above", "[[mimica]]", "```", "Test"),
]
TEXT = st.lists(st.sampled_from([*AWKWARD, " "]), min_size=1, max_size=2).map("".join)
CATEGORY = st.sampled_from(["quiz", "friends", "show", "art"])


def texts(least, most):
    return st.lists(TEXT, min_size=least, max_size=most, unique_by=str.casefold)


def card(optional=(), **keys):
    ids = {"id": st.sampled_from(["007", "-a", "cat"])}
    return st.fixed_dictionaries({"prompt": TEXT, **keys}, optional=ids | dict(optional))


def voted(count):
    traits = st.sampled_from([["bold"], ["tidy", "quiet"]])
    traits = st.lists(traits, min_size=count, max_size=count)
    return card({"traits": traits}, options=texts(count, count))


QUIZ = {"difficulty": st.integers(1, 3), "topic": st.sampled_from(["arts", "food"]), "fact": TEXT}
CLUE = {"also": texts(0, 2), "hint": TEXT}
WEIGHTS = st.dictionaries(TEXT, st.integers(1, 100), min_size=2, max_size=4)
DANCE = {"steps": st.integers(2, 5), "times": st.integers(1, 3), "tempo": st.just("slow")}
TABLES = dict.fromkeys(Test, card(CLUE)) | {
    Test.TE_LA_SABES: card(QUIZ | {"also": texts(0, 2), "wrong": texts(0, 2)}, answer=TEXT),
    Test.VERDADERO_O_FALSO: card(QUIZ | {"language": st.just("es")}, answer=st.booleans()),
    Test.CUAL_SERA: card(QUIZ, options=texts(2, 3), answer=st.sampled_from("ABC")),
    Test.UN_DOS_TRES: card({"match": st.booleans(), "also": texts(0, 2)}, answers=WEIGHTS),
    Test.DI_COMO_SOY: voted(2),
    Test.LA_MAYORIA: voted(3),
    Test.TARAOKE: card(CLUE | {"artist": TEXT}) | card(origin=TEXT),
    Test.PARTYDANCE: card(DANCE),
    Test.SURPRISE: card(category=CATEGORY, effect=st.sampled_from(["swap", "again"]))
    | card(category=CATEGORY, effect=st.just("gift"), colour=CATEGORY),
}


def in_full(deck):
    rated = ["difficulty" in draft.table for draft in deck.drafts]
    return deck.cards, [card.wrong for card in deck.cards], rated


def back_from(path, drafts):
    path.write_bytes(exported(drafts, path.suffix))
    return read_deck([path])


def answering(texts):
    tables = ({"prompt": f"{text} {n}", "answer": text} for n, text in enumerate(texts))
    return [Draft("", Test.TE_LA_SABES, table) for table in tables]


@settings(
    max_examples=20,
    derandomize=True,
    phases=[Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.fixed_dictionaries(TABLES), st.sampled_from(["en", "es"]))
def test_any_deck_comes_back_the_same(tmp_path, tables, language):
    deck = deck_from(fields_of(Draft("", *entry) for entry in tables.items()), "")
    for suffix in SUFFIXES:
        with speaking(language):
            back = back_from(tmp_path / f"deck{suffix}", deck.drafts)
        assert not back.problems and in_full(back) == in_full(deck)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_our_own_cards_and_every_awkward_answer_come_back_the_same(tmp_path, suffix):
    ours = read_deck(sorted((LEVELS / "decks/es").glob("*.toml"))).drafts[::6]
    deck = deck_from(fields_of([*answering(AWKWARD), *ours]), "")
    assert {card.test for card in deck.cards} == set(Test) and not deck.problems
    with speaking("es"):
        assert in_full(back_from(tmp_path / f"deck{suffix}", deck.drafts)) == in_full(deck)


@settings(max_examples=300, derandomize=True)
@given(st.text("';\" =-01/a", max_size=7))
def test_a_guard_comes_off_and_takes_nothing_with_it(text):
    assert unguarded(guarded(text)) == text


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_of_a_csv_file_is_a_formula_in_any_country(separator):
    text = exported(answering(AWKWARD), ".csv").decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if re.match(r'[\s"]*[-+=@]', cell)]
    assert {"007", "1/2", "1e5"}.isdisjoint(cells)


def test_every_cell_of_a_workbook_is_text_as_it_was_typed():
    typed = ["=1+1", "@x", "-5", "007", "1/2", "TRUE", "#N/A"]
    sheet = load_workbook(io.BytesIO(exported(answering(typed), ".xlsx"))).active
    assert [cell.value for cell in sheet["C"][1:]] == typed
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}


def test_rows_added_to_an_export_may_be_as_loose_as_in_any_sheet(tmp_path):
    added = ",Our car?,Red,Red,Blue,Green\nMime,Dad asleep\nOne two three,Fruit,,Pear,Fig\n,Lost?\n"
    (path := tmp_path / "deck.csv").write_bytes(exported(answering("x"), ".csv") + added.encode())
    deck = read_deck([path])
    assert {prompt_of(card): answer_of(card) for card in deck.cards} == {
        "x 0": "x",
        "Our car?": "Red",
        "Dad asleep": "Dad asleep",
        "Fruit": None,
    }
    assert len(deck.problems) == 1 and "row 6" in deck.problems[0]


def test_a_sheet_that_only_unpacks_to_more_than_a_file_may_hold_is_written(monkeypatch):
    monkeypatch.setattr(exporting, "MOST_BYTES", 10_000)
    assert len(exported(answering("x"), ".xlsx")) < 10_000


@pytest.mark.parametrize(("limit", "size"), [("MOST_BYTES", 2_000), ("MOST_UNPACKED", 10_000)])
def test_a_file_too_large_to_import_is_not_written(monkeypatch, limit, size):
    monkeypatch.setattr(exporting, limit, size)
    assert exported(answering("x"), ".csv")
    with pytest.raises(Unusable, match="as CSV"):
        exported(answering("x"), ".xlsx")
