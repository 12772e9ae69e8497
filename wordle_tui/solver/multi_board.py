"""The choice of one guess for several boards at once."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from wordle_tui.solver.entropy import bits_left

# A guess that solves a board is not wasted, which is worth about this many bits.
_BITS_FOR_A_WIN = 3.0


def best_guess_for_boards(
    guesses: Sequence[str], boards: Sequence[Sequence[str]], rows_left: int
) -> str:
    """Return the guess that best combines information with the chance of solving a board.

    `boards` has each board's candidates. A candidate may always be guessed. Ties keep the order of
    `guesses`.
    """
    win_chance: dict[str, float] = {}
    for candidates in boards:
        for word in candidates:
            win_chance[word] = win_chance.get(word, 0) + 1 / len(candidates)
    # A known answer must be played some time, and what it shows is then free.
    if known := [candidates[0] for candidates in boards if len(candidates) == 1]:
        words = known
    elif rows_left <= len(boards):
        likeliest = max(win_chance.values())
        words = [word for word in win_chance if win_chance[word] == likeliest]
    else:
        words = list(dict.fromkeys([*guesses, *win_chance]))
    scores = _BITS_FOR_A_WIN * np.array([win_chance.get(word, 0) for word in words])
    for candidates, copies in Counter(map(tuple, boards)).items():
        scores -= copies * bits_left(words, candidates)
    return words[int(scores.argmax())]
