"""A year of results: a column for each week and a square for each day."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from statistics import fmean

from rich.style import Style
from rich.text import Text

from wordle_tui.engine.dates import MONTHS
from wordle_tui.engine.game import MAX_ROWS
from wordle_tui.engine.statistics import LOSS, Result, outcome
from wordle_tui.ui.drawing.charts import lines
from wordle_tui.ui.drawing.look import Look
from wordle_tui.ui.drawing.tiles import Canvas

_LABELS = ("Mo", "", "We", "", "Fr", "", "Su")
_MARGIN = 3
_YEAR_WIDTH = _MARGIN + 54


def heat_map(results: Iterable[Result], year: int, today: date, look: Look, width: int) -> Text:
    """A narrow screen gets the year in two halves. Several games in a day show as their mean."""
    scores = defaultdict(list)
    for result in results:
        if result.day.year == year:
            scores[result.day].append(result.rows if result.won else MAX_ROWS + 1)
    outcomes = {day: outcome(round(fmean(rows)), won=True) for day, rows in scores.items()}
    spans = [(date(year, 1, 1), date(year, 12, 31))]
    if width < _YEAR_WIDTH:
        spans = [(date(year, 1, 1), date(year, 6, 30)), (date(year, 7, 1), date(year, 12, 31))]
    grids = [_weeks(first, last, outcomes, today, look) for first, last in spans]
    indent = " " * ((width - _YEAR_WIDTH) // 2)
    return lines(*(Text(indent) + line for line in lines(*grids, _legend(year, look)).split()))


def _weeks(first: date, last: date, outcomes: dict[date, str], today: date, look: Look) -> Text:
    days = [first + timedelta(days) for days in range((last - first).days + 1)]
    canvas = Canvas(_MARGIN + len(days) // 7 + 2, len(_LABELS) + 1, look)
    for weekday, label in enumerate(_LABELS):
        canvas.write(0, weekday + 1, label, Style(dim=True))
    for offset, day in enumerate(days, start=first.weekday()):
        x = _MARGIN + offset // 7
        if day.day == 1:
            canvas.write(x, 0, MONTHS[day.month - 1][:3], Style(dim=True))
        if day in outcomes:
            canvas.write(x, day.weekday() + 1, *_square(outcomes[day], look))
        elif day <= today:
            canvas.write(x, day.weekday() + 1, "·", Style(color=look.palette.outline))
    return canvas.text()


def _square(result: str, look: Look) -> tuple[str, Style]:
    palette = look.palette
    if look.symbols:
        return result, Style(reverse=result == LOSS, dim=result in ("5", "6"))
    if result == LOSS:
        return LOSS, Style(color=palette.alarm.fill, bold=True)
    paint = palette.green if int(result) <= 3 else palette.yellow if result == "4" else palette.key
    return "■", Style(color=paint.fill)


def _legend(year: int, look: Look) -> Text:
    legend = Text.assemble((f"{year}  ", "bold"))
    if look.symbols:
        return legend.append("1-6 guesses  X lost  · none", "dim")
    for result, label in {"3": "1-3", "4": "4", "5": "5-6", LOSS: "lost"}.items():
        legend.append(*_square(result, look)).append(f" {label}  ", "dim")
    return legend
