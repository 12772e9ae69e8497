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
