"""The review's figures."""

import random
from statistics import fmean

import pytest

from wordle_tui.coach.review import review_game, review_rows
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, score
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.optimal import SearchCancelled, best_play

NORMAL, HARD, ULTRA = Difficulty
PLENTY = 600

TRAP = custom_lists(["fight", "light", "might", "night", "sight"], ["flams", "crowd", "bight"])


@pytest.fixture(scope="module")
def small_lists():
    answers = shipped_lists().answers
    return custom_lists(answers[:60], answers[60:120])


def review(lists, guesses, answer=None, difficulty=NORMAL):
    answer = answer or guesses[-1]
    rows = list(review_rows(lists, guesses, answer, difficulty, seconds=PLENTY))
    return review_game(lists, rows, answer, difficulty)


def judgement(row):
    return row.skill, row.best, row.expected_guesses, row.best_expected_guesses, row.proven


def test_the_figures_of_a_game_worked_by_hand():
    first, second, third = review(TRAP, ["crowd", "fight", "light"]).rows
    assert (first.before, first.after, first.bits_expected, first.luck) == (5, 5, 0, 50)
    # FLAMS tells all five apart. FIGHT wins for one, and leaves FLAMS for the other four.
    assert (first.best, first.best_expected_guesses, first.expected_guesses) == ("flams", 2, 3)
    assert (second.best, second.best_expected_guesses) == ("flams", 3)
    assert second.expected_guesses == pytest.approx(1 + (1 + 4 * 3) / 5)
    assert (second.skill, second.luck) == (round(99 * (1 - 3 / 5)), 40)
    assert second.bits_expected == pytest.approx(0.7219, abs=1e-4)
    assert second.bits_gained == pytest.approx(0.3219, abs=1e-4)
    assert second.left == third.candidates == ("light", "might", "night", "sight")
    assert (third.after, third.luck, third.bits_gained) == (1, 88, 2)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_best_play_scores_99_and_is_its_own_best_line(small_lists, difficulty):
    answer = small_lists.answers[7]
    line = review(small_lists, ["fuzzy"], answer, difficulty).best_line
    result = review(small_lists, [row.guess for row in line], answer, difficulty)
    assert line[-1].won
    assert result.best_line == line
    assert [(row.skill, row.best) for row in result.rows] == [(99, row.guess) for row in line]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_best_guess_is_never_worse_than_the_players(small_lists, difficulty):
    chance = random.Random(1)
    for _ in range(8):
        answer = chance.choice(small_lists.answers)
        guesses = chance.sample(sorted({*small_lists.allowed, "etaoi", "zzzzz"} - {answer}), 6)
        result = review(small_lists, guesses, answer, difficulty)
        for row in result.rows:
            assert 0 <= row.skill <= 99
            assert 0 <= row.luck <= 99
            assert (row.best_expected_guesses or 7) <= (row.expected_guesses or 7)
        for number, row in enumerate(result.best_line):
            assert not broken_clue(row.guess, result.best_line[:number], difficulty)


@pytest.mark.parametrize("guess", ["fight", "bight", "flams", "crowd", "kight"])
def test_skill_is_the_same_whatever_the_answer_even_one_off_the_lists(guess):
    answers = ("fight", "night", "bight", "kight", "eight")
    rows = [review(TRAP, ["crowd", guess], answer).rows[1] for answer in answers]
    assert len({judgement(row) for row in rows}) == 1


def test_skill_ignores_the_answer_once_no_listed_word_fits():
    lists = custom_lists(["crane"], ["fight", "light", "might", "flams"])
    rows = [review(lists, ["crane", "flams"], answer).rows[1] for answer in ("fight", "tight")]
    assert judgement(rows[0]) == judgement(rows[1]) == (99, "flams", 3, 3, True)


def test_a_guess_that_fits_scores_no_less_than_it_would_on_the_list(small_lists):
    checked = 0
    for answer in small_lists.answers[:12]:
        clue = Row("fuzzy", score("fuzzy", answer))
        fits = [w for w in small_lists.allowed if clue.fits(w) and w not in small_lists.answers]
        for guess in fits[:1]:
            with_it = custom_lists([*small_lists.answers, guess], small_lists.allowed)
            off = review(small_lists, ["fuzzy", guess], answer).rows[1]
            assert off.skill >= review(with_it, ["fuzzy", guess], answer).rows[1].skill
            checked += 1
    assert checked > 5


def test_a_fitting_guess_is_not_blamed_for_the_one_listed_word_left():
    assert (
        review(custom_lists(["fight"], ["bight"]), ["crowd", "bight", "fight"]).rows[1].skill == 99
    )


def test_luck_averages_about_50_over_all_answers(small_lists):
    opening_luck, game_luck = [], []
    for answer in small_lists.answers:
        guesses, left = ["fuzzy"], list(small_lists.answers)
        while guesses[-1] != answer:
            left = list(filter(Row(guesses[-1], score(guesses[-1], answer)).fits, left))
            guesses.append(left[0])
        rows = list(review_rows(small_lists, guesses, answer, NORMAL, seconds=0))
        opening_luck.append(rows[0].luck)
        game_luck.append(review_game(small_lists, rows, answer, NORMAL).luck)
    assert fmean(opening_luck) == pytest.approx(50, abs=0.5)
    assert fmean(game_luck) == pytest.approx(50, abs=1)


def test_overall_skill_leaves_out_the_opener_and_a_forced_last_guess():
    result = review(TRAP, ["crowd", "fight", "flams", "light"])
    opener, second, third, forced = (row.skill for row in result.rows)
    assert opener < forced == 99
    assert result.skill == round((second + third) / 2)


def test_missing_a_forced_guess_does_count():
    assert review(TRAP, ["flams", "crowd", "light"]).skill == 0
    assert review(TRAP, ["flams", "light"]).skill == 99


def test_a_win_in_one_has_no_skill_and_all_the_luck():
    rows = list(review_rows(shipped_lists(), ["crane"], "crane", NORMAL))
    result = review_game(shipped_lists(), rows, "crane", NORMAL)
    assert (result.skill, result.luck) == (None, 99)
    assert (
        result.best_line[0].guess
        == best_play(shipped_lists(), shipped_lists().answers, [], NORMAL).guess
    )


def test_expected_guesses_are_none_where_six_cannot_be_guaranteed():
    rows = review(TRAP, ["crowd", "crowd", "fight", "light", "might", "night"], "sight", HARD).rows
    assert [row.expected_guesses is None for row in rows] == [False, False, True, True, True, True]
    assert [row.best_expected_guesses is None for row in rows[:3]] == [False, False, False]
    assert (rows[3].best_expected_guesses, rows[3].skill) == (None, 99)


def test_a_hopeless_last_guess_scores_0():
    assert review(TRAP, ["crowd"] * 6, "sight").rows[-1].skill == 0


@pytest.mark.parametrize("answer", ["bight", "kight"])
def test_an_unlisted_answer_is_added_and_the_review_says_so(answer):
    result = review(TRAP, ["flams", "night", answer])
    assert [(row.before, row.after) for row in result.rows] == [(6, 2), (2, 1), (1, 1)]
    assert f"your list of 5 answers, with {answer.upper()} added" in result.assumption
    assert "added" not in review(TRAP, ["night"]).assumption


def test_cancelling_stops_the_review():
    rows = review_rows(TRAP, ["crowd", "light"], "light", NORMAL, cancelled=lambda: True)
    with pytest.raises(SearchCancelled):
        next(rows)
