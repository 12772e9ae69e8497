"""The best guess in a position, and how another compares with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.book import Chapter, chapter_for
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.cost import LOSS
from wordle_tui.solver.optimal.position import position_of
from wordle_tui.solver.optimal.search import Note
from wordle_tui.solver.optimal.widening import widen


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
    position = position_of(lists, candidates, rows, difficulty, budget)
    [note] = widen([position], budget, seconds, firm=True)
    return _from_note(note, position.count)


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
    position = position_of(lists, candidates, rows, difficulty, budget)
    outcomes = list(reversed(position.outcomes(guess).values()))
    if chapter:
        notes = widen(outcomes, budget, seconds / 2, firm=False)  # The book did half the work.
        best = _from_book(chapter, chapter.best, count)
    else:
        *notes, best_note = widen([*outcomes, position], budget, seconds, firm=False)
        best = _from_note(best_note, count)
    floor = count + sum(note.floor for note in notes)
    return _plan(guess, count, floor, count + sum(note.cost for note in notes)), best


def _from_book(chapter: Chapter, opener: str, count: int) -> Plan:
    """Never proven, since the book does not try every opener."""
    cost = chapter.costs[opener]
    return _plan(opener, count, LOSS if cost >= LOSS and opener in chapter.proven else 0, cost)


def _from_note(note: Note, count: int) -> Plan:
    assert note.best
    return _plan(note.best.guess, count, note.floor, note.cost)


def _plan(guess: str, count: int, floor: int, cost: int) -> Plan:
    losses, effort = divmod(cost, LOSS)
    return Plan(
        guess=guess,
        total=None if losses else effort,
        mean=None if losses else effort / count,
        proven=floor == cost,
        wins=count - losses,
        effort=effort,
        cannot_guarantee=floor >= LOSS,
    )
