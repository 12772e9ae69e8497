"""Finds in bulk the guesses that lead to a trap: words that no legal guess can tell apart in time.

A hard-mode search would otherwise rule them out one at a time. As in `Grid`, a table has a line for
each candidate and a column for each guess.
"""

import numpy as np
from numpy.typing import NDArray

from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.node import Node
from wordle_tui.solver.table import Indices, PatternTable

# Outside these limits, the check is skipped.
_MIN_GUESSES = 8
_MAX_CANDIDATES = 64
_MAX_COMPARISONS = 2_000_000


def losing_guesses(node: Node, columns: Indices, budget: Budget) -> Indices:
    """Return some of the `columns` that cannot always win with three rows left.

    The last two rows win a bucket only if some guess tells all its words apart. So a guess loses if
    every guess that is legal now keeps some pair of its largest bucket together.
    """
    if len(columns) < _MIN_GUESSES or node.count > _MAX_CANDIDATES:
        return columns[:0]
    legal = np.flatnonzero(node.legal())
    comparisons = len(columns) * len(legal) * (1 + node.count**2 // 128)
    if comparisons > _MAX_COMPARISONS:
        return columns[:0]
    budget.spend(300 + comparisons // 400)
    table = node.grid.table[node.lines]
    first, second = np.triu_indices(node.count, 1)
    in_largest, splitters = _in_largest_bucket(table[:, columns]), table[:, legal]
    to_separate = _packed(in_largest[first] & in_largest[second])
    unseparated = _packed(splitters[first] == splitters[second])
    fails = np.zeros((len(columns), len(legal)), dtype=bool)
    for wanted, together in zip(to_separate, unseparated, strict=True):
        fails |= (wanted[:, None] & together) != 0
    losing: Indices = columns[fails.all(axis=1)]
    return losing


def _in_largest_bucket(table: PatternTable) -> NDArray[np.bool_]:
    """Return a mask of the lines that fall in each column's largest bucket."""
    sizes = (table[:, None] == table).sum(axis=0, dtype=np.uint8)
    inside: NDArray[np.bool_] = table == table[sizes.argmax(axis=0), np.arange(table.shape[1])]
    return inside


def _packed(pairs: NDArray[np.bool_]) -> NDArray[np.uint64]:
    """Return the same columns with every 64 lines packed into one integer."""
    padded = np.zeros((pairs.shape[1], -(-len(pairs) // 64) * 64), dtype=bool)
    padded[:, : len(pairs)] = pairs.T
    return np.ascontiguousarray(np.packbits(padded, axis=1).view(np.uint64).T)
