"""The first view of the statistics: figures, bars, trend and heat map."""

from collections.abc import Sequence
from datetime import date
from itertools import zip_longest

from rich.text import Text

from wordle_tui.engine.statistics import Result, Streaks, summarize, trend
from wordle_tui.ui.drawing.charts import distribution, headline, lines, trend_chart
from wordle_tui.ui.drawing.heat_map import heat_map
from wordle_tui.ui.drawing.look import Look

_WINS_PER_POINT = 3
_TREND_HEIGHT = 6


def overview(
    results: Sequence[Result],
    streaks: Streaks | None,
    year: int,
    today: date,
    look: Look,
    width: int,
) -> Text:
    summary, wide = summarize(results), width >= 70
    column = (width - 3) // 2 if wide else width
    bars = distribution(summary, look, column)
    drift = _trend(results, summary.won, look, column)
    charts = [_side_by_side(bars, drift, column + 3)] if wide else [bars, drift]
    parts = [
        headline(summary, streaks, width),
        *charts,
        heat_map(results, year, today, look, width),
    ]
    return Text("\n\n").join(parts)


def _trend(results: Sequence[Result], wins: int, look: Look, width: int) -> Text:
    points = min((width - 4) // 2, wins // _WINS_PER_POINT)
    if points < 2:
        return Text(f"A trend appears after {2 * _WINS_PER_POINT} wins.", "dim")
    chart = trend_chart(trend(results, points), look, width, _TREND_HEIGHT)
    return lines(chart, Text(f"    Mean guesses, {wins // points:,} wins a column", "dim"))


def _side_by_side(left: Text, right: Text, offset: int) -> Text:
    pairs = zip_longest(left.split(), right.split(), fillvalue=Text())
    return lines(*(Text.assemble(a, " " * (offset - a.cell_len), b) for a, b in pairs))
