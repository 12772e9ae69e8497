"""Guesses that need not be tried, because another is as good."""

from itertools import combinations
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.solver.optimal.grid import LENGTH
from wordle_tui.solver.table import Letters

_PLACES = np.arange(LENGTH)
_TILE_BITS = 5
_TILE = (1 << _TILE_BITS) - 1
# Blanking more tiles than two finds hardly any more.
_BLANKINGS = np.array(
    [
        [sum(_TILE << _TILE_BITS * place for place in places)]
        for tiles in (1, 2)
        for places in combinations(range(LENGTH), tiles)
    ],
    dtype=np.int32,
)


def worth_trying(
    guesses: Letters, candidates: Letters, difficulty: Difficulty
) -> NDArray[np.bool_]:
    """Which guesses to keep besides the candidates. Both come as `letters_of` gives them."""
    if difficulty is Difficulty.ULTRA:
        return np.ones(len(guesses), dtype=bool)  # Here even a gray tile limits later guesses.
    tiles = np.where(_idle_tiles(candidates, difficulty)[_PLACES, guesses], 0, guesses + 1)
    spellings = (tiles @ (1 << _TILE_BITS * _PLACES)).astype(np.int32)
    # Guesses that differ only in idle tiles make the same buckets, so the first speaks for all.
    spellings, firsts = np.unique(spellings, return_index=True)
    if difficulty is Difficulty.NORMAL:
        # A guess with all of another's working tiles, and more, splits at least as finely.
        lesser = (spellings & ~_BLANKINGS)[spellings & _BLANKINGS != 0]
        lesser.sort()
        firsts = firsts[lesser.searchsorted(spellings) == lesser.searchsorted(spellings, "right")]
    keep = np.zeros(len(guesses), dtype=bool)
    keep[firsts] = True
    return keep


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
