import subprocess
import sys

import wordle_tui

RELEASED = {
    "Difficulty", "Game", "GuessError", "Mark", "Pattern", "Row",
    "daily_answer", "puzzle_date", "puzzle_number", "score",
}  # fmt: skip


def test_every_released_name_is_still_offered():
    assert set(wordle_tui.__all__) >= RELEASED
    assert all(hasattr(wordle_tui, name) for name in wordle_tui.__all__)


def test_importing_loads_nothing_heavy_and_writes_nothing(home):
    script = "import sys, wordle_tui; print({'textual', 'numpy', 'sqlite3'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
    assert not home.exists()
