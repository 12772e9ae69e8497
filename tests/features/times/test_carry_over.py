import json

import pytest

from tests.support.games import MISSES, daily, win_daily

CARRY = ("carry-over", "--guesses", "0,3,11,14,7,3,2", "--streak", "5", "--best", "17")


def stats(wordle, mode="daily"):
    figures = json.loads(wordle("stats", "--mode", mode, "--json").out)
    return tuple(figures[key] for key in ("played", "won", "current_streak", "max_streak"))


def test_the_next_win_continues_a_carried_streak_and_a_loss_ends_it(wordle, window, clock):
    wordle(*CARRY)
    assert (stats(wordle), stats(wordle, "nyt")) == ((40, 38, 5, 17), (0, 0, 0, 0))
    win_daily(window())
    assert stats(wordle) == (41, 39, 6, 17)
    assert "streak 6" in wordle("status").out
    told = "Carried over: 40 games, 38 won, a streak of 5 to 3 March 2026, and a best streak of 17."
    assert told in " ".join(wordle("stats").out.split())
    clock("2026-03-05T09:00")
    daily(window(), *MISSES)
    assert stats(wordle) == (42, 39, 0, 17)


def test_a_day_won_in_both_games_counts_once_in_the_streak(wordle, window):
    win_daily(window())
    wordle(*CARRY, "--until", "today")
    assert stats(wordle) == (41, 39, 5, 17)


def test_a_streak_may_begin_before_our_first_puzzle_and_become_the_best(wordle, window):
    wordle("carry-over", "--guesses", "0 0 1200 0 0 0 0", "--streak", "1,013")
    win_daily(window())
    assert stats(wordle) == (1201, 1201, 1014, 1014)


def test_a_logged_game_continues_a_streak_carried_to_the_times(wordle):
    wordle(*CARRY, "--mode", "nyt")
    wordle("log", "abide")
    assert (stats(wordle, "nyt"), stats(wordle)) == ((41, 39, 6, 17), (0, 0, 0, 0))


def test_totals_for_the_times_include_the_games_up_to_their_day(wordle):
    wordle("log", "3", "--on", "yesterday")
    wordle("log", "4")
    assert "a streak of 5 to 4 March" in wordle(*CARRY, "--mode", "nyt").out
    assert stats(wordle, "nyt") == (40, 38, 5, 17)
    wordle(*CARRY, "--mode", "nyt", "--until", "yesterday")
    assert stats(wordle, "nyt") == (41, 39, 6, 17)


def test_a_loss_at_the_times_breaks_a_streak_carried_there(wordle):
    wordle("log", "X", "--on", "2 March")
    assert "You lost Times puzzle 1,717" in wordle(*CARRY, "--mode", "nyt").out
    assert stats(wordle, "nyt") == (40, 38, 1, 17)
    assert "Your streak there is 0." in wordle("log", "X", "--on", "yesterday").out


def test_a_loss_here_does_not_break_a_streak_won_at_another_game(wordle, window):
    daily(window(), *MISSES)
    wordle(*CARRY, "--until", "today")
    assert stats(wordle) == (41, 38, 5, 17)


def test_totals_that_are_fewer_than_the_games_hide_none_of_them(wordle):
    wordle("import", "-", stdin="1717,3\n1718,X\n1719,4\n")
    told = wordle("carry-over", "--guesses", "0,0,0,1,0,0,0", "--streak", "1", "--mode", "nyt").out
    assert "You have 3 games up to 4 March 2026, which is more" in told
    assert stats(wordle, "nyt") == (3, 2, 1, 1)


def test_new_figures_replace_the_old_and_can_be_removed(wordle):
    wordle(*CARRY)
    wordle("carry-over", "--guesses", "1,1,1,0,0,0,1", "--streak", "2", "--until", "2026-03-02")
    assert stats(wordle) == (4, 3, 0, 2)
    wordle("carry-over", "--remove")
    assert stats(wordle) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--guesses 0,3,11,14,7,3", "--guesses: The guesses need 7 figures, not 6"),
        ("--guesses 0,3,x,14,7,3,2", "--guesses: 'x'"),
        ("--guesses 0,3,-1,14,7,3,2", "--guesses: The guesses must be from 0"),
        ("--guesses 0,0,0,0,0,0,0", "--guesses: The guesses are all 0"),
        ("--streak 2.5", "--streak: '2.5'"),
        ("--streak 39 --best 39", "--streak: A streak of 39 is more than the wins"),
        ("--best 39", "--best: A best streak of 39 is more than the wins"),
        ("--streak 18", "--best: The best streak, 17, can't be less than the current streak, 18"),
        ("--until tomorrow", "--until: 5 March 2026 is in the future"),
        ("--until soon", "--until: 'soon' is not a date"),
        ("--until 2021-06-20", "--streak: A streak of 5 is more than the days since Wordle began"),
        ("--remove", "not both"),
    ],
)  # fmt: skip
def test_a_figure_that_cannot_be_true_is_named(wordle, flags, cause):
    assert wordle(*CARRY, *flags.split()).refused(2, cause)
    assert stats(wordle) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ('{"currentStreak": 5, "gamesWon": 38, "gamesPlayed": 40}', "carry-over"),
        ("STATISTICS\n40\nPlayed\n95\nWin %\n", "carry-over"),
        ("played,won,max_streak\n40,38,17\n", "carry-over"),
        ("3/3/26, 7:05 - A: what a streak\nWordle 1,718 3/6", "league add"),
    ],
)
def test_import_points_to_the_command_that_takes_the_file(wordle, text, command):
    assert wordle("import", "-", stdin=text).refused(2, f"wordle {command}")
