"""The patterns of some guesses against some candidates, and fast counts of their buckets."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.feedback import PATTERN_COUNT
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.table import Table

Indices = NDArray[np.intp]
Counts = NDArray[np.uint8]

# Comparing every pair of candidates beats marking each one's pattern, up to these many.
_FEW_TO_COMPARE = 48
_FEW_TO_LOOK_UP = 96
_MOST_CLASH_BYTES = 200 << 20
_CELLS_A_STEP = 400


class Grid:
    """A table with a line for each candidate and a column for each guess.

    This way round, every operation runs along thousands of adjacent bytes. `guesses` holds each
    column's word number, in rising order, and includes the word of every line.
    """

    def __init__(self, table: Table, candidates: Indices, guesses: Indices, budget: Budget) -> None:
        self.table = table
        self.guesses = guesses
        self.candidates: list[int] = candidates.tolist()
        self.own_columns = guesses.searchsorted(candidates)
        self._budget = budget
        self._clashes: NDArray[np.uint64] | None = None

    def part(self, lines: Indices, columns: Indices) -> "Grid":
        self._budget.spend(20 + len(lines) * len(columns) // 1000)
        table = self.table.take(lines, axis=0).take(columns, axis=1)
        candidates = self.guesses[self.own_columns[lines]]
        return Grid(table, candidates, self.guesses[columns], self._budget)

    @property
    def is_indexed(self) -> bool:
        return self._clashes is not None

    def index_clashes(self) -> None:
        """Note, for each pair of candidates, which guesses put both in one bucket: a bit a guess.

        This costs as much as counting the buckets of the whole grid a few times, and then makes
        counting those of any few lines several times faster.
        """
        count, guesses = self.table.shape
        shape = (_pairs_among(count), -(-guesses // 64))
        if shape[0] * shape[1] * 8 > _MOST_CLASH_BYTES:
            return
        clashes = np.zeros(shape, dtype=np.uint64)
        as_bytes = clashes.view(np.uint8)[:, : -(-guesses // 8)]
        for line in range(1, count):
            self._budget.spend(5 + line * guesses // 10_000)
            same = self.table[:line] == self.table[line]
            as_bytes[_pairs_among(line) : _pairs_among(line + 1)] = np.packbits(same, axis=1)
        self._clashes = clashes

    def bucket_counts(self, lines: Indices) -> Counts:
        """How many buckets each guess makes of two or more lines, given in rising order."""
        count, guesses = len(lines), len(self.guesses)
        if self._clashes is not None and count <= _FEW_TO_LOOK_UP:
            self._budget.spend(25 + count * (count + 32) * guesses // 100_000)
            return count - self._repeats_looked_up(lines, self._clashes)
        if count <= _FEW_TO_COMPARE:
            self._budget.spend(15 + 4 * count + count * (count + 8) * guesses // 25_000)
            return count - self._repeats_compared(lines)
        return self._patterns_marked(lines)

    def _repeats_looked_up(self, lines: Indices, clashes: NDArray[np.uint64]) -> Counts:
        later, earlier, starts = _pairs(len(lines))
        pairs = _FIRST_PAIR[lines][later] + lines[earlier]
        repeats = np.bitwise_or.reduceat(clashes.take(pairs, axis=0), starts)
        return _column_sums(np.unpackbits(repeats.view(np.uint8), axis=1, count=len(self.guesses)))

    def _repeats_compared(self, lines: Indices) -> Counts:
        table = self.table.take(lines, axis=0)
        repeats = table[1:] == table[:-1]
        for gap in range(2, len(lines)):
            repeats[gap - 1 :] |= table[gap:] == table[:-gap]
        return _column_sums(repeats.view(np.uint8))

    def _patterns_marked(self, lines: Indices) -> Counts:
        guesses = len(self.guesses)
        seen = np.zeros(guesses * PATTERN_COUNT, dtype=np.uint8)
        offsets = np.arange(guesses) * PATTERN_COUNT
        for start in range(0, len(lines), 16):
            self._budget.spend(8 + 16 * guesses // _CELLS_A_STEP)
            seen[self.table.take(lines[start : start + 16], axis=0) + offsets] = 1
        return _column_sums(seen.reshape(guesses, PATTERN_COUNT).T)


def _column_sums(bits: Counts) -> Counts:
    sums: Counts = np.add.reduce(bits, dtype=np.uint8)
    return sums


def _pairs_among(count: int) -> int:
    return count * (count - 1) // 2


_FIRST_PAIR = np.arange(4000) * (np.arange(4000) - 1) // 2


@cache
def _pairs(count: int) -> tuple[Indices, Indices, Indices]:
    """Every pair of `count` things, grouped by the later one, and where each group starts."""
    later, earlier = np.tril_indices(count, -1)
    return later, earlier, np.arange(count - 1).cumsum()
