"""The archive's calendar. A click runs the screen's action `click_day` or `month`."""

from calendar import monthrange
from collections.abc import Mapping

from rich.text import Text

from wordle_tui.drawing import letters
from wordle_tui.drawing.canvas import Canvas, click_style
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.parts import centred, note
from wordle_tui.drawing.tiles import TileSize
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.variant import LOSS, Variant
from wordle_tui.play.puzzles import UNFINISHED, ArchiveDay
from wordle_tui.text.phrases import MONTHS

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def month_heading(chosen: int, today: int) -> Text:
    """Draw the name of puzzle `chosen`'s month, with an arrow to each neighbour with puzzles."""
    day, puzzles = puzzle_date(chosen), puzzles_of_month(chosen)
    return Text.assemble(
        (" ‹ ", click_style("month(-1)")) if puzzles[0] > 1 else "   ",
        (f"{MONTHS[day.month - 1]} {day.year}".center(14), "bold"),
        (" › ", click_style("month(1)")) if puzzles[-1] < today else "   ",
    )


def month_grid(
    chosen: int, today: int, entries: Mapping[int, ArchiveDay], variant: Variant, look: Look,
    width: int, height: int,
) -> Text:  # fmt: skip
    """Draw the month of puzzle `chosen`. Days after puzzle `today` have only their number."""
    puzzles = puzzles_of_month(chosen)
    first_weekday = puzzle_date(puzzles[0]).weekday()
    weeks = (first_weekday + len(puzzles) + 6) // 7
    size = _day_size(look, width, (height - 1) // weeks)
    canvas = Canvas(
        size.across(7) + 2, 1 + (weeks * size.step_y - size.gap_y + 1) // 2, look.palette.surface
    )
    for column, name in enumerate(_WEEKDAYS):
        canvas.write(1 + column * size.step_x, 0, name.center(size.width), look.palette.muted)
    for index, puzzle in enumerate(puzzles):
        week, column = divmod(first_weekday + index, 7)
        x, y = 1 + column * size.step_x, 2 + week * size.step_y
        if puzzle > today:
            _label_day(canvas, x, y, size, index + 1, "", look.palette.bar)
            continue
        entry = entries.get(puzzle)
        inverse = Paint(look.palette.text, look.palette.background)
        paint = inverse if puzzle == chosen else _paint(entry, look)
        canvas.fill(x, y, size.width, size.height, paint.fill)
        _label_day(canvas, x, y, size, index + 1, _score(entry, variant, size), paint.ink)
        canvas.clickable(x, y, size.width, size.height, f"click_day({puzzle})")
        if size.height == 2 and entry and puzzle != chosen:
            # On one line, only the colour keeps the day and the score from reading as one number.
            canvas.fill(x, y, 2, 2, look.palette.raised)
            canvas.write(x, y // 2, f"{index + 1:2}", look.palette.text)
        if puzzle == chosen:
            canvas.write(x - 1, size.middle(y), "▸", look.palette.text)
    return centred(canvas.text(), width, height)


def calendar_legend(look: Look) -> list[Text]:
    outcomes = {"won": "4", "lost": LOSS, "begun": UNFINISHED}
    legend = []
    for name, outcome in outcomes.items():
        paint = _paint(ArchiveDay(outcome), look)
        sample = (f" {outcome} ", look.style(paint)) if look.symbols else ("■", paint.fill)
        legend.append(Text.assemble(sample, note(f" {name}", look)))
    return legend


def puzzles_of_month(puzzle: int) -> range:
    """Return the puzzle number of each day in the month that has `puzzle`."""
    day = puzzle_date(puzzle)
    first = puzzle - day.day + 1
    return range(first, first + monthrange(day.year, day.month)[1])


def _day_size(look: Look, width: int, lines: int) -> TileSize:
    """Return the largest day size for `lines` a week, never much wider than it is tall."""
    step_y = 2 * max(2, min(lines, 7))
    step_x = min((width - 1) // 7, max(9, step_y + 4))
    scale = int(look.settings.large_letters and min(step_x, step_y) >= 10)
    height = 2 if step_y == 4 else step_y - 1
    return TileSize(step_x - 1, height, 1, step_y - height, scale=scale)


def _paint(entry: ArchiveDay | None, look: Look) -> Paint:
    palette = look.palette
    if entry is None:
        return Paint(palette.raised, palette.text)
    paints = {UNFINISHED: palette.yellow, LOSS: palette.alarm}
    return paints.get(entry.outcome, palette.green)


def _score(entry: ArchiveDay | None, variant: Variant, size: TileSize) -> str:
    if entry is None:
        return ""
    show_total = entry.outcome != UNFINISHED and size.height > 2
    return f"{entry.outcome}/{variant.rows}" if show_total else entry.outcome


def _label_day(
    canvas: Canvas, x: int, y: int, size: TileSize, day: int, score: str, ink: str
) -> None:
    if size.scale:
        spare = (size.height - letters.HEIGHT - 3) // 4 * 2
        left = x + (size.width - letters.width_of(str(day))) // 2
        letters.draw_text(canvas, left, y + spare + 1, str(day), ink)
        canvas.write(x, (y + spare + letters.HEIGHT + 2) // 2, score.center(size.width), ink)
    elif size.height > 2:
        canvas.write(x + 1, y // 2, str(day), ink, bold=True)
        canvas.write(x, (y + size.height) // 2 - 1, f"{score} ".rjust(size.width), ink)
    else:
        canvas.write(x, y // 2, f"{day:2}", ink, bold=True)
        canvas.write(x, y // 2, score.rjust(size.width), ink, bold=True)
