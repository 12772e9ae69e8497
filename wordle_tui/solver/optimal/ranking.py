"""Which guesses look best. Nothing here affects a proof, only how soon it ends."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordle_tui.solver.optimal.node import Node
from wordle_tui.solver.table import Indices, bucket_sizes, row_blocks

_SHORTEST_SHORTLIST = 20
_SHORTLIST_PER_PLACE = 8


def most_promising(node: Node, columns: Indices, count: int) -> Indices:
    """The `count` columns whose buckets look cheapest. `columns` come lowest floor first."""
    shortlist = columns[: _SHORTEST_SHORTLIST + count * _SHORTLIST_PER_PLACE]
    grid, costs = node.grid, _typical_costs(node.count.bit_length())
    table = grid.table[node.lines, shortlist[:, None]]
    sizes = (
        bucket_sizes(table[rows], grid.length) for rows in row_blocks(len(table), grid.patterns)
    )
    # The last bucket is the win, which costs nothing more.
    likely = np.concatenate([costs[each[:, :-1]].sum(axis=1) for each in sizes])
    order: Indices = likely.argsort(kind="stable")
    return shortlist[order[:count]]


@cache
def _typical_costs(bits: int) -> NDArray[np.int64]:
    """For each size of bucket under `2 ** bits`, its usual cost in hundredths of a guess.

    That is 2m - 1, and for three or more an excess a word that grows with log m.
    """
    sizes = np.arange(1, 1 << bits)
    excess = 10 * (sizes - 2).clip(0) * np.log2(sizes / 2)
    return np.append(0, 100 * (2 * sizes - 1) + excess.round().astype(np.int64))
