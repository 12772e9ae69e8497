"""The engine's hard and ultra rules, for many guesses at once.

A fact about a word is "it has this letter in this place" or "it has more than so many copies of
this letter", or the denial of either. A row's constraints are facts that a legal guess must have.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Mark, Pattern
from wordle_tui.solver.table import Letters

Constraints = int
"""A set of facts, one to a bit."""

Facts = NDArray[np.uint8]

_pattern = cache(Pattern.from_code)


def facts_of(letters: Letters, alphabet_size: int) -> Facts:
    """Return a packed bit array with a row for each fact and a bit for each word."""
    placed = letters.T[:, None, :] == np.arange(alphabet_size, dtype=np.uint8)[:, None]
    copies = placed.sum(axis=0, dtype=np.uint8)
    more_than = copies > np.arange(len(placed), dtype=np.uint8)[:, None, None]
    groups = (placed, more_than, ~placed, ~more_than)
    return np.concatenate(
        [np.packbits(group.reshape(-1, len(letters)), axis=1) for group in groups]
    )


@lru_cache(maxsize=1 << 16)
def constraints_of(guess: str, pattern: int, difficulty: Difficulty, letters: str) -> Constraints:
    """Return the constraints that a row puts on every later guess. `letters` is the alphabet."""
    if difficulty is Difficulty.NORMAL:
        return 0
    constraints, alphabet_size = 0, len(letters)
    # Where each group of facts begins, in the order of `facts_of`.
    counts, denied = len(guess) * alphabet_size, 2 * len(guess) * alphabet_size
    shown = dict.fromkeys(guess, 0)
    for place, mark in enumerate(_pattern(pattern, len(guess))):
        letter = letters.index(guess[place])
        placed = place * alphabet_size + letter
        one_more = counts + shown[guess[place]] * alphabet_size + letter
        if mark is not Mark.GRAY:
            constraints |= 1 << one_more
            shown[guess[place]] += 1
        if mark is Mark.GREEN:
            constraints |= 1 << placed
        elif difficulty is Difficulty.ULTRA:
            constraints |= 1 << denied + placed
    if difficulty is Difficulty.ULTRA:
        for char, copies in shown.items():
            if copies < guess.count(char):
                constraints |= 1 << denied + counts + copies * alphabet_size + letters.index(char)
    return constraints


def satisfying(constraints: Constraints, facts: Facts) -> NDArray[np.bool_]:
    """Return a mask of the words that meet every constraint, padded to a multiple of eight."""
    legal = np.bitwise_and.reduce(facts.take(list(_set_bits(constraints)), axis=0))
    return np.unpackbits(legal).view(np.bool_)


def _set_bits(constraints: Constraints) -> Iterator[int]:
    while constraints:
        bit = constraints.bit_length() - 1
        constraints ^= 1 << bit
        yield bit
