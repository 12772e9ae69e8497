"""Fixed test data, and shortcuts that play games."""

from datetime import date

from wordle_tui import Row, daily_answer, score
from wordle_tui.engine.record import GameRecord
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession

TODAY = date(2026, 3, 4)
ANSWER = daily_answer(TODAY)
MISSES = ["fuzzy", "jiffy", "vivid", "mummy", "kayak", "puppy"]


def row(guess: str, answer: str) -> Row:
    return Row(guess, score(guess, answer))


def played(history: History, record: GameRecord, *guesses: str) -> GameSession:
    """Open a game and play the guesses."""
    session = GameSession(history, record)
    for guess in guesses:
        session.guess(guess)
    return session


def daily(history: History, *guesses: str) -> GameSession:
    """Open today's daily and play the guesses."""
    return played(history, puzzles.daily(history), *guesses)


def win_daily(history: History, *misses: str) -> GameSession:
    """Win today's daily after playing `misses`."""
    record = puzzles.daily(history)
    return played(history, record, *misses, record.answer)
