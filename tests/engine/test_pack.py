"""A pack's daily, alphabet and keyboard."""

import pytest

from wordle_tui.drawing.keyboard import keyboard_for
from wordle_tui.engine.daily import puzzle_answer
from wordle_tui.engine.pack import (
    CYRILLIC,
    GREEK,
    RUSSIAN,
    UKRAINIAN,
    Pack,
    alphabet_for,
    language_of,
)
from wordle_tui.engine.variant import main_variant
from wordle_tui.play.settings import Settings

WORDS = "cell enzyme membrane nucleus organ plant spore"


def variant_of(words, letters=""):
    blanks = ("",) * len(words := tuple(sorted(words.split())))
    return main_variant(language_of(Pack("any", words, blanks, blanks, letters=letters)))


def test_a_packs_daily_never_changes():
    answers = [puzzle_answer(puzzle, variant_of(WORDS)) for puzzle in (1, 2, 3, 359, 10_000)]
    assert answers == ["organ", "enzyme", "nucleus", "enzyme", "spore"]


def test_no_word_returns_until_the_list_is_used_up_from_whichever_day_it_is_begun():
    answers = [puzzle_answer(puzzle, variant_of(WORDS)) for puzzle in range(350, 380)]
    for start in range(len(answers) - 7):
        assert sorted(answers[start : start + 7]) == WORDS.split()


@pytest.mark.parametrize(
    ("letters", "alphabet", "top_row"),
    [
        ("сыр", RUSSIAN, "йцукенгшщзхъ"),
        ("їжак", UKRAINIAN, "йцукенгшщзхї"),
        ("вода", CYRILLIC, "йцукенгшщзхъ"),
        ("λόγος", GREEK, "ερτυθιοπ"),
    ],
)
def test_a_few_letters_bring_their_whole_alphabet_and_its_layout(letters, alphabet, top_row):
    assert alphabet_for(letters) == alphabet
    language = variant_of(letters[0] * 4, alphabet.letters).language
    rows = keyboard_for(language, Settings()).rows
    assert rows[0] == top_row
    assert sorted("".join(rows)) == sorted(alphabet.letters)


def test_other_alphabets_are_in_order_with_an_accented_letter_after_its_plain_one():
    assert alphabet_for("ąb").letters == "aąbcdefghijklmnopqrstuvwxyz"
    armenian = alphabet_for("գիրքա")
    language = variant_of("գիրք", armenian.letters).language
    assert "".join(keyboard_for(language, Settings()).rows) == "ագիրք"
