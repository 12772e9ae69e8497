"""How many more guesses the strategy for several boards needs, on average.

A **deal** is one way to give each board a different answer from its candidates. With few deals,
the strategy plays them all. With many, a formula stands in for the rest of the game.
"""

from collections import Counter
from functools import cache
from itertools import product
from math import perm, prod

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.feedback import pattern_count
from wordle_tui.solver.multi_board import Boards, BoardStrategy, Candidates, sure_words

MAX_BOARDS = 4
THOUSANDTHS = 1000
# The formula: a game's guesses that solve no board are the sum of each board's `size_terms` times
# these weights, in thousandths. There is a line for each number of boards, with a pair for each
# board from the smallest. `python -m scripts.board_weights` fits them to simulated games.
WEIGHTS = (
    ((746, 146),),
    ((240, 73), (768, 81)),
    ((243, 27), (319, 24), (524, 92)),
    ((325, 1), (171, 70), (341, -11), (427, 73)),
)

_MAX_DEALS_PLAYED = 5000
# The formula is averaged over an evenly spread sample of deals, a lattice, with no randomness.
_LATTICE_POINTS, _LATTICE_STRIDES = 4093, (1, 1397, 3341, 1357)


class Estimator:
    """Estimates of the guesses left. A lost game counts as one guess more than it has rows."""

    def __init__(self, strategy: BoardStrategy) -> None:
        self._strategy = strategy
        self._buckets = cache(strategy.buckets)
        self._total = cache(self._strategy_total)

    def guesses_left(self, boards: Boards, rows_left: int, guess: str) -> float:
        """Return the expected guesses left, playing `guess` now and the strategy after it."""
        if rows_left < len(boards):
            return rows_left + 1
        if (deals := _deal_count(boards)) <= _MAX_DEALS_PLAYED:
            return self._total_with_guess(boards, rows_left, guess) / deals
        return self._by_formula(boards, rows_left, guess)

    def _strategy_total(self, boards: Boards, rows_left: int) -> int:
        """Return the guesses that the strategy takes, summed over every deal."""
        deals = _deal_count(boards)
        if rows_left < len(boards):
            return deals * (rows_left + 1)
        if deals <= 1:
            return deals * len(boards)
        return self._total_with_guess(
            boards, rows_left, self._strategy.best_guess(boards, rows_left)
        )

    def _total_with_guess(self, boards: Boards, rows_left: int, guess: str) -> int:
        """Return the guesses summed over every deal, playing `guess` and then the strategy."""
        total, solved = _deal_count(boards), (guess,)
        for outcome in product(*(self._buckets(guess, words) for words in boards)):
            if outcome.count(solved) < 2:
                unsolved = sorted(words for words in outcome if words != solved)
                total += self._total(tuple(unsolved), rows_left - 1)
        return total

    def _by_formula(self, boards: Boards, rows_left: int, guess: str) -> float:
        """Estimate from the candidates that remain once `guess` and every sure word is played."""
        played = {guess, *sure_words(boards)}
        points = np.arange(_LATTICE_POINTS)
        sizes = np.zeros((_LATTICE_POINTS, MAX_BOARDS), dtype=np.int64)
        dealt: list[NDArray[np.int64]] = []
        distinct = np.ones(_LATTICE_POINTS, dtype=bool)
        for board, words in enumerate(boards):
            answers = points * _LATTICE_STRIDES[board] % _LATTICE_POINTS * len(words)
            answers //= _LATTICE_POINTS
            for other_words, other_answers in zip(boards, dealt, strict=False):
                if other_words == words:  # Two boards share all their candidates, or none.
                    distinct &= answers != other_answers
            dealt.append(answers)
            sizes[:, board] = self._sizes_after(played, words)[answers]
        sizes = np.sort(sizes[distinct], axis=1)
        unsolved, unit = np.count_nonzero(sizes, axis=1), THOUSANDTHS**2
        misses = (size_terms(sizes) * _padded_weights()[unsolved]).sum(axis=(1, 2))
        guesses = np.minimum((len(played) + unsolved) * unit + misses, (rows_left + 1) * unit)
        return int(guesses.sum()) / (len(guesses) * unit)

    def _sizes_after(self, played: set[str], words: Candidates) -> NDArray[np.int64]:
        """Return how many words each answer would leave on its board, or 0 if it is solved."""
        codes = np.zeros(len(words), dtype=np.int64)
        for guess in played:
            codes = codes * pattern_count(len(guess)) + self._strategy.patterns(guess, words)
        _, bucket_of, sizes = np.unique(codes, return_inverse=True, return_counts=True)
        return np.where([word in played for word in words], 0, sizes[bucket_of])


def size_terms(sizes: NDArray[np.int64]) -> NDArray[np.int64]:
    """Return the formula's two terms for each number of candidates n: 1 - 1/n and log2(n).

    The first is the chance that guessing a candidate misses. Both are in whole thousandths, so
    that sums of them are the same on every machine.
    """
    sizes = sizes.clip(1)
    terms = THOUSANDTHS * np.stack([1 - 1 / sizes, np.log2(sizes)], axis=-1)
    return np.asarray(terms.round(), dtype=np.int64)


@cache
def _padded_weights() -> NDArray[np.int64]:
    """Return `WEIGHTS` by number of boards, with zeros first for the solved ones."""
    return np.array([[(0, 0)] * (MAX_BOARDS - len(line)) + [*line] for line in ((), *WEIGHTS)])


def _deal_count(boards: Boards) -> int:
    return prod(perm(len(words), copies) for words, copies in Counter(boards).items())
