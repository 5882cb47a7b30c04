"""Every letter is drawn, or refused with a reason."""

import pygame
import pytest
from font_fredoka_one import FredokaOne
from fontTools.ttLib import TTCollection
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content import fonts as font_search
from game.content.fonts import cut_to, missing_letters
from game.ui.engine import lettering
from game.ui.engine.shaping import reads_right_to_left, shape
from game.ui.engine.style import NAVY
from game.ui.game_scene import GameScene
from tests.fonts import block_font, red_bitmap_font, red_layer_font, system_fonts  # noqa: F401
from tests.ui.couch import Couch

FAMILY = "👨\u200d👩\u200d👧"
SHIPPED = [
    "Nguyễn Thị",
    "What is H₂O?",
    "Женя Ελένη",
    "مرحبا שלום",
    "नमस्ते สวัสดี",
    f"🦁👑 {FAMILY} 🇪🇸 ❤\ufe0f 👍🏽",
]


@pytest.fixture(autouse=True)
def fonts(system_fonts):  # noqa: F811
    pygame.display.init()
    if not pygame.display.get_surface():
        pygame.display.set_mode((64, 64))
    lettering.start()
    return system_fonts


def drawn(text, size=50, outline=0):
    return lettering.render([text], size, "#ffffff", outline, True)


def pixels(picture):
    return picture.size, pygame.image.tobytes(picture, "RGBA")


def glyphs(text):
    """From left to right."""
    return [(glyph.font, glyph.number) for glyph in shape(text, reads_right_to_left(text)).glyphs]


def coloured(picture, colour):
    mask = pygame.mask.from_threshold(picture, colour, (8, 8, 8))
    return mask.overlap_mask(pygame.mask.from_surface(picture), (0, 0))


@pytest.mark.parametrize("text", SHIPPED)
def test_the_shipped_fonts_are_enough_for_most_alphabets(monkeypatch, text):
    assert all(index for _, index in glyphs(text))
    assert glyphs("\ufffd")[0] not in glyphs(text)
    font_search._system_fonts.cache_clear()
    monkeypatch.setattr(font_search, "get_system_fonts_filename", lambda: pytest.fail("searched"))
    assert missing_letters(text) == ""
    assert lettering.tidy(f" {text}\n") == text


def test_starting_and_playing_do_not_search_the_system_for_fonts(monkeypatch):
    monkeypatch.setattr(font_search, "get_system_fonts_filename", lambda: pytest.fail("searched"))
    couch = Couch("play splash --seats human,easy,easy", language="es")
    couch.wait(1)
    assert couch.shows(GameScene)


def test_missing_letters_are_listed_once_each_and_spaces_and_joiners_never():
    assert missing_letters("李明\u3000李\u200d\ufe0f\n Sam") == "李明"


def test_the_system_supplies_other_letters_whatever_else_is_in_its_folder(fonts):
    collection = TTCollection()
    collection.fonts = [block_font("李").font, block_font("明").font]
    collection.save(fonts / "two.ttc")
    (fonts / "damaged.ttf").write_bytes(b"\0\1\0\0 not a font")
    (fonts / "gone.ttf").mkdir()
    block_font("東\u0378").save(fonts / "last-resort.ttf")
    assert missing_letters("李明東") == "東"
    assert coloured(drawn("李明"), "white").count() == 2 * 40 * 40


def test_a_letter_from_another_computer_leaves_a_mark():
    assert pixels(drawn("李")) == pixels(drawn("\ufffd"))
    assert drawn("李").get_bounding_rect()


def test_latin_text_is_drawn_by_our_own_font_alone():
    expected = pygame.Font(FredokaOne, 50).render("¿Begoña?", True, "#ffffff")
    alphas = [pygame.surfarray.array_alpha(picture) for picture in (drawn("¿Begoña?"), expected)]
    assert alphas[0].tolist() == alphas[1].tolist()


def test_a_word_is_in_one_font_and_its_neighbours_keep_ours():
    assert len({font for font, _ in glyphs("Nguyễn")}) == 1
    assert glyphs("Sam Nguyễn")[:3] == glyphs("Sam")


def test_fonts_share_a_baseline_and_an_outline(fonts):
    block_font("李").save(fonts / "block.ttf")
    feet = []
    for text in "H", "李", "Ẩ":
        picture = drawn(text)
        feet.append(picture.get_bounding_rect(128).bottom - picture.height / 2)
    assert max(feet) - min(feet) <= 1
    outlined = drawn("李", outline=5)
    assert coloured(outlined, NAVY).get_bounding_rects()[0].size == (50, 50)
    assert coloured(outlined, "white").count() == 40 * 40


