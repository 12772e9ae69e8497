import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.games import ANSWER, daily, win_daily
from tests.support.terminal import WORDLE, Terminal
from wordle_tui.cli.history import history_for_playing
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import puzzles
from wordle_tui.play.statistics import streaks_for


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


def test_a_game_that_was_never_saved_can_be_imported_from_its_copy(blocked, wordle, window):
    [copy] = re.findall(r"A copy is in (.+\.json)", wordle(stdin=f"fuzzy\n{ANSWER}\n").err)
    blocked.unlink()
    wordle("import", copy)
    assert daily(window()).record.guesses == ("fuzzy", ANSWER)
    assert streaks_for(window(), CLASSIC) == (1, 1)


def test_the_next_guess_saves_the_earlier_ones_too(blocked, window):
    session = daily(window(), "fuzzy")
    assert session.history.store.error
    blocked.unlink()
    session.guess("jiffy")
    assert session.history.store.error is None
    assert daily(window()).record.guesses == ("fuzzy", "jiffy")


def test_leaving_tries_once_more(blocked, window):
    with history_for_playing() as history:
        win_daily(history)
        history.preferences.change("theme", "light")
        blocked.unlink()
    assert (streaks_for(window(), CLASSIC), window().settings.theme) == ((1, 1), "light")


@pytest.mark.parametrize("permissions", [0o444, 0o000], ids=oct)
def test_a_file_without_permissions_is_left_alone(window, permissions):
    # Outside pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        daily(window(folder), "fuzzy")
        stats = folder / "stats.sqlite3"
        before = stats.read_bytes()
        folder.chmod(0o555)
        stats.chmod(permissions)
        user = os.geteuid()
        os.seteuid(user or 65534)  # Root may write anywhere, so it plays as nobody.
        try:
            session = daily(window(folder), "jiffy")
        finally:
            os.seteuid(user)
        stats.chmod(0o644)
        assert (session.record.guesses[-1], stats.read_bytes()) == ("jiffy", before)
        assert session.history.store.error.cause in (
            "the file is read-only",
            "the file can't be opened",
        )


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize("view", [[], ["--plain"]], ids=["app", "line mode"])
def test_a_signal_gets_a_last_try_at_saving(blocked, window, number, view):
    with Terminal([*WORDLE, "play", code_for("abide"), *view]) as terminal:
        terminal.wait_for("Not saving")
        terminal.send("crane\r")
        terminal.wait_for("Row 1" if view else terminal.rows_turned)
        blocked.unlink()
        terminal.child.kill(number)
        assert terminal.finish() == 128 + number
    assert puzzles.challenge(window(), "abide").guesses == ("crane",)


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
    assert outcome.returncode == 0
    assert "2/6" in outcome.stdout
    assert "Not saving" in outcome.stderr
    assert (window().notices.unseen(), len(window().results(Mode.DAILY, CLASSIC))) == (
        [],
        history_exists,
    )
