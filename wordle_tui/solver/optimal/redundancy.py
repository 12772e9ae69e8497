"""Guesses that need not be tried, because another is as good."""

from functools import cache
from itertools import combinations
from string import ascii_lowercase
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.solver.table import Letters

_TILE_BITS = 5
_TILE = (1 << _TILE_BITS) - 1


def worth_trying(
    guesses: Letters, candidates: Letters, difficulty: Difficulty
) -> NDArray[np.bool_]:
    """Which guesses to keep besides the candidates. Both come as `letters_of` gives them."""
    if difficulty is Difficulty.ULTRA:
        return np.ones(len(guesses), dtype=bool)  # Here even a gray tile limits later guesses.
    places, blankings = np.arange(guesses.shape[1]), _blankings(guesses.shape[1])
    tiles = np.where(_idle_tiles(candidates, difficulty)[places, guesses], 0, guesses + 1)
    spellings = (tiles @ (1 << _TILE_BITS * places)).astype(blankings.dtype)
    # Guesses that differ only in idle tiles make the same buckets, so the first speaks for all.
    spellings, firsts = np.unique(spellings, return_index=True)
    if difficulty is Difficulty.NORMAL:
        # A guess with all of another's working tiles, and more, splits at least as finely.
        lesser = (spellings & ~blankings)[spellings & blankings != 0]
        lesser.sort()
        firsts = firsts[lesser.searchsorted(spellings) == lesser.searchsorted(spellings, "right")]
    keep = np.zeros(len(guesses), dtype=bool)
    keep[firsts] = True
    return keep


@cache
def _blankings(length: int) -> NDArray[np.signedinteger[Any]]:
    """Masks of a word's tiles, in the narrowest type that holds them all."""
    masks = [
        [sum(_TILE << _TILE_BITS * place for place in places)]
        for tiles in (1, 2)  # Blanking more finds hardly any more.
        for places in combinations(range(length), tiles)
    ]
    return np.array(masks, dtype=np.min_scalar_type(-1 << _TILE_BITS * length))


def _idle_tiles(candidates: Letters, difficulty: Difficulty) -> NDArray[np.bool_]:
    """For each place and letter, whether guessing that letter there changes nothing."""
    placed = candidates[:, :, None] == np.arange(len(ascii_lowercase))
    copies = placed.sum(axis=1)
    if difficulty is Difficulty.HARD:
        # Only a tile that is always gray also adds no demand on later guesses.
        return np.broadcast_to(copies.max(axis=0) == 0, placed.shape[1:])
    # A tile tells whether its letter is in its place, and something of how many copies there are.
    idle: NDArray[np.bool_] = (placed == placed[0]).all(axis=0) & (copies == copies[0]).all(axis=0)
    return idle
