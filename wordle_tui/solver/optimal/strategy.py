"""A whole strategy from one opener."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import score
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.budget import Budget, OutOfBudgetError
from wordle_tui.solver.optimal.cost import LOSS, Tree
from wordle_tui.solver.optimal.position import WIN, Position, position_of
from wordle_tui.solver.optimal.search import EXHAUSTIVE, Search

_QUICK_WIDTH = 10
_LOSING_WIDTH = 2
_RESCUE_WIDTHS = (30, 100, EXHAUSTIVE)
_RESCUE_SECONDS = 1.5


@dataclass(frozen=True)
class Strategy:
    """Each answer's guesses. `total` is None unless all of them end by the sixth row.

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
    """The strategy with the least total: of all if `prove`, else of those that a quick search sees."""
    budget = Budget()
    outcomes = position_of(lists, lists.answers, (), difficulty, budget).outcomes(opener)
    search = Search(budget, EXHAUSTIVE if prove else _QUICK_WIDTH)
    branches = {}
    waiting = sum(len(position.lines) for position in outcomes.values())
    lost = proven_lost = False
    # Small buckets first: one that cannot be won makes the proof of the large ones needless.
    for pattern, position in sorted(outcomes.items(), key=lambda item: len(item[1].lines)):
        if on_progress:
            on_progress(len(lists.answers) - waiting, len(lists.answers))
        tree = None
        if not lost:
            tree = search.best_tree(position, LOSS) or _rescue(search, position, budget)
        if tree is None:
            lost, search.width = True, _LOSING_WIDTH
            proven_lost = proven_lost or search.floor(position) >= LOSS
            tree = search.settle(position)
        branches[pattern] = tree
        waiting -= len(position.lines)
    if on_progress:
        on_progress(len(lists.answers), len(lists.answers))
    cost = len(lists.answers) + sum(tree.cost for tree in branches.values())
    games = dict(_games(Tree(cost, opener, branches), list(lists.answers)))
    games = {answer: games[answer] for answer in lists.answers}
    if cost >= LOSS:
        return Strategy(games, None, proven_lost)
    return Strategy(games, cost, all(search.known(position)[1] for position in outcomes.values()))


def _rescue(search: Search, position: Position, budget: Budget) -> Tree | None:
    """Look wider, for a while, before giving up the guarantee."""
    width, tree = search.width, None
    budget.restart()
    budget.limit(_RESCUE_SECONDS)
    with suppress(OutOfBudgetError):
        for search.width in _RESCUE_WIDTHS:
            if tree := search.best_tree(position, LOSS):
                break
    budget.restart()
    search.width = width
    return tree


def _games(tree: Tree | None, candidates: list[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each candidate, with the guesses that find it."""
    guess, branches = (tree.guess, tree.branches) if tree else (candidates[0], {})
    buckets: dict[int, list[str]] = {}
    for candidate in candidates:
        buckets.setdefault(score(guess, candidate).code, []).append(candidate)
    for pattern, bucket in buckets.items():
        if pattern == WIN:
            yield guess, (guess,)
        else:
            for answer, guesses in _games(branches.get(pattern), bucket):
                yield answer, (guess, *guesses)
