import pytest
from hypothesis import given

from tests.support.games import row
from tests.support.strategies import crowded_words
from tests.support.tsv import table
from wordle_tui import Mark, Pattern, score
from wordle_tui.engine.feedback import key_marks


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("speed", "abide", "BBYBY"),
        ("error", "elder", "GBBBG"),
        ("geese", "those", "BBBGG"),
        ("added", "dread", "YYBYG"),
        ("cacti", "catch", "GGYYB"),
        ("fuzzy", "abide", "BBBBB"),
        ("ABIDE", "abide", "GGGGG"),
    ],
)
def test_colours(guess, answer, pattern):
    assert str(score(guess, answer)) == pattern


def test_colours_match_the_reference(reference):
    cases = table(reference / "scoring.tsv")
    assert [str(score(c["guess"], c["answer"])) for c in cases] == [c["pattern"] for c in cases]


@given(crowded_words, crowded_words)
def test_green_is_exactly_a_match_in_place(guess, answer):
    greens = [mark is Mark.GREEN for mark in score(guess, answer)]
    assert greens == [a == b for a, b in zip(guess, answer, strict=True)]


@given(crowded_words, crowded_words)
def test_a_letter_is_lit_once_for_each_copy_both_words_have(guess, answer):
    for letter in set(guess):
        marks = [mark for each, mark in row(guess, answer).tiles() if each == letter]
        assert sum(map(bool, marks)) == min(guess.count(letter), answer.count(letter))
        not_green = [mark for mark in marks if mark is not Mark.GREEN]
        assert not_green == sorted(not_green, reverse=True)


def test_every_pattern_has_its_own_code():
    assert [Pattern.from_code(code).code for code in range(243)] == list(range(243))
    assert str(Pattern.from_code(163)) == "GBBBY"


@pytest.mark.parametrize("word", ["the", "ninefolds", "cr4ne", "cr ne", ""])
def test_only_four_to_eight_letters_can_be_scored(word):
    with pytest.raises(ValueError, match="four to eight letters"):
        score(word, word)


@pytest.mark.parametrize("word", ["four", "sixsix"])
def test_words_of_mixed_lengths_cannot_be_scored(word):
    with pytest.raises(ValueError, match="one length"):
        score(word, "abide")


@pytest.mark.parametrize(
    ("guesses", "answer", "letter", "mark"),
    [
        (["shows"], "shake", "s", Mark.GREEN),
        (["speed"], "abide", "e", Mark.YELLOW),
        (["crane", "earth"], "abide", "e", Mark.GREEN),
        (["crane"], "abide", "c", Mark.GRAY),
    ],
)
def test_a_key_keeps_its_best_colour(guesses, answer, letter, mark):
    assert key_marks(row(guess, answer) for guess in guesses)[letter] is mark
