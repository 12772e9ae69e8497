"""Searching ever wider until the result is proven or the budget is spent."""

from collections.abc import Sequence

from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.cost import LOSS
from wordle_tui.solver.optimal.position import Position
from wordle_tui.solver.optimal.search import EXHAUSTIVE, Note, Search

_WIDTHS = (3, 10, 30, EXHAUSTIVE)


def widen(positions: Sequence[Position], budget: Budget, seconds: float) -> list[Note]:
    """A note with a strategy for each position. The first pass, one guess wide, always ends."""
    search = Search(budget, width=1)
    for position in positions:
        search.settle(position)
    with budget.in_all(seconds):
        # A guarantee matters more than a few guesses saved, so it has first call on the budget.
        for search.width in _WIDTHS[:2]:
            for position in positions:
                if search.note(position).cost >= LOSS:
                    search.best_tree(position, LOSS)
        for search.width in _WIDTHS:
            for position in positions:
                search.settle(position)
    return [search.note(position) for position in positions]
