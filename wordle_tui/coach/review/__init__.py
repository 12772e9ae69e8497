"""A finished game, row by row, beside optimal play."""

from wordle_tui.coach.review.review import Review, RowReview, review_game, review_rows

__all__ = ["Review", "RowReview", "review_game", "review_rows"]
