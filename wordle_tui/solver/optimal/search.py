"""Branch and bound over strategies.

Every search is given a ceiling, and only has to find what costs less. A guess is dropped as soon as
the floors (lower bounds) of its buckets add up to the ceiling, and most are dropped before any
bucket is searched.
"""

from dataclasses import dataclass

from wordle_tui.solver.optimal.bounds import (
    LOSS_COST,
    UNBOUNDED,
    Tree,
    contenders,
    floor_from_saving,
    guess_savings,
    minimum_total,
    trivial_tree,
)
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.grid import Counts
from wordle_tui.solver.optimal.node import Node, NodeKey
from wordle_tui.solver.optimal.ranking import most_promising
from wordle_tui.solver.optimal.traps import losing_guesses

EXHAUSTIVE = 1 << 30

# A proof starts with a few likely guesses, since a low ceiling disposes of most others.
_FIRST_PASS_WIDTH = 4
# The ranking can't see traps, so a search goes this many times wider while every guess loses.
_WIDENING_WHILE_LOSING = 10
# Compacting pays for this many candidates, or for this many candidates times guesses still to try.
_MANY_CANDIDATES = 90
_MIN_WORK_TO_COMPACT = 1000
_MIN_WORK_TO_COMPACT_INDEXED = 30_000
# About 300 MB.
_MAX_CACHED_BOUNDS = 500_000


@dataclass(slots=True)
class Bounds:
    """The known bounds on a position's least cost, which is from `floor` to `cost`."""

    floor: int
    best: Tree | None = None
    # A search this wide, which had to cut guesses, found nothing under this cost.
    narrow_width: int = 0
    narrow_floor: int = 0

    @property
    def cost(self) -> int:
        return self.best.cost if self.best else UNBOUNDED

    @property
    def proven(self) -> bool:
        return self.cost == self.floor


