"""A year of results: a column for each week and a square for each day."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from statistics import fmean

from rich.style import Style
from rich.text import Text

from wordle_tui.drawing.charts import lines
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import Canvas
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import LOSS, Variant
from wordle_tui.text.dates import MONTHS

_LABELS = ("Mo", "", "We", "", "Fr", "", "Su")
# The rows that an ordinary win has to spare.
_PAR = 2
_MARGIN = 3
_YEAR_WIDTH = _MARGIN + 54


def heat_map(
    results: Iterable[Result], variant: Variant, year: int, today: date, look: Look, width: int
) -> Text:
    """A narrow screen gets the year in two halves. Several games in a day show as their mean."""
    scores = defaultdict(list)
    for result in results:
        if result.day.year == year:
            scores[result.day].append(result.rows if result.won else variant.rows + 1)
    outcomes = {day: variant.outcome(round(fmean(rows))) for day, rows in scores.items()}
    spans = [(date(year, 1, 1), date(year, 12, 31))]
    if width < _YEAR_WIDTH:
        spans = [(date(year, 1, 1), date(year, 6, 30)), (date(year, 7, 1), date(year, 12, 31))]
    grids = [_weeks(first, last, outcomes, variant, today, look) for first, last in spans]
    indent = " " * ((width - _YEAR_WIDTH) // 2)
    return lines(
        *(Text(indent) + line for line in lines(*grids, _legend(year, variant, look)).split())
    )


def _weeks(
    first: date, last: date, outcomes: dict[date, str], variant: Variant, today: date, look: Look
) -> Text:
    days = [first + timedelta(days) for days in range((last - first).days + 1)]
    canvas = Canvas(_MARGIN + len(days) // 7 + 2, len(_LABELS) + 1, look)
    for weekday, label in enumerate(_LABELS):
        canvas.write(0, weekday + 1, label, Style(dim=True))
    for offset, day in enumerate(days, start=first.weekday()):
        x = _MARGIN + offset // 7
        if day.day == 1:
            canvas.write(x, 0, MONTHS[day.month - 1][:3], Style(dim=True))
        if day in outcomes:
            canvas.write(x, day.weekday() + 1, *_square(outcomes[day], variant, look))
        elif day <= today:
            canvas.write(x, day.weekday() + 1, "·", Style(color=look.palette.outline))
    return canvas.text()


def _square(result: str, variant: Variant, look: Look) -> tuple[str, Style]:
    palette = look.palette
    spare = 0 if result == LOSS else variant.rows - int(result)
    if look.symbols:
        return result, Style(reverse=result == LOSS, dim=result != LOSS and spare < _PAR)
    if result == LOSS:
        return LOSS, Style(color=palette.alarm.fill, bold=True)
    paint = palette.green if spare > _PAR else palette.yellow if spare == _PAR else palette.key
    return "■", Style(color=paint.fill)


def _legend(year: int, variant: Variant, look: Look) -> Text:
    legend = Text.assemble((f"{year}  ", "bold"))
    least, par, most = variant.boards, variant.rows - _PAR, variant.rows
    if look.symbols:
        return legend.append(f"{least}-{most} guesses  X lost  · none", "dim")
    labels = {least: f"{least}-{par - 1}", par: par, most: f"{par + 1}-{most}", LOSS: "lost"}
    for result, label in labels.items():
        legend.append(*_square(str(result), variant, look)).append(f" {label}  ", "dim")
    return legend
