"""A player's statistics and streaks, from their games and any totals that they carried over."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.statistics import Result, Streaks, Summary, streaks, summarize
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.storage.formats import CARRY_OVERS_NAME, has_rows

if TYPE_CHECKING:
    from wordle_tui.engine.times_game import TimesGame
    from wordle_tui.storage.records import CarryOver


class Statistics(NamedTuple):
    """The statistics of one mode and variant. Only the daily and the Times have streaks.

    `summary` and `streaks` include what was carried over. `results` has only actual games.
    """

    results: list[Result]
    summary: Summary
    streaks: Streaks | None

    @property
    def latest_outcome(self) -> str | None:
        """The outcome of the latest game, which a chart marks."""
        return self.results[-1].outcome if self.results else None


def statistics_for(history: History, mode: Mode, variant: Variant) -> Statistics:
    if mode is Mode.NYT and variant == CLASSIC:
        return times_statistics(history, history.times.games().values())
    results = history.results(mode, variant)
    summary = summarize((result.outcome for result in results), variant)
    if carried := carry_over_for(history, mode, variant):
        summary = carried.added_to(summary)
    return Statistics(
        results, summary, streaks_for(history, variant, mode) if mode.series else None
    )


def times_statistics(history: History, games: Collection["TimesGame"]) -> Statistics:
    """Return the statistics at the Times, for a caller that has read the games already."""
    summary = summarize((game.outcome for game in games), CLASSIC)
    if carried := carry_over_for(history, Mode.NYT, CLASSIC):
        # The totals include every game up to their day, unless they are too few to.
        last = Series.NYT.number_on(carried.until)
        later = summarize((game.outcome for game in games if game.puzzle > last), CLASSIC)
        summary = max(carried.added_to(later), summary, key=lambda each: each.played)
    return Statistics([game.result() for game in games], summary, times_streaks(history, games))


def streaks_for(history: History, variant: Variant, mode: Mode = Mode.DAILY) -> Streaks:
    """Return the current and best streaks at our daily, or at the Times."""
    if mode is Mode.NYT:
        return times_streaks(history, history.times.games().values())
    carried = carry_over_for(history, mode, variant)
    return _streaks(Series.DAILY, daily_wins_for(history, variant), carried)


def times_streaks(history: History, games: Collection["TimesGame"]) -> Streaks:
    """Return the streaks at the Times, for a caller that has read the games already.

    A carried streak tells of these same games, so it fills in only the days that have none.
    """
    wins = {game.puzzle: game.won for game in games if not game.archive}
    carried = carry_over_for(history, Mode.NYT, CLASSIC)
    return _streaks(Series.NYT, carried.wins | wins if carried else wins, carried)


def daily_wins_for(history: History, variant: Variant) -> dict[int, bool]:
    """Return whether each finished daily was won.

    A carried streak was won at another game, so its days count as wins whatever was played here.
    """
    wins = history.games.daily_wins(variant)
    carried = carry_over_for(history, Mode.DAILY, variant)
    return wins | carried.wins if carried else wins


def carry_over_for(history: History, mode: Mode, variant: Variant) -> "CarryOver | None":
    """Return the totals from another Wordle that are part of this mode's statistics."""
    if variant != CLASSIC or not history.store.read(has_rows, CARRY_OVERS_NAME):
        return None
    from wordle_tui.storage.tables import CARRY_OVERS

    records = history.records.read(CARRY_OVERS)
    return next((each for each in records if each.series is mode.series and each.guesses), None)


def _streaks(series: Series, wins: dict[int, bool], carried: "CarryOver | None") -> Streaks:
    current, best = streaks(wins, series.number_on(clock.today()))
    return Streaks(current, max(best, carried.best if carried else 0))
