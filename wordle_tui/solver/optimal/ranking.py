"""A heuristic order for guesses. It affects how soon a proof ends, and never its result."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordle_tui.solver.optimal.node import Node
from wordle_tui.solver.table import Indices, bucket_sizes, row_blocks

_MIN_SHORTLIST = 20
_SHORTLIST_PER_RESULT = 8


def most_promising(node: Node, columns: Indices, count: int) -> Indices:
    """Return the `count` columns whose buckets look cheapest.

    Only the first of `columns` are examined, so sort them by the lower bound on their cost.
    """
    shortlist = columns[: _MIN_SHORTLIST + count * _SHORTLIST_PER_RESULT]
    grid, costs = node.grid, _typical_costs(node.count.bit_length())
    table = grid.table[node.lines, shortlist[:, None]]
    sizes = (
        bucket_sizes(table[rows], grid.length)
        for rows in row_blocks(len(table), grid.pattern_count)
    )
    # The last bucket is the win, which costs nothing more.
    estimates = np.concatenate([costs[block[:, :-1]].sum(axis=1) for block in sizes])
    order: Indices = estimates.argsort(kind="stable")
    return shortlist[order[:count]]


@cache
def _typical_costs(bits: int) -> NDArray[np.int64]:
    """Return the usual cost, in hundredths of a guess, of each bucket size under `2 ** bits`.

    That is 2m - 1 for m words, plus, from three words on, an excess per word that grows with log m.
    """
    sizes = np.arange(1, 1 << bits)
    excess = 10 * (sizes - 2).clip(0) * np.log2(sizes / 2)
    return np.append(0, 100 * (2 * sizes - 1) + excess.round().astype(np.int64))
