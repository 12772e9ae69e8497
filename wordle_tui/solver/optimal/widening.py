"""Searching ever wider until the result is proven or the budget is spent."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wordle_tui.solver.optimal.budget import Budget, OutOfBudgetError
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
    for position in positions:
        search.settle(position)
    budget.limit(seconds)
    with suppress(OutOfBudgetError):
        for search.width in _WIDTHS:
            for position in positions:
                search.settle(position)
    budget.restart()
    return [Finding(*search.known(position)) for position in positions]
