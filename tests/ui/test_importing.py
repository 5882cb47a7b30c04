"""Finding a file, correcting its columns and adding it, in the real loop."""

from unittest.mock import patch

import pygame
import pytest

from game.content.decks import answer_of, prompt_of
from game.content.importing.progress import Progress
from game.storage import browsing
from game.ui.importing.chooser import FileChooser
from game.ui.importing.preview import Importing
from game.ui.title import Title
from tests.content.test_import import as_csv
from tests.match.test_two_options import older
from tests.ui import party
from tests.ui.couch import Couch, Pad
from tests.ui.import_tour import FOREIGN, family_files
from tests.ui.test_cards_fit import watch_for_cuts


@pytest.fixture
def downloads(tmp_path):
    with family_files(tmp_path / "family") as folder:
        yield folder


def choosing(added=print):
    couch = Couch("", (320, 180)).glance()
    couch.app.stack.push(FileChooser(couch.app, added))
    couch.wait(0.2)
    return couch


def use(couch, *labels, device=None):
    for label in labels:
        (device or couch.mouse).use(couch.button(label))
        couch.wait(0.2)


def labels(couch):
    return [widget.label for widget in couch.focus.widgets]


@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_an_unclear_sheet_is_found_corrected_and_added(downloads, hand):
    added = []
    couch = choosing(added.append)
    device = Pad(couch) if hand == "pad" else getattr(couch, hand)
    use(couch, "capitals.csv", device=device)
    assert "Add to my decks" not in labels(couch)
    use(couch, "Column 1", "Question", "Column 2", "Right answer", "First row", device=device)
    use(couch, "Add to my decks", device=device)
    assert added == ["capitals"] and couch.shows(Title)
    cards = [entry.card for entry in couch.app.user_data.my_cards.cards("capitals")]
    assert [(prompt_of(c), answer_of(c)) for c in cards] == [("France", "Paris"), ("Peru", "Lima")]


@pytest.mark.parametrize(
    ("encoding", "hand"), [("cp850", "mouse"), ("mac_roman", "keys"), ("cp1252", "pad")]
)
def test_a_file_that_may_be_spelled_several_ways_asks_which(downloads, encoding, hand):
    (downloads / "old.csv").write_bytes(as_csv(FOREIGN).encode(encoding))
    couch = choosing()
    device = Pad(couch) if hand == "pad" else getattr(couch, hand)
    use(couch, "old.csv", device=device)
    assert "Add to my decks" not in labels(couch)
    wrong = next(label for label in labels(couch) if "Pelé" not in label)
    use(couch, wrong, "Change spelling", device=device)
    use(couch, "Pelé / Zürich / £1", "Add to my decks", device=device)
    cards = [entry.card for entry in couch.app.user_data.my_cards.cards("old")]
    assert list(map(answer_of, cards))[:3] == ["Pelé", "Zürich", "£1"]


def test_a_sheet_that_was_left_out_can_be_brought_in(downloads):
    couch = choosing()
    use(couch, "Family quiz.xlsx", "Sheet: Sheet", "Column 3", "Thing to draw", "First row")
    assert list(map(prompt_of, couch.scene.deck.cards))[1:] == ["Who is older?", "Nice", "Callao"]


def test_folders_and_pages_are_browsed_and_a_lost_folder_is_no_crash(downloads):
    for number in range(9):
        (downloads / "School" / f"year {number}").mkdir()
    (downloads / "School" / "year 8" / "café.txt").write_text("cat")
    couch = choosing()
    assert couch.focus.current.label == "Family quiz.xlsx"
    use(couch, "School", "Next page", "year 8")
    assert couch.focus.current.label == "café.txt"
    use(couch, "Up one folder")
    assert couch.focus.current.label == "year 8"
    use(couch, "Previous page")
    (downloads / "School" / "year 0").rmdir()
    use(couch, "year 0", "Up one folder", "year 1")
    assert couch.shows(FileChooser)


def test_only_files_that_may_hold_cards_are_listed_the_newest_first(downloads):
    for name in "photo.jpg", ".hidden.csv", "~$Family quiz.xlsx":
        (downloads / name).touch()
    names = [item.path.name for item in browsing.items_in(downloads)]
    assert names == ["Family quiz.xlsx", "capitals.csv", "words.txt", "torn.ods", "School"]


def test_cancel_stops_a_long_read_and_stores_nothing(downloads, home):
    (downloads / "words.txt").write_text("\n".join(f"cat {n}" for n in range(2000)))
    couch, advance, steps = choosing(), Progress.advance, []

    def counted(progress, count):
        steps.append(count)
        advance(progress, count)

    with patch.object(Progress, "advance", counted):
        with patch.object(couch.app.worker, "start_jobs"):
            couch.send(pygame.DROPFILE, file=str(downloads / "words.txt"))
            couch.wait(0.5)
            assert couch.shows(Importing) and labels(couch) == ["Cancel"]
            use(couch, "Cancel")
        couch.wait(0.2)
    assert len(steps) == 1 and couch.shows(FileChooser) and not (home / "decks").exists()


def test_a_question_with_two_options_is_voted_on_at_the_screen():
    couch = party.begin(party.rigged([older()]))
    party.settle(couch)
    assert len(couch.presenter.panel.boxes) == 2
    party.vote(couch, "A", "B")
    couch.until(lambda: couch.match.view().decided)
    assert couch.match.view().decided.teams == (1,)


@pytest.mark.parametrize("good_rows", [0, 1])
def test_the_cause_of_a_skipped_row_is_never_what_is_cut_short(tmp_path, monkeypatch, good_rows):
    long = "Which of all the many rivers of the world is the one that runs through town"
    rows = [f"{long} {n}?,Nile,Po,Seine," for n in "12"] + ["Sky?,Blue,Red,Tan,A"]
    path = tmp_path / "rivers.csv"
    path.write_text("\n".join(["Question,A,B,C,Answer", *rows[: 2 + good_rows]]))
    couch = Couch(size=(960, 540))
    cut = watch_for_cuts(monkeypatch)
    couch.send(pygame.DROPFILE, file=str(path))
    couch.wait(0.3)
    assert (len(couch.scene.deck.cards), len(couch.scene.deck.problems)) == (good_rows, 2)
    assert [text for text in cut if text.startswith("row")] == []
    assert all('…": ' in problem for problem in couch.scene.deck.problems)
