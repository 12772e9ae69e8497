"""Suggestions in words and figures, as plain text so that `wordle solve` need not load Rich."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordle_tui.lexicon import capitals
from wordle_tui.solver.buckets import trap_shape
from wordle_tui.solver.position import Position, rows_left
from wordle_tui.text.phrases import and_list

if TYPE_CHECKING:
    from wordle_tui.solver.entropy import Suggestion

_GUESS = "Guess"
_FEW_WORDS = 20


def legend(boards: int = 1) -> str:
    """Explain the columns of a table of suggestions, and its order."""
    order = "Most bits first" if boards == 1 else "Ranked by bits and the chance to solve a board"
    return (
        f"{order}. Each bit halves the words left.\n"
        "Left: the words expected to remain. Worst: the most that could."
    )


def board_label(number: int, boards: int) -> str:
    """Return the prefix for a line about one board, which is empty if it is the only one."""
    return f"Board {number}: " if boards > 1 else ""


def suggestion_heading(length: int) -> str:
    return f"{_GUESS:{length}}  Bits    Left  Worst  Could win"


def suggestion_line(suggestion: "Suggestion") -> str:
    figures = f"{suggestion.bits:6.2f}{suggestion.expected_left:8.1f}{suggestion.worst_case:7}"
    could_win = "yes" if suggestion.is_candidate else "no"
    return f"{capitals(suggestion.word):{len(_GUESS)}}{figures}  {could_win}"


def reason_to_play(suggestion: "Suggestion", positions: Sequence[Position]) -> str:
    """Say what a suggestion can win, and how far it narrows the words down."""
    word = suggestion.word
    boards = {n: p.candidates for n, p in enumerate(positions, start=1) if p.in_play}
    could_solve = [number for number, candidates in boards.items() if word in candidates]
    effect = _effect(suggestion, list(boards.values()))
    if not could_solve:
        # A trap's own warning names the letters.
        is_trap = len(positions) == 1 and trap_shape(boards[1])
        letters = [] if is_trap else _tested_letters(word, list(boards.values()))
        tests = f"It tests {and_list(letters)}. " if letters else ""
        return f"{tests}It isn't one of the words left, but {effect}."
    if len(positions) == 1:
        where = ""
    elif len(could_solve) == len(boards) > 1:
        where = " on any board"
    else:
        where = f" on board {and_list([str(number) for number in could_solve], 'or')}"
    if len(boards[could_solve[0]]) == 1:
        free = " Play it now: its colours help the other boards." if len(boards) > 1 else ""
        return f"It is the only word left{where}.{free}"
    if rows_left(positions) <= len(boards):
        return f"It could be the answer{where}, and there is no row to spare."
    return f"It could be the answer{where}, and {effect}."


def _effect(suggestion: "Suggestion", boards: Sequence[Sequence[str]]) -> str:
    """Say how many of the boards' candidates a suggestion leaves."""
    total, worst = sum(map(len, boards)), suggestion.worst_case
    average = round(suggestion.expected_left)
    if worst == len(boards):
        return f"its colours will tell you {'every' if len(boards) > 1 else 'the'} word"
    if average in (len(boards), worst):
        return f"it will leave {worst:,} of the {total:,} words at most"
    return f"it should leave about {average:,} of the {total:,} words, and {worst:,} at worst"


def _tested_letters(guess: str, boards: Sequence[Sequence[str]]) -> list[str]:
    """Return the letters of a guess that only some of a board's candidates have."""
    if sum(map(len, boards)) > _FEW_WORDS:  # Among many words, every letter tells something.
        return []
    return [
        capitals(letter)
        for letter in dict.fromkeys(guess)
        if any(0 < sum(letter in word for word in words) < len(words) for words in boards)
    ]
