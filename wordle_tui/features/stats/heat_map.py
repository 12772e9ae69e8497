"""A heat map of twelve months of results: a column for each week and a square for each day."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from statistics import fmean

from rich.text import Text

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import centred, lines, note
from wordle_tui.drawing.tiles import TileSize
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import LOSS, Variant
from wordle_tui.text.phrases import MONTHS

_WEEKS, _WEEKDAYS = 53, 7
# The number of unused rows in an average win.
_PAR = 2
_SQUARES = (TileSize(2, 2, 1, 1), TileSize(1, 1, 1, 1), TileSize(1, 1, 0, 1), TileSize(1, 1, 0, 0))
_DIGITS = (TileSize(1, 2, 2, 0), TileSize(1, 2, 1, 0), TileSize(1, 2, 0, 0))


def outcomes_by_day(results: Iterable[Result], variant: Variant) -> dict[date, str]:
    """Return each day's outcome. Several games in a day count as their mean."""
    scores = defaultdict(list)
    for result in results:
        scores[result.day].append(result.guesses_for_mean(variant))
    return {day: variant.outcome(round(fmean(rows))) for day, rows in scores.items()}


def heat_map_height(look: Look, width: int, max_height: int) -> int:
    """Return the height of the largest map that fits `max_height`, or else of the smallest."""
    return _band_count(width) * (1 + _square_size(look, width, max_height).lines(_WEEKDAYS))


def heat_map(
    outcomes: Mapping[date, str], variant: Variant, last: date, look: Look, width: int, height: int
) -> Text:
    """Draw the year that ends on `last`. A narrow map is split into two halves."""
    first = last - timedelta(weeks=_WEEKS - 1, days=last.weekday())
    days = [first + timedelta(offset) for offset in range((last - first).days + 1)]
    size, bands = _square_size(look, width, height), _band_count(width)
    days_per_band = -(-_WEEKS // bands) * _WEEKDAYS
    parts = (days[start : start + days_per_band] for start in range(0, len(days), days_per_band))
    return centred(
        lines(*(_draw_band(part, outcomes, variant, size, look, width) for part in parts)), width
    )


def heat_legend(variant: Variant, look: Look) -> Text:
    if look.symbols:
        return note("guesses, or X", look)
    par, legend = variant.rows - _PAR, Text()
    labels = {
        variant.boards: f"≤{par - 1}",
        par: f"{par}",
        variant.rows: f"{par + 1}+",
        LOSS: "lost",
    }
    for outcome, label in labels.items():
        legend.append("  ■ ", _colour(str(outcome), variant, look)).append(note(label, look))
    return legend


def _band_count(width: int) -> int:
    """Return how many horizontal bands the year is split into."""
    return 1 if width >= _WEEKS else 2


def _square_size(look: Look, width: int, height: int) -> TileSize:
    sizes, bands = _DIGITS if look.symbols else _SQUARES, _band_count(width)
    fitting = (
        size
        for size in sizes
        if size.across(-(-_WEEKS // bands)) <= width
        and bands * (1 + size.lines(_WEEKDAYS)) <= height
    )
    return next(fitting, sizes[-1])


def _draw_band(
    days: list[date], outcomes: Mapping[date, str], variant: Variant, size: TileSize, look: Look,
    width: int,
) -> Text:  # fmt: skip
    """Draw a run of weeks under the names of their months."""
    palette, weeks = look.palette, -(-len(days) // _WEEKDAYS)
    months = sum(day.day == 1 for day in days)
    # Leave an empty column between months if there is room. Among squares that touch, it would
    # look like a crack.
    is_spaced = size.step_x > size.width and size.across(weeks + months) <= width
    shift = size.step_x if is_spaced else 0
    canvas = Canvas(size.across(weeks) + months * shift, 1 + size.lines(_WEEKDAYS), palette.surface)
    left = 0
    for index, day in enumerate(days):
        left += shift if day.day == 1 else 0
        x, y = left + index // _WEEKDAYS * size.step_x, 2 + size.top + day.weekday() * size.step_y
        if day.day == 1 and x + 3 <= canvas.width:
            canvas.write(x, 0, MONTHS[day.month - 1][:3], palette.muted)
        outcome = outcomes.get(day)
        if look.symbols:
            ink = palette.bad if outcome == LOSS else palette.text if outcome else palette.bar
            canvas.write(x, y // 2, outcome or "·", ink, bold=outcome == LOSS)
        else:
            colour = _colour(outcome, variant, look) if outcome else palette.raised
            canvas.fill(x, y, size.width, size.height, colour)
    return canvas.text()


def _colour(outcome: str, variant: Variant, look: Look) -> str:
    if outcome == LOSS:
        return look.palette.bad
    quick, ordinary, slow = look.palette.hues.heat
    unused_rows = variant.rows - int(outcome)
    return quick if unused_rows > _PAR else ordinary if unused_rows == _PAR else slow
