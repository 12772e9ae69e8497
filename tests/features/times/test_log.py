import json

import pytest

from tests.support.games import MISSES, win_daily
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.coach.games import reviewable_games
from wordle_tui.features.times import times_log
from wordle_tui.play.session import GameSession
from wordle_tui.text.games import parse_game


@pytest.fixture
def log(window):
    """Without the command's review, which takes a moment. Today is the Times's puzzle 1,719."""

    def keep(puzzle, words="crane abide", answer=None, **options):
        game = times_log.times_game_of(
            parse_game(words, answer, Difficulty.NORMAL, CLASSIC), puzzle
        )
        times_log.log_game(window(), game, **options)
        return game.record()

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
    assert [game.guesses for game in reviewable_games(window())] == [("crane", "abide")]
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
        ("log crane sloth abide today", "could mean two things"),
        ("log today crane abide", "could mean two things"),
        ("log 4/6", "logged already, as 2/6"),
        ("log crane abide 2 --on 5", "the guesses or the score"),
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


def test_today_is_a_guess_once_the_day_is_given(wordle, window):
    assert wordle("log", "crane", "today", "--on", "today").status == 0
    assert window().times.games()[1719].answer == "today"


def test_a_score_alone_counts_and_its_guesses_can_be_added_later(wordle, window):
    assert wordle("status", "--mode", "nyt").out == "Times 1,719: not logged, streak 0\n"
    assert wordle("log", "2/6").out.endswith("won in 2. Your streak there is 1.\n")
    assert wordle("status", "--mode", "nyt").out == "Times 1,719: won 2/6, streak 1\n"
    assert json.loads(wordle("status", "--mode", "nyt", "--json").out) == {
        "puzzle": 1719, "date": "2026-03-04", "state": "won", "guesses": 2, "current_streak": 1,
        "yesterday_unfinished": False,
    }  # fmt: skip
    assert wordle("share", "--last").refused(1, "--mode nyt")
    assert wordle("share", "--mode", "nyt", "--last").out == "Wordle 1,719 2/6\n"
    assert wordle("share", "--mode", "nyt", "--review").refused(1, "without its guesses")
    assert json.loads(wordle("coach", "--json").out)["games"] == 0
    assert wordle("review", "--mode", "nyt").refused(1, "wordle log WORD... --on 1719")
    assert reviewable_games(window()) == []
    assert "replaces" not in wordle("log", "crane", "abide").out
    assert (stats(wordle), len(reviewable_games(window()))) == ((1, 1, 1, 1), 1)


def test_a_score_alone_follows_the_difficulty_setting(wordle, window):
    wordle("settings", "difficulty", "hard")
    wordle("log", "3")
    wordle("log", "3", "--normal", "--on", "yesterday")
    assert [game.share().score for game in window().times.games().values()] == ["3/6", "3/6*"]


def test_a_loss_with_no_answer_waits_for_it_before_the_coach_takes_it(wordle, window, log):
    wordle("log", *MISSES, "x")
    assert (stats(wordle), reviewable_games(window())) == ((1, 0, 0, 0), [])
    assert wordle("review", "--mode", "nyt").refused(1, "without its answer", "--answer WORD")
    log(1719, " ".join(MISSES), "abide")
    assert [game.answer for game in reviewable_games(window())] == ["abide"]


def test_your_own_results_in_a_chat_are_times_games_too(wordle, log):
    chat = "".join(
        f"3/3/26, 07:05 - {name}: Wordle {puzzle} 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩\n"
        for puzzle in range(1707, 1720)
        for name in ("Owl", "Fox")
    )
    wordle("settings", "name", "Owl")
    wordle("league", "add", "-", stdin=chat)
    assert stats(wordle) == (13, 13, 13, 13)
    assert wordle("share", "--mode", "nyt").out == "Wordle 1,719 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩\n"
    assert wordle("log", "5").refused(2, "You posted 2/6", "--replace")
    assert wordle("log", "--delete", "--on", "today").refused(2, "posted in a chat")
    log(1719, "crane sloth abide")
    assert json.loads(wordle("stats", "--mode", "nyt", "--json").out)["distribution"]["3"] == 1
    assert stats(wordle) == (13, 13, 13, 13)


def test_a_replacement_stands_over_a_fuller_result_however_often_that_comes_in(wordle, window):
    chat = "3/3/26, 07:05 - Owl: Wordle 1719 2/6*\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩\n"
    wordle("settings", "name", "Owl")
    wordle("league", "add", "-", stdin=chat)
    assert "It replaces the game of 2/6*" in wordle("log", "3", "--replace").out
    wordle("league", "add", "-", stdin=chat)
    assert "--replace" in wordle("import", "-", stdin="4 March\ncrane\nabide").out
    assert [each["result"] for each in json.loads(wordle("league", "results", "--json").out)] == [
        "3"
    ]
    assert wordle("log", "crane", "abide").refused(2, "logged already, as 3/6")
    wordle("import", "-", stdin="4 March\ncrane\nsloth\nabide")
    assert window().times.games()[1719].guesses == ("crane", "sloth", "abide")
    wordle("log", "--delete", "--on", "today")
    assert wordle("share", "--mode", "nyt").out.startswith("Wordle 1,719 2/6*")


def test_tomorrows_puzzle_is_refused_however_it_comes_in(wordle):
    assert wordle("log", "3", "--on", "tomorrow").refused(2, "1,720", "in the future")
    assert wordle("import", "-", stdin="Wordle 1,720 3/6").refused(2, "1,720", "in the future")


def test_six_guesses_with_no_answer_are_not_taken_for_a_win_in_silence(wordle):
    assert "If the last guess missed" in wordle("log", *MISSES).out
    report = wordle("import", "-", stdin="\n".join(["1 March", *MISSES])).out
    assert "Took 1 game of six guesses and no answer as won: puzzle 1716." in report
