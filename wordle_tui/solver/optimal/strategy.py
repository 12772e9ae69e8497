"""A whole strategy from one opener."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.solver.buckets import split
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.bounds import LOSS_COST, Tree
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.node import Node, root_node
from wordle_tui.solver.optimal.search import EXHAUSTIVE, Search

# A search's width is the number of guesses that it tries in each position.
_QUICK_WIDTH = {Difficulty.NORMAL: 10, Difficulty.HARD: 6, Difficulty.ULTRA: 6}
_FALLBACK_WIDTH = 3
# Limits on the work for each bucket of the opener.
_SECONDS_TO_FIND_A_WIN = 4.0
_SECONDS_TO_FALL_BACK = 0.3


@dataclass(frozen=True)
class Strategy:
    """A way to find every answer from one opener.

    `games` maps each answer to the guesses that find it. `total` is the number of guesses in all
    those games, or None if any of them runs past the sixth row.

    `proven` means that no strategy from this opener has a lower total or, without a total, that
    none always ends by the sixth row.
    """

    games: dict[str, tuple[str, ...]]
    total: int | None
    proven: bool


def solve_opener(
    lists: WordLists,
    opener: str,
    difficulty: Difficulty,
    *,
    prove: bool,
    on_progress: Callable[[int, int], None] | None = None,
) -> Strategy:
    """Search for the strategy with the fewest guesses in all: exhaustively only if `prove`."""
    budget = Budget()
    search = Search(budget, EXHAUSTIVE if prove else _QUICK_WIDTH[difficulty])
    children = root_node(lists, lists.answers, (), difficulty, budget).children(opener)
    report = on_progress or (lambda done, count: None)
    count = len(lists.answers)
    cost, done = count, count - sum(child.count for child in children.values())
    branches = {}
    # Small buckets first: one that cannot be won makes the proof of the large ones needless.
    for pattern, child in reversed(children.items()):
        report(done, count)
        tree = _winning_tree(search, child, budget) if cost < LOSS_COST else None
        branches[pattern] = tree or _fallback_tree(search, child, budget)
        cost += branches[pattern].cost
        done += child.count
    report(count, count)
    found = dict(_games(Tree(cost, opener, branches), lists.answers))
    games = {answer: found[answer] for answer in lists.answers}
    child_bounds = [search.bounds(child) for child in children.values()]
    if cost >= LOSS_COST:
        return Strategy(games, None, any(bounds.floor >= LOSS_COST for bounds in child_bounds))
    return Strategy(games, cost, all(bounds.proven for bounds in child_bounds))


def _winning_tree(search: Search, node: Node, budget: Budget) -> Tree | None:
    """Return the best strategy that always wins, widening a quick search until it finds one.

    If there is none, return any losing strategy already found, or None.
    """
    if search.width == EXHAUSTIVE:
        return search.best_tree(node, LOSS_COST)
    width = search.width
    with budget.limit_next(_SECONDS_TO_FIND_A_WIN):
        while not search.best_tree(node, LOSS_COST) and search.bounds(node).floor < LOSS_COST:
            search.width = min(4 * search.width, EXHAUSTIVE)
    search.width = width
    return search.bounds(node).best


def _fallback_tree(search: Search, node: Node, budget: Budget) -> Tree:
    """Return a reasonable strategy cheaply, once the opener is known to have no total."""
    search.width = 1
    tree = search.cheapest(node)
    search.width = _FALLBACK_WIDTH
    with budget.limit_next(_SECONDS_TO_FALL_BACK):
        search.cheapest(node)
    return search.bounds(node).best or tree


def _games(tree: Tree | None, candidates: Sequence[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each candidate with the guesses that find it."""
    guess, branches = (tree.guess, tree.branches) if tree else (candidates[0], {})
    for bucket in split(guess, candidates):
        if bucket.words == (guess,):
            yield guess, (guess,)
        else:
            for answer, guesses in _games(branches.get(bucket.pattern.code), bucket.words):
                yield answer, (guess, *guesses)
