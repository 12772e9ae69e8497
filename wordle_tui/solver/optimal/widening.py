"""Searching ever wider until the result is proven or the budget is spent."""

from collections.abc import Sequence

from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.cost import LOSS
from wordle_tui.solver.optimal.position import Position
from wordle_tui.solver.optimal.search import EXHAUSTIVE, Note, Search

_WIDTHS = (3, 10, 30, EXHAUSTIVE)
_GUARANTEE_WIDTHS = (6, 24)
# Without a firm deadline, the clock may run this many times over so that counted work decides,
_CLOCK_GRACE = 2
# and the work this many times over sooner than report that no sure win was found.
_GUARANTEE_GRACE = 3


def widen(
    positions: Sequence[Position], budget: Budget, seconds: float, *, firm: bool
) -> list[Note]:
    """A note with a strategy for each position. The first pass, one guess wide, always ends."""
    clock, overtime = (1, 1) if firm else (_CLOCK_GRACE, _GUARANTEE_GRACE)
    search = Search(budget, width=1)
    for position in positions:
        search.settle(position)
    # A guarantee matters more than a few guesses saved, so it has first call on the budget.
    with budget.in_all(seconds * overtime, seconds * overtime * clock):
        for search.width in _GUARANTEE_WIDTHS:
            for position in positions:
                if search.note(position).cost >= LOSS:
                    search.best_tree(position, LOSS)
    with budget.in_all(seconds, seconds * clock):
        for search.width in _WIDTHS:
            for position in positions:
                search.settle(position)
    return [search.note(position) for position in positions]
