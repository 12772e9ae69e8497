"""A quick strategy for positions whose pattern table would not fit in memory.

It guesses only candidates, which every difficulty accepts, and tries only a sample of them.
"""

from collections.abc import Sequence

from wordle_tui.solver.buckets import split
from wordle_tui.solver.entropy import rank
from wordle_tui.solver.optimal.book import BookEntry
from wordle_tui.solver.optimal.bounds import LOSS_COST, minimum_total
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.table import quick_split

_SAMPLE_SIZE = 100
# Among this few words, one guess is about as good as another, and NumPy is slower than Python.
_FEW_WORDS = 6


def estimated_entry(
    candidates: Sequence[str], rows_left: int, budget: Budget, guess: str | None = None
) -> BookEntry:
    """Return what it costs to play on greedily from `guess`, or else from a well-chosen one."""
    guess = guess or _choose(candidates)
    cost = _cost(candidates, rows_left, budget, guess)
    return BookEntry(guess, minimum_total(len(candidates)), cost)


def _choose(candidates: Sequence[str]) -> str:
    if len(candidates) <= _FEW_WORDS:
        return candidates[0]
    return rank(candidates[:: max(1, len(candidates) // _SAMPLE_SIZE)], candidates)[0]


def _cost(candidates: Sequence[str], rows_left: int, budget: Budget, guess: str) -> int:
    """Return the guesses still to be made over all candidates, with `LOSS_COST` for each loss."""
    if rows_left <= 0:
        return len(candidates) * (LOSS_COST + 1)
    if len(candidates) == 1 and candidates[0] == guess:
        return 1
    budget.spend(len(candidates))
    buckets = (split if len(candidates) <= _FEW_WORDS else quick_split)(guess, candidates)
    return len(candidates) + sum(
        _cost(bucket.words, rows_left - 1, budget, _choose(bucket.words))
        for bucket in buckets
        if bucket.words != (guess,)
    )
