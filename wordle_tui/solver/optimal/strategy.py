"""A whole strategy from one opener."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import score
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.cost import LOSS, Tree
from wordle_tui.solver.optimal.position import WIN, Position, position_of
from wordle_tui.solver.optimal.search import EXHAUSTIVE, Search

_QUICK_WIDTH = {Difficulty.NORMAL: 10, Difficulty.HARD: 6, Difficulty.ULTRA: 6}
_FALLBACK_WIDTH = 3
# For each bucket of the opener.
_SECONDS_TO_FIND_A_WIN = 4.0
_SECONDS_TO_FALL_BACK = 0.3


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
    """The strategy with the least total: exhaustively if `prove`, and otherwise quickly."""
    budget = Budget()
    search = Search(budget, EXHAUSTIVE if prove else _QUICK_WIDTH[difficulty])
    outcomes = position_of(lists, lists.answers, (), difficulty, budget).outcomes(opener)
    report = on_progress or (lambda done, count: None)
    count = len(lists.answers)
    cost, done = count, count - sum(after.count for after in outcomes.values())
    branches = {}
    # Small buckets first: one that cannot be won makes the proof of the large ones needless.
    for pattern, after in reversed(outcomes.items()):
        report(done, count)
        tree = _winning_tree(search, after, budget) if cost < LOSS else None
        branches[pattern] = tree or _fallback_tree(search, after, budget)
        cost += branches[pattern].cost
        done += after.count
    report(count, count)
    found = dict(_games(Tree(cost, opener, branches), lists.answers))
    games = {answer: found[answer] for answer in lists.answers}
    notes = [search.note(after) for after in outcomes.values()]
    if cost >= LOSS:
        return Strategy(games, None, any(note.floor >= LOSS for note in notes))
    return Strategy(games, cost, all(note.proven for note in notes))


def _winning_tree(search: Search, position: Position, budget: Budget) -> Tree | None:
    """The best strategy that always wins. Sooner than have none, a quick search goes wider."""
    if search.width == EXHAUSTIVE:
        return search.best_tree(position, LOSS)
    width = search.width
    with budget.further(_SECONDS_TO_FIND_A_WIN):
        while not search.best_tree(position, LOSS) and search.note(position).floor < LOSS:
            search.width = min(4 * search.width, EXHAUSTIVE)
    search.width = width
    return search.note(position).best


def _fallback_tree(search: Search, position: Position, budget: Budget) -> Tree:
    """A decent strategy, once it is known that the opener will have no total."""
    search.width = 1
    tree = search.settle(position)
    search.width = _FALLBACK_WIDTH
    with budget.further(_SECONDS_TO_FALL_BACK):
        search.settle(position)
    return search.note(position).best or tree


def _games(tree: Tree | None, candidates: Sequence[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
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
