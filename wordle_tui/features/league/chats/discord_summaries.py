"""The daily summaries that Discord's own Wordle app posts, and the puzzle that each is for.

A summary has no puzzle number. It is posted when the first player anywhere starts the next day, so
its time leaves a choice of two puzzles. But its streak rises by one with each puzzle, so the
summaries of a streak are dated together, and any one of them can settle the choice.
"""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from itertools import pairwise
from math import floor
from statistics import median_low
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.features.league.chats.chat import Sender

_YESTERDAY = re.compile(r"(?:Here are|Nobody got) yesterday['’]s (?:results|Wordle)")
_STREAK = re.compile(r"on an? (\d{1,5}|\d,\d{3}) day streak")
_SCORE_LINE = re.compile(
    rf"^(?:[^\w\n]|:crown:){{0,8}}([{''.join(CLASSIC.outcomes)}])/{CLASSIC.rows}"
    r"[*: ]{1,6}(<?@.*)",
    re.MULTILINE,
)
_ALL_LOST = re.compile(r"Nobody got yesterday['’]s Wordle[^@<]{0,80}(<?@.*)")
_CLOSING_SUN = re.compile(r"(?:🌞|:sun_with_face:) *$")
# How far the time of day can move between two summaries of one streak, in days.
_MAX_DRIFT = 1.5
# How many more numbered results must agree than disagree, to overrule the clock.
_ENOUGH_EVIDENCE = 3
# Times of day, as fractions. The next day starts nowhere on Earth before 10:00 UTC, and nowhere is
# it morning before 18:00 UTC. From 15:00 by the exporter's clock, it is past midnight for a
# friend who is nine hours ahead.
_FIRST_MIDNIGHT_UTC, _FIRST_MORNING_UTC, _LATE_IN_THE_DAY = 10 / 24, 18 / 24, 15 / 24
# How many dated summaries show that no player is ahead of the exporter.
_ENOUGH_FOR_A_HABIT = 7


class Mention(NamedTuple):
    """A player in a summary: who it is, how they are written, and their outcome."""

    sender: Sender
    text: str
    outcome: str


class Time(NamedTuple):
    """When a summary was posted, by the exporter's clock and by UTC.

    Each is yesterday's puzzle number plus the fraction of today that had passed.
    """

    local: float
    utc: float


class Summary(NamedTuple):
    """A summary's players, and its streak and time if it has them."""

    mentions: list[Mention]
    streak: int | None
    time: Time | None


class Dating(NamedTuple):
    """A summary's puzzle. It `is_assumed` if a player far ahead could make it the next one."""

    puzzle: int
    is_assumed: bool


class _Run(NamedTuple):
    """The summaries of one streak.

    `steps` has how many puzzles each is after the first. `times` has each one's time less that many
    days, so all are readings of the first one's puzzle.
    """

    summaries: list[Summary]
    steps: list[int]
    times: list[Time]

    @property
    def by_clock(self) -> int:
        """The first puzzle, if the summaries usually come on the exporter's next day."""
        return floor(median_low(self.times).local)

    @property
    def last_possible(self) -> int:
        """The latest that the first puzzle can be, since each next day had begun somewhere."""
        return floor(min(time.utc for time in self.times) + 1 - _FIRST_MIDNIGHT_UTC)

    @property
    def comes_after_a_dawn(self) -> bool:
        """Whether the summaries usually come once the exporter's tomorrow has dawned somewhere."""
        return median_low(self.times).utc - self.by_clock >= _FIRST_MORNING_UTC

    @property
    def comes_in_the_morning(self) -> bool:
        """Whether they usually come so early that a player ahead would be playing at night."""
        is_late = median_low(self.times).local - self.by_clock >= _LATE_IN_THE_DAY
        return not (is_late or self.comes_after_a_dawn)

    @property
    def hints_at_a_player_ahead(self) -> bool:
        """Whether a summary came a day later than usual, as when such a player skips a day."""
        return self.by_clock < min(self.last_possible, floor(max(self.times).local))


# The outcomes that players posted themselves, by sender and Times puzzle.
PostedOutcomes = Mapping[tuple[Sender, int], str]


def score_lines(text: str) -> list[tuple[str, str]]:
    """Return each outcome in a summary's text, with the list of mentions that follows it."""
    all_lost = [(LOSS, _CLOSING_SUN.sub("", players)) for players in _ALL_LOST.findall(text)]
    return _SCORE_LINE.findall(text) + all_lost


def parse_summary(text: str, timestamp: str, mentions: list[Mention]) -> Summary:
    """Read the streak in a summary's text, and the time of its message."""
    streak = _STREAK.search(text)
    time = _puzzle_time(timestamp) if _YESTERDAY.search(text) else None
    return Summary(mentions, int(streak[1].replace(",", "")) if streak else None, time)


