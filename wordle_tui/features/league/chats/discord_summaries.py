"""The daily summaries that Discord's own Wordle app posts, and the puzzle that each is for.

A summary has no puzzle number. It is posted when the first player anywhere starts the next day, so
its time is only a rough guide. But its streak rises by one with each puzzle, so the summaries of a
streak are dated together.
"""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from math import floor
from statistics import median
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


class Mention(NamedTuple):
    """A player in a summary: who it is, how they are written, and their outcome."""

    sender: Sender
    text: str
    outcome: str


class Summary(NamedTuple):
    """A summary's players, its streak if it has one, and its time.

    `time` is yesterday's puzzle number plus the fraction of today that had passed, or None.
    """

    mentions: list[Mention]
    streak: int | None
    time: float | None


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


def puzzles_of(summaries: list[Summary], posted: PostedOutcomes) -> list[int | None]:
    """Return the Times puzzle that each summary is for, or None where that can't be told."""
    puzzles: list[int | None] = []
    for run in _streak_runs(summaries):
        starts = [time - (streak or 0) for _, streak, time in run if time is not None]
        if not starts:
            puzzles.append(None)
            continue
        start = floor(median(starts))
        numbers = [start + (summary.streak or 0) for summary in run]
        # A summary with no streak, posted just before midnight, seems to repeat the last puzzle.
        shift = 1 if run[0].streak is None and puzzles[-1:] == numbers else 0
        shift = _shift_by_evidence(run, numbers, posted) or shift
        puzzles += [
            number + shift if Series.NYT.has(number + shift) else None for number in numbers
        ]
    return puzzles


def _puzzle_time(timestamp: str) -> float | None:
    """Convert a timestamp to `Summary.time`, by the clock of whoever made the export."""
    try:
        posted = datetime.fromisoformat(timestamp)
    except ValueError:
        return None
    since_midnight = timedelta(hours=posted.hour, minutes=posted.minute)
    return Series.NYT.number_on(posted.date()) - 1 + since_midnight / timedelta(days=1)


def _streak_runs(summaries: list[Summary]) -> list[list[Summary]]:
    """Split summaries into the runs that belong to one streak each."""
    runs: list[list[Summary]] = []
    for summary in summaries:
        if runs and _continues(runs[-1][-1], summary):
            runs[-1].append(summary)
        else:
            runs.append([summary])
    return runs


def _continues(earlier: Summary, later: Summary) -> bool:
    if not (earlier.streak and later.streak) or earlier.time is None or later.time is None:
        return False
    puzzles = later.streak - earlier.streak
    return puzzles > 0 and abs(later.time - earlier.time - puzzles) < _MAX_DRIFT


def _shift_by_evidence(run: list[Summary], puzzles: list[int], posted: PostedOutcomes) -> int:
    """Return -1 or 1 if the players' own share texts show that the clock is a day out, or 0."""

    def agreement(shift: int) -> int:
        return sum(
            1 if own == mention.outcome else -1
            for summary, puzzle in zip(run, puzzles, strict=True)
            for mention in summary.mentions
            if (own := posted.get((mention.sender, puzzle + shift)))
        )

    best = max((0, -1, 1), key=agreement)
    return best if agreement(best) >= _ENOUGH_EVIDENCE else 0
