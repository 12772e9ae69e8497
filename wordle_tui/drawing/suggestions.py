"""The table of ranked guesses, as plain text so that `wordle solve` need not load Rich."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordle_tui.solver.entropy import Suggestion

_GUESS = "Guess"
LEGEND = "Left: the words expected to remain. Worst: the most that could."


def suggestion_heading(length: int) -> str:
    return f"{_GUESS:{length}}  Bits    Left  Worst  Could win"


def suggestion_line(each: "Suggestion") -> str:
    figures = f"{each.bits:6.2f}{each.expected_left:8.1f}{each.worst_case:7}"
    return f"{each.word.upper():{len(_GUESS)}}{figures}  {'yes' if each.is_candidate else 'no'}"
