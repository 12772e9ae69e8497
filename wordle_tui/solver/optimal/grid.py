"""The patterns of some guesses against some candidates, and fast counts of their buckets."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.feedback import pattern_count
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.table import Indices, PatternTable

WordNumbers = NDArray[np.int32]
Flags = NDArray[np.uint8]
Counts = PatternTable
"""The number of buckets that each guess makes. It fits in the same dtype as a pattern code."""

# Up to this many lines, comparing every pair is quicker than flagging each one's pattern.
_MAX_PAIRWISE_LINES = 48
_LINES_AT_ONCE = 4
_SLOT_BITS = 32
_MAX_CELLS_INDEXED = 16_000_000
_MAX_CELLS_FLAGGED = 4_000_000
_ALL = slice(None)


class Grid:
    """A pattern table with a line for each candidate and a column for each guess.

    In this orientation, every operation runs along thousands of adjacent bytes. `candidates` and
    `guesses` are word numbers in rising order, and every candidate is among the guesses.
    Each `budget.spend` estimates the work beside it, in steps of about a microsecond.
    """

    def __init__(
        self,
        table: PatternTable,
        candidates: WordNumbers,
        guesses: WordNumbers,
        length: int,
        budget: Budget,
    ) -> None:
        self.table = table
        self.length = length
        self.pattern_count = pattern_count(length)
        self.candidates = candidates
        self.guesses = guesses
        self.candidate_columns = guesses.searchsorted(candidates)
        self.index: BucketIndex | None = None
        self._budget = budget

    def subgrid(self, lines: Indices, columns: Indices) -> "Grid":
        """Return a copy with only these lines and columns."""
        table = np.empty((len(lines), len(columns)), dtype=self.table.dtype)
        for chunk in _chunks(len(lines), 256):
            self._budget.spend(20 + table[chunk].size // 800)
            table[chunk] = self.table.take(lines[chunk], axis=0).take(columns, axis=1)
        return Grid(table, self.candidates[lines], self.guesses[columns], self.length, self._budget)

    def build_index(self) -> None:
        """Build a `BucketIndex`, unless the grid is too large.

        It costs about three calls of `bucket_counts` on every line, and speeds up all later calls.
        """
        if max(len(self.table), self.pattern_count) * len(self.guesses) <= _MAX_CELLS_INDEXED:
            seen = self._patterns_seen(np.arange(len(self.table)), _ALL)
            self.index = BucketIndex(self.table, seen, self._budget)

    def bucket_counts(self, lines: Indices) -> Counts:
        """Return how many buckets each guess makes of `lines`."""
        if self.index:
            return self.index.bucket_counts(lines)
        if len(lines) <= _MAX_PAIRWISE_LINES:
            return len(lines) - _column_sums(self._repeats(lines), np.dtype(np.uint8))
        # Every pattern of eight letters by every guess would not fit in memory at once.
        blocks = _chunks(len(self.guesses), _MAX_CELLS_FLAGGED // self.pattern_count)
        seen = (self._patterns_seen(lines, columns) for columns in blocks)
        return np.concatenate([_column_sums(block, self.table.dtype) for block in seen])

    def _repeats(self, lines: Indices) -> Flags:
        """Return 1 wherever a line has the same pattern as an earlier one."""
        count = len(lines)
        self._budget.spend(15 + 4 * count + count * (count + 8) * len(self.guesses) // 25_000)
        table = self.table.take(lines, axis=0)
        repeats: NDArray[np.bool_] = table[1:] == table[:-1]
        for gap in range(2, count):
            repeats[gap - 1 :] |= table[gap:] == table[:-gap]
        return repeats.view(np.uint8)

    def _patterns_seen(self, lines: Indices, columns: slice) -> Flags:
        """Return, for each pattern and guess, 1 if any of `lines` has it."""
        table = self.table[:, columns]
        seen = np.zeros((self.pattern_count, table.shape[1]), dtype=np.uint8)
        for chunk in _chunks(len(lines), _LINES_AT_ONCE * (len(self.guesses) // table.shape[1])):
            cells = _cells(table[lines[chunk]])
            self._budget.spend(15 + cells.size // 400)
            seen.ravel()[cells] = 1
        return seen


class BucketIndex:
    """A bit mask for each line, so that counting the buckets of any lines is an OR.

    A line's mask has a 32-bit slot for every guess, then one more for each guess with over 32
    buckets, and so on. The one bit set for a guess is the bucket that the line falls in.
    """

    def __init__(self, table: PatternTable, seen: Flags, budget: Budget) -> None:
        self._budget, self._dtype = budget, table.dtype
        counts = _column_sums(seen, table.dtype)
        slot_starts = range(0, int(counts.max()), _SLOT_BITS)
        self._columns = [np.flatnonzero(counts > first) for first in slot_starts]
        columns = np.concatenate(self._columns)
        first_bits = np.repeat(
            np.array(slot_starts, table.dtype), [len(run) for run in self._columns]
        )
        bucket_numbers = _running_sums(seen, table.dtype) - seen
        self._masks: list[NDArray[np.uint32]] = []
        for chunk in _chunks(len(table), _LINES_AT_ONCE):
            bits = bucket_numbers.take(_cells(table[chunk])).take(columns, axis=1) - first_bits
            budget.spend(20 + bits.size // 300)
            # A bucket that belongs in another slot gives a shift of 32 or more, and so no bit.
            self._masks.extend(np.uint32(1) << bits)

    def bucket_counts(self, lines: Indices) -> Counts:
        """Return how many buckets each guess makes of `lines`."""
        mask = np.zeros_like(self._masks[0])
        self._budget.spend(20 + (len(lines) + 8) * (len(mask) + 2000) // 4000)
        for line in lines.tolist():
            mask |= self._masks[line]
        bits: Counts = np.bitwise_count(mask).astype(self._dtype, copy=False)
        start = len(self._columns[0])
        counts = bits[:start]
        for columns in self._columns[1:]:
            counts[columns] += bits[start : start + len(columns)]
            start += len(columns)
        return counts


def _cells(patterns: PatternTable) -> Indices:
    """Return each pattern's index in a flattened table of every pattern by every guess."""
    cells = patterns.astype(np.intp)
    cells *= patterns.shape[1]
    cells += np.arange(patterns.shape[1])
    return cells


def _column_sums(flags: Flags, dtype: np.dtype[Any]) -> Counts:
    # NumPy adds bytes far faster than it widens them, so add 255 lines at a time: no overflow.
    first, *rest = (np.add.reduce(flags[rows], dtype=np.uint8) for rows in _chunks(len(flags), 255))
    sums: Counts = sum(rest, first.astype(dtype, copy=False))
    return sums


def _running_sums(flags: Flags, dtype: np.dtype[Any]) -> Counts:
    """Return `cumsum` down the columns, faster than NumPy, which goes a byte at a time."""
    sums = flags.astype(dtype)
    for above, line in pairwise(sums):
        line += above
    return sums


def _chunks(count: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, count, size))
