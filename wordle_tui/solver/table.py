"""The engine's scoring rule, for millions of pairs at once."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.feedback import PATTERN_COUNT
from wordle_tui.lexicon import WORD_LENGTH

Table = NDArray[np.uint8]

# Blocks of about this many cells stay in the processor's cache.
_BLOCK_CELLS = 1 << 16
_PLACE_SETS = 1 << WORD_LENGTH


def letters_of(words: Sequence[str]) -> Table:
    """A row for each word and a column for each place, with A as 0."""
    data = np.frombuffer("".join(words).encode("ascii"), dtype=np.uint8)
    return (data - np.uint8(ord("a"))).reshape(len(words), WORD_LENGTH)


def pattern_table(guesses: Sequence[str], answers: Sequence[str]) -> Table:
    """`Pattern.code` for every pair: a row for each guess and a column for each answer."""
    table = np.empty((len(guesses), len(answers)), dtype=np.uint8)
    for rows, block in pattern_blocks(guesses, answers):
        table[rows] = block
    return table


def pattern_blocks(guesses: Sequence[str], answers: Sequence[str]) -> Iterator[tuple[slice, Table]]:
    """The pattern table a few rows at a time, for callers that need not hold all of it.

    A letter's marks depend only on the places where the guess has it, so a row of the table is
    the sum of one precomputed share for each distinct letter of the guess.
    """
    guess_letters = letters_of(guesses)
    same = guess_letters[:, :, None] == guess_letters[:, None, :]
    places = same @ (1 << np.arange(WORD_LENGTH))
    places[same.argmax(axis=2) != np.arange(WORD_LENGTH)] = 0  # The first copy speaks for all.
    used, share_of = np.unique(
        guess_letters.astype(int) * _PLACE_SETS + places, return_inverse=True
    )
    share_of = share_of.reshape(guess_letters.shape)
    shares = _shares(*np.divmod(used, _PLACE_SETS), letters_of(answers))
    for rows in row_blocks(len(guesses), len(answers)):
        block = shares[share_of[rows, 0]]
        for place in range(1, WORD_LENGTH):
            block += shares[share_of[rows, place]]
        yield rows, block


def bucket_sizes(table: Table) -> NDArray[np.intp]:
    """For each row of a pattern table, how many of its columns have each pattern."""
    offsets = np.arange(len(table))[:, None] * PATTERN_COUNT
    counts = np.bincount((table + offsets).ravel(), minlength=len(table) * PATTERN_COUNT)
    return counts.reshape(len(table), PATTERN_COUNT)


def _shares(letters: NDArray[np.intp], places: NDArray[np.intp], answers: Table) -> Table:
    """What each letter, guessed in its set of places, adds to the code against each answer."""
    alphabet = np.arange(len(ascii_lowercase), dtype=np.uint8)
    holds = answers.T[:, None, :] == alphabet[:, None]
    guessed = [(places >> place & 1).astype(bool)[:, None] for place in range(WORD_LENGTH)]
    greens = [guessed[place] & holds[place][letters] for place in range(WORD_LENGTH)]
    unmatched = holds.sum(axis=0, dtype=np.uint8)[letters]
    for green in greens:
        unmatched -= green
    codes: Table = np.zeros_like(unmatched)
    for here, green in zip(guessed, greens, strict=True):
        yellow = here & ~green & (unmatched > 0)
        unmatched -= yellow
        codes = codes * np.uint8(3) + green * np.uint8(2) + yellow
    return codes


def row_blocks(rows: int, columns: int) -> Iterator[slice]:
    """Slices of a table, each small enough to stay in the cache with its bucket sizes."""
    step = max(1, _BLOCK_CELLS // max(columns, PATTERN_COUNT))
    return (slice(start, start + step) for start in range(0, rows, step))
