"""The row-by-row comparison of a finished game with best play. Importing this loads NumPy."""

from wordle_tui.coach.review.game import Review, review_game, review_of, review_rows, rows_by
from wordle_tui.coach.review.row import RowReview, comparison, review_row, try_word

__all__ = [
    "Review",
    "RowReview",
    "comparison",
    "review_game",
    "review_of",
    "review_row",
    "review_rows",
    "rows_by",
    "try_word",
]
