"""The engine's hard and ultra rules, for many guesses at once.

A fact about a word is "it has this letter in this place" or "it has more than so many copies of
this letter", or the denial of either. A row demands some facts, and a legal guess has them all.
"""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Mark, Pattern
from wordle_tui.solver.optimal.grid import LENGTH, PATTERN_COUNT
from wordle_tui.solver.table import Letters

Demands = int
"""A set of facts, one to a bit."""

Facts = NDArray[np.uint8]

_ALPHABET = len(ascii_lowercase)
_COPIES = LENGTH * _ALPHABET
_DENIED = 2 * _COPIES
_PATTERNS = [Pattern.from_code(code, LENGTH) for code in range(PATTERN_COUNT)]


def facts_of(letters: Letters) -> Facts:
    """A row for each fact with a bit for each word."""
    placed = letters.T[:, None, :] == np.arange(_ALPHABET, dtype=np.uint8)[:, None]
    copies = placed.sum(axis=0, dtype=np.uint8)
    more_than = copies > np.arange(LENGTH, dtype=np.uint8)[:, None, None]
    facts = np.concatenate([placed, more_than, ~placed, ~more_than])
    return np.packbits(facts.reshape(-1, len(letters)), axis=1)


@lru_cache(maxsize=1 << 16)
def demands_of(guess: str, pattern: int, difficulty: Difficulty) -> Demands:
    """What a row demands of every later guess."""
    if difficulty is Difficulty.NORMAL:
        return 0
    demands = 0
    shown = dict.fromkeys(guess, 0)
    for place, mark in enumerate(_PATTERNS[pattern]):
        letter = ord(guess[place]) - ord("a")
        placed = place * _ALPHABET + letter
        one_more = _COPIES + shown[guess[place]] * _ALPHABET + letter
        if mark is not Mark.GRAY:
            demands |= 1 << one_more
            shown[guess[place]] += 1
        if mark is Mark.GREEN:
            demands |= 1 << placed
        elif difficulty is Difficulty.ULTRA:
            demands |= 1 << _DENIED + placed
    if difficulty is Difficulty.ULTRA:
        for char, copies in shown.items():
            if copies < guess.count(char):
                demands |= 1 << _DENIED + _COPIES + copies * _ALPHABET + ord(char) - ord("a")
    return demands


def meeting(demands: Demands, facts: Facts) -> NDArray[np.bool_]:
    """Which words have every fact demanded, padded to a multiple of eight."""
    legal = np.bitwise_and.reduce(facts.take(list(_bits(demands)), axis=0))
    return np.unpackbits(legal).view(np.bool_)


def _bits(demands: Demands) -> Iterator[int]:
    while demands:
        bit = demands.bit_length() - 1
        demands ^= 1 << bit
        yield bit
