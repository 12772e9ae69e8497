"""The table of ranked guesses, as plain text so that `wordle solve` need not load Rich."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordle_tui.solver.entropy import Suggestion

_GUESS = "Guess"
LEGEND = "Left: the words expected to remain. Worst: the most that could."


def suggestion_heading(length: int) -> str:
    return f"{_GUESS:{length}}  Bits    Left  Worst  Could win"


def suggestion_line(suggestion: "Suggestion") -> str:
    figures = f"{suggestion.bits:6.2f}{suggestion.expected_left:8.1f}{suggestion.worst_case:7}"
    could_win = "yes" if suggestion.is_candidate else "no"
    return f"{suggestion.word.upper():{len(_GUESS)}}{figures}  {could_win}"
