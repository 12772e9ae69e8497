"""A finished game, row by row, beside optimal play."""

from wordle_tui.solver.review.rows import RowReview, review_rows
from wordle_tui.solver.review.summary import Review, review_game

__all__ = ["Review", "RowReview", "review_game", "review_rows"]
