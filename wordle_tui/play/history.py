"""Everything that a player has stored."""

from functools import cached_property
from typing import TYPE_CHECKING

from wordle_tui.engine.record import GameRecord, Mode, times_slot
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play.preferences import Notices, Preferences
from wordle_tui.play.saved_games import SavedGames
from wordle_tui.play.settings import Settings
from wordle_tui.play.store import Store
from wordle_tui.storage.files import data_folder
from wordle_tui.storage.stats_file import StatsFile

if TYPE_CHECKING:
    from wordle_tui.play.saved_records import SavedRecords
    from wordle_tui.play.times import TimesGames


class History:
    """A player's games, here and at the Times, with their settings and notices.

    Its parts share one `Store`, which says what `keep_unsaved` does.
    """

    def __init__(self, file: StatsFile, *, keep_unsaved: bool = False) -> None:
        self.store = Store(file, keep_unsaved=keep_unsaved)
        self.games = SavedGames(self.store)
        self.preferences = Preferences(self.store)
        self.notices = Notices(self.store)

    @cached_property
    def records(self) -> "SavedRecords":
        """The records beside the games. A board needs none, so their code loads on first use."""
        from wordle_tui.play.saved_records import SavedRecords

        return SavedRecords(self.store)

    @cached_property
    def times(self) -> "TimesGames":
        from wordle_tui.play.times import TimesGames

        return TimesGames(self.store, self.records, self.preferences)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def game(self, slot: str) -> GameRecord | None:
        """Return the game that counts in `slot`, wherever it was played, if its words are known."""
        if not slot.startswith(Mode.NYT):
            return self.games.game(slot)
        games = self.times.games().values()
        return next((game.record() for game in games if times_slot(game.puzzle) == slot), None)

    def results(self, mode: Mode, variant: Variant) -> list[Result]:
        """Return the finished games that count in `mode`, oldest first."""
        if mode is Mode.NYT:
            return (
                [game.result() for game in self.times.games().values()]
                if variant == CLASSIC
                else []
            )
        return self.games.results(mode, variant)


def open_history(*, keep_unsaved: bool = False, read_only: bool = False) -> History:
    """Open the history in the player's data folder. `Store` and `StatsFile` explain the flags."""
    return History(StatsFile(data_folder(), read_only=read_only), keep_unsaved=keep_unsaved)
