"""The one number that the search minimises.

A strategy's cost is its total of guesses, plus `LOSS` for each candidate that it leaves unsolved
when the rows run out. `LOSS` outweighs any total, so fewest losses comes first and the least total
second. A lost candidate counts as guessed on the row after the last.
"""

from typing import NamedTuple

LOSS = 1 << 20
UNBOUNDED = 1 << 60


class Tree(NamedTuple):
    """A strategy. A bucket without a branch has its candidates guessed one after another."""

    cost: int
    guess: str
    branches: dict[int, "Tree"]


def least_conceivable(count: int, rows_left: int) -> int:
    """A floor for any `count` candidates. It is exact for one or two, and on the last row."""
    if rows_left == 0:
        return count * (1 + LOSS)
    # The next guess wins for one candidate at most, and every other needs a second.
    return 2 * count - 1 + (count - 1) * LOSS * (rows_left == 1)
