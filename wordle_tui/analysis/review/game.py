"""The review of a whole game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum

from wordle_tui.analysis.review.row import RowReview, review_row
from wordle_tui.analysis.scorer import GuessScorer
from wordle_tui.analysis.scores import cost_breakdown, mean_score
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import plural


@dataclass(frozen=True)
class Review:
    """The review of a whole game.

    `taken` = `par` + `choice_cost` + `luck_cost`. A loss counts as one guess more than the board
    has rows. `best_line` is the game that best play has with this answer. It too can lose, if the
    answer is off the list.
    """

    rows: tuple[RowReview, ...]
    skill: int
    luck: int
    taken: int
    par: float
    choice_cost: float
    luck_cost: float
    headline: str
    """A summary, such as `You took 4 guesses. Best play averages 3.5.`"""
    cost_breakdown: str
    """A sentence on what choices and luck cost. Its rounded figures add up."""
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
    """Yield each row's review when it is ready.

    Raises `SearchCancelled` once `cancelled` returns true.
    """
    return review_rows_with(GuessScorer(lists, difficulty, cancelled, seconds), guesses, answer)


def review_rows_with(
    scorer: GuessScorer, guesses: Sequence[str], answer: str
) -> Iterator[RowReview]:
    """Yield each row's review, using an existing scorer and its cached searches.

    Raises `GuessError` if the guesses continue after a win or the last row.
    """
    game = Game.resume(answer, guesses, variant=scorer.lists.variant)
    for number, row in enumerate(game.rows):
        yield review_row(scorer, game.rows[:number], row.guess, game.answer)


def summarize_rows(rows: Sequence[RowReview], *, cancelled: Cancelled | None = None) -> Review:
    """Combine the rows from `review_rows`, at least one, into the game's review."""
    first, last = rows[0].facts, rows[-1].facts
    won, stopped = last.row.won, not last.row.won and last.rows_left > 1
    taken = len(rows) if won else first.lists.variant.loss_guesses
    par, choice_cost = (
        first.choice.situation.expected_guesses,
        fsum(row.choice_cost for row in rows),
    )
    lead = f"You took {plural(taken, 'guess', 'guesses')}."
    if not won:
        lead = f"{'Stopping early' if stopped else 'A loss'} counts as {taken} guesses."
    return Review(
        rows=tuple(rows),
        skill=mean_score(row.skill for row in rows),
        luck=mean_score(row.luck for row in rows),
        taken=taken,
        par=par,
        choice_cost=choice_cost,
        luck_cost=taken - par - choice_cost,
        headline=f"{lead} Best play averages {par:.1f}.",
        cost_breakdown=cost_breakdown(taken, par, choice_cost, stopped=stopped),
        best_line=_best_line(
            GuessScorer(first.lists, first.difficulty, cancelled, first.seconds), rows
        ),
        assumption=_assumption(first.lists, first.answer),
    )


def review_game(game: Game, lists: WordLists) -> Review:
    """Review a finished game in one call, rather than row by row."""
    guesses = [row.guess for row in game.rows]
    return summarize_rows(list(review_rows(lists, guesses, game.answer, game.difficulty)))


def _best_line(scorer: GuessScorer, reviews: Sequence[RowReview]) -> tuple[Row, ...]:
    """Return the rows that best play would have played against this answer."""
    answer, played = reviews[0].facts.answer, tuple(review.row for review in reviews)
    line: tuple[Row, ...] = ()
    while len(line) < scorer.lists.variant.rows and not (line and line[-1].won):
        # While the player's rows match the line, reuse their best guesses so that the two agree.
        on_line = len(line) < len(played) and line == played[: len(line)]
        guess = reviews[len(line)].best if on_line else None
        if guess is None or broken_clue(guess, line, scorer.difficulty):
            guess = scorer.best_play(scorer.candidates(line) or [answer], line).guess
        line += (row_for(guess, answer),)
    return line


def _assumption(lists: WordLists, answer: str) -> str:
    """Describe the word lists that the review assumes."""
    source = f"{lists.name} of {plural(len(lists.answers), 'answer')}"
    everyday_note = " Best play keeps to everyday words." if lists.qualifier else ""
    if answer in lists.answers:
        return f"Assumes {source}, each as likely as any other.{everyday_note}"
    return (
        f"Assumes {source}, with {answer.upper()} added to it, "
        f"except in judging skill.{everyday_note}"
    )
