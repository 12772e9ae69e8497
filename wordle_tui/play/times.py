"""The player's games at the New York Times, and the names of its puzzles."""

from datetime import date

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.times_game import TimesGame, combine
from wordle_tui.errors import BadInputError
from wordle_tui.play import clock
from wordle_tui.play.preferences import Preferences
from wordle_tui.play.saved_records import SavedRecords
from wordle_tui.play.store import Store
from wordle_tui.storage.records import games_by_puzzle
from wordle_tui.storage.tables import TIMES_GAMES
from wordle_tui.text.phrases import format_date


class TimesGames:
    """The player's Times games, one for each puzzle, however each came in."""

    def __init__(self, store: Store, records: SavedRecords, preferences: Preferences) -> None:
        self._store, self._records, self._preferences = store, records, preferences

    def games(self) -> dict[int, TimesGame]:
        """Return the game that counts for each puzzle, in puzzle order."""
        return with_posted(self.logged(), self.posted())

    def logged(self) -> dict[int, TimesGame]:
        """Return the games that were logged, imported or pasted, by puzzle number."""
        return games_by_puzzle(self._records.read(TIMES_GAMES))

    def logged_for_change(self) -> dict[int, TimesGame]:
        """Return what `logged` does, but raise if the stats file is unavailable."""
        return games_by_puzzle(self._records.read_for_change(TIMES_GAMES))

    def posted(self) -> dict[int, Share]:
        """Return the results that the player posted in any chat, by puzzle number."""
        from wordle_tui.play.league import your_results  # Only this needs the league.

        return your_results.read_posted_times_shares(self._store, self._preferences.settings)


def with_posted(logged: dict[int, TimesGame], posted: dict[int, Share]) -> dict[int, TimesGame]:
    """Combine the logged games with those posted in chats, in puzzle order."""
    games = dict(logged)
    for puzzle, share in posted.items():
        game = TimesGame.from_share(share)
        games[puzzle] = combine([logged[puzzle], game]) if puzzle in logged else game
    return dict(sorted(games.items()))


def todays_times_puzzle() -> int:
    return Series.NYT.number_on(clock.today())


def times_puzzle(when: str = "") -> int:
    """Return the number of the Times puzzle that a date or a number names, or else today's."""
    from wordle_tui.text.dates import parse_puzzle  # Only this needs it.

    return parse_puzzle(when or "today", clock.today(), Series.NYT)


def puzzle_name(puzzle: int) -> str:
    """Return a name such as `Times puzzle 1,718 (3 March 2026)`."""
    return f"Times puzzle {puzzle:,} ({format_date(Series.NYT.day_of(puzzle))})"


def check_not_future(puzzle: int, today: date) -> None:
    """Raise `BadInputError` if a puzzle is not out yet, so that the player can't have played it."""
    if puzzle > (latest := Series.NYT.number_on(today)):
        raise BadInputError(
            f"{puzzle_name(puzzle)} is in the future, by this computer's clock. "
            f"The latest is {latest:,}."
        )
