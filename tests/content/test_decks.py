import subprocess
import sys
from collections import Counter

import pytest
from rapidfuzz import fuzz, process

from game.content.answers import accepts
from game.content.decks import answer_of, built_in_deck, prompt_of, read_deck
from game.rules.party import Category, Clue, Deal, Effect, Question, Test

languages = pytest.mark.parametrize("language", ["en", "es"])
HEADING = 'format = 1\nlanguage = "es"\n'
MIME = '[[mimica]]\nid = "penguin"\nprompt = "Un pingüino"\nhint = "Animales"\n'
QUIZ = (
    '[[cual-sera]]\nid = "q"\nprompt = "¿?"\noptions = ["a", "b", "c"]\nanswer = "B"\n'
    'difficulty = 1\ntopic = "food"\nfact = "Sí."\n'
)


def cards(language, test=None):
    return [card for card in built_in_deck(language).cards if test in (None, card.test)]


@languages
def test_the_built_in_deck_has_1200_cards_and_no_fewer_of_any_kind_than_the_box(language):
    assert built_in_deck(language).problems == ()
    assert all(sum(card.category == c for card in cards(language)) >= 180 for c in Category)
    assert all(len(cards(language, test)) >= 57 for test in Test if test != "surprise")
    assert len(cards(language)) >= 1200
    assert len(cards(language, "surprise")) == 36
    surprises = {(card.category, card.front.effect) for card in cards(language, "surprise")}
    assert len(surprises) == len(Category) * len(Effect)


def test_the_built_in_deck_is_read_without_the_large_library_that_tells_encodings():
    script = "import sys, game.content.decks as d; d.built_in_deck('es'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tomllib" in modules and "chardet" not in modules


@languages
@pytest.mark.parametrize(("test", "letters"), [("verdadero-o-falso", "AB"), ("cual-sera", "ABC")])
def test_right_answers_are_evenly_spread(language, test, letters):
    spread = Counter(card.back.answer for card in cards(language, test))
    assert all(abs(spread[letter] - spread.total() / len(letters)) <= 1 for letter in letters)


@languages
def test_no_built_in_card_leaves_out_what_a_home_made_one_may(language):
    for card in cards(language):
        assert all(getattr(card.front, key, True) for key in ("hint", "traits"))
        assert card.back.fact or not isinstance(card.front, Question)
        assert card.back.artist or card.back.origin or card.test != "taraoke"


@languages
def test_no_two_cards_are_nearly_the_same(language):
    prompts = [prompt_of(card) for card in cards(language)]
    # A cat may be mimed, drawn and modelled, but each only once.
    ways = [card.test if card.test in ("mimica", "partyplasti") else "" for card in cards(language)]
    assert len(set(zip(prompts, ways, strict=True))) == len(prompts)
    long = [prompt for prompt in prompts if len(prompt) > 30]
    alike = process.cdist(long, long, scorer=fuzz.ratio, score_cutoff=85).nonzero()
    assert [(long[a], long[b]) for a, b in zip(*alike, strict=True) if a < b] == []


@languages
def test_no_hint_or_wrong_option_counts_as_the_answer(language):
    for card in cards(language):
        if isinstance(card.front, Clue):
            assert not any(accepts(card.back.answer, w, language) for w in card.front.hint.split())
        elif isinstance(card.front, Question) and card.front.options:
            right = [o for o in card.front.options if accepts(answer_of(card), o, language)]
            assert right == [answer_of(card)]


@languages
def test_every_direct_question_has_wrong_answers_that_the_referee_refuses(language):
    for card in cards(language, "te-la-sabes"):
        assert len(set(card.wrong)) == len(card.wrong) in (2, 3), card.back.id
        names = (card.back.answer, *card.back.also)
        assert [w for w in card.wrong if any(accepts(n, w, language) for n in names)] == []


@languages
@pytest.mark.parametrize("test", ["te-la-sabes", "verdadero-o-falso", "cual-sera"])
def test_each_quiz_has_plenty_for_young_children_and_enough_for_everyone_else(language, test):
    spread = Counter(card.front.difficulty for card in cards(language, test))
    assert spread[1] >= 50
    assert min(spread[2], spread[3]) >= 25


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
    return read_deck([tmp_path / "mine.toml"])


