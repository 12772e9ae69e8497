"""The review of each row."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import log2

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.game import Game
from wordle_tui.solver.buckets import expected_bits
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal import Plan
from wordle_tui.solver.review.buckets import buckets_of, fitting
from wordle_tui.solver.review.scores import luck_of
from wordle_tui.solver.review.sentences import sentence_for
from wordle_tui.solver.review.turn import Turn
from wordle_tui.solver.review.verdict import Judge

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

    Raises `GuessError` if the guesses go on after a win or the sixth row.
    """
    game = Game.resume(answer, guesses)
    judge = Judge(lists, difficulty, seconds, cancelled)
    listed = game.answer in lists.answers
    candidates = lists.answers if listed else (*lists.answers, game.answer)
    for number, row in enumerate(game.rows):
        earlier = game.rows[:number]
        # Where no word that we know fits, the guess is measured against the one that it could be.
        known = judge.candidates(earlier) or fitting([row.guess], earlier) or [game.answer]
        buckets = buckets_of(row.guess, candidates)
        turn = Turn(
            row=row,
            earlier=earlier,
            difficulty=difficulty,
            candidates=candidates,
            left=tuple(fitting(candidates, [row])),
            answer_is_listed=listed,
            verdict=judge.verdict(row.guess, known, earlier),
            luck=luck_of(row.pattern.code, buckets),
        )
        yield _review(turn, expected_bits(buckets.values()))
        candidates = turn.left


def _review(turn: Turn, bits_expected: float) -> RowReview:
    def whole_game(plan: Plan) -> float | None:
        return None if plan.mean is None else len(turn.earlier) + plan.mean

    return RowReview(
        row=turn.row,
        before=turn.before,
        after=turn.after,
        bits_expected=bits_expected,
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
