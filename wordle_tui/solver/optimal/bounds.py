"""Floors on the cost of a position, and the positions that need no search to reach them."""

from typing import SupportsInt

from wordle_tui.solver.optimal.cost import LOSS, Tree
from wordle_tui.solver.optimal.grid import Counts, Indices
from wordle_tui.solver.optimal.position import Position

# Among more candidates than this, one that tells the rest apart is too rare to look for.
_HANDFUL = 10


def least_conceivable(count: int) -> int:
    # The next guess wins for one candidate at most, and every other needs a second.
    return 2 * count - 1


def merits(position: Position) -> Counts:
    """For each column, how far its floor lies below 3n, or 0 if its guess is illegal.

    All n candidates take the guess, and a bucket of m at least 2m - 1 more: 3n - k for k buckets.
    A guess that is a candidate saves one more, since its all-green bucket takes 0 and not 1.
    """
    merit = _legal_bucket_counts(position)
    merit[position.own_columns()] += 1
    return merit


def floor_from(position: Position, merit: SupportsInt) -> int:
    return 3 * position.count - int(merit)


def contenders(position: Position, merit: Counts, ceiling: int) -> Indices:
    """The columns whose floors are under `ceiling`, lowest floor first."""
    # A merit of 1 is a single bucket: that spends a row and makes no other guess legal.
    too_low = max(3 * position.count - ceiling, 1)
    columns = (merit > too_low).nonzero()[0]
    return columns[(~merit[columns]).argsort(kind="stable")]


def evident_tree(position: Position) -> Tree | None:
    """The best strategy, where it can be had without looking past the next guess."""
    count, rows_left = position.count, position.rows_left
    if count <= 2 or rows_left <= 1:
        return _candidates_in_turn(position)
    if count <= _HANDFUL and (tree := _candidate_that_splits_the_rest(position)):
        return tree
    return _best_of_two_rows(position) if rows_left == 2 else None


def _candidates_in_turn(position: Position) -> Tree:
    count, rows_left = position.count, position.rows_left
    total = least_conceivable(count) if rows_left else count
    losses = max(count - rows_left, 0)
    return Tree(total + losses * LOSS, position.word(position.own_columns()[0]), {})


def _candidate_that_splits_the_rest(position: Position) -> Tree | None:
    columns = position.own_columns()
    patterns = position.grid.table[position.lines, columns[:, None]].tolist()
    buckets = [len(set(line)) for line in patterns]
    most = max(buckets)
    # Leaving one pair costs 2n, and a guess that is no candidate can never cost less than 2n.
    if most == position.count or (most == position.count - 1 and position.rows_left > 2):
        guess = position.word(columns[buckets.index(most)])
        return Tree(3 * position.count - most - 1, guess, {})
    return None


def _best_of_two_rows(position: Position) -> Tree:
    buckets, own = _legal_bucket_counts(position), position.own_columns()
    most = int(buckets.max())
    own = own[buckets[own] == most]
    # The last row wins for one word of each bucket, so the floor of `merits` is exact.
    cost = 3 * position.count - most - bool(len(own)) + (position.count - most) * LOSS
    return Tree(cost, position.word(own[0] if len(own) else int(buckets.argmax())), {})


def _legal_bucket_counts(position: Position) -> Counts:
    buckets = position.grid.bucket_counts(position.lines)
    if position.demands:
        buckets *= position.legal()
    return buckets
