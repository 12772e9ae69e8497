"""The best guess in a position, and how another compares with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.book import Chapter, chapter_for
from wordle_tui.solver.optimal.bounds import LOSS_COST
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.node import Node, root_node
from wordle_tui.solver.optimal.search import EXHAUSTIVE, Note, Search

_WIDTHS = (3, 10, 30, EXHAUSTIVE)
_GUARANTEE_WIDTHS = (6, 24)
# Without a firm deadline, the clock may run this many times over so that counted work decides,
_CLOCK_GRACE = 2
# and the work this many times over sooner than report that no sure win was found.
_GUARANTEE_GRACE = 3


@dataclass(frozen=True)
class Plan:
    """A guess, and what follows from it with the best play found.

    `total` sums the guesses still to be made over all candidates. It and `mean` are None unless
    every candidate is solved by the sixth row; `wins` counts those that are. `effort` is the total
    even then, with a lost game counted as seven guesses. `cannot_guarantee` is true where it is
    proven that some candidate must be lost, even if not how many.
    """

    guess: str
    total: int | None
    mean: float | None
    proven: bool
    wins: int
    effort: int = 0
    cannot_guarantee: bool = False

    def beats(self, other: "Plan") -> bool:
        return (-self.wins, self.effort) < (-other.wins, other.effort)


def best_play(
    lists: WordLists,
    candidates: Sequence[str],
    rows: Sequence[Row],
    difficulty: Difficulty,
    *,
    seconds: float = 3.0,
    cancelled: Callable[[], bool] | None = None,
) -> Plan:
    """The best guess after `rows`: proven if `seconds` allow, and otherwise the best found."""
    if chapter := chapter_for(lists, candidates, rows, difficulty):
        return _from_book(chapter, chapter.best, len(candidates))
    budget = Budget(cancelled)
    node = root_node(lists, candidates, rows, difficulty, budget)
    [note] = _widen([node], budget, seconds, firm=True)
    return _from_note(note, node.count)


def compare_with_best(
    lists: WordLists,
    candidates: Sequence[str],
    rows: Sequence[Row],
    difficulty: Difficulty,
    guess: str,
    *,
    seconds: float,
    cancelled: Callable[[], bool] | None = None,
) -> tuple[Plan, Plan]:
    """The plan that starts with `guess`, which may be any five letters, and the best plan.

    Both are searched equally wide, so that an estimate favours neither. `seconds` is the usual
    amount of work and no firm deadline.
    """
    count = len(candidates)
    chapter = chapter_for(lists, candidates, rows, difficulty)
    if chapter and guess in chapter.costs:
        return _from_book(chapter, guess, count), _from_book(chapter, chapter.best, count)
    budget = Budget(cancelled)
    node = root_node(lists, candidates, rows, difficulty, budget)
    children = list(reversed(node.children(guess).values()))
    if chapter:
        notes = _widen(children, budget, seconds / 2, firm=False)  # The book did half the work.
        best = _from_book(chapter, chapter.best, count)
    else:
        *notes, best_note = _widen([*children, node], budget, seconds, firm=False)
        best = _from_note(best_note, count)
    floor = count + sum(note.floor for note in notes)
    return _plan(guess, count, floor, count + sum(note.cost for note in notes)), best


def _from_book(chapter: Chapter, opener: str, count: int) -> Plan:
    """Never proven, since the book does not try every opener."""
    cost = chapter.costs[opener]
    return _plan(
        opener, count, LOSS_COST if cost >= LOSS_COST and opener in chapter.proven else 0, cost
    )


def _from_note(note: Note, count: int) -> Plan:
    assert note.best
    return _plan(note.best.guess, count, note.floor, note.cost)


def _plan(guess: str, count: int, floor: int, cost: int) -> Plan:
    losses, effort = divmod(cost, LOSS_COST)
    return Plan(
        guess=guess,
        total=None if losses else effort,
        mean=None if losses else effort / count,
        proven=floor == cost,
        wins=count - losses,
        effort=effort,
        cannot_guarantee=floor >= LOSS_COST,
    )


def _widen(nodes: Sequence[Node], budget: Budget, seconds: float, *, firm: bool) -> list[Note]:
    """Search ever wider, until each node is proven or the budget is spent.

    The first pass, one guess wide, always ends, so every note has a strategy.
    """
    clock, overtime = (1, 1) if firm else (_CLOCK_GRACE, _GUARANTEE_GRACE)
    search = Search(budget, width=1)
    for node in nodes:
        search.cheapest(node)
    # A guarantee matters more than a few guesses saved, so it has first call on the budget.
    with budget.in_all(seconds * overtime, seconds * overtime * clock):
        for width in _GUARANTEE_WIDTHS:
            search.width = width
            for node in nodes:
                if search.note(node).cost >= LOSS_COST:
                    search.best_tree(node, LOSS_COST)
    with budget.in_all(seconds, seconds * clock):
        for width in _WIDTHS:
            search.width = width
            for node in nodes:
                search.cheapest(node)
    return [search.note(node) for node in nodes]
