"""The best guess in a position, and how another compares with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.book import BookEntry, best_entry, book_for, opener_entry
from wordle_tui.solver.optimal.bounds import LOSS_COST
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.estimate import estimated_entry
from wordle_tui.solver.optimal.node import Node, root_node
from wordle_tui.solver.optimal.search import EXHAUSTIVE, Search
from wordle_tui.solver.table import legal_guesses

_WIDTHS = (3, 10, 30, EXHAUSTIVE)
_GUARANTEE_WIDTHS = (6, 24)
# Without a wall-clock deadline, the search for a guaranteed win gets this many times the budget.
_GUARANTEE_GRACE = 3
_SHARE_FOR_TIES = 0.15
_MAX_PACK_CELLS = 30_000_000


@dataclass(frozen=True)
class Plan:
    """A guess, and what follows from it with the best play found.

    `total` sums the guesses still to be made over all candidates. It and `mean` are None unless
    every candidate is solved by the sixth row; `wins` counts those that are. `total_with_losses` is
    always set, with a lost game counted as seven guesses. `cannot_guarantee` is true where it is
    proven that some candidate must be lost, even if not how many.
    """

    guess: str
    total: int | None
    mean: float | None
    proven: bool
    wins: int
    total_with_losses: int = 0
    cannot_guarantee: bool = False

    def beats(self, other: "Plan") -> bool:
        """Return whether this plan wins more games, or as many in fewer guesses."""
        return (-self.wins, self.total_with_losses) < (-other.wins, other.total_with_losses)


def best_play(
    lists: WordLists,
    candidates: Sequence[str],
    rows: Sequence[Row],
    difficulty: Difficulty,
    *,
    seconds: float = 3.0,
    wall_clock: bool = True,
    cancelled: Cancelled | None = None,
) -> Plan:
    """Return the best plan after `rows`: proven if `seconds` allow, or else the best found.

    Without `wall_clock`, the seconds are only counted work, so that every run gives the same plan.
    """
    if _is_too_large(lists, candidates):
        quick = estimated_entry(candidates, lists.variant.rows - len(rows), Budget(cancelled))
        return _plan_from_entry(quick, len(candidates))
    entry = best_entry(lists, rows, difficulty)
    if entry is None or not _matches_book(lists, candidates, rows):
        budget = Budget(cancelled)
        node = root_node(lists, candidates, rows, difficulty, budget)
        entry = search_best(node, budget, seconds, wall_clock=wall_clock)
    return _plan_from_entry(entry, len(candidates))


def play_from(
    lists: WordLists,
    candidates: Sequence[str],
    rows: Sequence[Row],
    difficulty: Difficulty,
    guess: str,
    *,
    seconds: float,
    cancelled: Cancelled | None = None,
) -> Plan:
    """Return the best plan that starts with `guess`, which may be any letters."""
    if _is_too_large(lists, candidates):
        quick = estimated_entry(
            candidates, lists.variant.rows - len(rows), Budget(cancelled), guess
        )
        return _plan_from_entry(quick, len(candidates))
    entry = None if rows else opener_entry(lists, guess, difficulty)
    if entry is None or not _matches_book(lists, candidates, rows):
        budget = Budget(cancelled)
        node = root_node(lists, candidates, rows, difficulty, budget)
        entry = search_guess(node, guess, budget, seconds)
    return _plan_from_entry(entry, len(candidates))


def book_openers(lists: WordLists, difficulty: Difficulty) -> list[Plan]:
    """Return the plan of each opener in the book for these lists, if there is one."""
    book = book_for(lists, difficulty)
    entries = (BookEntry(word, *bounds) for word, bounds in book.openers.items()) if book else ()
    return [_plan_from_entry(entry, len(lists.answers)) for entry in entries]


def search_guess(node: Node, guess: str, budget: Budget, seconds: float) -> BookEntry:
    """Search for the best strategy that starts with `guess`, within the budget."""
    children = list(reversed(node.without_illegal_guesses().children(guess).values()))
    search = _widen(children, budget, seconds, wall_clock=False)
    child_bounds = [search.bounds(child) for child in children]
    floor, cost = (
        sum(bounds.floor for bounds in child_bounds),
        sum(bounds.cost for bounds in child_bounds),
    )
    return BookEntry(guess, node.count + floor, node.count + cost)


def search_best(node: Node, budget: Budget, seconds: float, *, wall_clock: bool) -> BookEntry:
    """Search for the best guess within the budget. Ties go to the most familiar word."""
    search = _widen([node], budget, seconds, wall_clock=wall_clock)
    bounds = search.bounds(node)
    with budget.limit_next(seconds * _SHARE_FOR_TIES):
        search.prefer_familiar(node)
    assert bounds.best
    return BookEntry(bounds.best.guess, bounds.floor, bounds.cost)


def _is_too_large(lists: WordLists, candidates: Sequence[str]) -> bool:
    """Return whether a search would need too large a table, as a whole dictionary's pack can."""
    is_pack = lists.variant.language.is_pack
    return is_pack and len(candidates) * len(lists.advised) > _MAX_PACK_CELLS


def _matches_book(lists: WordLists, candidates: Sequence[str], rows: Sequence[Row]) -> bool:
    """Return whether the candidates are all the answers that fit, as the book assumes.

    Filters would make them fewer.
    """
    fitting = legal_guesses(lists.answers, rows, Difficulty.ULTRA)  # Ultra allows only what fits.
    return set(candidates) == set(fitting)


def _plan_from_entry(entry: BookEntry, count: int) -> Plan:
    losses, total_with_losses = divmod(entry.cost, LOSS_COST)
    return Plan(
        guess=entry.guess,
        total=None if losses else total_with_losses,
        mean=None if losses else total_with_losses / count,
        proven=entry.floor == entry.cost,
        wins=count - losses,
        total_with_losses=total_with_losses,
        cannot_guarantee=entry.floor >= LOSS_COST,
    )


def _widen(nodes: Sequence[Node], budget: Budget, seconds: float, *, wall_clock: bool) -> Search:
    """Search ever wider, until each node is proven or the budget is spent.

    The first pass, one guess wide, always finishes, so every node has a strategy.
    """
    clock, overtime = (seconds, 1) if wall_clock else (inf, _GUARANTEE_GRACE)
    search = Search(budget, width=1)
    for node in nodes:
        search.cheapest(node)
    # A guarantee matters more than a few guesses saved, so it gets the budget first.
    with budget.limit_total(seconds * overtime, clock):
        for width in _GUARANTEE_WIDTHS:
            search.width = width
            for node in nodes:
                if search.bounds(node).cost >= LOSS_COST:
                    search.best_tree(node, LOSS_COST)
    with budget.limit_total(seconds, clock):
        for width in _WIDTHS:
            search.width = width
            for node in nodes:
                search.cheapest(node)
    return search
