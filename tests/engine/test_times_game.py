from itertools import permutations

import pytest

from tests.support.games import MISSES
from wordle_tui.engine.times_game import TimesGame, combine

SCORE = TimesGame(9, "2")
GRID = TimesGame(9, "2", grid="BBYBG GGGGG", hard=True)
WORDS = TimesGame.from_words(9, ["crane", "abide"], "abide")


@pytest.mark.parametrize("games", [*permutations([SCORE, GRID, WORDS])])
def test_the_fullest_record_wins_and_the_others_fill_it_in(games):
    assert combine(games) == WORDS._replace(hard=True)


def test_a_grid_beats_a_score_and_the_first_of_equals_stands():
    assert combine([TimesGame(9, "5"), GRID]) == GRID
    assert combine([TimesGame(9, "5"), SCORE]).outcome == "5"


def test_a_record_of_another_game_adds_nothing():
    assert combine([WORDS, GRID._replace(grid="BBBBB GGGGG")]) == WORDS


def test_a_loss_takes_its_answer_from_another_record_unless_that_would_have_won():
    lost = TimesGame.from_words(9, MISSES, "")
    assert (lost.record(), lost.result().guesses) == (None, ())
    assert combine([lost, TimesGame(9, "X", answer="abide")]).record().answer == "abide"
    assert combine([lost, TimesGame(9, "X", answer=MISSES[0])]) == lost
