"""The cost that the search minimises, floors on it, and the nodes that need no search.

A strategy's cost is its total of guesses, plus `LOSS_COST` for each candidate that it leaves
unsolved when the rows run out. That outweighs any total, so fewest losses comes first and the least
total second. A lost candidate counts as guessed on the row after the last.
"""

from typing import NamedTuple, SupportsInt

from wordle_tui.solver.optimal.grid import Counts
from wordle_tui.solver.optimal.node import Node
from wordle_tui.solver.table import Indices

LOSS_COST = 1 << 20
UNBOUNDED = 1 << 60
# Among more candidates than this, one that tells the rest apart is too rare to look for.
_HANDFUL = 10


class Tree(NamedTuple):
    """A strategy. A bucket without a branch has its candidates guessed one after another."""

    cost: int
    guess: str
    branches: dict[int, "Tree"]


def least_conceivable(count: int) -> int:
    # The next guess wins for one candidate at most, and every other needs a second.
    return 2 * count - 1


def merits(node: Node) -> Counts:
    """For each column, how far its floor lies below 3n, or 0 if its guess is illegal.

    All n candidates take the guess, and a bucket of m at least 2m - 1 more: 3n - k for k buckets.
    A guess that is a candidate saves one more, since its all-green bucket takes 0 and not 1.
    """
    merit = _legal_bucket_counts(node)
    merit[node.own_columns()] += 1
    return merit


def floor_from(node: Node, merit: SupportsInt) -> int:
    return 3 * node.count - int(merit)


def contenders(node: Node, merit: Counts, ceiling: int) -> Indices:
    """The columns whose floors are under `ceiling`, lowest floor first."""
    # A merit of 1 is a single bucket: that spends a row and makes no other guess legal.
    too_low = max(3 * node.count - ceiling, 1)
    columns = (merit > too_low).nonzero()[0]
    return columns[(~merit[columns]).argsort(kind="stable")]


def evident_tree(node: Node) -> Tree | None:
    """The best strategy, where it can be had without looking past the next guess."""
    count, rows_left = node.count, node.rows_left
    if count <= 2 or rows_left <= 1:
        return _candidates_in_turn(node)
    if count <= _HANDFUL and (tree := _candidate_that_splits_the_rest(node)):
        return tree
    return _best_of_two_rows(node) if rows_left == 2 else None


def _candidates_in_turn(node: Node) -> Tree:
    count, rows_left = node.count, node.rows_left
    total = least_conceivable(count) if rows_left else count
    losses = max(count - rows_left, 0)
    return Tree(total + losses * LOSS_COST, node.word(node.own_columns()[0]), {})


def _candidate_that_splits_the_rest(node: Node) -> Tree | None:
    columns = node.own_columns()
    patterns = node.grid.table[node.lines, columns[:, None]].tolist()
    buckets = [len(set(line)) for line in patterns]
    most = max(buckets)
    # Leaving one pair costs 2n, and a guess that is no candidate can never cost less than 2n.
    if most == node.count or (most == node.count - 1 and node.rows_left > 2):
        guess = node.word(columns[buckets.index(most)])
        return Tree(3 * node.count - most - 1, guess, {})
    return None


def _best_of_two_rows(node: Node) -> Tree:
    buckets, own = _legal_bucket_counts(node), node.own_columns()
    most = int(buckets.max())
    own = own[buckets[own] == most]
    # The last row wins for one word of each bucket, so the floor of `merits` is exact.
    cost = 3 * node.count - most - bool(len(own)) + (node.count - most) * LOSS_COST
    return Tree(cost, node.word(own[0] if len(own) else int(buckets.argmax())), {})


def _legal_bucket_counts(node: Node) -> Counts:
    buckets = node.grid.bucket_counts(node.lines)
    if node.demands:
        buckets *= node.legal()
    return buckets
