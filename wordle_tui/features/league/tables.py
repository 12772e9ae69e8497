"""One group's league: a period's table, past winners, a puzzle's results and a player's record."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from itertools import accumulate, takewhile
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import DAYS_AHEAD, Summary, summarize
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.league.periods import Period, Span, period_of
from wordle_tui.play.roster import PlayerResult


class Standing(NamedTuple):
    """One player's line in a league table.

    `rank` is None for a player with under half the puzzles of the most active one. `mean` counts
    losses, unlike the statistics' mean, so players see it as the score.
    """

    rank: int | None
    name: str
    played: int
    won: int
    mean: float
    crowns: int
    streak: int


class LeagueTable(NamedTuple):
    """A group's standings for one series over one period."""

    group: str
    series: Series
    period: Period
    standings: list[Standing]
    counts_missed: bool = False


class MonthWinner(NamedTuple):
    """The player who topped a month's table, or those who shared the top."""

    period: Period
    names: list[str]
    mean: float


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
    """One player's record over a table's period.

    `before` has their standing in the period before. Your own has no `head_to_head`.
    """

    name: str
    standing: Standing | None
    summary: Summary
    head_to_head: HeadToHead | None
    before: tuple[Period, Standing] | None
    best_streak: int
    months_won: list[Period]


class _Results:
    """One player's results in one series, with running totals so that any period sums at once."""

    def __init__(self, shares: dict[int, Share], crowned: Collection[int]) -> None:
        self.shares, self.puzzles = shares, sorted(shares)
        in_order = [shares[puzzle] for puzzle in self.puzzles]
        self.guesses = [0, *accumulate(share.guesses for share in in_order)]
        self.wins = [0, *accumulate(share.won for share in in_order)]
        self.crowns = [0, *accumulate(puzzle in crowned for puzzle in self.puzzles)]
        # The run of wins that ends at each puzzle.
        self.runs: dict[int, int] = {}
        for puzzle, share in zip(self.puzzles, in_order, strict=True):
            self.runs[puzzle] = self.runs.get(puzzle - 1, 0) + 1 if share.won else 0

    def indices(self, first: int, last: int) -> tuple[int, int]:
        """Return the slice of `puzzles` from `first` to `last` inclusive."""
        return bisect_left(self.puzzles, first), bisect_right(self.puzzles, last)