@pytest.mark.parametrize("make", [red_bitmap_font, red_layer_font])
@pytest.mark.parametrize("size", [20, 100])
def test_emoji_take_the_systems_colours_at_any_size(fonts, make, size):
    make("🦁").save(fonts / "emoji.ttf")
    (lion,) = coloured(drawn("🦁", size), "red").get_bounding_rects()
    assert lion.size == pytest.approx((0.8 * size, 0.8 * size), abs=1)


def test_right_to_left_text_runs_leftwards_around_numbers_and_latin_words():
    assert glyphs("אב 12 גד Sam!") == [
        glyph for letter in "!Sam דג 12 בא" for glyph in glyphs(letter)
    ]


def test_letters_join_and_change_places_as_their_script_asks():
    assert not set(glyphs("سسس")) & set(glyphs("س"))
    assert glyphs("कि")[1:] == glyphs("क")
    assert len(glyphs(FAMILY)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "日本の首都はどこですか。「東京」、それともちょっと京都でしょうか。",
        "ประเทศไทยมีเมืองหลวงชื่อว่าอะไรและตั้งอยู่ที่ภาคใด",
        FAMILY * 14,
    ],
)
@pytest.mark.parametrize("room", range(240, 400, 30))
def test_text_without_spaces_wraps(fonts, text, room):
    block_font(missing_letters(text) or "李").save(fonts / "block.ttf")
    for cached in font_search._system_fonts, font_search.font_for:
        cached.cache_clear()
    lines, size = lettering.fit(text, (room, 600), 40, 30)
    assert (size, "".join(lines)) == (40, text)
    assert all(lettering.width(line, size) <= room for line in lines)
    assert not any(line[0] in "。、」ょっ\u200d👩👧าั่้อ" or line[-1] in "「เแไใ" for line in lines)


def test_cutting_short_never_splits_a_cluster():
    (line,), _ = lettering.fit(FAMILY * 9, (200, 40), 34, 30)
    assert line.replace(FAMILY, "") == "…" != line
    assert [cut_to(f"a{FAMILY}b", most) for most in (5, 6)] == ["a", f"a{FAMILY}"]


def test_any_text_at_all_can_be_drawn():
    awkward = st.sampled_from("".join(SHIPPED) + "\0\t\u202e\u2067\u200f\u0378\ud800(1)李")

    @settings(max_examples=150, deadline=None, derandomize=True, database=None)
    @given(st.lists(awkward | st.characters(), max_size=30).map("".join))
    def check(text):
        lines, size = lettering.fit(text, (300, 120), 40, 20)
        picture = lettering.render(lines, size, "#ffffff", 2, True)
        assert all(lettering.width(line, size) <= 300 for line in lines)
        assert picture.get_bounding_rect() or not any(c.isascii() and c.isalnum() for c in text)

    check()


def typing(*texts):
    couch, sounds = Couch(), []
    couch.mouse.use(couch.button("Splash Party"))
    couch.mouse.use(couch.button("Player"))
    couch.mouse.use(couch.button("Name and look"))
    couch.app.audio.play = sounds.append
    for text in texts:
        couch.send(pygame.TEXTINPUT, text=text)
    return couch, sounds


def name_in_play(couch):
    couch.keys.press()
    couch.mouse.use(couch.button("Done"))
    couch.mouse.use(couch.button("Start"))
    return couch.presenter.caption().partition(", lift a swimmer")[0]


def test_a_name_in_the_systems_font_can_be_typed(fonts):
    block_font("李明").save(fonts / "block.ttf")
    couch, _ = typing("李明")
    assert name_in_play(couch) == "李明"


def test_what_cannot_be_drawn_is_refused_with_a_reason_and_a_sound(monkeypatch):
    fit, shown = lettering.fit, []
    monkeypatch.setattr(
        lettering, "fit", lambda text, *room: shown.append(text) or fit(text, *room)
    )
    couch, sounds = typing("Li", "李明")
    assert "No font on this computer can draw that. Installing one would help." in shown
    assert sounds == ["focus", "refuse"]
    couch.send(pygame.TEXTINPUT, text="n")
    assert not couch.scene.refusal
    assert name_in_play(couch) == "Lin"


@pytest.mark.parametrize(
    ("typed", "name"), [(["W" * 13 + FAMILY], "W" * 13), (["W" * 15, "क", "ि"], "W" * 15 + "क")]
)
def test_the_length_limit_never_splits_a_cluster(typed, name):
    couch, sounds = typing(*typed)
    assert (couch.scene.refusal, sounds[-1]) == ("There is no room for more letters.", "refuse")
    assert name_in_play(couch) == name


@pytest.mark.parametrize("cluster", [FAMILY, "🇪🇸", "कि"])
def test_erase_takes_a_whole_cluster(cluster):
    couch, _ = typing("Ana" + cluster)
    couch.keys.tap(pygame.K_BACKSPACE)
    assert name_in_play(couch) == "Ana"
