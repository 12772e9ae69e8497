import json

import pytest

from tests.support.games import MISSES, win_daily
from wordle_tui.analysis.score_cache import finished_games
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.times import times_log
from wordle_tui.play.session import GameSession
from wordle_tui.text.games import parse_game


@pytest.fixture
def log(window):
    """Without the command's review, which takes a moment. Today is the Times's puzzle 1,719."""

    def keep(puzzle, words="crane abide", answer=None, **options):
        return times_log.log_game(
            window(), parse_game(words, answer, "normal", CLASSIC), puzzle, **options
        )

    return keep


def stats(wordle, mode="nyt"):
    figures = json.loads(wordle("stats", "--mode", mode, "--json").out)
    return tuple(figures[key] for key in ("played", "won", "current_streak", "max_streak"))


def test_logging_prints_the_review_that_can_be_had_again(wordle):
    logged = wordle("log", "CRANE", "zzzzz,abide", "--hard", "--on", "1,718")
    told, _, review = logged.out.partition("\n\n")
    assert told.startswith("Logged Times puzzle 1,718 (3 March 2026): won in 3.")
    assert "would have refused ZZZZZ" in told
    assert review == wordle("review", "--mode", "nyt", "yesterday").out
    assert review == wordle("review", "--guesses", "crane,zzzzz,abide", "--hard").out
    assert wordle("review", "--mode", "nyt").refused(1, "1,719", "not logged")


def test_a_week_of_games_has_its_own_streak_by_puzzle_number(wordle, log, clock):
    for puzzle in (1719, 1713, 1714, 1718, 1715, 1717):
        log(puzzle)
    log(1716, " ".join(MISSES), "abide")
    assert (stats(wordle), stats(wordle, "daily")) == ((7, 6, 3, 3), (0, 0, 0, 0))
    log(1716, replace=True)
    assert stats(wordle) == (7, 7, 7, 7)
    wordle("log", "--delete", "--on", "2 March")
    assert stats(wordle) == (6, 6, 2, 4)
    clock("2026-03-06T09:00")
    assert stats(wordle) == (6, 6, 0, 4)


def test_the_times_numbers_are_never_taken_for_ours(wordle, window, log):
    session = GameSession(window(), log(63))
    assert session.name == "Times 63"
    assert session.date_text == "21 August 2021"
    assert not session.opened_as_daily
    assert session.share_text().startswith("Wordle 63 2/6\n\n")
    assert wordle("share", "--last").refused(1, "not finished a game")
    win_daily(window())
    log(0)
    assert wordle("share", "--last").out.startswith("Wordle TUI 63 1/6")
    assert [each.puzzle for each in window().results(Mode.NYT, CLASSIC)] == [0, 63]


def test_a_logged_game_feeds_the_coach_and_stands_in_the_league(wordle, window, log):
    log(1719)
    assert [game.guesses for game in finished_games(window())] == [("crane", "abide")]
    assert json.loads(wordle("league", "results", "--json").out) == [
        {
            "group": None,
            "name": "You",
            "series": "nyt",
            "puzzle": 1719,
            "result": "2",
            "hard": False,
        }
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("log abide", "--replace"),
        ("log", "1 to 6 words"),
        ("log abides --on 5", "five letters"),
        ("log crane --answer abide --on 5", "not finished"),
        ("log abide crane abide --on 5", "won the game in row 1"),
        ("log abide --on tomorrow", "in the future"),
        ("log abide --on 2021-06-18", "the first is on 2021-06-19"),
        ("log abide --on 02/03/2024", "ambiguous"),
        ("log --delete", "needs --on"),
        ("log --delete --on 5", "not logged"),
        ("log abide --on 5 --hard --normal", "only one of"),
        ("review --mode nyt tomorrow", "in the future"),
    ],
)
def test_what_cannot_have_been_played_is_refused(wordle, log, arguments, cause):
    log(1719)
    before = wordle("export").out
    assert wordle(*arguments.split()).refused(2, cause)
    assert wordle("export").out == before


@pytest.mark.parametrize("date", ["3 March", "March 3", "1st April", "3 February"])
def test_a_date_without_its_quotes_is_not_taken_for_a_puzzle_and_a_guess(wordle, date):
    assert wordle("log", "crane", "abide", "--on", *date.split()).refused(2, date, "quotes")
    assert wordle("log", "crane", "march", "--on", "3 March").status == 0
    assert wordle("log", "crane", "march", "--on", "1,717").status == 0
