"""The cards of the coach's screen."""

from rich.text import Text

from wordle_tui.drawing.charts import bar, line_chart
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import beside, button, first_to_fit, heading, lines, note, sections
from wordle_tui.drawing.tiles import SMALL, sizes_for, tile_rows
from wordle_tui.engine.feedback import row_for
from wordle_tui.features.coach.habits import Habit
from wordle_tui.features.coach.report import Report

_LABEL_WIDTH = 25


def habit_line(habit: Habit, worst: float, look: Look, width: int) -> Text:
    """Draw a habit's name and cost, with a bar scaled to the `worst` cost."""
    cost = f"{habit.cost:.2f} "
    drawn = bar(habit.cost, worst, room) if (room := width - _LABEL_WIDTH - len(cost)) > 2 else ""
    return Text.assemble(habit.kind.label.ljust(_LABEL_WIDTH), cost, (drawn, look.palette.bar))


def habit_card(habit: Habit, look: Look, width: int, height: int) -> Text:
    """Draw a habit, its advice and its costliest example, on the largest board that fits."""
    mistake = habit.example
    rows = [
        list(row.tiles()) for row in (*mistake.earlier, row_for(mistake.guess, mistake.game.answer))
    ]
    top = sections(lines(heading(habit.kind.label), note(habit.summary, look)), habit.advice)
    example = note(mistake.sentence, look)
    buttons = beside(
        button("Enter Review", "open_example", look),
        button("Space Drill", "drill", look, look.palette.green),
        gap=1,
    )
    sizes = [size for size in sizes_for(look)[:-1] if size.scale < 2]
    boards = [
        tile_rows(rows, size, look) for size in sizes if size.across(len(mistake.guess)) <= width
    ]
    versions = (*boards, tile_rows(rows[-1:], SMALL, look), None)
    return first_to_fit(
        (sections(top, example, board, buttons) for board in versions), width, height
    )


def no_habit_card(report: Report, look: Look) -> Text:
    drills = "A drill is one position to play on from, with each guess graded at once."
    start = button("Space Start a drill", "drill", look, look.palette.green)
    return sections(heading("Habits"), report.habits_note, note(drills, look), start)


def skill_card(report: Report, look: Look, width: int, height: int) -> Text:
    """Draw the chart of skill over time, with the trend below it."""
    if not report.skill_history:
        return note("A line appears after a few games.", look)
    trend = note(report.trend, look)
    charts = (
        line_chart(report.skill_history, 10, look, width, chart_height)
        for chart_height in range(height, 2, -1)
    )
    versions = (sections(chart, trend, spaced=False) for chart in charts)
    return first_to_fit((*versions, trend), width, height)


def progress(done: int, total: int, look: Look) -> Text:
    """Draw the count of games scored so far, with a progress bar."""
    filled = bar(done, total, 10)
    rest = ("▇" * (10 - len(filled)), look.palette.bar)
    return Text.assemble(
        note(f"{done:,} of {total:,} ", look), (filled, look.palette.hues.good), rest
    )
