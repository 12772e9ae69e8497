"""Keeps the games that were played at the New York Times."""

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.game import Game
from wordle_tui.engine.logged import Logged, counting
from wordle_tui.engine.record import GameRecord, Mode, logged_slot
from wordle_tui.engine.series import Series
from wordle_tui.engine.stamps import next_stamp
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.storage.kinds import LOGGED
from wordle_tui.text.dates import parse_puzzle
from wordle_tui.text.phrases import spelled


class AlreadyLoggedError(BadInputError):
    """The puzzle has a game, which was left as it is."""


def times_puzzle(when: str = "") -> int:
    """The Times's puzzle that a date or a number names, or today's."""
    return parse_puzzle(when or "today", clock.today(), Series.NYT)


def puzzle_name(puzzle: int) -> str:
    return f"Times puzzle {puzzle:,} ({spelled(Series.NYT.day_of(puzzle))})"


def logged_game(history: History, puzzle: int) -> GameRecord | None:
    """A game that a traveller logged opens even if its day is still to come."""
    if (game := history.game(logged_slot(puzzle))) is None:
        _refuse_the_future(puzzle)
    return game


def log(history: History, game: Game, puzzle: int, *, replace: bool = False) -> GameRecord:
    """Keep a finished game. See `text.games.game_from` for making one from typed words."""
    if game.variant != CLASSIC:
        raise BadInputError(f"The Times's words have {CLASSIC.length} letters. Check the guesses.")
    if not game.over:
        raise BadInputError(
            f"That game is not finished. End with {game.answer.upper()}, "
            f"or give all {CLASSIC.rows} guesses of a loss."
        )
    _refuse_the_future(puzzle)
    logs = history.kept_for_change(LOGGED)
    if (here := puzzle in counting(logs)) and not replace:
        raise AlreadyLoggedError(f"{puzzle_name(puzzle)} is logged already.")
    guesses, hard = tuple(row.guess for row in game.rows), game.difficulty is not Difficulty.NORMAL
    logged = Logged(_stamp(logs), puzzle, guesses, game.answer, hard, replaces=here)
    history.keep(LOGGED, [logged])
    return logged.game()


def delete(history: History, puzzle: int) -> str:
    """Returns what to tell the player."""
    logs = history.kept_for_change(LOGGED)
    if puzzle not in counting(logs):
        raise BadInputError(f"{puzzle_name(puzzle)} is not logged. Check the date or number.")
    history.keep(LOGGED, [Logged(_stamp(logs), puzzle, replaces=True)])
    return f"Deleted {puzzle_name(puzzle)}."


def confirmation(history: History, game: GameRecord) -> str:
    """What to tell the player about a game that was just logged."""
    ending = f"won in {game.outcome}" if game.won else "lost"
    streak = history.streaks(CLASSIC, Mode.NYT).current
    told = f"Logged {puzzle_name(game.puzzle or 0)}: {ending}. Your streak there is {streak:,}."
    rows = game.game().rows
    for place, row in enumerate(rows):
        if broken_clue(row.guess, rows[:place], game.difficulty):
            return f"{told} Hard mode would have refused {row.guess.upper()}, so check for a slip."
    return told


def _refuse_the_future(puzzle: int) -> None:
    if puzzle > (today := times_puzzle()):
        raise BadInputError(f"{puzzle_name(puzzle)} is in the future. Choose one up to {today:,}.")


def _stamp(logs: list[Logged]) -> int:
    return next_stamp(clock.now(), (each.stamp for each in logs))
