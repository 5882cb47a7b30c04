"""A walk through choosing a file, and correcting its columns."""

import os
import time
from contextlib import contextmanager
from unittest.mock import patch

import pygame

from game.storage import browsing
from game.storage.folder import Home
from game.ui.importing.chooser import FileChooser
from tests.content.test_import import as_csv, as_xlsx
from tests.ui.couch import Couch

CAPITALS = [
    ["Land", "Seat", "Port", "Notes"],
    ["France", "Paris", "Nice", "x"],
    ["Peru", "Lima", "Callao", "y"],
]
WIDE = [
    ["#", "Question", *"ABCD", "Seconds", "Correct answer", "Author", "Explanation"],
    [1, "Which of these floats in water?", "Cork", "Coin", "Key", "Brick", 20, "A", "Ana", "Air!"],
    [2, "Who is older?", "Grandma", "Grandpa", "", "", 20, "B", "Bo"],
    [3, "Which is the odd one out?", "Pear", "Plum", "Leek", "Fig", 20, "", "Bo"],
]
FOREIGN = [
    ["Question", "Answer"],
    ["Who won three World Cups?", "Pelé"],
    ["Which is the largest Swiss city?", "Zürich"],
    ["How much is a quid?", "£1"],
    *([f"What is twice {number}?", 2 * number] for number in range(4)),
]


@contextmanager
def family_files(home):
    """A home folder with a few files in Downloads, the first of them the newest."""
    places = [browsing.Place(kind, home / kind.title()) for kind in ("downloads", "desktop")]
    for folder in *(place.path for place in places), home / "Downloads" / "School":
        folder.mkdir(parents=True)
    files = {
        "Family quiz.xlsx": as_xlsx(WIDE, CAPITALS),
        "capitals.csv": as_csv(CAPITALS).encode(),
        "words.txt": b"ant,bee,cat,dog,eel,fox,gnu,hen,ibis,jay,kiwi",
        "torn.ods": b"PK\x03\x04",
    }
    for age, (name, content) in enumerate(files.items()):
        (path := home / "Downloads" / name).write_bytes(content)
        os.utime(path, (0, time.time() - 86_400 * age**4))
    with patch.object(browsing, "places", lambda: [*places, browsing.Place("home", home)]):
        yield home / "Downloads"


def import_tour(size, language):
    """Yields each screen's name, with the couch while it is showing."""
    couch = Couch("", size, language)

    def after(name, *labels):
        for label in labels:
            couch.mouse.use(couch.button(label))
            couch.wait(0.1)
        couch.wait(0.5)
        return name, couch

    with family_files(Home().folder / "family") as downloads:
        couch.app.stack.push(FileChooser(couch.app))
        yield after("files")
        yield after("files-none", "Desktop")
        yield after("import-columns", "Downloads", "Family quiz.xlsx")
        yield after("import-role", "Seconds")
        yield after("import-unclear", "Back", "Cancel", "capitals.csv")
        yield after("import-words", "Cancel", "words.txt")
        yield after("import-refused", "Cancel", "torn.ods")
        (old := downloads / "old quiz.csv").write_text(as_csv(FOREIGN), "cp850", newline="")
        couch.send(pygame.DROPFILE, file=str(old))
        yield after("import-spelling")
        yield after("import-spelled", "Pelé / Zürich / £1")
        with patch.object(couch.app.worker, "start_jobs"):
            couch.send(pygame.DROPFILE, file=str(downloads / "words.txt"))
            couch.scene._reading.share = 0.62
            yield after("import-progress")
