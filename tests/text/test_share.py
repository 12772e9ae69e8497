from dataclasses import replace

import pytest

from tests.helpers import MISSES
from wordle_tui import Difficulty
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.record import GameRecord, Hint, HintKind, Mode
from wordle_tui.play.settings import Settings
from wordle_tui.text.share import share_text

GAME = GameRecord("id", Mode.DAILY, 1359, "abide", guesses=("crane", "abide"))
HINT = Hint(HintKind.COUNT, 1)


@pytest.mark.parametrize(
    ("changes", "heading"),
    [
        ({}, "1359 2/6"),
        ({"difficulty": Difficulty.HARD}, "1359 2/6*"),
        ({"difficulty": Difficulty.ULTRA, "hints": (HINT,)}, "1359 2/6** (1 hint)"),
        ({"guesses": tuple(MISSES), "hints": (HINT, HINT)}, "1359 X/6 (2 hints)"),
        ({"mode": Mode.ARCHIVE, "puzzle": 12}, "archive 12 2/6"),
        ({"mode": Mode.PRACTICE, "puzzle": None}, f"practice {code_for('abide')} 2/6"),
        ({"mode": Mode.CHALLENGE, "puzzle": None}, f"challenge {code_for('abide')} 2/6"),
    ],
)
def test_the_heading_names_the_game_and_its_score(changes, heading):
    assert share_text(replace(GAME, **changes), "BYG").startswith(f"Wordle TUI {heading}\n\n")


@pytest.mark.parametrize(
    ("settings", "grid"),
    [
        (Settings(), "⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"),
        (Settings(theme="light"), "⬜⬜🟨⬜🟩\n🟩🟩🟩🟩🟩"),
        (Settings(high_contrast=True), "⬛⬛🟦⬛🟧\n🟧🟧🟧🟧🟧"),
    ],
)
def test_the_squares_follow_the_settings(settings, grid):
    assert share_text(GAME, settings.squares) == f"Wordle TUI 1359 2/6\n\n{grid}"