class League:
    """One group's results, with one for each player and puzzle, and the views of them.

    `finished` has the numbers of the classic Wordle TUI puzzles that `you` have finished, on any
    day.
    """

    def __init__(
        self,
        results: Iterable[PlayerResult],
        you: str,
        finished: Collection[int],
        today: date,
        *,
        group: str = "",
    ) -> None:
        self.you, self.today, self.group = you, today, group
        self._finished, self._all_results = finished, list(results)
        self.names = sorted({name for name, _ in self._all_results}, key=_name_order)
        self._by_puzzle: dict[Series, dict[int, list[PlayerResult]]] = {s: {} for s in Series}
        # A result that a wrong clock dated well ahead is left out until its day is near.
        last = {series: series.number_on(today) + DAYS_AHEAD for series in Series}
        for result in self._all_results:
            series, puzzle = result.share[:2]
            if puzzle <= last[series]:
                self._by_puzzle[series].setdefault(puzzle, []).append(result)
        self._by_player = {series: _by_player(self._by_puzzle[series]) for series in Series}
        # A screen asks for these at every key.
        self._periods: dict[tuple[Series, Span], list[Period]] = {}
        self._tables: dict[tuple[Series, Period, bool], LeagueTable] = {}

    @property
    def results(self) -> list[PlayerResult]:
        """Every result, by series, puzzle and name."""
        return sorted(self._all_results, key=lambda result: (result.share[:2], result.name))

    @property
    def latest_from_friends(self) -> Share | None:
        """The latest result that is not yours, in either series."""
        return self._latest(self._by_player[series] for series in Series)

    @property
    def latest_series(self) -> Series:
        """The series of a friend's latest result, or else of your own."""
        yours = (each[self.you] for each in self._by_player.values() if self.you in each)
        own = max((each.shares[each.puzzles[-1]] for each in yours), key=_day, default=None)
        latest = self.latest_from_friends or own
        return latest.series if latest else Series.NYT

    def likely_you(self) -> str | None:
        """Return the player who has most often posted the very grid of a game of yours."""
        shares = (share for name, share in self._all_results if name == self.you)
        yours = {(share.series, share.puzzle, share.grid) for share in shares if share.grid}
        matches = Counter(
            name
            for name, share in self._all_results
            if name != self.you and (share.series, share.puzzle, share.grid) in yours
        )
        return max(matches, key=matches.__getitem__, default=None)

    def periods(self, series: Series, span: Span) -> list[Period]:
        """Return the current period and each earlier one that has a result, latest first."""
        if (series, span) not in self._periods:
            periods = self._periods[series, span] = [period_of(span, self.today)]
            for puzzle in self.puzzles(series):
                if (day := series.day_of(puzzle)) < periods[-1].first:
                    periods.append(period_of(span, day))
        return self._periods[series, span]

    def puzzles(self, series: Series) -> list[int]:
        """Return today's puzzle and every other that has a result, latest first."""
        puzzles = {series.number_on(self.today), *self._by_puzzle[series]}
        return sorted(filter(series.has, puzzles), reverse=True) or [series.first_puzzle]

    def table(self, series: Series, period: Period, *, count_missed: bool = False) -> LeagueTable:
        """Rank the players by mean guesses. Equal means share a rank, and the next is skipped."""
        if (key := (series, period, count_missed)) not in self._tables:
            standings = _ranked(self._standings(*key))
            self._tables[key] = LeagueTable(self.group, series, period, standings, count_missed)
        return self._tables[key]

    def winners(self, series: Series, *, count_missed: bool = False) -> list[MonthWinner]:
        """Return the winner of each past month that had a contest, latest first."""
        winners = []
        for period in self.periods(series, Span.MONTH)[1:]:
            standings = self.table(series, period, count_missed=count_missed).standings
            if len(standings) > 1:
                names = [each.name for each in takewhile(lambda each: each.rank == 1, standings)]
                winners.append(MonthWinner(period, names, standings[0].mean))
        return winners

    def day_results(self, series: Series, puzzle: int) -> list[DayResult]:
        """Return one puzzle's results, best first.

        Colours are clues, so a Wordle TUI puzzle's grids are hidden until you have finished it.
        """
        results = self._by_puzzle[series].get(puzzle, [])
        winners = _crown_winners(results)
        hide_grids = series is Series.DAILY and puzzle not in self._finished
        return [
            DayResult(
                name,
                share._replace(grid="") if hide_grids else share,
                crowned=name in winners,
                hidden=hide_grids and bool(share.grid),
            )
            for name, share in sorted(results, key=lambda r: (r.share.guesses, _name_order(r.name)))
        ]

    def profile(self, name: str, table: LeagueTable) -> Profile:
        """Return a player's record over the period of one of this league's tables."""
        series, period, players = table.series, table.period, self._by_player[table.series]
        results, yours = (players.get(each) or _Results({}, ()) for each in (name, self.you))
        start, end = results.indices(series.number_on(period.first), series.number_on(period.last))
        shares = [results.shares[puzzle] for puzzle in results.puzzles[start:end]]
        leads = [
            s.guesses - yours.shares[s.puzzle].guesses for s in shares if s.puzzle in yours.shares
        ]
        won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        before = None
        if period.span is not Span.ALL:
            earlier = period_of(period.span, period.first - timedelta(days=1))
            standings = self.table(series, earlier, count_missed=table.counts_missed).standings
            before = next(((earlier, each) for each in standings if each.name == name), None)
        winners = self.winners(series, count_missed=table.counts_missed)
        return Profile(
            name,
            next((standing for standing in table.standings if standing.name == name), None),
            summarize((share.outcome for share in shares), CLASSIC),
            None if name == self.you else HeadToHead(won, leads.count(0), lost),
            before,
            max(results.runs.values(), default=0),
            [winner.period for winner in winners if name in winner.names],
        )

    def _standings(self, series: Series, period: Period, count_missed: bool) -> list[Standing]:
        """Return each player's figures, unranked."""
        first, last = series.number_on(period.first), series.number_on(period.last)
        # Nothing is known of the days since the chat was last added, so nobody has missed them.
        latest = self._latest([self._by_player[series]])
        known = latest.puzzle if latest else series.number_on(self.today)
        last_missable = min(last, known, series.number_on(self.today) - 1)
        lines = []
        for name, results in self._by_player[series].items():
            start, end = results.indices(first, last)
            missable = range(max(first, results.puzzles[0]), last_missable + 1)
            missed = len(missable) - max(0, results.indices(first, last_missable)[1] - start)
            missed = missed if count_missed else 0
            if not (played := end - start + missed):
                continue
            total = results.guesses[end] - results.guesses[start] + missed * CLASSIC.loss_guesses
            won, crowns = (sums[end] - sums[start] for sums in (results.wins, results.crowns))
            # A streak lasts while the latest puzzle may yet be posted.
            newest = results.puzzles[end - 1]
            streak = results.runs[newest] if newest >= min(last, known - 1) else 0
            lines.append(Standing(None, name, played, won, total / played, crowns, streak))
        return lines

    def _latest(self, series_players: Iterable[dict[str, _Results]]) -> Share | None:
        """Return the latest result of a friend among these series."""
        shares = (
            results.shares[results.puzzles[-1]]
            for players in series_players
            for name, results in players.items()
            if name != self.you
        )
        return max(shares, key=_day, default=None)


def _by_player(by_puzzle: dict[int, list[PlayerResult]]) -> dict[str, _Results]:
    shares: defaultdict[str, dict[int, Share]] = defaultdict(dict)
    crowned = defaultdict(set)
    for puzzle, results in by_puzzle.items():
        for name, share in results:
            shares[name][puzzle] = share
        for name in _crown_winners(results):
            crowned[name].add(puzzle)
    return {name: _Results(shares[name], crowned[name]) for name in shares}


def _crown_winners(results: Sequence[PlayerResult]) -> set[str]:
    """Return who had the best of one puzzle's results, if at least two people played it."""
    if len(results) <= 1:
        return set()
    # The outcomes happen to sort from best to worst: 1 to 6, and then X.
    best = min(share.outcome for _, share in results)
    return {name for name, share in results if share.outcome == best}


def _ranked(standings: list[Standing]) -> list[Standing]:
    """Put standings in order, and rank them. Equal fractions divide to exactly the same float."""
    most_played = max((standing.played for standing in standings), default=0)

    def too_few(standing: Standing) -> bool:
        return 2 * standing.played < most_played

    standings = sorted(
        standings, key=lambda s: (too_few(s), s.mean, -s.played, _name_order(s.name))
    )
    ranks: dict[float, int] = {}
    return [
        standing._replace(rank=None if too_few(standing) else ranks.setdefault(standing.mean, line))
        for line, standing in enumerate(standings, start=1)
    ]


def _name_order(name: str) -> tuple[str, str]:
    return name.casefold(), name


def _day(share: Share) -> date:
    return share.day
