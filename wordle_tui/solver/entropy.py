"""Ranking of guesses by the information that they are expected to give."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import log2

import numpy as np
from numpy.typing import NDArray

from wordle_tui.solver.table import PatternTable, bucket_runs, pattern_blocks, row_blocks

# Logarithms are whole numbers of this unit, so that equal entropies tie exactly.
BIT = 1 << 40
# Up to this many candidates, comparing them in pairs is quicker than counting every bucket.
_MAX_PAIRWISE = 64


@dataclass(frozen=True)
class Suggestion:
    """A guess, with measures of how well it splits the candidates."""

    word: str
    bits: float
    buckets: int
    expected_left: float
    worst_case: int
    is_candidate: bool


def rank(guesses: Sequence[str], candidates: Sequence[str]) -> list[str]:
    """Sort guesses by most bits. Ties go to a candidate, and then keep the order of `guesses`."""
    if not (guesses and candidates):
        return []
    left, could_win = _uncertainties(guesses, candidates), set(candidates)
    cannot_win = np.array([guess not in could_win for guess in guesses])
    return [guesses[index] for index in np.lexsort((cannot_win, left)).tolist()]


def assess(guesses: Sequence[str], candidates: Sequence[str]) -> list[Suggestion]:
    """Return a `Suggestion` for each guess, in the order given."""
    count, could_win = len(candidates), set(candidates)
    suggestions = []
    for rows, block in pattern_blocks(guesses, candidates) if guesses else ():
        sizes, row_starts = bucket_runs(block, len(guesses[0]))
        weights = _weights(count)
        figures = zip(
            guesses[rows],
            (
                (weights[count] - np.add.reduceat(weights[sizes], row_starts)) / (count * BIT)
            ).tolist(),
            np.add.reduceat(sizes > 0, row_starts).tolist(),
            (np.add.reduceat(sizes * sizes, row_starts) / count).tolist(),
            np.maximum.reduceat(sizes, row_starts).tolist(),
            strict=True,
        )
        suggestions += [Suggestion(*fields, fields[0] in could_win) for fields in figures]
    return suggestions


def uncertainty_left(table: PatternTable, length: int) -> NDArray[np.int64]:
    """Return, for each row, the sum over the candidates of log2 of their bucket's size.

    The result is in units of `BIT`. Less is better.
    """
    count = table.shape[1]
    if count > _MAX_PAIRWISE:
        weights = _weights(count)
        runs = (bucket_runs(table[rows], length) for rows in row_blocks(len(table), count))
        return np.concatenate(
            [np.add.reduceat(weights[sizes], row_starts) for sizes, row_starts in runs]
        )
    columns = np.ascontiguousarray(table.T)
    bucket_size = np.zeros(columns.shape, dtype=np.uint8)
    for column in columns:
        bucket_size += columns == column
    return np.asarray(_logarithms(_MAX_PAIRWISE).take(bucket_size).sum(axis=0))


def _uncertainties(guesses: Sequence[str], candidates: Sequence[str]) -> NDArray[np.int64]:
    blocks = pattern_blocks(guesses, candidates)
    return np.concatenate([uncertainty_left(block, len(guesses[0])) for _, block in blocks])


@cache
def _weights(largest: int) -> NDArray[np.int64]:
    """Return n * log2(n) for each n up to `largest`, in units of `BIT`."""
    return _logarithms(largest) * np.arange(largest + 1)


@cache
def _logarithms(largest: int) -> NDArray[np.int64]:
    """Return log2(n) for each n up to `largest`, in units of `BIT`.

    Each is summed over prime factors, so that log 6 is exactly log 2 + log 3.
    """
    logs = np.zeros(largest + 1, dtype=np.int64)
    for prime in range(2, largest + 1):
        if not logs[prime]:
            power = prime
            while power <= largest:
                logs[power::power] += round(log2(prime) * BIT)
                power *= prime
    return logs
