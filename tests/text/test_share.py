from dataclasses import replace

import pytest

from tests.support.games import MISSES
from wordle_tui import Difficulty
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.errors import BadInputError
from wordle_tui.play.settings import Settings
from wordle_tui.text.codes import find_code
from wordle_tui.text.share import share_text

GAME = GameRecord("id", Mode.DAILY, 1359, ("abide",), guesses=("crane", "abide"))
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


@pytest.mark.parametrize(
    "text",
    [
        "xcxt2pc", "XCXT2PC.", "`XCXT2PC`", "_XCXT2PC_", "Your code is XCXT2PC", "XCXT 2PC",
        "Play this: wordle play XCXT2PC", "challenge accepted? XCXT2PC, I said xcxt2pc!",
        "\u200eWordle TUI practice XCXT2PC 1/6\r\r🟩🟩🟩🟩🟩",
    ],
)  # fmt: skip
def test_the_one_valid_code_is_found_in_any_text(text):
    assert find_code(text) == "XCXT2PC"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Wordle TUI 359 1/6*\r\r🟩🟩🟩🟩🟩", "share text of a daily, which has no code.* 359"),
        ("Wordle TUI archive 12 X/6", "share text of an archive puzzle"),
        ("Wordle 1,234 1/6\r\r🟩🟩🟩🟩🟩", "share text with no code"),
        ("Wordle TUI practice XCXT2PD 1/6\r\r🟩🟩🟩🟩🟩", "'XCXT2PD' is not a valid code"),
        ("Your code is XCXT2PD.", "'XCXT2PD' is not a valid code"),
        ("XCXT2PCC", "7 characters"),
        (f"XCXT2PC or {code_for('crane')}", "several codes"),
        ("see you\r\rlater", "no code in 'see you later'"),
    ],
)
def test_a_text_without_one_code_is_told_what_it_is(text, reason):
    with pytest.raises(BadInputError, match=reason):
        find_code(text)
