"""Searching ever wider until the result is proven or the budget is spent."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.cost import Tree
from wordle_tui.solver.optimal.position import Position
from wordle_tui.solver.optimal.search import EXHAUSTIVE, Search

_WIDTHS = (3, 10, 30, EXHAUSTIVE)


class Finding(NamedTuple):
    tree: Tree
    proven: bool


def widen(positions: Sequence[Position], budget: Budget, seconds: float) -> list[Finding]:
    """The best strategy found for each position. The first pass, one guess wide, always ends."""
    search = Search(budget, width=1)
    trees = [search.settle(position) for position in positions]
    with budget.in_all(seconds):
        for width in _WIDTHS:
            search.width = width
            for position in positions:
                search.settle(position)
    notes = [search.note(position) for position in positions]
    return [
        Finding(note.best or tree, note.proven) for note, tree in zip(notes, trees, strict=True)
    ]
