"""A review as `wordle review --json` gives it."""

from collections.abc import Callable
from math import fsum, log2
from typing import TYPE_CHECKING

from wordle_tui.solver.buckets import expected_bits, split

if TYPE_CHECKING:
    from wordle_tui.analysis.multi_board import BoardsReview, BoardsRowReview
    from wordle_tui.analysis.review import Review, RowReview

_GAME_FIELDS = ("skill", "luck", "par", "choice_cost", "luck_cost", "give_up_cost", "hint_cost")
_ROW_FIELDS = (
    "before", "after", "bits_expected", "bits_gained", "expected_guesses",
    "best", "best_expected_guesses", "skill", "luck", "proven", "sentence",
    "choice_cost", "mistake", "left",
)  # fmt: skip
_BOARDS_ROW_FIELDS = (
    "best", "skill", "luck", "sentence", "choice_cost", "mistake", "target", "waiting",
)  # fmt: skip


def review_fields(review: "Review") -> dict[str, object]:
    return {name: getattr(review, name) for name in _GAME_FIELDS} | {
        "rows": [_row_fields(row) for row in review.rows],
        "best_line": [row.guess for row in review.best_line],
        "assumption": review.assumption,
    }


def _row_fields(row_review: "RowReview") -> dict[str, object]:
    clue = {"guess": row_review.row.guess, "pattern": str(row_review.row.pattern)}
    return clue | {name: getattr(row_review, name) for name in _ROW_FIELDS}


def boards_review_fields(review: "BoardsReview") -> dict[str, object]:
    return {name: getattr(review, name) for name in _GAME_FIELDS} | {
        "rows": [_boards_row_fields(row, len(review.answers)) for row in review.rows],
        "best_line": review.best_line,
        "assumption": review.assumption,
    }


def _boards_row_fields(row: "BoardsRowReview", boards: int) -> dict[str, object]:
    def by_board(value: Callable[[int], object]) -> list[object]:
        return [value(number) if number in row.rows else None for number in range(1, boards + 1)]

    before = row.situation.candidates
    return {
        "guess": row.guess,
        "pattern": by_board(lambda number: str(row.rows[number].pattern)),
        "before": by_board(lambda number: len(before[number])),
        "after": by_board(lambda number: len(row.left[number])),
        "left": by_board(row.left.get),
        "bits_expected": fsum(
            expected_bits([bucket.size for bucket in split(row.guess, words)])
            for words in before.values()
        ),
        "bits_gained": fsum(log2(len(before[n]) / len(row.left[n])) for n in before),
        "expected_guesses": row.situation.expected_guesses + row.choice_cost,
        "best_expected_guesses": row.situation.expected_guesses,
        "proven": False,
    } | {name: getattr(row, name) for name in _BOARDS_ROW_FIELDS}
