import pytest

from wordle_tui import puzzle_date
from wordle_tui.engine.statistics import Result, by_opener, streaks, summarize, trend
from wordle_tui.engine.variant import CLASSIC


def result(puzzle, rows=4, won=True, opener="crane"):
    return Result(f"puzzle {puzzle}", puzzle, puzzle_date(puzzle), opener, ("abide",), rows, won)


def summary_of(results):
    return summarize((each.outcome for each in results), CLASSIC)


@pytest.mark.parametrize(
    ("days", "today", "current", "best"),
    [
        ("", 1, 0, 0),
        ("WWW", 3, 3, 3),
        ("WWW", 4, 3, 3),
        ("WWW", 5, 0, 3),
        ("WWW.W", 5, 1, 3),
        ("WWWL", 4, 0, 3),
        ("WWLW", 4, 1, 2),
        ("WWW", 2, 3, 3),
        ("WWW......W", 4, 3, 3),
        ("WWWL.....W", 4, 0, 3),
        (".......WW", 2, 0, 2),
        (".......WW", 6, 1, 2),
        (".......WW", 7, 2, 2),
        ("WWWWWWL", 3, 5, 6),
        ("W.....WWW", 2, 1, 3),
        ("WWW......L", 4, 3, 3),
    ],
)
def test_a_streak_is_a_run_of_wins_ending_yesterday_or_later(days, today, current, best):
    won = {n: day == "W" for n, day in enumerate(days, start=1) if day != "."}
    assert streaks(won, today) == (current, best)


def test_a_loss_is_played_but_left_out_of_the_mean():
    summary = summary_of([result(1, 3), result(2, 6), result(3, 6, won=False)])
    assert summary.distribution == {"1": 0, "2": 0, "3": 1, "4": 0, "5": 0, "6": 1, "X": 1}
    assert (summary.played, summary.won, summary.win_percent, summary.mean_guesses) == (
        3,
        2,
        67,
        4.5,
    )


def test_a_record_with_a_loss_is_never_a_hundred_percent():
    assert summary_of([result(1)] * 500 + [result(2, won=False)]).win_percent == 99


def test_openers_are_listed_most_played_first():
    openers = by_opener([result(1, opener="adieu"), result(2, 3), result(3, 5)], CLASSIC)
    assert [(word, each.mean_guesses) for word, each in openers.items()] == [
        ("crane", 4),
        ("adieu", 4),
    ]


def test_the_trend_is_a_running_mean_once_there_are_enough_games():
    assert trend([6, 3, 3, 3, 6]) == [4, 3, 4]
    assert trend([6, 3, 3, 3]) == []
