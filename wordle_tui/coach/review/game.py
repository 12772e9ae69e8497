"""The review of a whole game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum

from wordle_tui.coach.judge import Judge
from wordle_tui.coach.review.row import RowReview, review_row
from wordle_tui.coach.scores import account, overall
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import counted


@dataclass(frozen=True)
class Review:
    """`taken` = `par` + `choice_cost` + `luck_cost`, where a loss takes one more than the rows.

    `best_line` is how best play goes on this answer. It too can lose, on an unlisted one.
    """

    rows: tuple[RowReview, ...]
    skill: int
    luck: int
    taken: int
    par: float
    choice_cost: float
    luck_cost: float
    headline: str
    """Such as `You took 4 guesses. Best play averages 3.5.`"""
    account: str
    """What choices cost and luck gave or took, in figures that add up as they are shown."""
    best_line: tuple[Row, ...]
    assumption: str


def review_rows(
    lists: WordLists,
    guesses: Sequence[str],
    answer: str,
    difficulty: Difficulty,
    *,
    seconds: float | None = None,
    cancelled: Cancelled | None = None,
) -> Iterator[RowReview]:
    """Each row's review as it is ready. Raises `SearchCancelled` once `cancelled` is true."""
    return rows_by(Judge(lists, difficulty, cancelled, seconds), guesses, answer)


def rows_by(judge: Judge, guesses: Sequence[str], answer: str) -> Iterator[RowReview]:
    """Raises `GuessError` if the guesses go on after a win or the last row."""
    game = Game.resume(answer, guesses, variant=judge.lists.variant)
    for number, row in enumerate(game.rows):
        yield review_row(judge, game.rows[:number], row.guess, game.answer)


def review_game(rows: Sequence[RowReview], *, cancelled: Cancelled | None = None) -> Review:
    """Sum up the rows, at least one, that `review_rows` gave."""
    first, last = rows[0].turn, rows[-1].turn
    won, stopped = last.row.won, not last.row.won and last.rows_left > 1
    taken = len(rows) if won else first.lists.variant.loss_guesses
    par, choice_cost = first.choice.situation.outlook, fsum(row.choice_cost for row in rows)
    lead = f"You took {counted(taken, 'guess', 'guesses')}."
    if not won:
        lead = f"{'Stopping early' if stopped else 'A loss'} counts as {taken} guesses."
    return Review(
        rows=tuple(rows),
        skill=overall(row.skill for row in rows),
        luck=overall(row.luck for row in rows),
        taken=taken,
        par=par,
        choice_cost=choice_cost,
        luck_cost=taken - par - choice_cost,
        headline=f"{lead} Best play averages {par:.1f}.",
        account=account(taken, par, choice_cost, stopped=stopped),
        best_line=_best_line(Judge(first.lists, first.difficulty, cancelled, first.seconds), rows),
        assumption=_assumption(first.lists, first.answer),
    )


def review_of(game: Game, lists: WordLists) -> Review:
    """For a caller that has no use for the rows one at a time."""
    guesses = [row.guess for row in game.rows]
    return review_game(list(review_rows(lists, guesses, game.answer, game.difficulty)))


def _best_line(judge: Judge, reviews: Sequence[RowReview]) -> tuple[Row, ...]:
    answer, played = reviews[0].turn.answer, tuple(review.row for review in reviews)
    line: tuple[Row, ...] = ()
    while len(line) < judge.lists.variant.rows and not (line and line[-1].won):
        # While the player is on the line, it agrees with what the rows call best.
        on_line = len(line) < len(played) and line == played[: len(line)]
        guess = reviews[len(line)].best if on_line else None
        if guess is None or broken_clue(guess, line, judge.difficulty):
            guess = judge.best_play(judge.candidates(line) or [answer], line).guess
        line += (row_for(guess, answer),)
    return line


def _assumption(lists: WordLists, answer: str) -> str:
    listed = f"{lists.name} of {counted(len(lists.answers), 'answer')}"
    play = " Best play keeps to everyday words." if lists.among else ""
    if answer in lists.answers:
        return f"Assumes {listed}, each as likely as any other.{play}"
    return f"Assumes {listed}, with {answer.upper()} added to it, except in judging skill.{play}"
