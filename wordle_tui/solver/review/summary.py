"""The review of a whole game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, parse_word, score
from wordle_tui.engine.game import MAX_ROWS
from wordle_tui.engine.phrases import counted
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal import book_reply
from wordle_tui.solver.review.rows import SECONDS_A_ROW, RowReview
from wordle_tui.solver.review.scores import TOP_SCORE, overall_luck
from wordle_tui.solver.review.verdict import Judge


@dataclass(frozen=True)
class Review:
    """`best_line` is how best play goes on this answer. It too can lose, on an unlisted one."""

    rows: tuple[RowReview, ...]
    skill: int | None
    luck: int
    best_line: tuple[Row, ...]
    assumption: str


def review_game(
    lists: WordLists,
    rows: Sequence[RowReview],
    answer: str,
    difficulty: Difficulty,
    *,
    cancelled: Callable[[], bool] | None = None,
) -> Review:
    """Sum up the rows, at least one, that `review_rows` gave for the same game."""
    answer = parse_word(answer)
    judge = Judge(lists, difficulty, SECONDS_A_ROW, cancelled)
    return Review(
        rows=tuple(rows),
        skill=_overall_skill(judge, rows),
        luck=overall_luck([row.luck for row in rows]),
        best_line=_best_line(judge, rows, answer),
        assumption=_assumption(lists, answer),
    )


def _overall_skill(judge: Judge, reviews: Sequence[RowReview]) -> int | None:
    """The mean after the opener. Playing the only word left is no choice, and does not count."""
    if len(reviews) == 1:
        return None
    rows = [review.row for review in reviews]
    skills = [
        review.skill
        for number, review in enumerate(reviews)
        if number and (review.skill < TOP_SCORE or len(judge.candidates(rows[:number])) > 1)
    ]
    return round(fmean(skills)) if skills else TOP_SCORE


def _best_line(judge: Judge, reviews: Sequence[RowReview], answer: str) -> tuple[Row, ...]:
    played = [review.row for review in reviews]
    line: list[Row] = []
    while len(line) < MAX_ROWS and not (line and line[-1].won):
        # While the player is on the line, it agrees with what the rows call best.
        on_line = len(line) < len(played) and line == played[: len(line)]
        guess = reviews[len(line)].best if on_line else None
        if guess is None or broken_clue(guess, line, judge.difficulty):
            guess = book_reply(judge.lists, line, judge.difficulty)
        if guess is None:
            guess = judge.best_play(judge.candidates(line) or [answer], line).guess
        line.append(Row(guess, score(guess, answer)))
    return tuple(line)


def _assumption(lists: WordLists, answer: str) -> str:
    listed = f"{lists.name} of {counted(len(lists.answers), 'answer')}"
    if answer in lists.answers:
        return f"Assumes {listed}, each as likely as any other."
    return f"Assumes {listed}, with {answer.upper()} added to it, except in judging skill."
