from hashlib import sha256

from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import any_words, crowded_words, row
from wordle_tui import Difficulty, score
from wordle_tui.engine.difficulty import broken_clue
from wordle_tui.solver.legal import legal_guesses
from wordle_tui.solver.table import pattern_table

word_lists = st.lists(crowded_words | any_words, min_size=1, max_size=30)


@given(word_lists, word_lists)
def test_the_table_equals_the_engines_scoring(guesses, answers):
    expected = [[score(guess, answer).code for answer in answers] for guess in guesses]
    assert pattern_table(guesses, answers).tolist() == expected


def test_the_table_matches_the_reference(original_lists):
    table = pattern_table(original_lists.allowed, original_lists.answers)
    digest = "beb533c02171d00ad9859deb736d2c594cfa0feaa2c60d24232f5d8f9269e3f8"
    assert sha256(table.tobytes()).hexdigest() == digest


@given(word_lists, st.lists(crowded_words, max_size=2), st.sampled_from(Difficulty))
def test_legal_guesses_are_those_that_the_engine_accepts(words, guesses, difficulty):
    rows = [row(guess, words[0]) for guess in guesses]
    expected = [word for word in words if broken_clue(word, rows, difficulty) is None]
    assert legal_guesses(words, rows, difficulty) == expected
