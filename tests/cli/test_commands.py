import json
import re

import pytest

from tests.support.games import ANSWER, MISSES, daily, win_daily
from wordle_tui import __version__, daily_answer, puzzle_date
from wordle_tui.engine.codes import code_for
from wordle_tui.main import COMMANDS

COMMAND_NAMES = [name for section in COMMANDS.values() for name in section]


@pytest.mark.parametrize("command", ["", *COMMAND_NAMES])
def test_every_help_page_has_an_example(wordle, command):
    outcome = wordle(*command.split(), "--help")
    assert outcome.status == 0
    assert f"Example: wordle {command}" in outcome.out


def test_the_help_groups_every_command_by_what_it_is_for_and_cuts_no_summary(wordle):
    text = wordle("--help").out
    assert "Get better:\n  review " in text
    assert all(f"\n  {name} " in text for name in COMMAND_NAMES)
    assert not re.search(r"[a-z]\.\.\.$", text, re.MULTILINE)


@pytest.mark.parametrize("command", [[], ["stats"], ["league", "add"]])
def test_help_is_a_command_too(wordle, command):
    assert wordle("help", *command) == wordle(*command, "--help")


def test_stats_points_to_the_times_when_that_has_the_only_games(wordle, window):
    assert wordle("stats").err == ""
    wordle("log", "3")
    assert "--mode nyt" in wordle("stats").err
    assert wordle("stats", "--json").err == ""
    daily(window(), ANSWER)
    assert wordle("stats").err == ""


