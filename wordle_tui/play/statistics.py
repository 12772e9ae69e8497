"""A player's statistics and streaks, from their games and any totals that they carried over."""

from typing import NamedTuple

from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.statistics import Result, Streaks, Summary, streaks, summarize
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.storage.records import CarryOver
from wordle_tui.storage.tables import CARRY_OVERS


class Statistics(NamedTuple):
    """The statistics of one mode and variant. Only the daily and the Times have streaks.

    `summary` and `streaks` include what was carried over. `results` has only actual games.
    """

    results: list[Result]
    summary: Summary
    streaks: Streaks | None


def statistics_for(history: History, mode: Mode, variant: Variant) -> Statistics:
    results = history.results(mode, variant)
    summary = summarize((result.outcome for result in results), variant)
    if carried := carry_over_for(history, mode, variant):
        summary = carried.added_to(summary)
    return Statistics(
        results, summary, streaks_for(history, variant, mode) if mode.series else None
    )


def streaks_for(history: History, variant: Variant, mode: Mode = Mode.DAILY) -> Streaks:
    """Return the current and best streaks at our daily, or at the Times."""
    today = Series(mode).number_on(clock.today())
    current, best = streaks(daily_wins_for(history, variant, mode), today)
    carried = carry_over_for(history, mode, variant)
    return Streaks(current, max(best, carried.best if carried else 0))


def daily_wins_for(history: History, variant: Variant, mode: Mode = Mode.DAILY) -> dict[int, bool]:
    """Return whether each finished daily was won. A carried streak counts as a win a day."""
    wins = history.times.daily_wins() if mode is Mode.NYT else history.games.daily_wins(variant)
    carried = carry_over_for(history, mode, variant)
    return wins | carried.wins if carried else wins


def carry_over_for(history: History, mode: Mode, variant: Variant) -> CarryOver | None:
    """Return the totals from another Wordle that are part of this mode's statistics."""
    records = history.store.records(CARRY_OVERS) if variant == CLASSIC else []
    return next((each for each in records if each.series is mode.series and each.guesses), None)
