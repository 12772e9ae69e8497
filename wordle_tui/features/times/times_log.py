"""The log of games played at the New York Times."""

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.game import Game
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.play.history import History
from wordle_tui.play.settings import Settings
from wordle_tui.play.statistics import streaks_for
from wordle_tui.play.times import check_not_future, puzzle_name
from wordle_tui.storage.records import TimesGame, games_that_count
from wordle_tui.storage.tables import TIMES_GAMES


class AlreadyLoggedError(BadInputError):
    """An attempt to log a puzzle that is already logged. The earlier game is unchanged."""


def usual_difficulty(settings: Settings) -> Difficulty:
    """Return the difficulty that a game is logged at by default. The Times has no ultra."""
    return Difficulty.HARD if settings.difficulty.level else Difficulty.NORMAL


def log_game(history: History, game: Game, puzzle: int, *, replace: bool = False) -> GameRecord:
    """Save a finished game. See `parse_game` for making one from typed words."""
    if game.variant != CLASSIC:
        raise BadInputError(f"The Times's words have {CLASSIC.length} letters. Check the guesses.")
    if not game.over:
        raise BadInputError(
            f"That game is not finished. End with {game.answer.upper()}, "
            f"or give all {CLASSIC.rows} guesses of a loss."
        )
    check_not_future(puzzle)
    records = history.store.records_for_change(TIMES_GAMES)
    if (already_logged := puzzle in games_that_count(records)) and not replace:
        raise AlreadyLoggedError(f"{puzzle_name(puzzle)} is logged already.")
    guesses, hard = tuple(row.guess for row in game.rows), game.difficulty is not Difficulty.NORMAL
    timestamp = history.store.next_timestamp()
    record = TimesGame(timestamp, puzzle, guesses, game.answer, hard, replaces=already_logged)
    action = "replacing" if already_logged else "logging"
    history.store.save_change(f"{action} {puzzle_name(puzzle)}", {TIMES_GAMES: [record]})
    return record.game()


def delete_game(history: History, puzzle: int) -> str:
    """Delete a logged game. Return a message for the user."""
    records = history.store.records_for_change(TIMES_GAMES)
    if puzzle not in games_that_count(records):
        raise BadInputError(f"{puzzle_name(puzzle)} is not logged. Check the date or number.")
    deletion = TimesGame(history.store.next_timestamp(), puzzle, replaces=True)
    history.store.save_change(f"deleting {puzzle_name(puzzle)}", {TIMES_GAMES: [deletion]})
    return f"Deleted {puzzle_name(puzzle)}."


def confirmation_message(history: History, game: GameRecord) -> str:
    """Return a message for the user about a game that was just logged."""
    ending = f"won in {game.outcome}" if game.won else "lost"
    streak = streaks_for(history, CLASSIC, Mode.NYT).current
    message = f"Logged {puzzle_name(game.puzzle or 0)}: {ending}. Your streak there is {streak:,}."
    rows = game.game().rows
    for index, row in enumerate(rows):
        if broken_clue(row.guess, rows[:index], game.difficulty):
            return (
                f"{message} Hard mode would have refused {row.guess.upper()}, so check for a slip, "
                "or log it again as normal."
            )
    return message
