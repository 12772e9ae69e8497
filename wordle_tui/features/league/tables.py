"""The league's views: a period's table, one puzzle's results, and one player's record."""

from calendar import monthrange
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import DAYS_AHEAD, Summary, summarize, trend
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.text.phrases import MONTHS, format_date


class Span(StrEnum):
    """The length of a period."""

    WEEK = "week"
    MONTH = "month"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Period:
    """A week, a month or all time, from `first` to `last` inclusive."""

    span: Span
    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    @property
    def title(self) -> str:
        """The period in words, such as `March 2026` or `2 to 8 March 2026`."""
        if self.span is Span.ALL:
            return "All time"
        if self.span is Span.MONTH:
            return f"{MONTHS[self.first.month - 1]} {self.first.year}"
        differing = 1 + (self.first.month != self.last.month) + (self.first.year != self.last.year)
        return (
            f"{' '.join(format_date(self.first).split()[:differing])} to {format_date(self.last)}"
        )


def period_of(span: Span, day: date, back: int = 0) -> Period:
    """Return the period that contains `day`, or the one `back` periods before it.

    A week runs from Monday to Sunday.
    """
    if span is Span.WEEK:
        monday = day - timedelta(weeks=back, days=day.weekday())
        return Period(span, monday, monday + timedelta(weeks=1, days=-1))
    if span is Span.MONTH:
        year, index = divmod(day.year * len(MONTHS) + day.month - 1 - back, len(MONTHS))
        first = date(year, index + 1, 1)
        return Period(span, first, first.replace(day=monthrange(year, first.month)[1]))
    return Period(span, date.min, date.max)


class PlayerResult(NamedTuple):
    """One player's result for one puzzle."""

    name: str
    share: Share


class Standing(NamedTuple):
    """One player's line in a league table.

    `rank` is None for a player with under half the puzzles of the most active one.
    """

    rank: int | None
    name: str
    played: int
    won: int
    mean: float
    crowns: int


def standings(results: Sequence[PlayerResult]) -> list[Standing]:
    """Rank the players by mean guesses, given the results of one series.

    Equal means share a rank, and the next rank is skipped.
    """
    shares = defaultdict(list)
    for name, share in results:
        shares[name].append(share)
    most_played = max(map(len, shares.values()), default=0)
    means = {name: mean_guesses(played) for name, played in shares.items()}
    crowns = Counter(result.name for result in crown_winners(results))

    def too_few(name: str) -> bool:
        return 2 * len(shares[name]) < most_played

    order = sorted(shares, key=lambda n: (too_few(n), means[n], -len(shares[n]), n.casefold(), n))
    table, ranks = [], dict[Fraction, int]()
    for line_number, name in enumerate(order, start=1):
        rank = None if too_few(name) else ranks.setdefault(means[name], line_number)
        played, won = len(shares[name]), sum(share.won for share in shares[name])
        table.append(Standing(rank, name, played, won, float(means[name]), crowns[name]))
    return table


def mean_guesses(shares: Sequence[Share]) -> Fraction:
    """Return the mean number of guesses as a fraction, so that ties compare exactly."""
    return Fraction(sum(share.guesses for share in shares), len(shares))


def crown_winners(results: Iterable[PlayerResult]) -> list[PlayerResult]:
    """Return the best results of each puzzle that at least two people played."""
    by_puzzle = defaultdict(list)
    for result in results:
        by_puzzle[result.share.puzzle].append(result)
    winners = []
    for rivals in by_puzzle.values():
        if len(rivals) > 1:
            best = min(result.share.guesses for result in rivals)
            winners += [result for result in rivals if result.share.guesses == best]
    return winners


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
