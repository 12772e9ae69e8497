"""The patterns of some guesses against some candidates, and fast counts of their buckets."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.feedback import pattern_count
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.table import Table

# The search packs a pattern into a byte and a word into 32 bits, so it serves this length only.
LENGTH = CLASSIC.length
PATTERN_COUNT = pattern_count(LENGTH)

Indices = NDArray[np.intp]
Numbers = NDArray[np.int32]
Counts = NDArray[np.uint8]

# Up to this many lines, comparing every pair is quicker than marking each one's pattern.
_FEW_LINES = 48
_LINES_AT_ONCE = 4
_WORD_BITS = 32
_MOST_CELLS_INDEXED = 16_000_000


class Grid:
    """A pattern table with a line for each candidate and a column for each guess.

    This way round, every operation runs along thousands of adjacent bytes. `candidates` and
    `guesses` are word numbers in rising order, and every candidate is among the guesses.
    """

    def __init__(self, table: Table, candidates: Numbers, guesses: Numbers, budget: Budget) -> None:
        self.table = table
        self.candidates = candidates
        self.guesses = guesses
        self.own_columns = guesses.searchsorted(candidates)
        self.index: BucketIndex | None = None
        self._budget = budget

    def part(self, lines: Indices, columns: Indices) -> "Grid":
        table = np.empty((len(lines), len(columns)), dtype=np.uint8)
        for chunk in _chunks(len(lines), 256):
            self._budget.spend(20 + table[chunk].size // 800)
            table[chunk] = self.table.take(lines[chunk], axis=0).take(columns, axis=1)
        return Grid(table, self.candidates[lines], self.guesses[columns], self._budget)

    def build_index(self) -> None:
        """Pay for about three counts of the whole grid, to make every later count far quicker."""
        if self.table.size <= _MOST_CELLS_INDEXED:
            seen = self._patterns_seen(np.arange(len(self.table)))
            self.index = BucketIndex(self.table, seen, self._budget)

    def bucket_counts(self, lines: Indices) -> Counts:
        """How many buckets each guess makes of `lines`."""
        if self.index:
            return self.index.bucket_counts(lines)
        if len(lines) <= _FEW_LINES:
            return len(lines) - _column_sums(self._repeats(lines))
        return _column_sums(self._patterns_seen(lines))

    def _repeats(self, lines: Indices) -> Counts:
        """1 wherever a line has the same pattern as an earlier one."""
        count = len(lines)
        self._budget.spend(15 + 4 * count + count * (count + 8) * len(self.guesses) // 25_000)
        table = self.table.take(lines, axis=0)
        repeats: NDArray[np.bool_] = table[1:] == table[:-1]
        for gap in range(2, count):
            repeats[gap - 1 :] |= table[gap:] == table[:-gap]
        return repeats.view(np.uint8)

    def _patterns_seen(self, lines: Indices) -> Counts:
        """For each pattern and guess, 1 if any of `lines` has it."""
        seen = np.zeros((PATTERN_COUNT, len(self.guesses)), dtype=np.uint8)
        for chunk in _chunks(len(lines), _LINES_AT_ONCE):
            cells = _cells(self.table.take(lines[chunk], axis=0))
            self._budget.spend(15 + cells.size // 400)
            seen.ravel()[cells] = 1
        return seen


class BucketIndex:
    """Each guess's buckets, a bit for each, so that counting those of any lines is an OR.

    A line's mask has a 32-bit word for every guess, then one more for each guess with over 32
    buckets, and so on. The one bit set for a guess is the bucket that the line falls in.
    """

    def __init__(self, table: Table, seen: Counts, budget: Budget) -> None:
        self._budget = budget
        counts = _column_sums(seen)
        firsts = range(0, int(counts.max()), _WORD_BITS)
        self._columns = [np.flatnonzero(counts > first) for first in firsts]
        columns = np.concatenate(self._columns)
        first_bits = np.repeat(np.array(firsts, np.uint8), [len(run) for run in self._columns])
        bucket_numbers = _running_sums(seen) - seen
        self._masks: list[NDArray[np.uint32]] = []
        for chunk in _chunks(len(table), _LINES_AT_ONCE):
            bits = bucket_numbers.take(_cells(table[chunk])).take(columns, axis=1) - first_bits
            budget.spend(20 + bits.size // 300)
            # A bucket that belongs in another word gives a shift of 32 or more, and so no bit.
            self._masks.extend(np.uint32(1) << bits)

    def bucket_counts(self, lines: Indices) -> Counts:
        mask = np.zeros_like(self._masks[0])
        self._budget.spend(20 + (len(lines) + 8) * (len(mask) + 2000) // 4000)
        for line in lines.tolist():
            mask |= self._masks[line]
        bits: Counts = np.bitwise_count(mask)
        start = len(self._columns[0])
        counts = bits[:start]
        for columns in self._columns[1:]:
            counts[columns] += bits[start : start + len(columns)]
            start += len(columns)
        return counts


def _cells(patterns: Table) -> Indices:
    """Where each pattern falls in a flattened table of every pattern by every guess."""
    cells = patterns.astype(np.intp)
    cells *= patterns.shape[1]
    cells += np.arange(patterns.shape[1])
    return cells


def _column_sums(ones: Counts) -> Counts:
    sums: Counts = np.add.reduce(ones, dtype=np.uint8)
    return sums


def _running_sums(ones: Counts) -> Counts:
    """`cumsum` down the columns, which NumPy itself does a byte at a time."""
    sums = ones.copy()
    for above, line in pairwise(sums):
        line += above
    return sums


def _chunks(count: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, count, size))
