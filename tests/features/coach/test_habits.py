"""The coach, on simulated players."""

import json
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from tests.support import players
from tests.support.fallible import ORDINARY, fallible_games
from tests.support.sample_history import fill
from wordle_tui.analysis.game_scores import GameScores, RowScores, Scores
from wordle_tui.analysis.review import review_game
from wordle_tui.analysis.scores import luck_score
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import Game
from wordle_tui.features.coach.positions import DRILL_KINDS
from wordle_tui.features.coach.report import build_report
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.storage.games import result_of

games_of = cache(players.games_of)


@pytest.fixture
def coach(home, wordle):
    def after(records, *options):
        fill(home, records)
        return json.loads(wordle("coach", "--json", *options).out)

    return after


@pytest.mark.parametrize(
    ("player", "habit", "games"),
    [
        (players.weak_opener, "weak-opener", 6),
        (players.forgetful, "forgotten-clue", 12),
        (players.fixed_second_word, "fixed-second-word", 10),
        (players.overcautious, "needless-probe", 30),
        (players.trap_guesser, "trap", 25),
        (players.blind_to_repeats, "repeated-letter", 32),
    ],
)
def test_a_planted_habit_is_named_first(coach, player, habit, games):
    found = coach(games_of(player, games))
    assert found["habits"][0]["kind"] == habit
    assert sum(each["cost"] for each in found["habits"]) <= found["choice_cost"] + 1e-9


def test_best_play_has_nothing_to_blame(coach, wordle):
    found = coach(games_of(players.best, 20, hard_share=0.5))
    assert (found["skill"], found["choice_cost"], found["habits"]) == (99, 0, [])
    assert "nothing to mend" in wordle("coach").out


@pytest.mark.parametrize("count", [0, 3])
def test_a_newcomer_is_welcomed_and_blamed_for_nothing(coach, wordle, count):
    found = coach(games_of(players.weak_opener, count))
    assert (found["games"], found["habits"]) == (count, [])
    out = wordle("coach").out
    assert ("too soon" if count else "Finish a game") in out


def test_the_games_that_cannot_be_judged_are_counted_and_so_is_their_effect(coach, wordle):
    assert "Left out" not in wordle("coach").out
    wordle("log", "crane", "sloth", "dumpy", "fight", "wight", "tight", "X", "--on", "1700")
    assert "Left out: 1 loss with no answer. " in wordle("coach").out
    wordle("log", "3", "--on", "1701")
    wordle("log", "crane", "abide", "--on", "1702")
    found, said = coach([]), " ".join(wordle("coach").out.split())
    assert (found["games"], found["left_out"]) == (1, {"no_answer": 1, "no_guesses": 1})
    assert "and 1 game with no guesses. Counting every game, you average 4.00." in said
    assert coach([], "--mode", "daily")["left_out"] == {"no_answer": 0, "no_guesses": 0}


def test_the_figures_and_the_example_are_those_of_the_reviews(coach, wordle):
    records = games_of(players.forgetful, 12)
    found = coach(records)

    def review(guesses):
        return json.loads(
            wordle("review", "--guesses", ",".join(guesses), "--everyday", "--json").out
        )

    reviews = [review(record.guesses) for record in records]
    assert found["choice_cost"] == pytest.approx(fmean(each["choice_cost"] for each in reviews))
    assert found["skill"] == round(fmean(each["skill"] for each in reviews))
    example = found["habits"][0]["example"]
    worst = review(example["guesses"])["rows"][example["row"] - 1]
    assert (worst["guess"], worst["mistake"]) == (example["guess"], "forgotten-clue")
    assert f"wordle review --guesses {','.join(example['guesses'])}" in wordle("coach").out
    assert coach([], "--mode", "daily")["games"] == 0