def test_version(wordle):
    assert wordle("--version").out == f"wordle-tui {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--frob", "--frob"),
        ("frob", "No such command 'frob'. See"),
        ("help frob", "No such command"),
        ("stat", "Did you mean wordle stats?"),
        ("practise", "Did you mean wordle practice?"),
        ("--stats", "Did you mean wordle stats?"),
        ("--theme light", "Did you mean wordle settings theme?"),
        ("theme light", "Did you mean wordle settings theme?"),
        ("--length 9", "9 is too large. The most is 8."),
        ("solve --top -1", "-1 is too small. The least is 0."),
        ("--hard --ultra", "only one"),
        ("--hard stats", "doesn't take --hard"),
        ("practice --seed x", "--seed"),
        ("play", "CODE"),
        ("play ABCDEFG", "not a valid code"),
        ("play \x1b[31m", "\\x1b[31m"),
        ("challenge xxxxx", "Not in word list"),
        ("archive tomorrow", "future"),
        ("archive 03/02/2026", "ambiguous"),
        ("share 64", "future"),
        ("share 3 --last", "not both"),
        ("stats --mode weekly", "practice"),
        ("settings colour", "difficulty, theme, high-contrast, symbols, large-letters"),
        ("settings keyboard [bold]", "'[bold]' is not a choice for keyboard. Choose from: qwerty,"),
        ("import no\x1bfile", "no\\x1bfile"),
        ("solve crane", "not a clue"),
        ("solve crane=GBBBB cloth=BBBBB", "Row 1"),
        ("solve --green ght", "_IGHT"),
        ("words --answers missing.txt", "Can't read"),
        ("openers xxxxx", "not on the allowed list"),
        ("explain two", "five letters"),
        ("simulate --opener salet --prove", "--strategy optimal"),
        ("simulate --opener salet --tree no/where", "no folder"),
        ("review --guesses crane,abide,sloth --answer abide", "row 2"),
        ("review --guesses ,", "1 to 6"),
        ("review --hard", "needs --guesses"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(wordle, home, arguments, words):
    assert wordle(*arguments.split()).refused(2, words)
    assert not home.exists()


@pytest.mark.parametrize("command", ["--plain", "status", "share", "archive", "archive 3"])
def test_a_clock_before_puzzle_one_is_named(wordle, clock, command):
    clock("2025-06-01 12:00")
    assert wordle(*command.split()).refused(2, "Your clock says 2025-06-01")


def test_practice_needs_no_calendar(wordle, clock):
    clock("2025-06-01 12:00")
    assert "X/6" in wordle("practice", "--seed", 1, stdin="\n".join(MISSES)).out


@pytest.mark.parametrize("command", ["share", "review", "share --last", "review 5"])
def test_an_unfinished_game_is_neither_shared_nor_reviewed(wordle, window, command):
    daily(window(), "fuzzy")
    assert wordle(*command.split()).refused(1, "finished")


def test_share_finds_a_game_by_date_number_or_as_the_last(wordle, window):
    win_daily(window())
    wordle("archive", "12", stdin=daily_answer(puzzle_date(12)))
    wordle("settings", "high-contrast", "on")
    assert wordle("share").out == "Wordle TUI 63 1/6\n\n🟧🟧🟧🟧🟧\n"
    for which in (["12"], ["Jan", "12"], ["--last"]):
        assert wordle("share", *which).out.startswith("Wordle TUI archive 12 1/6\n")


def test_share_says_copied_only_when_the_clipboard_has_it(wordle, window, clipboard):
    text = win_daily(window()).share_text()
    assert "Copied" in wordle("share", "--copy").err
    assert clipboard.read_text() == text
    (clipboard.parent / "bin" / "xclip").write_text("#!/bin/sh\ncat > /dev/null < /dev/null\n")
    outcome = wordle("share", "--copy")
    assert outcome.status == 1
    assert outcome.out == f"{text}\n"
    assert "No clipboard" in outcome.err


def test_a_challenge_code_stands_alone_and_a_share_text_plays_it(wordle):
    assert wordle("challenge", "MOCHI") == wordle("challenge", stdin="mochi\n")
    assert wordle("challenge", "mochi") == (0, f"{code_for('mochi')}\n", "")
    wordle("play", f"Wordle TUI practice {code_for('mochi')} 3/6\n\n🟩🟩🟩🟩🟩", stdin="mochi")
    assert json.loads(wordle("stats", "--mode", "challenge", "--json").out)["won"] == 1


def test_stats_json(wordle, window):
    win_daily(window(), "fuzzy")
    assert json.loads(wordle("stats", "--json").out) == {
        "mode": "daily",
        "played": 1,
        "won": 1,
        "current_streak": 1,
        "max_streak": 1,
        "mean_guesses": 2,
        "distribution": {"1": 0, "2": 1, "3": 0, "4": 0, "5": 0, "6": 0, "X": 0},
    }
    assert json.loads(wordle("stats", "--json", "--mode", "archive").out)["current_streak"] == 0


@pytest.mark.parametrize(
    ("guesses", "state"), [([], "new"), (["fuzzy"], "playing"), ([ANSWER], "won"), (MISSES, "lost")]
)
def test_status_spoils_nothing_and_creates_nothing(wordle, window, home, guesses, state):
    daily(window(), *guesses)
    assert json.loads(wordle("status", "--json").out) == {
        "puzzle": 63,
        "date": "2026-03-04",
        "state": state,
        "guesses": len(guesses),
        "current_streak": int(state == "won"),
        "yesterday_unfinished": False,
    }
    line = wordle("status").out
    assert line.count("\n") == 1
    assert ANSWER not in line.lower()
    assert home.exists() == bool(guesses)


def test_a_setting_is_remembered_and_a_flag_is_for_one_game(wordle):
    wordle("settings", "difficulty", "HARD")
    assert "1/6\n" in wordle("--normal", stdin=ANSWER).out
    assert "ultra difficulty" in wordle("--ultra", "practice").out
    assert wordle("settings", "difficulty").out == "hard\n"
    assert "1/6*\n" in wordle("play", code_for("abide"), stdin="abide").out


def test_the_plain_calendar_names_the_days_played_and_no_future(wordle, window):
    win_daily(window(), "fuzzy")
    wordle("archive", "61", stdin="fuzzy")
    march = "March 2026, puzzles 60 to 63: 61 unfinished, 63 won in 2, 2 unplayed."
    assert wordle("archive").out.splitlines()[2] == march


def test_a_crash_report_hides_the_answer(wordle, monkeypatch):
    monkeypatch.setattr(
        "wordle_tui.features.game.line_mode.describe_last_guess", lambda *_: {}[ANSWER]
    )
    outcome = wordle(stdin="fuzzy")
    assert outcome.status == 1
    assert "KeyError" in outcome.err
    assert ANSWER not in outcome.err


def test_a_flag_may_come_before_any_command_that_takes_it(wordle):
    assert wordle("--length", 6, "words", "PLANE_").out.startswith("planet")
    assert "hard difficulty" in wordle("--hard", "review", "--guesses", "crane").out
