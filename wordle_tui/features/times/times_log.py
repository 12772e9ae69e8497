"""Logging and deleting single games played at the New York Times."""

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.game import Game
from wordle_tui.engine.record import Mode
from wordle_tui.engine.times_game import TimesGame, combine
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.settings import Settings
from wordle_tui.play.statistics import streaks_for
from wordle_tui.play.times import check_not_future, puzzle_name, with_posted
from wordle_tui.storage.records import TimesRecord
from wordle_tui.storage.tables import TIMES_GAMES


class AlreadyLoggedError(BadInputError):
    """An attempt to log a puzzle that already has a result as full, which is unchanged."""


def usual_difficulty(settings: Settings) -> Difficulty:
    """Return the difficulty that a game is logged at by default. The Times has no ultra."""
    return Difficulty.HARD if settings.difficulty.level else Difficulty.NORMAL


def times_game_of(game: Game, puzzle: int) -> TimesGame:
    """Convert a finished classic game, or raise `BadInputError`."""
    if game.variant != CLASSIC:
        raise BadInputError(f"The Times's words have {CLASSIC.length} letters. Check the guesses.")
    if not game.over:
        raise BadInputError(
            f"That game is not finished. End with {game.answer.upper()}, "
            f"or give all {CLASSIC.rows} guesses of a loss."
        )
    guesses = [row.guess for row in game.rows]
    return TimesGame.from_words(puzzle, guesses, game.answer, bool(game.difficulty.level))


def log_game(history: History, game: TimesGame, *, replace: bool = False) -> TimesGame | None:
    """Save a game. Return the result that it displaces, or None if it only adds to what is known.

    Unless `replace` is set, it must be fuller than the puzzle's result so far, or add to it.
    """
    check_not_future(puzzle := game.puzzle, clock.today())
    logged, posted = history.times.logged_for_change(), history.times.posted()
    name, old = puzzle_name(puzzle), with_posted(logged, posted).get(puzzle)
    if old and not replace:
        own = combine([logged[puzzle], game]) if puzzle in logged else game
        if puzzle in logged and own._replace(hard=logged[puzzle].hard) == logged[puzzle]:
            raise AlreadyLoggedError(f"{name} is logged already, as {old.share().score}.")
        if not with_posted({puzzle: own}, posted)[puzzle].agrees_with(game):
            raise AlreadyLoggedError(f"You posted {old.share().score} for {name} in a chat.")
    replaces = replace and old is not None
    record = TimesRecord(history.records.next_timestamp(), game, replaces)
    action = "replacing" if replaces else "logging"
    history.records.save_change(f"{action} {name}", {TIMES_GAMES: [record]})
    return old if old and (replaces or not old.agrees_with(game)) else None


def delete_game(history: History, puzzle: int) -> str:
    """Delete a logged game. Return a message for the user."""
    name, is_posted = puzzle_name(puzzle), puzzle in history.times.posted()
    if puzzle not in history.times.logged_for_change():
        advice = "Check the date or number."
        if is_posted:
            advice = (
                "Its result is one that you posted in a chat. "
                f"Remove that with wordle league set NAME {puzzle} none."
            )
        raise BadInputError(f"{name} is not logged. {advice}")
    deletion = TimesRecord(history.records.next_timestamp(), TimesGame(puzzle, ""), replaces=True)
    history.records.save_change(f"deleting {name}", {TIMES_GAMES: [deletion]})
    return f"Deleted {name}.{' The result that you posted in a chat still counts.' * is_posted}"


def confirmation_message(history: History, game: TimesGame, displaced: TimesGame | None) -> str:
    """Return a message for the user about a game that was just logged, perhaps over another."""
    ending = f"won in {game.outcome}" if game.won else "lost"
    streak = streaks_for(history, CLASSIC, Mode.NYT).current
    message = f"Logged {puzzle_name(game.puzzle)}: {ending}. Your streak there is {streak:,}."
    rows = record.game().rows if (record := game.record()) else ()
    for index, row in enumerate(rows):
        if broken_clue(row.guess, rows[:index], game.difficulty):
            message += (
                f" Hard mode would have refused {row.guess.upper()}, so check for a slip, "
                "or log it again as normal."
            )
            break
    if displaced:
        message += f" It replaces the game of {displaced.share().score}."
    return message
