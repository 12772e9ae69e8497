"""The best guess in a position, and how another compares with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.book import chapter_for
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.cost import LOSS
from wordle_tui.solver.optimal.position import position_of
from wordle_tui.solver.optimal.widening import widen


@dataclass(frozen=True)
class Plan:
    """A guess, and what follows from it with the best play found.

    `total` sums the guesses still to be made over all candidates. It and `mean` are None unless
    every candidate is solved by the sixth row; `wins` counts those that are. `effort` is the total
    even then, with a lost game counted as seven guesses.
    """

    guess: str
    total: int | None
    mean: float | None
    proven: bool
    wins: int
    effort: int = 0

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
        return _plan(chapter.best, chapter.costs[chapter.best], len(candidates), proven=False)
    budget = Budget(cancelled)
    position = position_of(lists, candidates, rows, difficulty, budget)
    [(tree, proven)] = widen([position], budget, seconds)
    return _plan(tree.guess, tree.cost, position.count, proven)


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

    Both are searched equally wide, so that an estimate favours neither.
    """
    count = len(candidates)
    chapter = chapter_for(lists, candidates, rows, difficulty)
    if chapter and guess in chapter.costs:
        own = _plan(guess, chapter.costs[guess], count, proven=False)
        return own, best_play(lists, candidates, rows, difficulty)
    budget = Budget(cancelled)
    position = position_of(lists, candidates, rows, difficulty, budget)
    outcomes = sorted(position.outcomes(guess).values(), key=lambda after: after.count)
    if chapter:
        findings = widen(outcomes, budget, seconds)
        best = best_play(lists, candidates, rows, difficulty)
    else:
        *findings, (tree, proven) = widen([*outcomes, position], budget, seconds)
        best = _plan(tree.guess, tree.cost, count, proven)
    cost = count + sum(finding.tree.cost for finding in findings)
    return _plan(guess, cost, count, all(finding.proven for finding in findings)), best


def _plan(guess: str, cost: int, count: int, proven: bool) -> Plan:
    losses, effort = divmod(cost, LOSS)
    if losses:
        return Plan(guess, None, None, proven, count - losses, effort)
    return Plan(guess, effort, effort / count, proven, count, effort)
