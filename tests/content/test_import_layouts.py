"""Files whose layout is easy to mistake. Each gives the right cards, or says why it gives none."""

import io
import json

import pytest
from openpyxl import Workbook

from game.content.decks import answer_of, deck_from, prompt_of, read_deck
from tests.fonts import block_font, system_fonts  # noqa: F401


@pytest.fixture
def read(tmp_path):
    def read(content, name="mine.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_deck([tmp_path / name])

    return read


def asked(deck):
    assert all(card.category == "quiz" for card in deck.cards)
    return [(prompt_of(card), answer_of(card)) for card in deck.cards]


def as_xlsx(rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


FRANCE, PLANET = "Capital of France?", "Largest planet?"
BOTH = [(FRANCE, "Paris"), (PLANET, "Jupiter")]


@pytest.mark.parametrize(
    "text",
    [
        "Question #,Question Text,Answer 1,Answer 2,Answer 3 (Optional),Time Limit (sec),"
        "Correct Answer(s)\n1,{0},Rome,Paris,Oslo,20,2\n2,{1},Jupiter,Mars,Venus,20,1",
        "Q,Question,Answer,Points\nQ1,{0},Paris,10\nQ2,{1},Jupiter,5",
        "Question (no.),Question,Answer\n7,{0},Paris\n3,{1},Jupiter",
        "Pregunta;Texto;Respuesta;Tiempo\n1.;{0};Paris;30\n2.;{1};Jupiter;30",
        "Key,Question,Answer\ngeo-a,{0},Paris\nsky-b,{1},Jupiter",
        "Question,Answer,% correct,Correct (%)\n{0},Paris,80,80\n{1},Jupiter,45,45",
        "Pregunta;Respuesta;veces;correctas\n{0};Paris;1;0\n{1};Jupiter;1;1",
        "Question,Answer,Asked,Correct\n{0},Paris,9,7\n{1},Jupiter,9,1",
        "Question,Answer,Solution\n{0},Paris,It is on the Seine\n{1},Jupiter,By far",
        "Question,Answer,Answer,Answer,Key\n{0},Rome,Paris,Oslo,B\n{1},Jupiter,Mars,Venus,A",
        "Question,Answers,Correct\n{0},Rome|Paris|Oslo,2\n{1},Jupiter|Mars|Venus,1",
        "Question,Answer,Correct\n{0},Rome,no\n{0},Paris,yes\n{1},Jupiter,yes\n{1},Mars,no",
        "Question,Answer #,Option #1,Option #2,Option #3\n{0},2,a,Paris,c\n{1},1,Jupiter,b,c",
        "question,correct_answer,incorrect_answers\n{0},Paris,\"['Rome', 'Oslo']\"\n{1},Jupiter,",
        "Front,Back\n{0},Paris\n{1},Jupiter",
        "| Question | Answer |\n| --- | :--- |\n| {0} | Paris |\n| {1} | Jupiter |",
        "Question,Answer\n<p>{0}</p>,<b>Paris</b>\n{1},Jupiter&nbsp;",
        "Question,Answer" + "," * 300 + "\n{0},Paris" + "," * 300 + "\n{1},Jupiter",
        "Note," * 80 + "Question,Answer\n" + "x," * 80 + "{0},Paris\n" + "," * 80 + "{1},Jupiter",
        "1,{0},Paris\n2,{1},Jupiter",
        "Paris\t{0}\nJupiter\t{1}",
        "Clue,Reply\n{0},Paris\n{1},Jupiter",
        "1. {0} Paris\n2. {1} Jupiter",
        "Our quiz\n\n{0}\nParis\n\n{1}\nJupiter",
        "- question: {0}\n  answer: Paris\n- question: {1}\n  answer: Jupiter",
        "Q: {0}\nA: Paris\nQ: {1}\nA: Jupiter",
        "P: {0}\nR: Paris\n\nP: {1}\nR: Jupiter",
        "# Quiz\n\n## 1. {0}\n- Rome\n- Paris\n- Oslo\n**Answer:** Paris\n## {1}\nAnswer: Jupiter",
        "{0}\nA. Rome\nB. Paris\nC. Oslo\nANSWER: B\n{1}\nA) Mars\nB) Io\nC) Jupiter\nANSWER: C",
        "1) {0}\r\na) Rome\r\nb) Paris\r\nc) Oslo\r\nRespuesta: b\r\n2) {1}\r\nRespuesta: Jupiter",
        "{0}\n1) Rome\n2) Paris\n3) Oslo\nAnswer: 2\n{1}\n1) Jupiter\n2) Io\n3) Mars\nAnswer: 1",
        "#separator:tab\n#html:true\nCapital of <b>France</b>?\tParis&nbsp;\n{1}\tJupiter<br>",
        "#separator:Semicolon\n#guid column:1\n#deck column:2\n#tags column:5\n"
        "x9;Home;{0};Paris [sound:paris.mp3];geo\nb7;Home;{1};Jupiter;",
        "<div>{0}</div>\t<i>Paris</i>\n{1}\tJupiter<br />",
    ],
)
def test_the_questions_and_their_answers_are_found(read, text):
    assert asked(read(text.format(FRANCE, PLANET))) == BOTH


def test_a_wide_workbook(read):
    rows = [[*["Note"] * 80, "Question", "Answer"], *([*[None] * 80, *pair] for pair in BOTH)]
    rows[1] += [None, "Checked"]
    assert asked(read(as_xlsx(rows), "mine.xlsx")) == BOTH


CLUES = [
    ("Who painted the Mona Lisa", "Leonardo"),
    ("Capital of France", "Paris"),
    ("Largest planet", "Jupiter"),
]


@pytest.mark.parametrize("name", ["mine.txt", "mine.csv"])
@pytest.mark.parametrize(
    "separator",
    [",", ", ", ";", "\t", " | ", " - ", " \u2013 ", ": ", " = ", "=", " -> ", "::", "\n"],
)
def test_pairs_need_no_question_marks(read, name, separator):
    deck = read("\n".join(map(separator.join, CLUES)), name)
    assert (asked(deck), deck.problems) == (CLUES, ())


def test_a_line_with_its_own_answer_does_not_take_the_next_line_for_it(read):
    pairs = [*CLUES[:1], ("The red planet", "Mars"), *CLUES[1:2], ("Our own star", "Sun")]
    assert asked(read("\n".join(map("\t".join, pairs)))) == pairs


def test_commas_in_most_lines_do_not_outrank_a_dash_in_all(read):
    pairs = [("Who won on May 2, 1990", "Ana"), ("How many metres in a km", "1,000"), CLUES[1]]
    assert asked(read("\n".join(map(" - ".join, pairs)))) == pairs


@pytest.mark.parametrize("prompt", ["x² ± ½ ÷ π", "H₂O CO₂ N₂O₄", "Aя Ωx"])
def test_symbols_do_not_make_utf_8_pass_for_an_older_encoding(read, prompt):
    assert asked(read(f"Question,Answer\n{prompt},a")) == [(prompt, "a")]


def test_a_question_in_a_list_of_words_is_left_out_but_a_title_is_not(read):
    things = ["Who Framed Roger Rabbit", *(f"{n} red hats" for n in range(2, 9))]
    deck = read("\n".join([*things, "Who wrote Emma"]))
    assert list(map(prompt_of, deck.cards)) == things and "Emma" in deck.problems[0]


def test_statements_beside_true_or_false_need_no_header(read):
    deck = read("Bats fly,true\nCows bark,false")
    assert asked(deck) == [("Bats fly", "True"), ("Cows bark", "False")]


def test_an_answer_beside_wrong_options_is_not_taken_for_a_place(read):
    numbers = "Question,Answer,Option 1,Option 2,Option 3\nHearts?,3,1,2,8\nLegs?,0,2,1,4\n"
    deck = read(numbers + "Bird?,Kiwi,Robin,Swan,Crow\nMetal?,Zinc,Neon,Chalk,Amber")
    assert [answer for _, answer in asked(deck)] == ["3", "0", "Kiwi", "Zinc"]
    assert all(len(card.front.options) == 3 for card in deck.cards)
    assert read(numbers.replace("Legs?,0", "Legs?,3")).cards == ()


def test_a_slip_in_the_answer_is_not_taken_for_another_option(read):
    header = "Question,Answer,A,B,C\n"
    assert read(header + "City?,Pariss,Rome,Paris,Oslo").cards == ()
    deck = read(header + "City?,Paris,Rome,Paris,Oslo\nHearts?,3,1,2,8")
    assert asked(deck) == [("City?", "Paris")]


@pytest.mark.parametrize(
    ("name", "right", "wrong", "options"),
    [
        ("Incorrect Answer", "1/2", "1/4", {"1/2", "1/4"}),
        ("Incorrect Answer", "1,000", "10,000", {"1,000", "10,000"}),
        ("Wrong", "Ottawa", "Washington, D.C.", {"Ottawa", "Washington, D.C."}),
        ("Incorrect Answers", "100", "10,000", {"100", "10,000"}),
        ("Incorrect Answers", "Queen", "AC/DC", {"Queen", "AC/DC"}),
        ("Incorrect Answers", "1,000", "10,000, 100", {"1,000", "10,000", "100"}),
        ("Incorrectas", "3,5", "2,5; 4,5", {"3,5", "2,5", "4,5"}),
        ("Distractors", "Paris", "Rome,Oslo", {"Paris", "Rome", "Oslo"}),
    ],
)
def test_one_option_is_never_cut_in_two(read, name, right, wrong, options):
    deck = read(f'Question,Correct Answer,{name}\nHow much?,"{right}","{wrong}"')
    assert [set(card.front.options) for card in deck.cards] == [options]


@pytest.mark.parametrize(
    ("row", "options"),
    [
        ("Hen,Owl,A and B,,C", ("Hen", "Owl", "A and B")),
        ("Hen,Owl,A and B,,A", ("Hen", "Owl", "A and B")),
        ("Pear,Plum,Leek,A and B,D", ("Pear", "Plum", "A and B")),
        ("Pera,Uva,Ajo,La A y la B son correctas,D", ("Pera", "Uva", "La A y la B son correctas")),
        ("Pera,Uva,Ajo,Las dos primeras,D", ("Pera", "Uva", "Las dos primeras")),
        ("Pear,Plum,Fig,All of the above,D", ("Pear", "Plum", "All of the above")),
        ("Ajo,Col,Apio,Ninguna de las anteriores,D", ("Ajo", "Col", "Ninguna de las anteriores")),
        ("Pera,Uva,Higo,Todas son correctas,D", ("Pera", "Uva", "Todas son correctas")),
        ("Hen,Owl,Both,Neither,C", ("Hen", "Owl", "Both")),
        ("Hen,Cat,A and B,None of these,A", ("Hen", "Cat", "None of these")),
        ("Iron,Neon,Zinc,Both A and C,D", None),
        ("Iron,Neon,Zinc,1 and 3,D", None),
        ("Ajo,Pera,Uva,Las dos anteriores,D", None),
        ("Iron,Neon,Only A,A and B,C", ("Iron", "Neon", "Only A")),
        (",,,,All of the above", None),
    ],
)
def test_an_option_that_names_others_stays_true_or_its_row_is_skipped(read, row, options):
    deck = read("Question,A,B,C,D,Answer\nWhich?," + row)
    if options:
        (card,) = deck.cards
        assert card.front.options == options
        assert answer_of(card) == row.split(",")["ABCD".index(row[-1])]
    else:
        assert deck.cards == () and "row 2" in deck.problems[0]


def test_a_wrong_option_that_names_others_is_left_out(read):
    (card,) = read("Question,A,B,C,D,Answer\nMetal?,Both B and C,Neon,Zinc,Chalk,C").cards
    assert set(card.front.options) == {"Neon", "Zinc", "Chalk"}


@pytest.mark.parametrize(
    "text",
    [
        "ID;Pregunta;veces;correctas\n1;¿Qué río?;1;1\n2;¿Qué isla?;1;1",
        "Question,Attempts,Correct\nWho?,40,31\nWhere?,38,12\nHow many legs?,20,7",
        "Question,Answer\nWho?,1\nWhere?,1\nWhy?,1",
        "Question,Red,Blue,Green,Answer\nPet?,cat,oak,sun,1\nTree?,cat,oak,sun,2",
        "Question,Asked,Answers\nWho wrote Emma?,14,12\nWhere is Lima?,30,27",
        "Question,Answer\nWho?,B\nWhere?,D",
    ],
)
def test_counts_and_places_are_not_answers(read, text):
    deck = read(text)
    assert deck.cards == () and "there is no column of answers" in deck.problems[0]


def test_numbers_that_are_asked_for_are_answers(read):
    assert asked(read("Question,Correct\n2+2?,4\nHow many moons has Mars?,2"))[1][1] == "2"
    assert len(read("Question,Answer\nLegs on a bird?,2\nSides of a square?,4").cards) == 2


def test_anki_gaps_and_media(read):
    notes = [
        "{{c1::Lima::city}} is the capital of {{c2::Peru}}\t",
        "What is 10<sup>2</sup> &amp; H<sub>2</sub>O?\tOdd",
        '"Who is he? <img src=""a.jpg"">"\tBach',
        "Name this tune [sound:a.mp3]\tBolero",
    ]
    deck = read("#separator:tab\n#html:true\n" + "\n".join(notes))
    assert asked(deck) == [
        ("... is the capital of Peru", "Lima"),
        ("Lima is the capital of ...", "Peru"),
        ("What is 10² & H2O?", "Odd"),
    ]
    assert [p.split(": ")[1] for p in deck.problems] == ["row 5", "row 6"]
    assert all("a picture or a sound" in problem for problem in deck.problems)


def test_a_question_about_html_keeps_its_tags(read):
    pair = "In HTML what does <b>x</b> show?", "A bold x"
    assert asked(read("Question,Answer\n" + ",".join(pair))) == [pair]


def test_a_question_with_no_answer_line_does_not_spoil_the_next(read):
    deck = read("Fish?\nA. Cod\nB. Cow\nC. Cat\nBird?\nA. C\nB. Owl\nC. B\nANSWER: B")
    assert asked(deck) == [("Bird?", "Owl")]
    assert 'row 1: "Fish?": nothing says which option is right' in deck.problems[0]


NOT_WORDS = {
    "prose": "The rain fell all night, and the river rose. By morning, the bridge was gone.",
    "a letter": "Dear Ana,\n\nThanks for the parcel, it came on Monday.\n\nLove,\nSam",
    "a song": "I left my boat by the bay\nAnd watched the gulls go by\nOh carry me\nSailing home",
    "a song with commas": "Down by the water, my love\nUnder the old tree, we sang\nSlowly, slowly",
    "a poem": "La luna baja del monte\ny el río se queda dormido\nnadie lo despierta\nnoche fría",
    "a log": "2026-01-03 10:00:01,120 INFO started\n2026-01-03 10:00:02,450 ERROR disk full",
    "a short log": "INFO starting up\nWARNING low memory\nINFO done",
    "markdown": "# Trip\n\nWe leave on Friday.\n\n- tent\n- [map](http://example.org)\n",
    "code": "import os\n\ndef main():\n    print(os.name)\n    return 0",
    "settings": "[window]\nwidth = 800\nheight = 600",
    "files": "cat.png\ndog.png\nnotes.txt",
    "numbered questions": "1. Who wrote Hamlet\n2. Name the largest planet\n3. Capital of Peru",
    "questions with commas": "In 1990, who won?\nOf all birds, which is fastest?",
    "options and no answers": "Pick the fish\nA. Whale\nB. Seahorse\nC. Seal",
    "bare pairs": "France,Paris\nPeru,Lima\nItaly,Rome",
    "translations": "dog - perro\ncat - gato\nhouse - casa",
    "scores": "ana,12\nluis,15\neva,9",
    "a table": "France,Paris,Lyon\nPeru,Lima,Cusco",
    "a ragged quiz": "Capital of France,Paris,Rome\nWho wrote Emma,Austen,Eliot,Woolf",
    "a recipe": "Pancakes\n2 eggs\n200 g flour\n300 ml milk\nMix well\nServe hot",
    "statements": "Los gatos duermen mucho\nLima tiene playa\nEl sol sale temprano",
    "clues out of turn": "Fastest bird\nFalcon\nSwift\nRío más largo\nNilo",
    "numbers": "12\n3.5\n40",
    "a page": "<html>\n<body>\nHello\n</body>\n</html>",
    "sentences in JSON": json.dumps(["Who wrote Hamlet", "It was a dark night."]),
}


@pytest.mark.parametrize("kind", NOT_WORDS)
def test_other_text_never_becomes_things_to_draw(read, kind):
    deck = read(NOT_WORDS[kind], "mine.json" if "JSON" in kind else "mine.txt")
    assert deck.cards == () and deck.problems


@pytest.mark.parametrize("separator", ["\n", ", ", ";"])
@pytest.mark.parametrize(
    "things",
    [
        ["A cat riding a bicycle on the moon", "Washing the dog", "A man in a big hat", "Sun"],
        ["Un perro con sombrero de copa", "Tocar el violín", "La torre de Pisa", "Té"],
        ["Dr. Who", "R2-D2", "Gone with the Wind", "I Am Legend", "Mr. Bean", "AC/DC", "Up"],
        ["a cat in a hat", "dog"],
        ["A jar that will not open", "Pisar arena que quema", "Sun"],
        ["forest fire", "cat", "chest of drawers", "dog", "hot air balloon", "sun"],
        ["front", "side", "back", "text", "title"],
    ],
)
def test_phrases_and_titles_are_things_to_draw(read, things, separator):
    deck = read(separator.join(things))
    assert [(card.test, prompt_of(card)) for card in deck.cards] == [
        ("a-dibujar", thing) for thing in things
    ]


def test_a_row_with_too_few_options_is_told_so_plainly(read):
    deck = read("Test,Question,A,B,C\nLa mayoría,Tea or coffee,Tea,Coffee,", "mine.csv")
    assert deck.problems[0].endswith("row 2: options: this test needs 3 options, not 2")


ALPHABETS = [("Thủ đô?", "Hà Nội"), ("Which film? 🦁👑", "The Lion King"), ("H₂O?", "Вода")]


@pytest.mark.usefixtures("system_fonts")
@pytest.mark.parametrize(
    "row", ["東?,Tokyo,,,", "City?,東,,,", "City?,Oslo,Rome,東,", "Up?,No,,,東"]
)
def test_a_card_that_no_font_can_draw_is_refused_and_the_others_are_kept(read, row):
    lines = ["Question,Answer,Wrong 1,Wrong 2,Fact", row, *map(",".join, ALPHABETS)]
    deck = read("\n".join(lines))
    assert asked(deck) == ALPHABETS
    (problem,) = deck.problems
    assert problem.endswith("row 2: no font on this computer can draw U+6771 (東)")


def test_letters_that_the_system_has_are_imported(read, system_fonts):  # noqa: F811
    block_font("東").save(system_fonts / "block.ttf")
    assert asked(read("Question,Answer\nEast?,東")) == [("East?", "東")]


@pytest.mark.usefixtures("system_fonts")
def test_a_stored_deck_opens_whole_whatever_the_fonts():
    fields = {"format": 1, "language": "en", "te-la-sabes": [{"prompt": "East?", "answer": "東"}]}
    assert asked(deck_from(fields, "mine")) == [("East?", "東")]


@pytest.mark.parametrize("header", ["Answer", "ANSWERS", "Correct answer", "Respuesta"])
def test_a_column_of_answers_alone_is_not_taken_for_things_to_draw(read, header):
    column = [header, "Paris", "Jupiter", "Eight"]
    for deck in read("\n".join(column)), read(as_xlsx([cell] for cell in column), "mine.xlsx"):
        assert deck.cards == () and "answers with no questions" in deck.problems[0]


@pytest.mark.parametrize("first", ["key", "right", "solution", "clave"])
def test_a_list_of_words_may_begin_with_a_name_for_answers(read, first):
    assert list(map(prompt_of, read(f"{first}\ndoor\nlock").cards)) == [first, "door", "lock"]
