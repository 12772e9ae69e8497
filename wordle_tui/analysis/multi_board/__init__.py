"""The review of a game on several boards. Importing this loads NumPy."""

from wordle_tui.analysis.multi_board.game import BoardsReview, review_boards
from wordle_tui.analysis.multi_board.row import BoardsRowReview

__all__ = ["BoardsReview", "BoardsRowReview", "review_boards"]
