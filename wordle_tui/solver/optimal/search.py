"""Branch and bound over strategies."""

from dataclasses import dataclass

from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.cost import LOSS, UNBOUNDED, Tree, least_conceivable
from wordle_tui.solver.optimal.position import Key, Position
from wordle_tui.solver.optimal.ranking import most_promising

EXHAUSTIVE = 1 << 30
_FIRST_FEW = 6
_WORTH_FOCUSING = 3000
_MOST_NOTES = 1_000_000


@dataclass(slots=True)
class Note:
    """What is known of a position."""

    floor: int
    best: Tree | None = None
    # A search this wide, which had to cut guesses, found nothing under this cost.
    narrow_width: int = 0
    narrow_floor: int = 0


class Search:
    """Tries at most `width` guesses in each position. What it learns outlives a change of width."""

    def __init__(self, budget: Budget, width: int) -> None:
        self.width = width
        self.cuts = 0
        self._budget = budget
        self._notes: dict[Key, Note] = {}

    def best_tree(self, position: Position, ceiling: int) -> Tree | None:
        """The cheapest strategy, if it costs less than `ceiling`."""
        if len(position.lines) <= 2 or position.rows_left <= 1:
            cost = least_conceivable(len(position.lines), position.rows_left)
            return Tree(cost, position.candidates()[0], {}) if cost < ceiling else None
        note = self.note(position)
        to_beat = min(ceiling, note.best.cost) if note.best else ceiling
        if note.floor < to_beat:
            if note.narrow_width >= self.width and note.narrow_floor >= to_beat:
                self.cuts += 1
            else:
                self._improve(position, note, to_beat)
        return note.best if note.best and note.best.cost < ceiling else None

    def settle(self, position: Position) -> Tree:
        """The best strategy at this width, whether or not it always wins."""
        # Under the lower ceiling the first loss refutes a guess, which is far quicker.
        tree = self.best_tree(position, LOSS) or self.best_tree(position, UNBOUNDED)
        assert tree
        return tree

    def known(self, position: Position) -> tuple[Tree, bool]:
        """The best strategy so far for a settled position, and whether it is proven."""
        if len(position.lines) <= 2 or position.rows_left <= 1:
            return self.settle(position), True
        note = self._notes[position.key]
        assert note.best
        return note.best, note.best.cost == note.floor

    def floor(self, position: Position) -> int:
        if len(position.lines) <= 2 or position.rows_left <= 1:
            return least_conceivable(len(position.lines), position.rows_left)
        return self.note(position).floor

    def note(self, position: Position) -> Note:
        note = self._notes.get(position.key)
        if note is None:
            if len(self._notes) >= _MOST_NOTES:
                self._notes.clear()
            note = self._notes[position.key] = Note(position.floor())
        return note

    def tree_from(self, position: Position, column: int, ceiling: int) -> Tree | None:
        """The cheapest strategy that starts with `guess`, if it costs less than `ceiling`."""
        self._budget.spend(10 + len(position.lines) // 4)
        cost, rows_left = len(position.lines), position.rows_left - 1
        open_buckets = []
        for pattern, lines in position.buckets(column).items():
            cost += least_conceivable(len(lines), rows_left)
            if len(lines) > 2 and rows_left > 1:
                open_buckets.append((pattern, lines))
        guess = position.word(column)
        open_buckets.sort(key=lambda b: -len(b[1]))
        children = []
        unseen = []
        for pattern, lines in open_buckets:
            child = position.after(guess, pattern, lines)
            children.append((pattern, child))
            note = self._notes.get(child.key)
            if note is None:
                unseen.append(child)
            else:
                cost += note.floor - 2 * len(lines) + 1
                if cost >= ceiling:
                    return None
        for child in unseen:
            cost += self.note(child).floor - 2 * len(child.lines) + 1
            if cost >= ceiling:
                return None
        branches = {}
        for pattern, child, floor in [(p, c, self.note(c).floor) for p, c in children]:
            cost -= floor
            branch = self.best_tree(child, ceiling - cost)
            if branch is None:
                return None
            cost += branch.cost
            branches[pattern] = branch
        return Tree(cost, guess, branches) if cost < ceiling else None

    def _improve(self, position: Position, note: Note, ceiling: int) -> None:
        cuts = self.cuts
        position = position.without_illegal_guesses()
        floors = position.guess_floors()
        columns = (floors < ceiling).nonzero()[0]
        columns = columns[floors[columns].argsort(kind="stable")]
        first = columns
        width = _FIRST_FEW if self.width == EXHAUSTIVE else self.width
        if len(columns) > width:
            first = most_promising(position, columns, width)
        for column in first.tolist():
            if floors[column] < ceiling:
                if tree := self.tree_from(position, column, ceiling):
                    note.best, ceiling = tree, tree.cost
        floors[first] = ceiling
        rest = int((floors < ceiling).sum())
        if rest and self.width != EXHAUSTIVE:
            self.cuts += 1
        elif rest:
            if rest * len(position.lines) > _WORTH_FOCUSING * (
                10 if position.grid.is_indexed else 1
            ):
                position = position.focused()
                floors = position.guess_floors()
            columns = (floors < ceiling).nonzero()[0]
            columns = columns[floors[columns].argsort(kind="stable")]
            for guess, floor in zip(columns.tolist(), floors[columns].tolist()):
                if floor >= ceiling:
                    break
                if tree := self.tree_from(position, guess, ceiling):
                    note.best, ceiling = tree, tree.cost
        if self.cuts == cuts or ceiling <= note.floor:
            self.cuts = cuts
            note.floor = ceiling
        else:
            note.narrow_width, note.narrow_floor = self.width, ceiling
