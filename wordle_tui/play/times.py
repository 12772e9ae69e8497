"""The player's games at the New York Times, and that paper's puzzle numbers."""

from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.series import Series
from wordle_tui.engine.statistics import Result
from wordle_tui.errors import BadInputError
from wordle_tui.play import clock
from wordle_tui.play.store import Store
from wordle_tui.storage.games import result_of
from wordle_tui.storage.records import games_that_count
from wordle_tui.storage.tables import TIMES_GAMES
from wordle_tui.text.phrases import format_date


class TimesGames:
    """The games that the player has logged from the Times, one for each puzzle."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all_games(self) -> list[GameRecord]:
        """Return the games in puzzle order."""
        return [game.game() for game in games_that_count(self._store.records(TIMES_GAMES)).values()]

    def game(self, slot: str) -> GameRecord | None:
        return next((game for game in self.all_games() if game.slot == slot), None)

    def results(self) -> list[Result]:
        return [result_of(game) for game in self.all_games()]

    def daily_wins(self) -> dict[int, bool]:
        """Return whether each game was won, by puzzle number."""
        return {game.puzzle or 0: game.won for game in self.all_games()}


def times_puzzle(when: str = "") -> int:
    """Return the number of the Times puzzle that a date or a number names, or else today's."""
    from wordle_tui.text.dates import parse_puzzle  # No first frame needs it.

    return parse_puzzle(when or "today", clock.today(), Series.NYT)


def puzzle_name(puzzle: int) -> str:
    """Return a name such as `Times puzzle 1,718 (3 March 2026)`."""
    return f"Times puzzle {puzzle:,} ({format_date(Series.NYT.day_of(puzzle))})"


def check_not_future(puzzle: int) -> None:
    """Raise `BadInputError` if the Times has not published this puzzle yet."""
    if puzzle > (today := times_puzzle()):
        raise BadInputError(f"{puzzle_name(puzzle)} is in the future. Choose one up to {today:,}.")
