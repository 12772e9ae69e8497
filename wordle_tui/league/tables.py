"""Every view of the league: a period's table, one puzzle's results, and one player's record."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import DAYS_AHEAD, Summary, summarize, trend
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.league.periods import Period, Span, period_of
from wordle_tui.league.standings import Entry, Standing, crowned, mean_guesses, standings


class LeagueTable(NamedTuple):
    series: Series
    period: Period
    standings: list[Standing]


class DayResult(NamedTuple):
    """One of a puzzle's results. If its grid is `hidden`, its share has none."""

    name: str
    share: Share
    crowned: bool
    hidden: bool


class HeadToHead(NamedTuple):
    """Over the puzzles that both played, from your side."""

    won: int
    drawn: int
    lost: int


class Profile(NamedTuple):
    """`shares` are oldest first. Your own profile has no `head_to_head`."""

    name: str
    shares: list[Share]
    head_to_head: HeadToHead | None

    @property
    def summary(self) -> Summary:
        return summarize((share.outcome for share in self.shares), CLASSIC)

    @property
    def mean(self) -> float | None:
        """As in the table, so with the losses."""
        return float(mean_guesses(self.shares)) if self.shares else None

    @property
    def trend(self) -> list[float]:
        """The running mean, or nothing while there are too few games."""
        return trend([share.guesses for share in self.shares])


class League:
    """Of a player's `entries` for one puzzle, the first stands.

    `finished` has the numbers of our classic puzzles that `you` have finished, on any day.
    """

    def __init__(
        self, entries: Iterable[Entry], you: str, finished: Collection[int], today: date
    ) -> None:
        self.you, self.today, self._finished = you, today, finished
        first: dict[tuple[Series, int, str], Entry] = {}
        for entry in entries:
            first.setdefault((entry.share.series, entry.share.puzzle, entry.name), entry)
        self.entries = [first[key] for key in sorted(first)]
        self.names = sorted({name for _, _, name in first}, key=lambda n: (n.casefold(), n))

    @property
    def latest_series(self) -> Series:
        """The one with the latest result. On the same day, a friend's result decides."""

        def recency(series: Series) -> tuple[date, bool]:
            entries = self._in(series)
            last = [each for each in entries if each.share.puzzle == entries[-1].share.puzzle]
            return last[0].share.day if last else date.min, any(e.name != self.you for e in last)

        return max(Series, key=recency)

    @property
    def latest_from_friends(self) -> Share | None:
        theirs = (e.share for series in Series for e in self._in(series) if e.name != self.you)
        return max(theirs, key=lambda share: share.day, default=None)

    def periods(self, series: Series, span: Span) -> list[Period]:
        """The present one, and then each earlier one that has a result, for paging back."""
        days = {self.today, *map(series.day_of, self.puzzles(series))}
        periods = {period_of(span, day) for day in days if day <= self.today}
        return sorted(periods, key=lambda period: period.first, reverse=True)

    def puzzles(self, series: Series) -> list[int]:
        """Today's and each other that has a result, the latest first."""
        today = {series.number_on(self.today)}
        puzzles = today | {entry.share.puzzle for entry in self._in(series)}
        return sorted(filter(series.has, puzzles), reverse=True)

    def table(self, series: Series, period: Period) -> LeagueTable:
        return LeagueTable(series, period, standings(self._in(series, period)))

    def cards(self, series: Series, puzzle: int) -> list[DayResult]:
        """The best first. Colours are clues, so a puzzle of ours shows no grid until it is done."""
        entries = [entry for entry in self._in(series) if entry.share.puzzle == puzzle]
        entries.sort(key=lambda entry: (entry.share.guesses, entry.name.casefold()))
        winners = set(crowned(entries))
        secret = series is Series.DAILY and puzzle not in self._finished
        return [
            DayResult(
                entry.name,
                entry.share._replace(grid="") if secret else entry.share,
                crowned=entry in winners,
                hidden=secret and bool(entry.share.grid),
            )
            for entry in entries
        ]

    def profile(self, name: str, series: Series, period: Period | None = None) -> Profile:
        entries = self._in(series, period)
        shares = [share._replace(grid="") for player, share in entries if player == name]
        if name == self.you:
            return Profile(name, shares, None)
        yours = {share.puzzle: share.guesses for player, share in entries if player == self.you}
        leads = [share.guesses - yours[share.puzzle] for share in shares if share.puzzle in yours]
        won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        return Profile(name, shares, HeadToHead(won, leads.count(0), lost))

    def _in(self, series: Series, period: Period | None = None) -> list[Entry]:
        """By puzzle. What a wrong clock dated well ahead waits for its day."""
        period = period or period_of(Span.ALL, self.today)
        last_day = min(period.last, self.today + timedelta(days=DAYS_AHEAD))
        first, last = series.number_on(period.first), series.number_on(last_day)
        return [
            e for e in self.entries if e.share.series is series and first <= e.share.puzzle <= last
        ]
