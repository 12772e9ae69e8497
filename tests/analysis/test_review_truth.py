"""What no review may say, over seeded games by fallible players."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.support.fallible import RECKLESS, fallible_games
from tests.support.languages import language_with
from tests.support.review_checks import CLAIMS, Board, false_claims, falsehoods
from wordle_tui.analysis.review import review_game, review_with
from wordle_tui.analysis.scorer import GuessScorer
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.language import ENGLISH, LANGUAGES
from wordle_tui.engine.variant import CLASSIC, main_variant, one_board_variants
from wordle_tui.lexicon import AdviceWords, Alphabet
from wordle_tui.solver.lists import custom_lists, shipped_lists


def check(lists, count, seconds=None):
    """Review `count` games, assert that nothing is false, and return the claims that were made."""
    scorers = {each: GuessScorer(lists, each, seconds=seconds) for each in Difficulty}
    tested, false = Counter(), []
    for game in fallible_games(lists, RECKLESS, count):
        review = review_with(scorers[game.difficulty], game.game(), game.hints)
        false += falsehoods(review, game, tested)
    assert false == []
    return tested


def short_lists(variant):
    """Return short lists. Words that are near in the alphabet are alike, and so make traps."""
    answers = [word for word in variant.lexicon.answers if word[0] in "bcs"][::3]
    others = sorted(set(variant.lexicon.everyday) - set(variant.lexicon.answers))
    return custom_lists(answers, [word for word in others if word[0] in "bcs"][::3], variant)


@pytest.mark.parametrize("variant", one_board_variants(ENGLISH), ids=lambda variant: variant.name)
def test_no_review_says_a_false_thing(variant):
    tested = check(short_lists(variant), 60 if variant == CLASSIC else 15, seconds=0.02)
    assert len(tested) >= (0.6 if variant == CLASSIC else 0.15) * len(CLAIMS)


@pytest.mark.slow
@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {ENGLISH.code}))
def test_no_review_in_another_language_says_a_false_thing(code):
    lists = shipped_lists(main_variant(LANGUAGES[code]), AdviceWords.EVERYDAY)
    assert len(check(lists, 20, seconds=0.02)) >= 0.15 * len(CLAIMS)


@pytest.mark.slow
@pytest.mark.parametrize("advice_words", AdviceWords)
def test_no_review_on_the_shipped_lists_says_a_false_thing(advice_words):
    assert len(check(shipped_lists(CLASSIC, advice_words), 120)) >= 0.75 * len(CLAIMS)


@pytest.mark.parametrize(
    "sentence",
    [
        "MOUTH fitted every clue.",
        "row 1 showed that the answer has no M.",
        "row 2 showed that the answer has no T.",
        "It left 4 of 5 words.",
        "MOUTH tells all five words apart.",
        "MOUTH tried only three new letters, M, T and H.",
    ],
)
def test_the_checks_notice_a_false_sentence(sentence):
    lists = shipped_lists()
    [game] = fallible_games(lists, RECKLESS, 1)
    game = replace(game, answers=("pouch",), guesses=("slate", "round", "mouth"), hints=())
    assert list(false_claims(sentence, Board(game, lists, 2, "couch"), Counter()))


def test_a_review_in_another_alphabet_is_the_english_one_letter_for_letter():
    english = short_lists(CLASSIC)
    latin, cyrillic = CLASSIC.alphabet.letters, "абвгдежзийклмнопрстуфхцчшщ"
    table = str.maketrans(latin + latin.upper(), cyrillic + cyrillic.upper())
    variant = main_variant(
        language_with(Alphabet(cyrillic, "its own", vowels="aeiou".translate(table)), cyrillic[:5])
    )
    answers, allowed = (
        [word.translate(table) for word in words] for words in (english.answers, english.allowed)
    )
    lists = replace(english, answers=tuple(answers), allowed=tuple(allowed), variant=variant)
    for game in fallible_games(english, RECKLESS, 4):
        guesses = tuple(guess.translate(table) for guess in game.guesses)
        other = replace(
            game, answers=(game.answer.translate(table),), guesses=guesses, variant=variant
        )
        said = [
            [row.sentence, row.mistake and row.mistake.advice(words)]
            for words, each in ((english, game), (lists, other))
            for row in review_game(each.game(), words, each.hints).rows
        ]
        half = len(said) // 2
        assert str(said[:half]).translate(table) == str(said[half:]).translate(table)
