"""The cost that the search minimises, lower bounds on it, and the nodes that need no search.

A strategy's cost is its total of guesses, plus `LOSS_COST` for each candidate that it leaves
unsolved when the rows run out. That outweighs any total, so fewest losses comes first and the least
total second. A lost candidate counts as guessed on the row after the last.

A floor is a lower bound on a cost, and a ceiling is the cost that a strategy must beat.
"""

from typing import NamedTuple, SupportsInt

from wordle_tui.solver.optimal.grid import Counts
from wordle_tui.solver.optimal.node import Node
from wordle_tui.solver.table import Indices

LOSS_COST = 1 << 20
UNBOUNDED = 1 << 60
# Among more candidates than this, one that tells the rest apart is too rare to look for.
_MAX_TO_SPLIT_DIRECTLY = 10


class Tree(NamedTuple):
    """A strategy. A bucket without a branch has its candidates guessed one after another."""

    cost: int
    guess: str
    branches: dict[int, "Tree"]


def minimum_total(count: int) -> int:
    """Return the floor for any `count` candidates."""
    # The next guess wins for one candidate at most, and every other needs a second.
    return 2 * count - 1


def guess_savings(node: Node) -> Counts:
    """Return how far each column's floor lies below 3n, or 0 if its guess is illegal.

    All n candidates take the guess, and a bucket of m at least 2m - 1 more: 3n - k for k buckets. A
    guess that is a candidate saves one more, since its all-green bucket takes 0 and not 1.
    """
    savings = _legal_bucket_counts(node)
    savings[node.candidate_columns()] += 1
    return savings


def floor_from_saving(node: Node, saving: SupportsInt) -> int:
    """Return a guess's floor, given its value in `guess_savings`."""
    return 3 * node.count - int(saving)


def contenders(node: Node, savings: Counts, ceiling: int) -> Indices:
    """Return the columns whose floors are under `ceiling`, lowest floor first."""
    # A saving of 1 is a single bucket: that spends a row and makes no other guess legal.
    too_low = max(3 * node.count - ceiling, 1)
    columns = (savings > too_low).nonzero()[0]
    return columns[(~savings[columns]).argsort(kind="stable")]


def trivial_tree(node: Node) -> Tree | None:
    """Return the best strategy if it can be found without looking past the next guess."""
    count, rows_left = node.count, node.rows_left
    if count <= 2 or rows_left <= 1:
        return _candidates_in_turn(node)
    if count <= _MAX_TO_SPLIT_DIRECTLY and (tree := _candidate_that_splits_the_rest(node)):
        return tree
    return _best_of_two_rows(node) if rows_left == 2 else None


def _candidates_in_turn(node: Node) -> Tree:
    """Return the strategy that guesses the candidates one after another."""
    count, rows_left = node.count, node.rows_left
    total = minimum_total(count) if rows_left else count
    losses = max(count - rows_left, 0)
    return Tree(total + losses * LOSS_COST, node.word(node.candidate_columns()[0]), {})


def _candidate_that_splits_the_rest(node: Node) -> Tree | None:
    """Return a strategy from a candidate that leaves at most one pair together, if that is best."""
    columns = node.candidate_columns()
    patterns = node.grid.table[node.lines, columns[:, None]].tolist()
    buckets = [len(set(line)) for line in patterns]
    most_buckets = max(buckets)
    # Leaving one pair costs 2n, and a guess that is no candidate can never cost less than 2n.
    if most_buckets == node.count or (most_buckets == node.count - 1 and node.rows_left > 2):
        guess = node.word(columns[buckets.index(most_buckets)])
        return Tree(3 * node.count - most_buckets - 1, guess, {})
    return None


def _best_of_two_rows(node: Node) -> Tree:
    """Return the best strategy with two rows left: the guess that makes the most buckets."""
    buckets, candidates = _legal_bucket_counts(node), node.candidate_columns()
    most_buckets = int(buckets.max())
    candidates = candidates[buckets[candidates] == most_buckets]
    # The last row wins for one word of each bucket, so the floor of `guess_savings` is exact.
    cost = (
        3 * node.count
        - most_buckets
        - bool(len(candidates))
        + (node.count - most_buckets) * LOSS_COST
    )
    return Tree(cost, node.word(candidates[0] if len(candidates) else int(buckets.argmax())), {})


def _legal_bucket_counts(node: Node) -> Counts:
    buckets = node.grid.bucket_counts(node.lines)
    if node.constraints:
        buckets *= node.legal()
    return buckets
