"""The state of today's dailies. Nothing here reads a word list."""

from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.engine.language import Language
from wordle_tui.engine.record import GameRecord, puzzle_slot
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, Variant, variants_of
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.play.statistics import streaks_for, times_streaks

if TYPE_CHECKING:
    from wordle_tui.engine.times_game import TimesGame


class DailyStatus(NamedTuple):
    """The state of today's daily in one variant.

    `game` is None until it is started. `yesterday` is an unfinished daily that can still count.
    """

    variant: Variant
    puzzle: int
    game: GameRecord | None
    streak: int
    yesterday: GameRecord | None

    @property
    def state(self) -> str:
        """One of `new`, `playing`, `won` or `lost`."""
        return self.game.state if self.game else "new"

    @property
    def over(self) -> bool:
        return self.game is not None and self.game.over

    @property
    def guesses(self) -> int:
        return len(self.game.guesses) if self.game else 0

    @property
    def progress(self) -> str:
        """A short description, such as `not played` or `won 4/6`."""
        if self.game is None or self.state == "new":
            return "not played"
        if self.game.over:
            return f"{self.state} {self.game.outcome}/{self.variant.rows}"
        return f"{self.guesses} of {self.variant.rows} guesses used"


class TimesStatus(NamedTuple):
    """The state of today's puzzle at the Times. `game` is None until it is logged."""

    puzzle: int
    game: "TimesGame | None"
    streak: int
    has_games: bool

    @property
    def state(self) -> str:
        """One of `new`, `won` or `lost`."""
        return "new" if self.game is None else "won" if self.game.won else "lost"

    @property
    def guesses(self) -> int:
        return self.game.rows if self.game else 0

    @property
    def progress(self) -> str:
        """A short description, such as `not logged` or `won 4/6`."""
        return f"{self.state} {self.game.outcome}/{CLASSIC.rows}" if self.game else "not logged"


def times_status(history: History) -> TimesStatus:
    puzzle, games = Series.NYT.number_on(clock.today()), history.times.games()
    streak = times_streaks(history, games.values()).current
    return TimesStatus(puzzle, games.get(puzzle), streak, bool(games))


def daily(history: History, variant: Variant) -> DailyStatus:
    puzzle = clock.todays_puzzle()
    return DailyStatus(
        variant,
        puzzle,
        history.game(puzzle_slot(puzzle, variant)),
        streaks_for(history, variant).current,
        puzzles.unfinished_yesterday(history, variant),
    )


def dailies(history: History, language: Language) -> list[DailyStatus]:
    """Return a language's dailies, in order, or none while the clock is before puzzle 1."""
    return [daily(history, variant) for variant in variants_of(language) if clock.day_number() >= 1]


def next_daily(history: History, after: Variant) -> DailyStatus | None:
    """Return another daily to finish today, or None.

    A started one comes first, then one with a streak, then the next in the list.
    """
    statuses = dailies(history, after.language)
    index = [variant.name for variant in variants_of(after.language)].index(after.name)
    unfinished = [status for status in statuses[index + 1 :] + statuses[:index] if not status.over]
    return min(unfinished, key=lambda status: (not status.guesses, not status.streak), default=None)
