"""The row-by-row comparison of a finished game with best play. Importing this loads NumPy."""

from wordle_tui.analysis.review.game import (
    Review,
    review_game,
    review_rows,
    review_with,
    summarize_rows,
    with_best_line,
)
from wordle_tui.analysis.review.row import RowReview, compare_words, review_row, try_word

__all__ = [
    "Review",
    "RowReview",
    "compare_words",
    "review_game",
    "review_row",
    "review_rows",
    "review_with",
    "summarize_rows",
    "try_word",
    "with_best_line",
]
