"""A month of puzzles. A click runs the screen's action `day(puzzle)` or `month(step)`."""

from calendar import monthrange
from collections.abc import Mapping

from rich.style import Style
from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.tiles import Canvas, TileSize, on_click
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.variant import LOSS, Variant
from wordle_tui.play.puzzles import UNFINISHED, Entry
from wordle_tui.text.dates import MONTHS

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEKS = 6
_SIZES = (
    TileSize(9, 3, 2, 0, halves=True),
    TileSize(9, 1, 2, 1),
    TileSize(4, 1, 1, 1),
)


def month_heading(chosen: int, today: int) -> Text:
    """The month of puzzle `chosen`, with an arrow to each neighbour that has puzzles."""
    day, puzzles = puzzle_date(chosen), _puzzles_of_month(chosen)
    return Text.assemble(
        (" ‹ ", on_click("month(-1)")) if puzzles[0] > 1 else "   ",
        (f"{MONTHS[day.month - 1]} {day.year}".center(16), "bold"),
        (" › ", on_click("month(1)")) if puzzles[-1] < today else "   ",
    )


def month_grid(
    chosen: int,
    today: int,
    entries: Mapping[int, Entry],
    variant: Variant,
    look: Look,
    width: int,
    height: int,
) -> Text:
    """The month of puzzle `chosen`, without its days after puzzle `today`."""
    fitting = (s for s in _SIZES if s.across(7) + 2 <= width and s.down(_WEEKS) < height)
    size = next(fitting, _SIZES[-1])
    canvas = Canvas(width, 1 + size.down(_WEEKS), look)
    left, puzzles = (width - size.across(7)) // 2, _puzzles_of_month(chosen)
    for column, name in enumerate(_WEEKDAYS):
        canvas.write(left + column * size.step_x, 0, name.center(size.width), Style(dim=True))
    first_weekday = puzzle_date(puzzles[0]).weekday()
    for index, puzzle in enumerate(range(puzzles.start, min(puzzles.stop, today + 1))):
        week, column = divmod(first_weekday + index, 7)
        x, y = left + column * size.step_x, 1 + week * size.step_y
        _draw_day(canvas, x, y, size, index + 1, entries.get(puzzle), variant.rows, look)
        canvas.clickable(x, y, size, f"day({puzzle})")
        if puzzle == chosen:
            canvas.write(x - 1, y + size.height // 2, "▸", Style(bold=True))
            canvas.write(x + size.width, y + size.height // 2, "◂", Style(bold=True))
    return canvas.text()


def _puzzles_of_month(puzzle: int) -> range:
    day = puzzle_date(puzzle)
    first = puzzle - day.day + 1
    return range(first, first + monthrange(day.year, day.month)[1])


def _draw_day(
    canvas: Canvas,
    x: int,
    y: int,
    size: TileSize,
    day: int,
    entry: Entry | None,
    rows: int,
    look: Look,
) -> None:
    palette = look.palette
    blank = Paint(palette.surface, palette.text)
    outcome = entry.outcome if entry else None
    paints = {None: blank, UNFINISHED: palette.yellow, LOSS: palette.alarm}
    paint = palette.key if entry and entry.late else paints.get(outcome, palette.green)
    if size is _SIZES[-1]:
        # With no room for "/6", colour sets the mark apart from the day.
        canvas.write(x, y, f"{day:2}  ", Style(color=blank.ink, bgcolor=blank.fill))
        canvas.write(x + 2, y, f" {outcome or ' '}", look.style(paint))
    else:
        mark = "" if outcome is None else outcome if outcome == UNFINISHED else f"{outcome}/{rows}"
        canvas.filled(x, y, size, f"{day:2}  {mark:3}", paint)
