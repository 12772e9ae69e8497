"""Wordle for the terminal. The public API is `__all__`; the modules beneath it are internal."""

from wordle_tui.engine.daily import daily_answer, daily_answers, puzzle_date, puzzle_number
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Mark, Pattern, Row, score
from wordle_tui.engine.game import Game, GuessError

__version__ = "2.0.0"

__all__ = [
    "Difficulty",
    "Game",
    "GuessError",
    "Mark",
    "Pattern",
    "Row",
    "daily_answer",
    "daily_answers",
    "puzzle_date",
    "puzzle_number",
    "score",
]
