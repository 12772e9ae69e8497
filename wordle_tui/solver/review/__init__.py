"""A finished game, row by row, beside optimal play."""

from wordle_tui.solver.review.rows import RowReview, review_rows
from wordle_tui.solver.review.summary import Review, summarize

__all__ = ["Review", "RowReview", "review_rows", "summarize"]
