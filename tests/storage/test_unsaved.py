import resource
import subprocess
import sys

import pytest

from tests.helpers import ANSWER, daily, win_daily
from wordle_tui.cli.playing import playing
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.record import Mode


@pytest.fixture
def blocked(home):
    """A data folder that can't be written, even by root, until this file is removed."""
    home.write_text("in the way")
    return home


def test_the_game_goes_on_and_says_that_it_is_not_saving(blocked, wordle):
    outcome = wordle(stdin=f"fuzzy\n{ANSWER}\n")
    assert outcome.status == 0
    assert "Wordle TUI 63 2/6" in outcome.out
    assert "Streak 1" in outcome.out
    assert outcome.err.count("Not saving") == outcome.err.count("was not saved") == 1


def test_the_next_guess_saves_the_earlier_ones_too(blocked, window):
    play = daily(window(), "fuzzy")
    assert play.history.fault
    blocked.unlink()
    play.guess("jiffy")
    assert play.history.fault is None
    assert daily(window()).record.guesses == ("fuzzy", "jiffy")


def test_leaving_tries_once_more(blocked, window):
    with playing() as history:
        win_daily(history)
        history.change_setting("theme", "light")
        blocked.unlink()
    assert (window().streaks(), window().settings.theme) == ((1, 1), "light")


def test_an_unsaved_game_does_not_overwrite_a_saved_one(window, home, clock):
    daily(window(), "fuzzy")
    away = home.rename(home.with_name("away"))
    home.write_text("in the way")
    clock("2026-03-04 10:00")
    play = daily(window(), "vivid")
    home.unlink()
    away.rename(home)
    play.history.retry_saving()
    assert daily(window()).record.guesses == ("fuzzy",)


@pytest.mark.parametrize("history_exists", [False, True])
def test_a_full_disk_is_not_damage(window, home, history_exists):
    if history_exists:
        win_daily(window())
    outcome = subprocess.run(
        [sys.executable, "-m", "wordle_tui", "play", code_for("abide")],
        input="crane\nabide\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        capture_output=True,
        text=True,
    )
    assert (outcome.returncode, "2/6" in outcome.stdout) == (0, True)
    assert "Not saving" in outcome.stderr
    assert (window().notices(), len(window().results(Mode.DAILY))) == ([], history_exists)
