import gc
import io
import os
import sys
import tempfile
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
import time_machine
from hypothesis import settings

from tests.support.pilot import Player
from wordle_tui.app import WordleApp
from wordle_tui.features.game.screens.game import GameScreen
from wordle_tui.main import run
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.solver.lists import custom_lists
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

# As in the game itself: Textual makes many objects, and collecting often slows every test.
gc.set_threshold(50_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for an animation or the disk."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True, scope="session")
def temporary_folder():
    """Gathers the game's temporary files, such as copies of unsaved games, and deletes them."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        Path(folder).chmod(0o711)  # One test plays as another user.
        patch.setenv("TMPDIR", folder)
        patch.setattr(tempfile, "tempdir", folder)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, in a terminal that does not depend on the real one."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDLE_TUI_HOME", str(folder))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "FORCE_COLOR", "DISPLAY", "WAYLAND_DISPLAY", "LINES", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    for name in ("STY", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")  # A first run offers the locale's language.
    # Over SSH with no display the game leaves the system clipboard alone, on every system.
    monkeypatch.setenv("SSH_CONNECTION", "test")
    return folder


@pytest.fixture
def clipboard(tmp_path, monkeypatch):
    """A file that stands in for the clipboard, behind a fake `xclip`."""
    if sys.platform != "linux" or "microsoft" in os.uname().release.lower():
        pytest.skip("only plain Linux finds its clipboard through PATH")
    store, tool = tmp_path / "clipboard.txt", tmp_path / "bin" / "xclip"
    tool.parent.mkdir()
    tool.write_text(f'#!/bin/sh\ncase "$*" in *-o*) cat "{store}";; *) cat > "{store}";; esac\n')
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tool.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("DISPLAY", "fake")
    return store


@pytest.fixture
def clock():
    """Sets the local time. It starts on the morning of puzzle 63."""
    with time_machine.travel(datetime(2026, 3, 4, 9, tzinfo=ZoneInfo("UTC")), tick=False) as trip:

        def set_to(time, zone="UTC"):
            trip.move_to(datetime.fromisoformat(time).replace(tzinfo=ZoneInfo(zone)))

        yield set_to


@pytest.fixture
def window(home, clock):
    """Opens the history as one more running copy of the game would."""
    return lambda folder=home: History(StatsFile(DataFolder(folder)), keep_unsaved=True)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def refused(self, status, *words):
        """Whether it failed with one line that has all these words, and no other output."""
        one_line = self.err.count("\n") == 1 and all(word in self.err for word in words)
        return self.status == status and one_line and not self.out


@pytest.fixture
def wordle(capsys, monkeypatch, clock):
    """Runs a command in this process."""

    def command(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        return Outcome(run([str(each) for each in arguments]), *capsys.readouterr())

    return command


@pytest.fixture(scope="session")
def reference():
    """The folder of published word lists and results."""
    folder = os.environ.get("WORDLE_REFERENCE_DIR")
    if not folder:
        pytest.skip("WORDLE_REFERENCE_DIR is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def original_lists(reference):
    return custom_lists(
        (reference / "answers-2315.txt").read_text().split(),
        (reference / "allowed-12972.txt").read_text().split(),
    )


@pytest.fixture
def launch(window):
    """Starts the app on a game, and gives a `Player` to use it."""

    @asynccontextmanager
    async def start(pick=puzzles.daily, size=(80, 24), *, animations="off", new=False):
        history = window()
        if not new:
            history.preferences.mark_welcomed()
            history.preferences.change("animations", animations)
        session = GameSession(history, pick(history))
        app = WordleApp(history, partial(GameScreen, session, at_launch=True))
        async with app.run_test(size=size, notifications=True) as pilot:
            await (player := Player(pilot)).press()
            yield player

    return start