def test_giving_up_is_a_habit_with_its_cost(coach, wordle):
    games = [replace(game, guesses=("slate",), gave_up=True) for game in games_of(players.best, 10)]
    found = coach(games)
    [habit] = found["habits"]
    assert (habit["kind"], habit["count"], habit["example"]["guess"]) == ("gave-up", 10, None)
    assert habit["cost"] > 3
    assert found["skill"] == 50
    assert "nothing to mend" not in wordle("coach").out


@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
def test_three_quarters_of_an_ordinary_players_cost_is_named(coach, difficulty):
    habits = ORDINARY._replace(new_opener=0)
    found = coach(fallible_games(shipped_lists(), habits, 50, [difficulty]))
    assert sum(habit["cost"] for habit in found["habits"]) >= 0.75 * found["choice_cost"] > 0.2
    assert {habit["kind"] for habit in found["habits"]} <= set(DRILL_KINDS)


def report_of(skills, luck_cost=0.0):
    """Return the report on games of four guesses, with these skills and this luck."""
    results = [result_of(games_of(players.best, 1)[0])._replace(rows=4)] * len(skills)
    luck = luck_score(luck_cost / 4)
    rows = (RowScores(2483, "trace", 0.5 - luck_cost, None),)
    scores = (GameScores(Scores(skill, luck), 3.5, 0, rows) for skill in skills)
    return build_report(list(zip(results, scores, strict=True)), shipped_lists())


@pytest.mark.parametrize(
    ("skills", "trend"),
    [
        ([70, 90] * 5, ""),
        ([70, 90] * 10 + [72, 92] * 10, "Your skill is steady, at 82 over your last 20 games."),
        (
            [70, 80] * 10 + [85, 95] * 10,
            "Your skill has risen from 75 to 90 over your last 20 games.",
        ),
    ],
)
def test_a_trend_is_claimed_only_where_chance_would_not_explain_it(skills, trend):
    assert report_of(skills).trend == trend


@pytest.mark.parametrize(("games", "points"), [(74, 0), (75, 3), (2000, 12)])
def test_skill_is_charted_only_in_periods_long_enough_to_mean_something(games, points):
    assert report_of([80] * games).skill_history == [80] * points


@pytest.mark.parametrize(
    ("games", "luck_cost", "luck", "said"),
    [
        (3, -0.4, 55, "so few games"),
        (30, 0.11, 49, "about even"),
        (30, 0.32, 46, " unlucky so far"),
        (30, -0.4, 55, " lucky so far"),
    ],
)
def test_the_words_on_luck_agree_with_its_figure(games, luck_cost, luck, said):
    report = report_of([80] * games, luck_cost)
    assert report.luck == luck
    assert said in report.luck_note


def test_skill_is_told_as_the_average_that_it_leads_to():
    assert report_of([80], -0.4).long_run_note == "With even luck, play like this averages 4.40."
    assert report_of([10], -2.6).long_run_note == "With even luck, play like this runs out of rows."


def report_on(answer, guesses, games=1):
    """Return a game's review, and the report on so many copies of it."""
    review = review_game(Game.resume(answer, guesses), shipped_lists())
    result = result_of(games_of(players.best, 1)[0])._replace(
        answers=(answer,), guesses=guesses, rows=len(guesses), won=answer in guesses
    )
    return review, build_report([(result, review.scores)] * games, shipped_lists())


def test_giving_up_is_left_out_of_the_average_that_skill_leads_to():
    review, report = report_on("abide", ("slate",), games=10)
    assert report.averages.taken == 7
    assert report.averages.long_run == pytest.approx(review.par, abs=0.05)
    assert report.long_run_note == (
        f"With even luck and no giving up, play like this averages {report.averages.long_run:.2f}."
    )


@pytest.mark.parametrize("guesses", [("crane",), ("adieu", "crane"), ("slate",)])
def test_a_game_has_the_same_skill_and_luck_in_the_coach_as_in_its_review(guesses):
    review, report = report_on("crane", guesses)
    assert (report.skill, report.luck) == (review.skill, review.luck)
