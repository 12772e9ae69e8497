"""The cards of the Times screen: the player's record there, and what an import brought."""

from collections.abc import Mapping, Sequence
from textwrap import fill

from rich.text import Text

from wordle_tui.drawing.charts import bar_pitch, distribution, summary_figures
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    beside,
    centred,
    first_to_fit,
    heading,
    large_figures,
    lines,
    note,
    sections,
)
from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.play.statistics import Statistics

_DAY_WIDTH, _MOST_DAYS = 4, 14
_WELCOME = (
    "Keep playing at the Times, and bring your games here for a review of each and a coach.",
    "Paste a share text anywhere to record it. A spreadsheet or your browser's data brings "
    "years at once.",
)


def record_card(
    statistics: Statistics, games: Mapping[int, TimesGame], today: int, look: Look, width: int,
    height: int,
) -> Text:  # fmt: skip
    """Draw the figures, the latest days and the guess distribution, as far as they fit.

    `today` and the keys of `games` are puzzle numbers.
    """
    summary = statistics.summary
    if not summary.played:
        welcome = sections(heading("Your games at the New York Times"), *_WELCOME)
        return first_to_fit([welcome], width, height, centre=True)
    large, small = (_figures(statistics, look, width, scale) for scale in (1, 0))
    days = centred(_latest_days(games, today, look, width), width)
    marked = games[today].outcome if today in games else None
    bars = distribution(summary, look, width, marked, pitch=min(2, bar_pitch(summary, height - 9)))
    versions = [sections(large, days, bars), sections(small, days, bars), sections(small, days)]
    return first_to_fit([*versions, small], width, height, centre=True)


def report_card(
    report: Sequence[str], statistics: Statistics, look: Look, width: int, height: int
) -> Text:
    """Draw an import's report, under the new figures if they fit.

    An indented line of `report` tells of something that was skipped, and is drawn muted.
    """
    parts = [
        note(fill(line, width, subsequent_indent="    "), look)
        if line.startswith(" ")
        else f"\n{line}"
        for line in report
    ]
    text = lines(heading("What arrived"), *parts)
    versions = [sections(_figures(statistics, look, width, scale), text) for scale in (1, 0)]
    return first_to_fit([*versions, text] if statistics.summary.played else [text], width, height)


def _figures(statistics: Statistics, look: Look, width: int, scale: int) -> Text:
    """Draw the four figures of the Times's own statistics page, which has no mean."""
    *figures, _ = summary_figures(statistics.summary, statistics.streaks, look).values()
    return centred(large_figures(figures, look, width, scale), width)


def _latest_days(games: Mapping[int, TimesGame], today: int, look: Look, width: int) -> Text:
    """Draw each of the latest days as its weekday over its score."""
    count, palette, days = min(_MOST_DAYS, (width + 1) // _DAY_WIDTH), look.palette, []
    for puzzle in range(max(Series.NYT.first_puzzle, today - count + 1), today + 1):
        score = note(" · ", look)
        if game := games.get(puzzle):
            paint = palette.green if game.won else palette.alarm
            score = Text.assemble((f" {game.outcome} ", look.style(paint)))
        weekday = f"{Series.NYT.day_of(puzzle):%a}"
        days.append(lines(heading(weekday) if puzzle == today else note(weekday, look), score))
    return beside(*days, gap=1)
