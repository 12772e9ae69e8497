"""What the board and `wordle status` load. Each module that they can do without costs time."""

import re
import subprocess
import sys

import pytest

from tests.support.sample_history import fill
from tests.support.terminal import Terminal

# With this option, Python names on standard error each module that it imports.
TRACED_WORDLE = (sys.executable, "-v", "-m", "wordle_tui")

NEEDED_BY_NEITHER = """
    numpy ssl
    wordle_tui.analysis wordle_tui.engine.shares wordle_tui.engine.times_game
    wordle_tui.play.clipboard wordle_tui.play.packs wordle_tui.play.saved_records
    wordle_tui.play.times wordle_tui.storage.contents wordle_tui.storage.records
    wordle_tui.storage.recovery wordle_tui.storage.rows wordle_tui.storage.tables
    wordle_tui.text.share
"""
NOT_FOR_THE_BOARD = """
    click pkgutil shlex
    wordle_tui.drawing.how_to_play wordle_tui.features.game.line_mode
    wordle_tui.features.game.screens.dialogs wordle_tui.features.game.screens.result_card
    wordle_tui.features.game.screens.panel_cards
    wordle_tui.ui.dialog wordle_tui.ui.menu wordle_tui.ui.widgets.picker
"""
NOT_FOR_STATUS = "asyncio rich textual wordle_tui.drawing wordle_tui.play.session wordle_tui.ui"


@pytest.fixture(autouse=True)
def returning_player(home):
    fill(home, [])


def imported(trace):
    return set(re.findall(r"^import '(\S+)'", trace, re.MULTILINE))


def features_of(modules):
    return {name.split(".")[2] for name in modules if name.startswith("wordle_tui.features.")}


def test_the_first_frame_loads_only_the_board(tmp_path):
    trace = tmp_path / "imports.txt"
    with Terminal(("sh", "-c", 'exec "$@" 2>"$0"', str(trace), *TRACED_WORDLE)) as terminal:
        terminal.wait_for("Menu")
        modules = imported(trace.read_text())
    assert features_of(modules) == {"game"}
    assert not modules.intersection(NEEDED_BY_NEITHER.split())
    assert not modules.intersection(NOT_FOR_THE_BOARD.split())


def test_status_loads_no_screen_and_no_other_command():
    done = subprocess.run([*TRACED_WORDLE, "status"], capture_output=True, text=True, check=True)
    modules = imported(done.stderr)
    assert features_of(modules) == {"stats"}
    assert not modules.intersection(NEEDED_BY_NEITHER.split())
    assert not modules.intersection(NOT_FOR_STATUS.split())
