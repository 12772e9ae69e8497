"""One group's league: a period's table, past winners, a puzzle's results and a player's record."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta
from itertools import accumulate, takewhile
from operator import eq
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import DAYS_AHEAD, Summary, summarize
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.features.league.periods import Period, Span, period_of

_GUESSES_BY_OUTCOME = {
    outcome: Share(Series.NYT, 0, outcome).guesses for outcome in CLASSIC.outcomes
}


class PlayerResult(NamedTuple):
    """One player's result for one puzzle."""

    name: str
    share: Share


class Standing(NamedTuple):
    """One player's line in a league table.

    `rank` is None for a player with under half the puzzles of the most active one. `mean` counts
    losses, unlike the statistics' mean, so it is labelled Score. `crowns` counts the puzzles on
    which they had the best result, alone or jointly, among two or more players.
    """

    rank: int | None
    name: str
    played: int
    won: int
    mean: float
    crowns: int
    streak: int


class LeagueTable(NamedTuple):
    """A group's standings for one series over one period.

    If `counts_missed`, each puzzle that a player missed after their first counts as a loss.
    """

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
    `best_streak` and `months_won` cover all time, whatever the period.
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

    def __init__(self, shares: dict[int, Share], crown_outcomes: Mapping[int, str]) -> None:
        self.shares, self.puzzles = shares, sorted(shares)
        outcomes = {puzzle: shares[puzzle].outcome for puzzle in self.puzzles}
        self.guesses = [0, *accumulate(map(_GUESSES_BY_OUTCOME.__getitem__, outcomes.values()))]
        self.wins = [0, *accumulate(map(LOSS.__ne__, outcomes.values()))]
        self.crowns = [
            0,
            *accumulate(map(eq, outcomes.values(), map(crown_outcomes.get, outcomes))),
        ]
        # The run of wins that ends at each puzzle.
        self.runs: dict[int, int] = {}
        for puzzle, outcome in outcomes.items():
            self.runs[puzzle] = 0 if outcome == LOSS else self.runs.get(puzzle - 1, 0) + 1

    def indices(self, first: int, last: int) -> tuple[int, int]:
        """Return the slice of `puzzles` from `first` to `last` inclusive."""
        return bisect_left(self.puzzles, first), bisect_right(self.puzzles, last)


