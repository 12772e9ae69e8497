"""Languages as values: their codes, their dailies and the Python API."""

from datetime import date
from hashlib import sha256
from unicodedata import normalize

import pytest

from tests.support.languages import language_with
from wordle_tui import Game, GuessError, daily_answer, score
from wordle_tui.drawing import letters
from wordle_tui.drawing.how_to_play import example_words
from wordle_tui.engine.codes import ALPHABET, code_for, language_for, word_for
from wordle_tui.engine.daily import puzzle_answer, puzzle_answers
from wordle_tui.engine.language import ENGLISH, LANGUAGES
from wordle_tui.engine.variant import main_variant, variant_for, variants_of
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import A_TO_Z

OTHERS = [language for language in LANGUAGES.values() if language != ENGLISH]
each_language = pytest.mark.parametrize("language", OTHERS, ids=lambda each: each.code)


@pytest.mark.parametrize(
    ("language", "word", "code"),
    [
        ("es", "cañon", "46TDR7W9YN"),
        ("fr", "coeur", "N6PP9R9MPF"),
        ("de", "buero", "HC6CXKMVD3"),
        ("pt", "limao", "2JNJJTKM7K"),
        ("nl", "ijzer", "4C93JQQ8X3"),
    ],
)
def test_a_codes_word_and_language_never_change(language, word, code):
    assert code_for(word, LANGUAGES[language]) == code
    assert (word_for(code), language_for(code).code) == (word, language)


@each_language
def test_every_word_has_a_code_in_which_any_one_slip_is_caught(language):
    letters = language.alphabet.letters
    for word in ("aaaaa", "zzzzz", letters[12:17], *language.lexicons[5].allowed[::500]):
        code = code_for(word, language)
        assert (word_for(code), language_for(code)) == (word, language)
    slips = set()
    for place in range(len(code)):
        start, rest = code[:place], code[place:]
        slips |= {start + wrong + rest[1:] for wrong in ALPHABET}
        slips |= {start + rest[1:], start + rest[0] + rest, start + rest[1::-1] + rest[2:]}
    for slip in slips - {code}:
        with pytest.raises(BadInputError):
            word_for(slip)


@each_language
def test_the_dailies_of_one_day_differ_and_are_the_languages_answers(language):
    answers = set(language.lexicons[5].answers)
    for puzzle in (1, 180, 365, 2000):
        variants = (variant_for(5, boards, language) for boards in (1, 2, 4))
        words = [word for variant in variants for word in puzzle_answers(puzzle, variant)]
        assert len(answers.intersection(words)) == 7


@pytest.mark.parametrize(
    ("code", "digest"),
    [
        ("es", "ef9b4e74233a2872"),
        ("fr", "a792c9189e631c52"),
        ("de", "626e8b47f9531e22"),
        ("pt", "c35499da11392d33"),
        ("nl", "0533cfcb0906a229"),
    ],
)
def test_a_dates_answers_never_change_on_any_number_of_boards(code, digest):
    variants = variants_of(LANGUAGES[code])
    words = (word for each in variants for n in range(1, 1501) for word in puzzle_answers(n, each))
    assert sha256(" ".join(words).encode()).hexdigest().startswith(digest)


@each_language
def test_the_rules_examples_are_everyday_words(language):
    assert set(example_words(language)) <= language.lexicons[5].everyday


def test_portuguese_is_ordered_by_familiarity_and_every_accent_can_be_drawn():
    lexicon = LANGUAGES["pt"].lexicons[5]
    assert sorted(lexicon.allowed) == sorted((lexicon.folder / "allowed.txt").read_text().split())
    assert lexicon.allowed.index("mundo") < 50
    spelled = {word: lexicon.with_accents(word) for word in lexicon.allowed}
    assert all(lexicon.alphabet.fold(shown) == word for word, shown in spelled.items())
    assert set("".join(spelled.values()).upper()) <= {*letters.REGULAR, *letters.WITHOUT_ACCENT}


def test_mixed_lengths_make_one_daily_that_ignores_the_order_of_the_words():
    words = ["kelp", "coral", "lagoon", "plankton"]
    one, other = (main_variant(language_with(A_TO_Z, " ".join(w))) for w in (words, words[::-1]))
    days = [puzzle_answer(puzzle, one) for puzzle in range(1, 9)]
    assert days == [puzzle_answer(puzzle, other.fitted_to("kelp")) for puzzle in range(1, 9)]
    assert set(days[:4]) == set(days[4:]) == set(words)
    assert {(one.fitted_to(word).name, one.fitted_to(word).length) for word in words} == {
        ("test", len(word)) for word in words
    }


def test_the_api_plays_a_language():
    game = Game("Cañón", "hard", language="es")
    assert (game.answer, game.guess("Árbol").guess) == ("cañon", "arbol")
    with pytest.raises(GuessError, match="Not in word list"):
        game.guess("which")
    assert Game.resume("Büro", ["Käse", "buero"], language="de").won
    with pytest.raises(ValueError, match="'it' is not a language"):
        daily_answer(date(2026, 3, 4), language="it")


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("КОШКА", "мошка", "BGGGG"),
        ("canon", normalize("NFD", "cañon"), "GGBGG"),
        ("ΛΟΓΟΣ", "λογος", "GGGGG"),
        ("grüß", "GRUẞ", "GGBG"),
    ],
)
def test_any_alphabet_is_scored(guess, answer, pattern):
    assert str(score(guess, answer)) == pattern
