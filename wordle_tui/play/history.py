"""The player's games and settings, kept in memory for as long as the stats file can't take them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple, ParamSpec, TypeVar

from wordle_tui.engine.attempt import DrillResult
from wordle_tui.engine.carried import CarryOver
from wordle_tui.engine.logged import games_that_count
from wordle_tui.engine.merge import reconcile
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.statistics import DAYS_AHEAD, Result, Streaks, Summary, streaks, summarize
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play import clock
from wordle_tui.play.settings import Settings, parse_key
from wordle_tui.storage import games, kept, preferences
from wordle_tui.storage.faults import UnavailableError
from wordle_tui.storage.files import data_folder
from wordle_tui.storage.kinds import CARRY_OVERS, DRILLS, TIMES_GAMES, Records, Table
from wordle_tui.storage.stats_file import Query, StatsFile, blank_database

P = ParamSpec("P")
T = TypeVar("T")

_REPLAY_NOTICE = (
    "A game that you played while the stats file was out of reach does not count, "
    "because the file already had guesses at the same puzzle."
)


class Figures(NamedTuple):
    """The statistics of one mode and variant. Only the daily and the Times have streaks.

    The `summary` and the `streaks` take in what was carried over, and the `results` can't.
    """

    results: list[Result]
    summary: Summary
    streaks: Streaks | None


class History:
    """When it is `keep_unsaved`, an unavailable stats file sets `fault` instead of raising."""

    def __init__(self, file: StatsFile, *, keep_unsaved: bool = False) -> None:
        self.file = file
        self.settings = Settings()
        self.read_fault: UnavailableError | None = None
        self._write_fault: UnavailableError | None = None
        self._forgiving = keep_unsaved
        self._unsaved: dict[str, GameRecord] = {}
        self._unsaved_settings: dict[str, str] = {}
        self._unsaved_attempts: list[DrillResult] = []
        self._dismissed: set[str] = set()
        self.reload_settings()

    @property
    def fault(self) -> UnavailableError | None:
        """Why the game is not being saved, if it is not."""
        unsaved = self._unsaved or self._unsaved_settings or self._unsaved_attempts
        return self._write_fault if unsaved else self.read_fault

    @property
    def has_unsaved_games(self) -> bool:
        return bool(self._unsaved)

    def state(self) -> object:
        """A value that changes whenever what this history would tell may have."""
        return clock.today(), self.file.modified_time(), self.read_fault is None, len(self._unsaved)

    def game(self, slot: str) -> GameRecord | None:
        """The game that counts in `slot`."""
        if slot.startswith(Mode.NYT):
            return next((game for game in self._logged(CLASSIC) if game.slot == slot), None)
        saved = self._read(games.counted_game, slot)
        return reconcile(self._unsaved[slot], saved) if slot in self._unsaved else saved

    def unfinished(self, mode: Mode, variant: Variant) -> list[GameRecord]:
        """The one played most recently comes first."""
        saved = self._read(games.unfinished, mode, variant)
        unsaved = [game for game in self._unsaved_in(mode, variant) if not game.over]
        return unsaved[::-1] + [game for game in saved if game.slot not in self._unsaved]

    def last_finished(self, variant: Variant | None = None) -> GameRecord | None:
        """A game that a wrong clock dated well ahead waits for its day."""
        return self._read(games.last_finished, clock.today() + timedelta(days=DAYS_AHEAD), variant)

    def everything(self) -> list[GameRecord]:
        return self._read(games.all_games)

    def results(self, mode: Mode, variant: Variant) -> list[Result]:
        if mode is Mode.NYT:
            return [games.result_of(game) for game in self._logged(variant)]
        saved = self._read(games.results, mode, variant)
        unsaved = [game for game in self._unsaved_in(mode, variant) if game.over]
        slots = {result.slot for result in saved} if unsaved else set()
        return saved + [games.result_of(game) for game in unsaved if game.slot not in slots]

    def carried(self, mode: Mode, variant: Variant) -> CarryOver | None:
        """The figures from another Wordle that are part of this mode's statistics."""
        held = self.kept(CARRY_OVERS) if variant == CLASSIC else []
        return next((each for each in held if each.series is mode.series and each.guesses), None)

    def streaks(self, variant: Variant, mode: Mode = Mode.DAILY) -> Streaks:
        today = Series(mode).number_on(clock.today())
        current, best = streaks(self.daily_wins(variant, mode), today)
        carried = self.carried(mode, variant)
        return Streaks(current, max(best, carried.best if carried else 0))

    def daily_wins(self, variant: Variant, mode: Mode = Mode.DAILY) -> dict[int, bool]:
        """Whether each finished daily, ours or the Times's, was won, here or before."""
        if mode is Mode.NYT:
            wins = {game.puzzle or 0: game.won for game in self._logged(variant)}
        else:
            unsaved = self._unsaved_in(Mode.DAILY, variant)
            wins = {game.puzzle: game.won for game in unsaved if game.puzzle and game.over}
            wins |= self._read(games.daily_wins, variant)
        carried = self.carried(mode, variant)
        return wins | carried.wins if carried else wins

    def figures(self, mode: Mode, variant: Variant) -> Figures:
        results = self.results(mode, variant)
        summary = summarize((result.outcome for result in results), variant)
        if carried := self.carried(mode, variant):
            summary = carried.added_to(summary)
        return Figures(results, summary, self.streaks(variant, mode) if mode.series else None)

    def advance(self, before: GameRecord, after: GameRecord) -> GameRecord | None:
        """Save a move, unless another window moved first. Then return that window's game."""
        try:
            rival = self.file.write(games.advance, before, after)
        except UnavailableError as error:
            self._put_off(error)
            self._unsaved[after.slot] = after
            return None
        self.read_fault = None
        self._unsaved.pop(after.slot, None)
        self.retry_saving()
        if after.over:
            self.file.back_up()
        return rival

    def discard(self, game: GameRecord) -> None:
        """Forget a game that has no guess."""
        self._unsaved.pop(game.slot, None)
        if not game.untouched:
            with suppress(UnavailableError):
                self.file.write(games.discard, game)

    def merge(
        self, arrivals: Sequence[GameRecord], others: Records
    ) -> tuple[games.MergeReport, Records]:
        """Returns what became of the games, and which of the `others` were new."""
        report = self.file.write(lambda db: (games.merge(db, arrivals), kept.merge(db, others)))
        self.file.back_up()
        return report

    def all_kept(self) -> Records:
        return self._read(kept.all_records)

    def kept(self, kind: Table[T]) -> list[T]:
        return self._read(kept.read_records, kind)

    def kept_for_change(self, kind: Table[T]) -> list[T]:
        """Never forgiving, since a change must not take an unreadable file for an empty one."""
        return self.file.read(kept.read_records, kind)

    def keep(self, kind: Table[T], records: Sequence[T]) -> None:
        self.merge((), {kind: records})

    def add(self, kind: Table[T], records: Sequence[T]) -> None:
        """Quicker than `keep`, for records that are new and put an end to no other."""
        self.file.write(kept.add, kind, records)
        self.file.back_up()

    def attempts(self) -> list[DrillResult]:
        """The drills that were played, oldest first."""
        saved = self._read(kept.read_records, DRILLS, ordered=True)
        return sorted(saved, key=lambda each: each.played) + self._unsaved_attempts

    def keep_attempt(self, attempt: DrillResult) -> None:
        self._unsaved_attempts.append(attempt)
        self.retry_saving()

    def reload_settings(self) -> None:
        """Take in changes made elsewhere, or those that could not be read before."""
        saved = self._read(preferences.settings)
        if self.read_fault is None and not self._unsaved_settings:
            self.settings = Settings.from_texts(saved)

    def change_setting(self, key: str, text: str) -> None:
        self.settings = self.settings.with_value(key, text)
        self._unsaved_settings[parse_key(key)] = self.settings.text(key)
        self.retry_saving()

    def retry_saving(self) -> None:
        try:
            for game in list(self._unsaved.values()):
                self._save_late(game)
            for key, text in self._unsaved_settings.items():
                self.file.write(preferences.save_setting, key, text)
            self._unsaved_settings.clear()
            if self._unsaved_attempts:
                self.keep(DRILLS, self._unsaved_attempts)
                self._unsaved_attempts.clear()
        except UnavailableError as error:
            self._put_off(error)

    def welcomed(self) -> bool:
        return self._read(preferences.welcomed)

    def mark_welcomed(self) -> None:
        with suppress(UnavailableError):
            self.file.write(preferences.mark_welcomed)

    def notices(self) -> list[str]:
        """What the player has yet to be told about the stats file."""
        return [each for each in self._read(preferences.notices) if each not in self._dismissed]

    def dismiss_notice(self, notice: str, *, for_good: bool = True) -> None:
        self._dismissed.add(notice)
        if for_good:
            with suppress(UnavailableError):
                self.file.write(preferences.dismiss_notice, notice)

    def _logged(self, variant: Variant) -> list[GameRecord]:
        logs = self.kept(TIMES_GAMES) if variant == CLASSIC else []
        return [each.game() for each in games_that_count(logs).values()]

    def _unsaved_in(self, mode: Mode, variant: Variant) -> list[GameRecord]:
        return [g for g in self._unsaved.values() if (g.mode, g.variant) == (mode, variant)]

    def _save_late(self, game: GameRecord) -> None:
        rival = self.file.write(games.advance, game, game)
        if rival and rival.id != game.id:
            self.file.write(preferences.add_notice, _REPLAY_NOTICE)
        del self._unsaved[game.slot]
        if game.over:
            self.file.back_up()

    def _put_off(self, error: UnavailableError) -> None:
        if not self._forgiving:
            raise error
        self._write_fault = error

    def _read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            result = self.file.read(query, *args, **kwargs)
        except UnavailableError as error:
            if not self._forgiving:
                raise
            self.read_fault = error
            with blank_database() as db:
                return query(db, *args, **kwargs)
        self.read_fault = None
        return result


def open_history(*, keep_unsaved: bool = False, read_only: bool = False) -> History:
    """The history in the player's data folder. See `History` and `StatsFile` for the flags."""
    return History(StatsFile(data_folder(), read_only=read_only), keep_unsaved=keep_unsaved)
