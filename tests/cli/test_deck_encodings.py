"""The commands settle a file's encoding by asking, or by --encoding."""

import io
import json
import sys

import pytest

from game.cli import main
from tests.cli.test_deck_updates import answers


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def saved(tmp_path):
    def saved(encoding, answer="Pelé"):
        text = f"Question,Answer\r\nWho won three World Cups with Brazil?,{answer}\r\n"
        (path := tmp_path / "quiz.csv").write_bytes(text.encode(encoding))
        return str(path)

    return saved


@pytest.fixture
def typing(monkeypatch):
    def typing(text):
        monkeypatch.setattr(sys, "stdin", Terminal(text))
        monkeypatch.setattr(sys, "stdout", Terminal())
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)

    return typing


def test_a_terminal_is_asked_until_it_gives_one_of_the_numbers(saved, typing, capsys):
    path = saved("cp850")
    main(["deck", "check", path])
    (line,) = [line for line in capsys.readouterr().err.splitlines() if "Pelé" in line]
    typing(f"\nyes\n9\n{line.split('.')[0]}\n")
    assert main(["deck", "import", path]) == 0
    assert answers() == {"quiz": "Pelé"}


@pytest.mark.parametrize("typed", ["0\n", ""])
def test_nothing_is_stored_if_no_spelling_is_chosen(saved, typing, capsys, typed):
    typing(typed)
    assert main(["deck", "import", saved("cp850")]) == 2
    assert answers() == {} and "CSV UTF-8" in capsys.readouterr().err


def test_json_never_waits_for_an_answer_and_reads_excels_usual_csv(saved, typing, capsys):
    typing("")
    assert main(["deck", "import", saved("cp1252"), "--json"]) == 0
    assert json.loads(sys.stdout.getvalue())["cards"][0]["answer"] == "Pelé"
    assert "--encoding cp850" in capsys.readouterr().err


def test_nobody_is_asked_who_could_not_see_the_spellings(saved, typing, monkeypatch):
    typing("")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: False)
    assert main(["deck", "import", saved("cp1252")]) == 0
    assert answers() == {"quiz": "Pelé"}


def test_a_script_is_refused_a_file_that_has_no_likeliest_spelling(saved, capsys):
    assert main(["deck", "import", saved("cp850", "Müller"), "--language", "es"]) == 2
    said = capsys.readouterr().err
    assert answers() == {} and "Müller   (--encoding cp850)" in said and "tildes" in said
    assert "8859" not in said


@pytest.mark.parametrize("encoding", ["cp850", "macroman", "windows-1250"])
def test_a_given_encoding_is_used_with_no_question(saved, capsys, encoding):
    assert main(["deck", "import", saved(encoding), "--encoding", encoding]) == 0
    assert answers() == {"quiz": "Pelé"} and not capsys.readouterr().err


@pytest.mark.parametrize("name", ["excel", "hex", "idna", ""])
def test_an_unknown_encoding_is_refused_by_name(saved, capsys, name):
    assert main(["deck", "check", saved("cp850"), "--encoding", name]) == 2
    assert f"{name!r} is not an encoding" in capsys.readouterr().err