class Search:
    """A search that tries `width` guesses in each position. Its cache serves every width."""

    def __init__(self, budget: Budget, width: int) -> None:
        self.width = width
        self._budget = budget
        self._cuts = 0
        self._cache: dict[NodeKey, Bounds] = {}
        self._pinned: dict[NodeKey, Bounds] = {}

    def bounds(self, node: Node) -> Bounds:
        """Return a position's bounds, which stay up to date even if the search is interrupted."""
        bounds = self._cache.get(node.key) or _initial_bounds(node, look_ahead=False)
        self._cache[node.key] = self._pinned[node.key] = bounds
        return bounds

    def best_tree(self, node: Node, ceiling: int) -> Tree | None:
        """Return the cheapest strategy at this width, if it costs less than `ceiling`."""
        return self._best_tree(node, self.bounds(node), ceiling)

    def cheapest(self, node: Node) -> Tree:
        """Return the cheapest strategy at this width, whether or not it always wins."""
        # Where there is a choice, it is far quicker to let the first loss refute a guess.
        tree = self.best_tree(node, LOSS_COST) if self.width > 1 else None
        tree = tree or self.best_tree(node, UNBOUNDED)
        assert tree
        return tree

    def prefer_familiar(self, node: Node) -> None:
        """Replace a searched position's guess with the most familiar one that costs no more."""
        bounds = self.bounds(node)
        if bounds.best is None or node.count <= 2 or node.rows_left <= 2:
            return  # A trivial tree already has the most familiar of the tied guesses.
        self._budget.spend(150)
        node = node.without_illegal_guesses()
        savings = guess_savings(node)
        columns = contenders(node, savings, bounds.cost + 1)
        earlier = node.grid.guesses[columns] < node.rules.vocabulary.numbers[bounds.best.guess]
        columns = columns[earlier]
        if len(columns) > self.width:
            columns = most_promising(node, columns, self.width)
        ceiling = bounds.cost + 1
        for column in sorted(columns.tolist()):
            if self._try(node, column, savings, bounds, ceiling) < ceiling:
                return

    def _best_tree(self, node: Node, bounds: Bounds, ceiling: int) -> Tree | None:
        to_beat = min(ceiling, bounds.cost)
        if bounds.floor < to_beat:
            if bounds.narrow_width >= self.width and bounds.narrow_floor >= to_beat:
                self._cuts += 1
            else:
                self._improve(node, bounds, to_beat)
        return bounds.best if bounds.cost < ceiling else None

    def _improve(self, node: Node, bounds: Bounds, ceiling: int) -> None:
        """Look for a strategy under `ceiling`, and record the result in `bounds`."""
        self._budget.spend(150)
        cuts_before = self._cuts
        if node.count > _MANY_CANDIDATES and self.width > 3 and not node.grid.index:
            node = node.compacted()
        else:
            node = node.without_illegal_guesses()
        untried = guess_savings(node)
        bounds.floor = max(bounds.floor, floor_from_saving(node, untried.max()))
        if node.rows_left == 3 and _any_win_will_do(ceiling):
            columns = contenders(node, untried, ceiling)
            untried[losing_guesses(node, columns, self._budget)] = 0
        ceiling = self._try_promising(node, untried, bounds, ceiling)
        ceiling = self._try_rest(node, untried, bounds, ceiling)
        if self._cuts == cuts_before or ceiling <= bounds.floor:
            self._cuts = cuts_before
            bounds.floor = max(bounds.floor, ceiling)
        else:
            bounds.narrow_width, bounds.narrow_floor = self.width, ceiling

    def _try_promising(self, node: Node, untried: Counts, bounds: Bounds, ceiling: int) -> int:
        """Try the guesses that look best, zero them in `untried`, and return the new ceiling."""
        width = _FIRST_PASS_WIDTH if self.width == EXHAUSTIVE else self.width
        reach = width * _WIDENING_WHILE_LOSING if width > 1 and _any_win_will_do(ceiling) else width
        columns = contenders(node, untried, ceiling)
        if len(columns) > width:
            columns = most_promising(node, columns, reach)
        for tried, column in enumerate(columns.tolist()):
            if tried >= width and not _any_win_will_do(ceiling):
                break
            ceiling = self._try(node, column, untried, bounds, ceiling)
            untried[column] = 0
        return ceiling

    def _try_rest(self, node: Node, untried: Counts, bounds: Bounds, ceiling: int) -> int:
        """Try the remaining guesses if the search is exhaustive, and return the new ceiling."""
        columns = contenders(node, untried, ceiling)
        if len(columns) and self.width != EXHAUSTIVE:
            self._cuts += 1
            return ceiling
        if _worth_compacting(node, len(columns)):
            node = node.compacted()
            untried = guess_savings(node)
            columns = contenders(node, untried, ceiling)
        for column in columns.tolist():
            ceiling = self._try(node, column, untried, bounds, ceiling)
        return ceiling

    def _try(self, node: Node, column: int, savings: Counts, bounds: Bounds, ceiling: int) -> int:
        """Try one guess, record its tree if that beats `ceiling`, and return the new ceiling."""
        floor = floor_from_saving(node, savings[column])
        if floor < ceiling and (tree := self._tree_from(node, column, floor, ceiling)):
            bounds.best = tree
            return tree.cost
        return ceiling

    def _tree_from(self, node: Node, column: int, floor: int, ceiling: int) -> Tree | None:
        """Return the cheapest strategy that starts with a guess, if it costs under `ceiling`.

        `floor` starts out counting `minimum_total` for each bucket, and rises to the exact cost.
        """
        self._budget.spend(40)
        buckets = []
        # The largest bucket's own floor adds the most, and so refutes the guess soonest.
        for pattern, child in node.large_children(column):
            bounds = self._cache.get(child.key) or self._new_bounds(child)
            floor += bounds.floor - minimum_total(child.count)
            if floor >= ceiling:
                return None
            buckets.append((pattern, child, bounds, bounds.floor))
        branches = {}
        # The smallest is the quickest to search, and the likeliest to be a trap.
        for pattern, child, bounds, included in reversed(buckets):
            branch = self._best_tree(child, bounds, ceiling - floor + included)
            if branch is None:
                return None
            floor += branch.cost - included
            branches[pattern] = branch
        return Tree(floor, node.word(column), branches)

    def _new_bounds(self, node: Node) -> Bounds:
        """Cache a new position's bounds. A full cache keeps only the entries that callers hold."""
        self._budget.spend(40)
        if len(self._cache) >= _MAX_CACHED_BOUNDS:
            self._cache = dict(self._pinned)
        bounds = self._cache[node.key] = _initial_bounds(node, look_ahead=self.width > 1)
        return bounds


def _initial_bounds(node: Node, *, look_ahead: bool) -> Bounds:
    if tree := trivial_tree(node):
        return Bounds(tree.cost, tree)
    if look_ahead:
        return Bounds(floor_from_saving(node, guess_savings(node).max()))
    return Bounds(minimum_total(node.count))


def _any_win_will_do(ceiling: int) -> bool:
    """Return whether `ceiling` is above any total, and yet allows no loss."""
    return LOSS_COST // 2 < ceiling <= LOSS_COST


def _worth_compacting(node: Node, guesses_to_try: int) -> bool:
    work = guesses_to_try * node.count
    if not node.grid.index:
        return work > _MIN_WORK_TO_COMPACT
    return work > _MIN_WORK_TO_COMPACT_INDEXED and node.count < len(node.grid.candidates)