class League:
    """One group's results, and the views of them.

    `shares` has each player's results, at most one for each puzzle. `finished` has the numbers of
    the classic Wordle TUI puzzles that `you` have finished, on any day.
    """

    def __init__(
        self,
        shares: Mapping[str, Collection[Share]],
        you: str,
        finished: Collection[int],
        today: date,
        *,
        group: str = "",
    ) -> None:
        self.you, self.today, self.group = you, today, group
        self._finished, self._shares = finished, shares
        self.names = sorted(filter(shares.get, shares), key=_name_order)
        self._by_player: dict[Series, dict[str, _Results]] = {}
        self._crown_outcomes: dict[Series, dict[int, str]] = {}
        self._puzzles: dict[Series, list[int]] = {}
        for series in Series:
            self._index(series)
        # A screen asks for these at every key.
        self._periods: dict[tuple[Series, Span], list[Period]] = {}
        self._tables: dict[tuple[Series, Period, bool], LeagueTable] = {}
        self._winners: dict[tuple[Series, bool], list[MonthWinner]] = {}

    @property
    def results(self) -> list[PlayerResult]:
        """Every result, by series, puzzle and name."""
        results = (PlayerResult(name, each) for name in self.names for each in self._shares[name])
        return sorted(results, key=lambda result: (result.share.puzzle_key, result.name))

    @property
    def latest_from_friends(self) -> Share | None:
        """The latest result that is not yours, in either series."""
        return self._latest(self._by_player[series] for series in Series)

    @property
    def latest_series(self) -> Series:
        """The series of a friend's latest result, or else of your own."""
        latest = self.latest_from_friends or self._latest_of(self.you)
        return latest.series if latest else Series.NYT

    def series_of(self, name: str) -> Series:
        """Return the series of a friend's latest result, or for you the one that the table has."""
        latest = None if name == self.you else self._latest_of(name)
        return latest.series if latest else self.latest_series

    def likely_you(self) -> str | None:
        """Return the player who has most often posted the very grid of a game of yours."""
        yours = {
            (share.puzzle_key, share.grid) for share in self._shares.get(self.you, ()) if share.grid
        }
        matches = Counter(
            name
            for name in self.names
            if yours and name != self.you
            for share in self._shares[name]
            if (share.puzzle_key, share.grid) in yours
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
        return self._puzzles[series]

    def table(self, series: Series, period: Period, *, count_missed: bool = False) -> LeagueTable:
        """Rank the players by mean guesses. Equal means share a rank, and the next is skipped."""
        if (key := (series, period, count_missed)) not in self._tables:
            standings = self._standings(*key)
            standings = _ranked(standings, self._most_played(series, period, standings))
            self._tables[key] = LeagueTable(self.group, series, period, standings, count_missed)
        return self._tables[key]

    def winners(self, series: Series, *, count_missed: bool = False) -> list[MonthWinner]:
        """Return the winner of each past month that had two or more players, latest first."""
        if (series, count_missed) not in self._winners:
            winners = self._winners[series, count_missed] = []
            for period in self.periods(series, Span.MONTH)[1:]:
                standings = self.table(series, period, count_missed=count_missed).standings
                if len(standings) > 1:
                    names = [each.name for each in takewhile(lambda s: s.rank == 1, standings)]
                    winners.append(MonthWinner(period, names, standings[0].mean))
        return self._winners[series, count_missed]

    def day_results(self, series: Series, puzzle: int) -> list[DayResult]:
        """Return one puzzle's results, best first.

        Colours are clues, so a Wordle TUI puzzle's grids are hidden until you have finished it.
        """
        results = [
            PlayerResult(name, each.shares[puzzle])
            for name, each in self._by_player[series].items()
            if puzzle in each.shares
        ]
        hide_grids = series is Series.DAILY and puzzle not in self._finished
        return [
            DayResult(
                name,
                share._replace(grid="") if hide_grids else share,
                crowned=share.outcome == self._crown_outcomes[series].get(puzzle),
                hidden=hide_grids and bool(share.grid),
            )
            for name, share in sorted(results, key=lambda r: (r.share.guesses, _name_order(r.name)))
        ]

    def profile(self, name: str, table: LeagueTable) -> Profile:
        """Return a player's record over the period of one of this league's tables."""
        series, period, players = table.series, table.period, self._by_player[table.series]
        results, yours = (players.get(each) or _Results({}, {}) for each in (name, self.you))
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

    def _index(self, series: Series) -> None:
        """Arrange one series' results by player, and find each puzzle's best."""
        # A result that a wrong clock dated well ahead is left out until its day is near.
        last = series.number_on(self.today) + DAYS_AHEAD
        by_player = {
            name: {
                each.puzzle: each
                for each in shares
                if each.series is series and each.puzzle <= last
            }
            for name, shares in self._shares.items()
        }
        outcomes = defaultdict(list)
        for shares in by_player.values():
            for puzzle, share in shares.items():
                outcomes[puzzle].append(share.outcome)
        # A crown takes two players. Outcomes sort from best to worst: 1 to 6, and then X.
        crowns = {puzzle: min(each) for puzzle, each in outcomes.items() if len(each) > 1}
        puzzles = filter(series.has, {series.number_on(self.today), *outcomes})
        self._crown_outcomes[series] = crowns
        self._puzzles[series] = sorted(puzzles, reverse=True) or [series.first_puzzle]
        self._by_player[series] = {
            name: _Results(shares, crowns) for name, shares in by_player.items() if shares
        }

    def _standings(self, series: Series, period: Period, count_missed: bool) -> list[Standing]:
        """Return each player's figures, unranked."""
        first, last = series.number_on(period.first), series.number_on(period.last)
        # Nothing is known of the days since the chat was last added, so nobody has missed them.
        latest = self._latest([self._by_player[series]])
        last_known = latest.puzzle if latest else series.number_on(self.today)
        last_missable = min(last, last_known, series.number_on(self.today) - 1)
        standings = []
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
            streak = results.runs[newest] if newest >= min(last, last_known - 1) else 0
            standings.append(Standing(None, name, played, won, total / played, crowns, streak))
        return standings

    def _most_played(self, series: Series, period: Period, standings: list[Standing]) -> int:
        """Return the most games of any player, without yours from months before the group began.

        Years of your own history would otherwise leave every friend without a rank.
        """
        played, players = {each.name: each.played for each in standings}, self._by_player[series]
        firsts = [results.puzzles[0] for name, results in players.items() if name != self.you]
        if period.span is Span.ALL and firsts and self.you in played:
            began = series.number_on(period_of(Span.MONTH, series.day_of(min(firsts))).first)
            yours = players[self.you].puzzles
            played[self.you] = len(yours) - bisect_left(yours, began)
        return max(played.values(), default=0)

    def _latest_of(self, name: str) -> Share | None:
        theirs = (players[name] for players in self._by_player.values() if name in players)
        return max((each.shares[each.puzzles[-1]] for each in theirs), key=_day, default=None)

    def _latest(self, series_players: Iterable[dict[str, _Results]]) -> Share | None:
        """Return the latest result of a friend among these series."""
        shares = (
            results.shares[results.puzzles[-1]]
            for players in series_players
            for name, results in players.items()
            if name != self.you
        )
        return max(shares, key=_day, default=None)


def _ranked(standings: list[Standing], most_played: int) -> list[Standing]:
    """Put standings in order, and rank those with at least half of `most_played`."""

    def too_few(standing: Standing) -> bool:
        return 2 * standing.played < most_played

    standings = sorted(
        standings, key=lambda s: (too_few(s), s.mean, -s.played, _name_order(s.name))
    )
    # A mean is safe as a key, since equal fractions divide to exactly the same float.
    ranks: dict[float, int] = {}
    return [
        Standing(None if too_few(each) else ranks.setdefault(each.mean, line), *each[1:])
        for line, each in enumerate(standings, start=1)
    ]


def _name_order(name: str) -> tuple[str, str]:
    return name.casefold(), name


def _day(share: Share) -> date:
    return share.day
