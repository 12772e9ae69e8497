"""The coach, on simulated players."""

import json
from functools import cache
from statistics import fmean

import pytest

from tests.support import players
from tests.support.sample_history import fill
from wordle_tui.analysis.game_scores import GameScores, RowScores, Scores
from wordle_tui.features.coach.report import build_report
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


def report_of(skills, luck_cost=0.0):
    records = games_of(players.best, 1) * len(skills)
    rows = (RowScores(2483, "trace", 0.5, None),)
    judgements = (GameScores(Scores(skill, 50), 3.5, luck_cost, rows) for skill in skills)
    return build_report(list(zip(map(result_of, records), judgements, strict=True)))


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
    report = report_of(skills)
    assert report.trend == trend
    assert all(min(skills) <= mean <= max(skills) for mean in report.skill_history)
    assert 4 <= len(report.skill_history) <= 24


@pytest.mark.parametrize(
    ("games", "luck_cost", "said"),
    [
        (3, -1, "so few games"),
        (30, 0.02, "evened out"),
        (30, -0.5, "lucky so far. Your choices would average about 4.0"),
    ],
)
def test_the_verdict_tells_skill_from_luck(games, luck_cost, said):
    assert said in report_of([80] * games, luck_cost).verdict
