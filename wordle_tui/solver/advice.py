"""Advice on what to play next from a position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from math import fsum
from typing import TYPE_CHECKING

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.variant import number_word
from wordle_tui.lexicon import capitals
from wordle_tui.solver import Cancelled
from wordle_tui.solver.buckets import split, trap_shape
from wordle_tui.solver.entropy import Suggestion, assess, rank
from wordle_tui.solver.multi_board import BoardStrategy
from wordle_tui.solver.position import Position, rows_left
from wordle_tui.solver.table import legal_guesses
from wordle_tui.text.phrases import and_list, plural

if TYPE_CHECKING:
    from wordle_tui.solver.optimal import Plan


@dataclass(frozen=True)
class Advice:
    """Ranked suggestions, any trap or last-row warning, and the best guess that could win."""

    suggestions: list[Suggestion]
    warning: str | None
    best_candidate: Suggestion | None

    @property
    def notes(self) -> list[str]:
        """The sentences to show beside the suggestions."""
        notes = [self.warning] if self.warning else []
        if (best := self.best_candidate) and self.suggestions[:1] not in ([], [best]):
            notes.append(f"Best that could win: {capitals(best.word)}, {best.bits:.2f} bits.")
        return notes

    @property
    def useful_suggestions(self) -> list[Suggestion]:
        """The suggestions that could win or give some information."""
        return [guess for guess in self.suggestions if guess.bits or guess.is_candidate]


def advise(position: Position, top: int | None) -> Advice:
    """Return the `top` legal guesses by expected information, or all of them if it is None."""
    guesses: Sequence[str] = position.candidates
    if position.rows_left > 1:  # On the last row, only a candidate is of any use.
        guesses = legal_guesses(_filtered_guesses(position), position.rows, position.difficulty)
    ranked = rank(guesses, position.candidates)
    if not ranked:
        return Advice([], None, None)
    could_win = next(filter(set(position.candidates).__contains__, ranked))
    *suggestions, best_candidate = assess([*ranked[:top], could_win], position.candidates)
    return Advice(suggestions, _warning(position, ranked[0]), best_candidate)


def advise_boards(positions: Sequence[Position], top: int) -> Advice:
    """Return the `top` guesses for the boards in play. A suggestion's figures are their sums."""
    in_play = [position for position in positions if not position.solved]
    boards = tuple(position.candidates for position in in_play if position.candidates)
    if not boards:
        return Advice([], None, None)
    if len(positions) == 1:
        return advise(positions[0], top)
    rows, warning = rows_left(positions), None
    if rows <= len(in_play):
        verdict = "every guess must solve one" if rows == len(in_play) else "the game can't be won"
        warning = f"With {plural(len(in_play), 'board')} and {plural(rows, 'row')} left, {verdict}."
    strategy = BoardStrategy(positions[0].lists.advised, chain(*boards))
    guesses = strategy.ranked_guesses(boards, rows)[:top]
    by_guess = zip(*(assess(guesses, candidates) for candidates in boards), strict=True)
    return Advice([_combined(suggestions) for suggestions in by_guess], warning, None)


def optimal_plan(position: Position, cancelled: Cancelled | None = None) -> "Plan | None":
    """Return the best plan found for a position, or None if it has no candidates."""
    from wordle_tui.solver.optimal import Plan, best_play

    if not position.candidates:
        return None
    if position.solved:
        return Plan(guess=position.candidates[0], total=0, mean=0.0, proven=True, wins=1)
    if not position.rows_left:
        return Plan(guess=position.candidates[0], total=None, mean=None, proven=True, wins=0)
    lists = position.lists
    if position.filters and position.difficulty is not Difficulty.NORMAL:
        guesses = tuple(_filtered_guesses(position))
        lists = replace(lists, answers=position.answers, allowed=guesses)
    return best_play(
        lists, position.candidates, position.rows, position.difficulty, cancelled=cancelled
    )


def describe_plan(plan: "Plan", position: Position) -> str:
    """Return a plan as a line of text that begins `Best play:`."""
    word, count = capitals(plan.guess), len(position.candidates)
    rows = number_word(position.lists.variant.rows)
    if position.solved:
        return "Best play: there is nothing left to guess."
    if not position.rows_left:
        return f"Best play: no row is left, so {rows} can't be guaranteed. {word} is the likeliest."
    certainty = ("proven" if plan.proven else "an estimate") + position.lists.qualifier
    if plan.total is None:
        verdict = f"{rows.title()} can't be guaranteed"
        if not plan.proven:
            verdict = f"No way to guarantee {rows} was found"
        return f"Best play: {word}, which wins {plan.wins} of {count} ({certainty}). {verdict}."
    return (
        f"Best play: {word}, for {plan.mean:.3f} more guesses on average, "
        f"{plan.total:,} in total ({certainty})."
    )


def _combined(by_board: Sequence[Suggestion]) -> Suggestion:
    """Return one guess's figures over all the boards."""
    return Suggestion(
        word=by_board[0].word,
        bits=fsum(each.bits for each in by_board),
        buckets=sum(each.buckets for each in by_board),
        expected_left=fsum(each.expected_left for each in by_board),
        worst_case=sum(each.worst_case for each in by_board),
        is_candidate=any(each.is_candidate for each in by_board),
    )


def _filtered_guesses(position: Position) -> Sequence[str]:
    """Return the advised guesses that the filters allow.

    Filters stand for clues, so hard and ultra apply to them too.
    """
    allowed, filters = position.lists.advised, position.filters
    if position.fallback:
        allowed = tuple(dict.fromkeys(allowed + position.candidates))
    if not filters or position.difficulty is Difficulty.NORMAL:
        return allowed
    rule = filters.fits if position.difficulty is Difficulty.ULTRA else filters.keeps_clues
    return list(filter(rule, allowed))


def _warning(position: Position, best: str) -> str | None:
    """Return a warning if this is the last row, or the candidates form a trap that could lose."""
    candidates, rows_left = position.candidates, position.rows_left
    if position.solved or not rows_left or len(candidates) <= rows_left:
        return None
    if rows_left == 1:
        return f"Last row: only a candidate can win, such as {capitals(candidates[0])}."
    if (shape := trap_shape(candidates)) is None:
        return None
    trap = f"Trap: {len(candidates)} words fit {shape}, with {plural(rows_left, 'row')} left."
    # In a trap, the guess with the most bits is the one that tests the most letters.
    buckets = split(best, candidates)
    if len(buckets) <= 2:
        return f"{trap} No legal guess tests more than one of them."
    isolated = [bucket.words[0][shape.index("_")] for bucket in buckets if bucket.size == 1]
    tested = sorted(capitals(letter) for letter in isolated if letter in best)
    return f"{trap} {capitals(best)} tests {and_list(tested) or 'them'} at once."
