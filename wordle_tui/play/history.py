"""The player's games and settings, kept in memory for as long as the stats file can't take them."""

from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

from wordle_tui.engine.daily import days_since_launch
from wordle_tui.engine.merge import settle
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.settings import Settings, parse_key
from wordle_tui.engine.statistics import Result, Streaks, streaks
from wordle_tui.play import clock
from wordle_tui.storage import games, preferences
from wordle_tui.storage.faults import UnavailableError
from wordle_tui.storage.stats_file import Query, StatsFile, blank_database

P = ParamSpec("P")
T = TypeVar("T")


class History:
    """With `forgiving`, an unavailable stats file sets `fault` instead of raising."""

    def __init__(self, file: StatsFile, *, forgiving: bool = False) -> None:
        self.file = file
        self.fault: UnavailableError | None = None
        self._forgiving = forgiving
        self._unsaved: dict[str, GameRecord] = {}
        self._unsaved_settings: dict[str, str] = {}
        self._dismissed: set[str] = set()
        self.settings: Settings = self._read(preferences.settings)

    @property
    def has_unsaved_games(self) -> bool:
        return bool(self._unsaved)

    def game(self, slot: str) -> GameRecord | None:
        """The game that counts in `slot`."""
        unsaved = [self._unsaved[slot]] if slot in self._unsaved else []
        return next(iter(settle([*self._read(games.in_slot, slot), *unsaved])), None)

    def unfinished(self, mode: Mode) -> list[GameRecord]:
        """The one played most recently comes first."""
        saved = self._read(games.unfinished, mode)
        unsaved = [game for game in self._unsaved.values() if game.mode is mode and not game.over]
        return unsaved[::-1] + [game for game in saved if game.slot not in self._unsaved]

    def last_finished(self) -> GameRecord | None:
        unsaved = [game for game in self._unsaved.values() if game.over]
        return unsaved[-1] if unsaved else self._read(games.last_finished)

    def results(self, mode: Mode) -> list[Result]:
        saved = self._read(games.results, mode)
        unsaved = [game for game in self._unsaved.values() if game.mode is mode and game.over]
        slots = {result.slot for result in saved} if unsaved else set()
        return saved + [games.result_of(game) for game in unsaved if game.slot not in slots]

    def streaks(self) -> Streaks:
        return streaks(self.results(Mode.DAILY), days_since_launch(clock.today()))

    def advance(self, before: GameRecord, after: GameRecord) -> GameRecord:
        """Save a move. Returns `after`, or the game of another window that moved first."""
        self._unsaved[after.slot] = standing = after
        with suppress(*self._forgiven):
            standing = self._write(games.advance, before, after)
            del self._unsaved[after.slot]
            self.retry_saving()
            if standing.over:
                self.file.back_up()
        return standing

    def change_setting(self, key: str, text: str) -> None:
        self.settings = self.settings.changed(key, text)
        self._unsaved_settings[parse_key(key)] = self.settings.text(key)
        self.retry_saving()

    def retry_saving(self) -> None:
        with suppress(*self._forgiven):
            if self._unsaved:
                self._write(games.merge, list(self._unsaved.values()))
                self._unsaved.clear()
                self.file.back_up()
            for key, text in self._unsaved_settings.items():
                self._write(preferences.save_setting, key, text)
            self._unsaved_settings.clear()

    def welcomed(self) -> bool:
        return self._read(preferences.welcomed)

    def mark_welcomed(self) -> None:
        with suppress(*self._forgiven):
            self._write(preferences.mark_welcomed)

    def notices(self) -> list[str]:
        """What the player has yet to be told about the stats file."""
        return [each for each in self._read(preferences.notices) if each not in self._dismissed]

    def dismiss_notice(self, notice: str) -> None:
        try:
            self._write(preferences.dismiss_notice, notice)
        except UnavailableError:
            self._dismissed.add(notice)

    @property
    def _forgiven(self) -> tuple[type[Exception], ...]:
        return (UnavailableError,) if self._forgiving else ()

    def _read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        with suppress(*self._forgiven):
            return self._noting_fault(lambda: self.file.read(query, *args, **kwargs))
        with blank_database() as db:
            return query(db, *args, **kwargs)

    def _write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        result = self._noting_fault(lambda: self.file.write(query, *args, **kwargs))
        self.fault = None
        return result

    def _noting_fault(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except UnavailableError as error:
            self.fault = error
            raise