def test_wrong_answers_are_on_neither_side_of_a_card_and_in_no_record(tmp_path):
    direct = '[[te-la-sabes]]\nprompt = "¿Color?"\nanswer = "Azul"\n'
    (plain,) = read(tmp_path, HEADING + direct).cards
    (card,) = read(tmp_path, HEADING + direct + 'wrong = ["Verde", "Gris"]').cards
    assert (card.wrong, plain.wrong) == (("Verde", "Gris"), ())
    assert (card.front, card.back, str(Deal(0, card))) == (
        plain.front,
        plain.back,
        str(Deal(0, plain)),
    )


def test_a_deck_as_windows_or_a_mac_saves_it_gives_the_same_cards(tmp_path):
    clean = read(tmp_path, HEADING + MIME + QUIZ)
    saved = (HEADING + MIME + QUIZ).replace("\n", "\r\n").replace("ü", "u\u0308")
    assert read(tmp_path, saved.replace("Un ", " Un  "), "utf-8-sig") == clean
    assert [answer_of(card) for card in clean.cards] == ["Un pingüino", "b"]


@pytest.mark.parametrize(
    ("broken", "problem"),
    [
        (
            QUIZ.replace('"B"', '"D"'),
            "cual-sera card 1 (q): answer: must be 'A', 'B' or 'C'",
        ),
        (
            QUIZ.replace(', "b", "c"', ""),
            "cual-sera card 1 (q): options: needs at least 2, and has 1",
        ),
        (QUIZ.replace('"c"', "3"), "options, item 3: must be text, in quotes"),
        (QUIZ.replace("= 1", "= 4"), "difficulty: must be 3 or less"),
        (QUIZ.replace("= 1", '= "easy"'), "difficulty: must be a whole number"),
        (QUIZ.replace('"q"', '"Q 1"'), "id: needs from 1 to 32 small letters, digits or hyphens"),
        (QUIZ.replace('answer = "B"', ""), "answer: is missing"),
        (MIME + 'also = "Ave"', "also: must be a list, in square brackets"),
        ('[[verdadero-o-falso]]\nprompt = "x"\nanswer = "true"', "answer: must be true or false"),
        ('[[un-dos-tres]]\nprompt = "x"\nanswers.a = 1', "answers: needs at least 2, and has 1"),
        (QUIZ.replace('"c"', '"A"'), "options: two are the same"),
        (QUIZ.replace("fact", "fcat"), "fcat: is not a key that belongs here"),
        (QUIZ.replace("¿?", "x" * 201), "prompt: needs from 1 to 200 characters, not 201"),
        (MIME, "mimica card 2 (penguin): an earlier card has the same id"),
        (MIME.replace("penguin", "other"), "(other): it repeats an earlier card"),
        (MIME.replace("mimica", "taraoke") + 'artist = "a"\norigin = "b"', "not both"),
        (MIME.replace("mimica", "juggling"), "'juggling' is no test"),
        ('[taraoke]\nid = "x"', "in double brackets"),
        (
            '[[surprise]]\nid = "x"\nprompt = "x"\ncategory = "art"\neffect = "gift"',
            "needs a colour",
        ),
    ],
)
def test_a_broken_card_is_named_with_its_file_and_problem_and_the_rest_are_kept(
    tmp_path, broken, problem
):
    deck = read(tmp_path, HEADING + MIME + broken)
    assert (len(deck.cards), len(deck.problems)) == (1, 1)
    assert deck.problems[0].startswith(f"{tmp_path / 'mine.toml'}: ")
    assert problem in deck.problems[0]


@pytest.mark.parametrize(
    ("text", "encoding", "problem"),
    [
        (HEADING + "[[mimica]\n", "utf-8", "line 3"),
        (MIME, "utf-8", "format = 1"),
        (HEADING.replace("1", "2") + MIME, "utf-8", "this version reads format 1"),
        (HEADING.replace("es", "xx") + MIME, "utf-8", "language must be"),
        (HEADING, "utf-8", "no cards"),
        pytest.param("#" * 11_000_000, "utf-8", "at most", id="huge"),
        pytest.param("a = " + "[" * 5000, "utf-8", "too deeply", id="deep"),
    ],
)
def test_a_broken_file_is_explained(tmp_path, text, encoding, problem):
    deck = read(tmp_path, text, encoding)
    assert deck.cards == ()
    assert problem in deck.problems[0]
