"""The review of each row, and of the whole game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import log2
from statistics import fmean

from wordle_tui.coach.review.sentences import sentence_for
from wordle_tui.coach.review.turn import Turn
from wordle_tui.coach.review.verdict import TOP_SCORE, Judge, luck_of, overall_luck
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.solver.buckets import expected_bits, split
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal import Plan, book_reply
from wordle_tui.solver.position import fitting_words
from wordle_tui.text.phrases import counted

SECONDS_A_ROW = 0.5


@dataclass(frozen=True)
class RowReview:
    """One row. The expected guesses count the whole game, and are None if six is not certain.

    An answer that is off the list is counted among the `candidates`, and so in the bits and the
    luck. It has no part in `best`, the expected guesses or `skill`.
    """

    row: Row
    before: int
    after: int
    bits_expected: float
    bits_gained: float
    expected_guesses: float | None
    best: str
    best_expected_guesses: float | None
    skill: int
    luck: int
    proven: bool
    sentence: str
    left: tuple[str, ...]
    candidates: tuple[str, ...]


def review_rows(
    lists: WordLists,
    guesses: Sequence[str],
    answer: str,
    difficulty: Difficulty,
    *,
    seconds: float = SECONDS_A_ROW,
    cancelled: Callable[[], bool] | None = None,
) -> Iterator[RowReview]:
    """Each row's review as it is ready, with `seconds` for each search.

    Raises `GuessError` if the guesses go on after a win or the last row.
    """
    game = Game.resume(answer, guesses, variant=lists.variant)
    judge = Judge(lists, difficulty, seconds, cancelled)
    listed = game.answer in lists.answers
    candidates = lists.answers if listed else (*lists.answers, game.answer)
    for number, row in enumerate(game.rows):
        earlier = game.rows[:number]
        # Where no word that we know fits, the guess is measured against the one that it could be.
        known = judge.candidates(earlier) or fitting_words([row.guess], earlier) or (game.answer,)
        buckets = split(row.guess, candidates)
        turn = Turn(
            row=row,
            earlier=earlier,
            difficulty=difficulty,
            candidates=candidates,
            buckets=buckets,
            left=next(bucket.words for bucket in buckets if bucket.pattern == row.pattern),
            rows_left=lists.variant.rows - number,
            answer_is_listed=listed,
            verdict=judge.verdict(row.guess, known, earlier),
            luck=luck_of(row, buckets),
        )
        yield _review(turn)
        candidates = turn.left


def _review(turn: Turn) -> RowReview:
    def whole_game(plan: Plan) -> float | None:
        return None if plan.mean is None else len(turn.earlier) + plan.mean

    return RowReview(
        row=turn.row,
        before=turn.before,
        after=turn.after,
        bits_expected=expected_bits([bucket.size for bucket in turn.buckets]),
        bits_gained=log2(turn.before / turn.after),
        expected_guesses=whole_game(turn.verdict.own),
        best=turn.verdict.best.guess,
        best_expected_guesses=whole_game(turn.verdict.best),
        skill=turn.verdict.skill,
        luck=turn.luck,
        proven=turn.verdict.proven,
        sentence=sentence_for(turn),
        left=turn.left,
        candidates=turn.candidates,
    )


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
    answer = lists.variant.parse_word(answer)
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
    while len(line) < judge.lists.variant.rows and not (line and line[-1].won):
        # While the player is on the line, it agrees with what the rows call best.
        on_line = len(line) < len(played) and line == played[: len(line)]
        guess = reviews[len(line)].best if on_line else None
        if guess is None or broken_clue(guess, line, judge.difficulty):
            guess = book_reply(judge.lists, line, judge.difficulty)
        if guess is None:
            guess = judge.best_play(judge.candidates(line) or [answer], line).guess
        line.append(row_for(guess, answer))
    return tuple(line)


def _assumption(lists: WordLists, answer: str) -> str:
    listed = f"{lists.name} of {counted(len(lists.answers), 'answer')}"
    if answer in lists.answers:
        return f"Assumes {listed}, each as likely as any other."
    return f"Assumes {listed}, with {answer.upper()} added to it, except in judging skill."
