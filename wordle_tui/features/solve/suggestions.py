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
LEGEND = "Left: the words expected to remain. Worst: the most that could."


def suggestion_heading(length: int) -> str:
    return f"{_GUESS:{length}}  Bits    Left  Worst  Could win"


def suggestion_line(suggestion: "Suggestion") -> str:
    figures = f"{suggestion.bits:6.2f}{suggestion.expected_left:8.1f}{suggestion.worst_case:7}"
    could_win = "yes" if suggestion.is_candidate else "no"
    return f"{capitals(suggestion.word):{len(_GUESS)}}{figures}  {could_win}"


def plain_effect(suggestion: "Suggestion", width: int) -> str:
    """Say what a guess does, in words that need no legend. The worst case is told if it fits."""
    average, worst = suggestion.expected_left, suggestion.worst_case
    could_win = ", could win" if suggestion.is_candidate else ""
    if average == worst:
        return f"leaves {worst:,}{could_win}"
    leaves = f"leaves about {average:,.{int(average < 10)}f}"
    if width >= len("leaves about 999, 999 at worst, could win"):
        leaves += f", {worst:,} at worst"
    return leaves + could_win


def reason_to_play(suggestion: "Suggestion", positions: Sequence[Position]) -> str:
    """Say what a suggestion can win, and how far it narrows the words down."""
    word, several = suggestion.word, len(positions) > 1
    boards = {n: p.candidates for n, p in enumerate(positions, 1) if p.candidates and not p.solved}
    could_solve = [number for number, candidates in boards.items() if word in candidates]
    where = f" on board {and_list([str(n) for n in could_solve], 'or')}" if several else ""
    if len(could_solve) == len(boards) > 1:
        where = " on any board"
    if could_solve and len(boards[could_solve[0]]) == 1:
        free = " Play it now: its colours help the other boards." if len(boards) > 1 else ""
        return f"It is the only word left{where}.{free}"
    if could_solve and rows_left(positions) <= len(boards):
        return f"It could be the answer{where}, and there is no row to spare."
    total = sum(map(len, boards.values()))
    effect = (
        f"it should leave about {round(suggestion.expected_left):,} of the "
        f"{total:,} words, and {suggestion.worst_case:,} at worst"
    )
    if round(suggestion.expected_left) in (len(boards), suggestion.worst_case):
        effect = f"it will leave {suggestion.worst_case:,} of the {total:,} words at most"
    if suggestion.worst_case == len(boards):
        effect = f"its colours will tell you {'every' if len(boards) > 1 else 'the'} word"
    if could_solve:
        return f"It could be the answer{where}, and {effect}."
    tested = [
        capitals(letter)
        for letter in dict.fromkeys(word)
        if any(0 < sum(letter in each for each in words) < len(words) for words in boards.values())
    ]
    # Among many words every letter tells something, and a trap's own warning names the letters.
    is_trap = not several and trap_shape(boards[1])
    tests = (
        f"It tests {and_list(tested)}. " if tested and total <= _FEW_WORDS and not is_trap else ""
    )
    return f"{tests}It isn't one of the words left, but {effect}."
