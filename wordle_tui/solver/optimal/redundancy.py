"""Guesses that need not be tried, because another is as good.

A tile of a guess is idle if its colour tells nothing about which candidate is the answer.
"""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.solver.table import Letters


def worth_trying(
    guesses: Letters, candidates: Letters, difficulty: Difficulty, alphabet_size: int
) -> NDArray[np.bool_]:
    """Return a mask of the guesses to keep besides the candidates.

    Both arrays are as `letters_of` returns them.
    """
    if difficulty is Difficulty.ULTRA:
        return np.ones(len(guesses), dtype=bool)  # Here even a gray tile limits later guesses.
    tile_bits = alphabet_size.bit_length()  # A tile is 0 if idle, or else its letter from 1.
    places, tile_masks = np.arange(guesses.shape[1]), _tile_masks(guesses.shape[1], tile_bits)
    tiles = np.where(
        _idle_tiles(candidates, difficulty, alphabet_size)[places, guesses], 0, guesses + 1
    )
    # Each guess becomes one integer, with `tile_bits` for each tile.
    packed = (tiles @ (1 << tile_bits * places)).astype(tile_masks.dtype)
    # Guesses that differ only in idle tiles make the same buckets, so only the first is kept.
    packed, firsts = np.unique(packed, return_index=True)
    if difficulty is Difficulty.NORMAL:
        # A guess with all of another's informative tiles, and more, splits at least as finely.
        dominated = (packed & ~tile_masks)[packed & tile_masks != 0]
        dominated.sort()
        firsts = firsts[dominated.searchsorted(packed) == dominated.searchsorted(packed, "right")]
    wanted = np.zeros(len(guesses), dtype=bool)
    wanted[firsts] = True
    return wanted


@cache
def _tile_masks(length: int, tile_bits: int) -> NDArray[np.signedinteger[Any]]:
    """Return bit masks for each one or two of a word's tiles, in the narrowest dtype that fits."""
    one_tile = (1 << tile_bits) - 1
    masks = [
        [sum(one_tile << tile_bits * place for place in places)]
        for tiles in (1, 2)  # Masking more tiles prunes hardly any more guesses.
        for places in combinations(range(length), tiles)
    ]
    return np.array(masks, dtype=np.min_scalar_type(-1 << tile_bits * length))


def _idle_tiles(
    candidates: Letters, difficulty: Difficulty, alphabet_size: int
) -> NDArray[np.bool_]:
    """Return, for each place and letter, whether guessing that letter there changes nothing."""
    placed = candidates[:, :, None] == np.arange(alphabet_size)
    copies = placed.sum(axis=1)
    if difficulty is Difficulty.HARD:
        # Only a tile that is always gray also adds no constraint on later guesses.
        return np.broadcast_to(copies.max(axis=0) == 0, placed.shape[1:])
    # A tile tells whether its letter is in its place, and something of how many copies there are.
    idle: NDArray[np.bool_] = (placed == placed[0]).all(axis=0) & (copies == copies[0]).all(axis=0)
    return idle
