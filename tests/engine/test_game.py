import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import MISSES, row
from tests.support.strategies import crowded_words
from tests.support.tsv import table
from wordle_tui import Difficulty, Game, GuessError
from wordle_tui.engine.difficulty import BrokenClue, broken_clue


@pytest.mark.parametrize(
    ("difficulty", "answer", "first", "guess", "message"),
    [
        ("normal", "abide", "crane", "cran", "Not enough letters"),
        ("normal", "abide", "crane", "cranes", "Too many letters"),
        ("normal", "abide", "crane", "cr4ne", "Not in word list"),
        ("hard", "abide", "crane", "xxxxx", "Not in word list"),
        ("hard", "pride", "crane", "sloth", "2nd letter must be R"),
        ("hard", "abide", "crane", "those", "Guess must contain A"),
        ("hard", "cynic", "cecum", "candy", "Guess must contain C twice"),
        ("hard", "knoll", "alley", "slows", "Guess must contain L twice"),
        ("ultra", "abide", "crane", "those", "Guess must contain A"),
        ("ultra", "abide", "crane", "slate", "3rd letter can't be A"),
        ("ultra", "abide", "crane", "arise", "Guess can't contain R"),
        ("ultra", "abide", "speed", "evade", "Guess can't contain E twice"),
    ],
)
def test_a_refusal_says_why_and_spends_no_row(difficulty, answer, first, guess, message):
    game = Game(answer, difficulty)
    game.guess(first)
    with pytest.raises(GuessError) as refusal:
        game.guess(guess)
    assert (str(refusal.value), len(game.rows)) == (message, 1)


@pytest.mark.parametrize("guess", ["crane", "slate", "arise"])
def test_hard_allows_a_repeat_a_yellow_in_place_and_a_gray_letter(guess):
    game = Game("abide", "hard")
    game.guess("crane")
    assert game.guess(guess).guess == guess


def test_hard_remembers_every_earlier_row():
    rows = [row("about", "abide"), row("chide", "abide")]
    assert broken_clue("slide", rows, Difficulty.HARD) == BrokenClue("a", required=True, place=0)


def test_hard_matches_the_reference(reference):
    for case in table(reference / "hard-mode.tsv"):
        game, verdict = Game.resume(case["answer"], [case["first"]], "hard"), "ok"
        try:
            game.guess(case["next"])
        except GuessError as refusal:
            verdict = str(refusal)
        assert verdict.removesuffix(" twice") == case["verdict"]


@given(st.lists(crowded_words, min_size=1, max_size=3), crowded_words, crowded_words)
def test_ultra_accepts_exactly_the_words_that_fit_every_clue(guesses, answer, word):
    rows = [row(guess, answer) for guess in guesses]
    for each in (word, answer, answer[::-1], word[0] + answer[1:]):
        legal = broken_clue(each, rows, Difficulty.ULTRA) is None
        assert legal == all(clue.fits(each) for clue in rows)
    assert broken_clue(answer, rows, Difficulty.HARD) is None


@pytest.mark.parametrize(
    ("guesses", "won"), [(["ABIDE "], True), (MISSES, False), ([*MISSES[:5], "abide"], True)]
)
def test_a_game_ends_at_a_win_or_the_sixth_row(guesses, won):
    game = Game("abide")
    for guess in guesses:
        assert not game.over
        game.guess(guess)
    assert game.over
    assert game.won == won
    with pytest.raises(GuessError, match="over"):
        game.guess("crane")


def test_a_games_own_answer_is_always_accepted():
    assert Game("zzzzz").guess("zzzzz").won


def test_a_resumed_game_is_not_judged_again():
    assert len(Game.resume("abide", ["crane", "qqqqq"], "ultra").rows) == 2


def test_a_games_repr_hides_its_answer():
    assert "abide" not in repr(Game("abide"))
