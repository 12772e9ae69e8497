"""The first view of the statistics: figures, bars, trend and heat map."""

from collections.abc import Sequence
from datetime import date

from rich.console import Group
from rich.table import Table
from rich.text import Text

from wordle_tui.drawing.charts import distribution, headline, lines, trend_chart
from wordle_tui.drawing.heat_map import heat_map
from wordle_tui.drawing.look import Look
from wordle_tui.engine.statistics import Result, trend
from wordle_tui.engine.variant import Variant
from wordle_tui.play.history import Figures

_WINS_PER_POINT = 3
_TREND_HEIGHT = 6


def overview(
    figures: Figures,
    variant: Variant,
    year: int,
    today: date,
    look: Look,
    width: int,
) -> Group:
    (results, summary, streaks), wide = figures, width >= 70
    column = (width - 3) // 2 if wide else width
    bars = distribution(summary, look, column)
    drift = _trend(results, summary.won, look, column)
    charts = Table.grid()
    if wide:
        charts.add_column(width=column + 3)
        charts.add_row(bars, drift)
    else:
        charts.add_row(lines(bars, "", drift))
    year_map = heat_map(results, variant, year, today, look, width)
    return Group(headline(summary, streaks, width), "", charts, "", year_map)


def _trend(results: Sequence[Result], wins: int, look: Look, width: int) -> Text:
    points = min((width - 4) // 2, wins // _WINS_PER_POINT)
    if points < 2:
        return Text(f"A trend appears after {2 * _WINS_PER_POINT} wins.", "dim")
    chart = trend_chart(trend(results, points), look, width, _TREND_HEIGHT)
    return lines(chart, Text(f"    Mean guesses, {wins // points:,} wins a column", "dim"))
