"""Every view of the league: a period's table, one puzzle's results, and one player's record."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import DAYS_AHEAD, Summary, summarize, trend
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.league.periods import Period, Span, period_of
from wordle_tui.league.standings import (
    PlayerResult,
    Standing,
    crown_winners,
    mean_guesses,
    standings,
)


class LeagueTable(NamedTuple):
    """The standings for one series over one period."""

    series: Series
    period: Period
    standings: list[Standing]


class DayResult(NamedTuple):
    """One player's result in a puzzle's list. If `hidden`, its share's grid has been removed."""

    name: str
    share: Share
    crowned: bool
    hidden: bool


class HeadToHead(NamedTuple):
    """Your wins, draws and losses against a player, over the puzzles that you both played."""

    won: int
    drawn: int
    lost: int


class Profile(NamedTuple):
    """One player's record. `shares` are oldest first. Your own has no `head_to_head`."""

    name: str
    shares: list[Share]
    head_to_head: HeadToHead | None

    @property
    def summary(self) -> Summary:
        return summarize((share.outcome for share in self.shares), CLASSIC)

    @property
    def mean(self) -> float | None:
        """The mean number of guesses, counting losses as the table does."""
        return float(mean_guesses(self.shares)) if self.shares else None

    @property
    def trend(self) -> list[float]:
        """The running mean, which is empty while there are too few games."""
        return trend([share.guesses for share in self.shares])


class League:
    """Everyone's results, and the views of them.

    If a player has several results for one puzzle, the first counts. `finished` has the numbers of
    the classic Wordle TUI puzzles that `you` have finished, on any day.
    """

    def __init__(
        self, results: Iterable[PlayerResult], you: str, finished: Collection[int], today: date
    ) -> None:
        self.you, self.today, self._finished = you, today, finished
        first: dict[tuple[Series, int, str], PlayerResult] = {}
        for result in results:
            first.setdefault((result.share.series, result.share.puzzle, result.name), result)
        self.results = [first[key] for key in sorted(first)]
        self.names = sorted({name for _, _, name in first}, key=lambda n: (n.casefold(), n))

    @property
    def latest_series(self) -> Series:
        """The series with the latest result. On the same day, a friend's result decides."""

        def recency(series: Series) -> tuple[date, bool]:
            results = self._results_in(series)
            last = [result for result in results if result.share.puzzle == results[-1].share.puzzle]
            return last[0].share.day if last else date.min, any(r.name != self.you for r in last)

        return max(Series, key=recency)

    @property
    def latest_from_friends(self) -> Share | None:
        """The latest result that is not yours, in either series."""
        theirs = (
            r.share for series in Series for r in self._results_in(series) if r.name != self.you
        )
        return max(theirs, key=lambda share: share.day, default=None)

    def periods(self, series: Series, span: Span) -> list[Period]:
        """Return the current period and each earlier one that has a result, latest first."""
        days = {self.today, *map(series.day_of, self.puzzles(series))}
        periods = {period_of(span, day) for day in days if day <= self.today}
        return sorted(periods, key=lambda period: period.first, reverse=True)

    def puzzles(self, series: Series) -> list[int]:
        """Return today's puzzle and every other that has a result, latest first."""
        today = {series.number_on(self.today)}
        puzzles = today | {result.share.puzzle for result in self._results_in(series)}
        return sorted(filter(series.has, puzzles), reverse=True)

    def table(self, series: Series, period: Period) -> LeagueTable:
        return LeagueTable(series, period, standings(self._results_in(series, period)))

    def day_results(self, series: Series, puzzle: int) -> list[DayResult]:
        """Return one puzzle's results, best first.

        Colours are clues, so a Wordle TUI puzzle's grids are hidden until you have finished it.
        """
        results = [result for result in self._results_in(series) if result.share.puzzle == puzzle]
        results.sort(key=lambda result: (result.share.guesses, result.name.casefold()))
        winners = set(crown_winners(results))
        hide_grids = series is Series.DAILY and puzzle not in self._finished
        return [
            DayResult(
                result.name,
                result.share._replace(grid="") if hide_grids else result.share,
                crowned=result in winners,
                hidden=hide_grids and bool(result.share.grid),
            )
            for result in results
        ]

    def profile(self, name: str, series: Series, period: Period | None = None) -> Profile:
        results = self._results_in(series, period)
        shares = [share._replace(grid="") for player, share in results if player == name]
        if name == self.you:
            return Profile(name, shares, None)
        yours = {share.puzzle: share.guesses for player, share in results if player == self.you}
        leads = [share.guesses - yours[share.puzzle] for share in shares if share.puzzle in yours]
        won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        return Profile(name, shares, HeadToHead(won, leads.count(0), lost))

    def _results_in(self, series: Series, period: Period | None = None) -> list[PlayerResult]:
        """Return the results of a series in a period, ordered by puzzle.

        Results that a wrong clock dated well ahead are left out until their day is near.
        """
        period = period or period_of(Span.ALL, self.today)
        last_day = min(period.last, self.today + timedelta(days=DAYS_AHEAD))
        first, last = series.number_on(period.first), series.number_on(last_day)
        return [
            r for r in self.results if r.share.series is series and first <= r.share.puzzle <= last
        ]
