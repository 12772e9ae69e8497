"""Which guesses look best. Nothing here affects a proof, only how soon it ends."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordle_tui.solver.optimal.grid import Indices
from wordle_tui.solver.optimal.position import WIN, Position
from wordle_tui.solver.table import bucket_sizes

_SHORTLIST_PER_PLACE = 8


def most_promising(position: Position, columns: Indices, width: int) -> Indices:
    """The `width` of `columns` whose buckets look cheapest. They come in order of their floors."""
    shortlist = columns[: 20 + width * _SHORTLIST_PER_PLACE]
    sizes = bucket_sizes(position.grid.table[position.lines, shortlist[:, None]])
    sizes[:, WIN] = 0
    likely = _typical_totals()[sizes].sum(axis=1)
    return shortlist[likely.argsort(kind="stable")[:width]]


@cache
def _typical_totals() -> NDArray[np.int64]:
    m = np.arange(1 << 15)
    t = np.maximum(
        2 * m - 1 + 0.15 * np.maximum(m - 2, 0), m * (1.36 + 0.2 * np.log2(np.maximum(m, 1)))
    )
    t[:2] = 0, 1
    return (t * 100).astype(int)
