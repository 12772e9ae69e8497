"""A month of puzzles. A click runs the screen's action `day(puzzle)` or `month(step)`."""

from calendar import monthrange
from collections.abc import Mapping
from datetime import date

from rich.style import Style
from rich.text import Text

from wordle_tui.engine.daily import days_since_launch, puzzle_date
from wordle_tui.engine.dates import MONTHS
from wordle_tui.engine.statistics import LOSS
from wordle_tui.play.archive import UNFINISHED
from wordle_tui.ui.drawing.look import Look
from wordle_tui.ui.drawing.palette import Paint
from wordle_tui.ui.drawing.tiles import Canvas, TileSize, on_click

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEKS = 6
_HEADING_LINES = 2
_SIZES = (
    TileSize(9, 3, 2, 0, halves=True),
    TileSize(9, 1, 2, 1),
    TileSize(4, 1, 1, 1),
    TileSize(4, 1, 1, 0),
)


def month_grid(
    chosen: int, today: int, standings: Mapping[int, str], look: Look, width: int, height: int
) -> Text:
    """The month of puzzle `chosen`, without its days after puzzle `today`."""
    fitting = (s for s in _SIZES if s.across(7) + 2 <= width and s.down(_WEEKS) + 2 <= height)
    size = next(fitting, _SIZES[-1])
    canvas = Canvas(width, _HEADING_LINES + size.down(_WEEKS), look)
    left, first = (width - size.across(7)) // 2, puzzle_date(chosen).replace(day=1)
    first_weekday, days = monthrange(first.year, first.month)
    start = days_since_launch(first)
    _heading(canvas, first, width, earlier=start > 1, later=start + days <= today)
    for column, name in enumerate(_WEEKDAYS):
        canvas.write(left + column * size.step_x, 1, name.center(size.width), Style(dim=True))
    for day, puzzle in enumerate(range(start, min(start + days, today + 1)), start=1):
        week, column = divmod(first_weekday + day - 1, 7)
        x, y = left + column * size.step_x, _HEADING_LINES + week * size.step_y
        standing = standings.get(puzzle)
        canvas.filled(x, y, size, _face(day, standing, size), _paint(standing, look))
        canvas.clickable(x, y, size, f"day({puzzle})")
        if puzzle == chosen:
            canvas.write(x - 1, y + size.height // 2, "▸", Style(bold=True))
            canvas.write(x + size.width, y + size.height // 2, "◂", Style(bold=True))
    return canvas.text()


def _heading(canvas: Canvas, first: date, width: int, earlier: bool, later: bool) -> None:
    name = f"{MONTHS[first.month - 1]} {first.year}".center(16)
    x = (width - len(name)) // 2
    canvas.write(x, 0, name, Style(bold=True))
    if earlier:
        canvas.write(x - 3, 0, " ‹ ", on_click("month(-1)"))
    if later:
        canvas.write(x + len(name), 0, " › ", on_click("month(1)"))


def _face(day: int, standing: str | None, size: TileSize) -> str:
    if size.width < 9:
        return f"{day:2} {standing or ' '}"
    mark = "" if standing is None else standing if standing == UNFINISHED else f"{standing}/6"
    return f"{day:2}  {mark:3}"


def _paint(standing: str | None, look: Look) -> Paint:
    palette = look.palette
    others = {
        None: Paint(palette.surface, palette.text),
        UNFINISHED: palette.yellow,
        LOSS: palette.key,
    }
    return others.get(standing, palette.green)