def date_summaries(summaries: list[Summary], posted: PostedOutcomes) -> list[Dating | None]:
    """Return the Times puzzle that each summary is for, or None where that can't be told."""
    runs = _streak_runs([each for each in summaries if each.time])
    choices = [_first_puzzles(run, posted) for run in runs]
    _narrow_by_order(runs, choices)
    are_open = [len(firsts) > 1 for firsts in choices]
    if not any(map(partial(_may_have_a_player_ahead, posted), runs, choices)):
        choices = _settled_by_clock(runs, choices)
    datings = (
        Dating(first + step, is_open) if not others and Series.NYT.has(first + step) else None
        for run, (first, *others), is_open in zip(runs, choices, are_open, strict=True)
        for step in run.steps
    )
    return [next(datings) if each.time else None for each in summaries]


def _settled_by_clock(runs: list[_Run], choices: list[list[int]]) -> list[list[int]]:
    """Take the earlier choice for each run of mornings, and for all if they show a habit."""
    choices = [
        firsts[:1] if run.comes_in_the_morning else firsts
        for run, firsts in zip(runs, choices, strict=True)
    ]
    _narrow_by_order(runs, choices)
    return [firsts[:1] for firsts in choices] if _nobody_is_ahead(runs, choices) else choices


def _first_puzzles(run: _Run, posted: PostedOutcomes) -> list[int]:
    """Return the one or two puzzles that a run may begin with, earlier first.

    The exporter is taken to live where one of the players does.
    """
    by_clock = run.by_clock
    best = max((by_clock, by_clock - 1, by_clock + 1), key=partial(_agreement, run, posted))
    if _agreement(run, posted, best) >= _ENOUGH_EVIDENCE:
        return [best]
    if run.last_possible <= by_clock:
        return [run.last_possible]
    if run.hints_at_a_player_ahead and run.comes_after_a_dawn:
        return [by_clock + 1]
    return [by_clock, by_clock + 1]


def _may_have_a_player_ahead(posted: PostedOutcomes, run: _Run, firsts: list[int]) -> bool:
    """Return whether a run's times, its neighbours or any share text suggest a later puzzle."""
    agreement = partial(_agreement, run, posted)
    return (
        run.hints_at_a_player_ahead
        or firsts[0] > run.by_clock
        or agreement(firsts[-1]) > agreement(firsts[0])
    )


def _agreement(run: _Run, posted: PostedOutcomes, first: int) -> int:
    """Count the players' own share texts that agree with a run's dating, less those that don't."""
    return sum(
        1 if own == mention.outcome else -1
        for summary, step in zip(run.summaries, run.steps, strict=True)
        for mention in summary.mentions
        if (own := posted.get((mention.sender, first + step)))
    )


def _narrow_by_order(runs: list[_Run], choices: list[list[int]]) -> None:
    """Drop each choice that would overlap a neighbouring run, since a puzzle has one summary."""
    neighbours = list(pairwise(range(len(runs))))
    for earlier, later in neighbours:
        last = choices[earlier][0] + runs[earlier].steps[-1]
        choices[later] = [each for each in choices[later] if each > last] or choices[later]
    for earlier, later in reversed(neighbours):
        limit = choices[later][-1] - runs[earlier].steps[-1]
        choices[earlier] = [each for each in choices[earlier] if each < limit] or choices[earlier]


def _nobody_is_ahead(runs: list[_Run], choices: list[list[int]]) -> bool:
    """Return whether many summaries are dated, and none came before the exporter's midnight."""
    on_time = [
        time.local >= firsts[0]
        for run, firsts in zip(runs, choices, strict=True)
        if len(firsts) == 1
        for time in run.times
    ]
    return len(on_time) >= _ENOUGH_FOR_A_HABIT and all(on_time)


def _puzzle_time(timestamp: str) -> Time | None:
    try:
        posted = datetime.fromisoformat(timestamp)
    except ValueError:
        return None
    day, since_midnight = timedelta(days=1), timedelta(hours=posted.hour, minutes=posted.minute)
    local = Series.NYT.number_on(posted.date()) - 1 + since_midnight / day
    return Time(local, local - (posted.utcoffset() or timedelta()) / day)


def _streak_runs(summaries: list[Summary]) -> list[_Run]:
    """Split summaries into the runs that belong to one streak each."""
    runs: list[_Run] = []
    for summary in summaries:
        if not (runs and _continues(runs[-1].summaries[-1], summary)):
            runs.append(_Run([], [], []))
        run = runs[-1]
        run.summaries.append(summary)
        run.steps.append(step := (summary.streak or 0) - (run.summaries[0].streak or 0))
        if summary.time:
            run.times.append(Time(summary.time.local - step, summary.time.utc - step))
    return runs


def _continues(earlier: Summary, later: Summary) -> bool:
    if not (earlier.streak and later.streak) or earlier.time is None or later.time is None:
        return False
    puzzles = later.streak - earlier.streak
    return puzzles > 0 and abs(later.time.utc - earlier.time.utc - puzzles) < _MAX_DRIFT
