"""The strategy for several boards at once, which hints, the solver and reviews all follow."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordle_tui.solver.entropy import BIT, uncertainty_left
from wordle_tui.solver.table import PatternTable, pattern_table

Candidates = tuple[str, ...]
Boards = tuple[Candidates, ...]
"""The candidates of each board that is not solved yet."""

# A guess that solves a board is not wasted, which is worth about this many bits.
_BITS_FOR_A_WIN = 3
_CACHED_BOARDS = 512


class BoardStrategy:
    """A choice of guess for boards whose candidates are all among `candidates`.

    It plays a sure word if there is one, or the likeliest candidate if no row is to spare.
    Otherwise it takes the most bits over all the boards, with a bonus for the chance of solving
    one. A candidate may always be guessed, and ties keep the order of `guesses`.
    """

    def __init__(self, guesses: Sequence[str], candidates: Iterable[str]) -> None:
        self._columns = {word: column for column, word in enumerate(dict.fromkeys(candidates))}
        self._words = list(dict.fromkeys([*guesses, *self._columns]))
        self._indices = {word: index for index, word in enumerate(self._words)}
        self._table = pattern_table(self._words, list(self._columns))
        self._costs = lru_cache(_CACHED_BOARDS)(self._board_costs)

    def best_guess(self, boards: Boards, rows_left: int) -> str:
        urgent = sorted(self._indices[word] for word in _urgent_words(boards, rows_left))
        if len(urgent) == 1:
            return self._words[urgent[0]]
        costs = self._total_costs(boards)
        return self._words[min(urgent, key=costs.__getitem__) if urgent else costs.argmin()]

    def ranked_guesses(self, boards: Boards, rows_left: int) -> list[str]:
        """Return every useful guess, best first. With no row to spare, only a candidate is."""
        words = [self._words[n] for n in self._total_costs(boards).argsort(kind="stable").tolist()]
        if rows_left <= len(boards):
            chances = win_chances(boards)
            return sorted(filter(chances.__contains__, words), key=lambda word: -chances[word])
        return sorted(words, key=set(sure_words(boards)).__contains__, reverse=True)

    def patterns(self, guess: str, candidates: Candidates) -> PatternTable:
        """Return the pattern code that `guess`, which may be any letters, gets from each word."""
        if guess not in self._indices:
            return pattern_table([guess], candidates)[0, :]
        return self._table[self._indices[guess], [self._columns[word] for word in candidates]]

    def buckets(self, guess: str, candidates: Candidates) -> list[Candidates]:
        """Return the groups of candidates that would give `guess` the same pattern."""
        buckets = defaultdict(list)
        for word, code in zip(candidates, self.patterns(guess, candidates).tolist(), strict=True):
            buckets[code].append(word)
        return [tuple(words) for words in buckets.values()]

    def _total_costs(self, boards: Boards) -> NDArray[np.int64]:
        return sum(map(self._costs, boards[1:]), self._costs(boards[0]))

    def _board_costs(self, candidates: Candidates) -> NDArray[np.int64]:
        """Return the bits that each guess leaves on one board, less its bonus, in `BIT` units."""
        table = self._table.take([self._columns[word] for word in candidates], axis=1)
        costs = uncertainty_left(table, len(candidates[0]))
        costs[[self._indices[word] for word in candidates]] -= _BITS_FOR_A_WIN * BIT
        return costs // len(candidates)


def sure_words(boards: Boards) -> list[str]:
    """Return the words that are certain to solve a board.

    Answers differ, so if two boards have the same two candidates, both words are sure.
    """
    return [
        word for words, copies in Counter(boards).items() if len(words) <= copies for word in words
    ]


def win_chances(boards: Boards) -> dict[str, Fraction]:
    """Return each candidate's chance of solving a board."""
    chances: dict[str, Fraction] = {}
    for words, copies in Counter(boards).items():
        chances |= dict.fromkeys(words, min(Fraction(copies, len(words)), Fraction(1)))
    return chances


def _urgent_words(boards: Boards, rows_left: int) -> Sequence[str]:
    """Return the only words worth playing now, or nothing if any word may be."""
    # A sure word must be played some time, and what it shows is then free.
    if (sure := sure_words(boards)) or rows_left > len(boards):
        return sure
    chances = win_chances(boards)
    likeliest = max(chances.values())
    return [word for word, chance in chances.items() if chance == likeliest]
