"""A file's letters come out as they were typed, or its owner is asked or told."""

from random import Random

import pytest
from wordfreq import top_n_list

from game.content.decks import answer_of, prompt_of, read_deck
from game.content.importing.decoding import UnclearEncoding
from tests.content.test_import import as_csv, as_xlsx

EXCELS = [("cp1252", "\r\n"), ("cp850", "\r\n"), ("mac_roman", "\r\n"), ("mac_roman", "\r")]
SPANISH = [
    ("¿Capital de Perú?", "Lima"),
    ("¿Qué animal teje telarañas?", "La araña"),
    ("¿Cuál es el país del sushi?", "Japón"),
    ("¿Qué órgano bombea la sangre?", "El corazón"),
]
ENGLISH = [("What is a baby cat called?", "Kitten"), ("Which is the red planet?", "Mars")]
FOREIGN = ["Pelé", "Gaudí", "Zürich", "São Paulo", "£1", "Crème brûlée", "Málaga", "100°C", "León"]


@pytest.fixture
def read(tmp_path):
    def read(content, encoding=None, name="mine.csv"):
        (tmp_path / name).write_bytes(content)
        return read_deck([tmp_path / name], encoding=encoding)

    return read


def quiz(pairs, encoding, line_end="\r\n"):
    return as_csv([("Question", "Answer"), *pairs], lineterminator=line_end).encode(encoding)


def asked(deck):
    return [(prompt_of(card), answer_of(card)) for card in deck.cards]


def spellings(read, content):
    with pytest.raises(UnclearEncoding) as unclear:
        read(content)
    return unclear.value.spellings


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), *EXCELS])
def test_a_spanish_quiz_keeps_its_accents_with_no_question(read, encoding, line_end):
    assert asked(read(quiz(SPANISH, encoding, line_end))) == SPANISH


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("seed", range(8))
def test_a_list_of_spanish_words_keeps_its_accents(read, encoding, seed):
    words = Random(seed).sample(top_n_list("es", 3000)[500:], 30)
    deck = read("\r\n".join(words).encode(encoding))
    assert [prompt_of(card).lower() for card in deck.cards] == words
    assert not "".join(words).isascii()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_unicode_needs_no_question_for_even_one_foreign_name(read, encoding):
    for name in FOREIGN:
        pairs = [*ENGLISH, ("What is on the next card?", name)]
        assert asked(read(quiz(pairs, encoding))) == pairs


@pytest.mark.parametrize(("encoding", "line_end"), EXCELS)
@pytest.mark.parametrize("seed", range(6))
def test_the_right_spelling_of_a_few_names_is_offered_and_read(read, encoding, line_end, seed):
    names = Random(seed).sample(FOREIGN, 1 + seed % 3)
    pairs = [*ENGLISH, *((f"What is on card {n}?", name) for n, name in enumerate(names))]
    content = quiz(pairs, encoding, line_end)
    typed = set(" ".join(names).split())
    offered = spellings(read, content).items()
    (right,) = [each for each, words in offered if set(words.split(" / ")) <= typed]
    assert asked(read(content, right)) == pairs


@pytest.mark.parametrize("name", FOREIGN)
def test_the_likeliest_spelling_of_a_windows_file_is_the_right_one(read, name):
    pairs = [*ENGLISH, ("What is on the next card?", name)]
    content = quiz(pairs, "cp1252")
    assert asked(read(content, next(iter(spellings(read, content))))) == pairs


def test_a_short_windows_file_is_not_taken_for_a_dos_one(read):
    content = "Pregunta;Respuesta\nCapital de Perú;Lima".encode("cp1252")
    assert next(iter(spellings(read, content).values())) == "Perú"


@pytest.mark.parametrize(
    ("answer", "shown"), [("5 €", "5 €"), ("5\xa0km", "5 km"), ("\xa0", "far?")]
)
def test_a_lone_sign_or_a_blank_is_shown_with_a_word(read, answer, shown):
    content = quiz([*ENGLISH, ("How far?", answer)], "cp1252")
    assert spellings(read, content)["windows-1252"] == shown


def test_spellings_differ_even_where_two_encodings_agree_at_first(read):
    pairs = [*ENGLISH, ("Which of these is a name?", "¢1 £2 ©3 ±4 µ5 Pelé")]
    offered = spellings(read, quiz(pairs, "mac_roman"))
    assert offered["macroman"].endswith("Pelé") and "windows-1252" in offered


def test_a_file_that_is_not_in_the_given_encoding_is_refused(read):
    deck = read(quiz(SPANISH, "cp1252"), "utf-8")
    assert deck.cards == () and "this is not utf-8 text: look at line 2" in deck.problems[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_that_is_cut_off_inside_a_letter_is_refused_with_the_reason(read, encoding):
    text = "Pregunta;Respuesta\n¿Qué país tiene a Lima por capital?;Perú"
    deck = read(text.encode(encoding)[:-1])
    assert deck.cards == () and "cut short" in deck.problems[0]


@pytest.mark.parametrize(
    ("garbled", "shown"),
    [
        ("PerÃº", "PerÃº"),
        ("Itâ€™s", "Itâ€™s"),
        ("Per\ufffd", "Per?"),
        ("1Âº", "1Âº"),
        ("Z\x81rich", "Z?rich"),
    ],
)
def test_a_card_that_another_program_garbled_is_skipped_with_the_word(read, garbled, shown):
    rows = [("Question", "Answer"), ("What is written here?", garbled), *ENGLISH]
    for deck in read(as_xlsx(rows), name="mine.xlsx"), read(quiz(rows[1:], "utf-8")):
        assert asked(deck) == ENGLISH
        assert f'row 2: its letters are garbled ("{shown}")' in deck.problems[0]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_every_spanish_word_that_excel_misread_is_skipped(read, encoding):
    words = [word for word in top_n_list("es", 1500) if len(word) > 2 and not word.isascii()]
    pairs = [(f"Word {n}?", word.encode().decode(encoding)) for n, word in enumerate(words)]
    deck = read(quiz(pairs, "utf-8"))
    assert deck.cards == () and sum("garbled" in text for text in deck.problems) == len(words) > 99


def test_one_stray_byte_in_utf_8_gives_no_garbled_card(read):
    content = quiz([*SPANISH, *ENGLISH], "utf-8").replace(b"Kitten", b"Kitten\x92s")
    deck = read(content, "cp1252")
    assert [answer for _question, answer in asked(deck)] == ["Kitten\u2019s", "Mars"]
    assert len(deck.problems) == len(SPANISH)


@pytest.mark.parametrize(
    "answer", ["“1º”", "¿Él?", "Añó", "AÇÃO", "Nguyễn Thị", "Москва", "«Ñu»", "“IRMÃ”", "√π"]
)
def test_accents_side_by_side_are_not_taken_for_garbling(read, answer):
    pairs = [("What is written here?", answer)]
    assert asked(read(quiz(pairs, "utf-8"))) == pairs
