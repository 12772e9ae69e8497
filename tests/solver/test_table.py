from hashlib import sha256
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import row
from tests.support.strategies import any_words, crowded_words
from wordle_tui import Difficulty
from wordle_tui.engine.difficulty import broken_clue
from wordle_tui.engine.feedback import row_for
from wordle_tui.solver.table import legal_guesses, pattern_table

ALPHABETS = ("abcd", ascii_lowercase)
word_lists = st.lists(crowded_words | any_words, min_size=1, max_size=30)


@pytest.mark.parametrize("length", range(4, 9))
@given(data=st.data())
def test_the_table_equals_the_engines_scoring(length, data):
    words = (st.text(letters, min_size=length, max_size=length) for letters in ALPHABETS)
    lists = st.lists(st.one_of(*words), min_size=1, max_size=20)
    guesses = data.draw(lists)
    answers = [*data.draw(lists), guesses[0]]
    expected = [[row_for(guess, answer).pattern.code for answer in answers] for guess in guesses]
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
