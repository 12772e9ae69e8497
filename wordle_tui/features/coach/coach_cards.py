"""The cards of the coach's screen."""

from rich.text import Text

from wordle_tui.drawing.charts import bar, line_chart
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import beside, button, first_to_fit, heading, lines, note, sections
from wordle_tui.drawing.tiles import SMALL, sizes_for, tile_rows
from wordle_tui.engine.feedback import row_for
from wordle_tui.features.coach.habits import Habit
from wordle_tui.features.coach.report import Report

_LABEL_WIDTH = 28
_MAX_CHART_LINES = 8


def habit_line(habit: Habit, worst: float, look: Look, width: int) -> Text:
    """Draw a habit's name and cost, with a bar scaled to the `worst` cost."""
    cost = f"{habit.cost:.2f} "
    drawn = bar(habit.cost, worst, room) if (room := width - _LABEL_WIDTH - len(cost)) > 2 else ""
    return Text.assemble(habit.kind.label.ljust(_LABEL_WIDTH), cost, (drawn, look.palette.bar))


def habit_card(habit: Habit, look: Look, width: int, height: int) -> Text:
    """Draw a habit, its advice and its costliest example, on the largest board that fits."""
    mistake = habit.example
    guesses = mistake.game.guesses[: mistake.row_index + 1]
    rows = [list(row_for(guess, mistake.game.answer).tiles()) for guess in guesses]
    title = Text.assemble((habit.kind.label, f"bold {look.palette.accent}"))
    top = sections(lines(title, note(habit.summary, look)), habit.advice)
    example = note(mistake.sentence, look)
    buttons = beside(
        button("Enter Review", "open_example", look),
        button("Space Drill", "drill", look, look.palette.green),
        gap=1,
    )
    sizes = [size for size in sizes_for(look)[:-1] if size.scale < 2]
    boards = [tile_rows(rows, size, look) for size in sizes if size.across(len(rows[0])) <= width]
    versions = (*boards, tile_rows(rows[-1:], SMALL, look), None)
    return first_to_fit(
        (sections(top, example, board, buttons) for board in versions), width, height
    )


def no_habit_card(report: Report, look: Look) -> Text:
    drills = "A drill is one position to play on from, with each guess graded at once."
    start = button("Space Start a drill", "drill", look, look.palette.green)
    return sections(heading("Habits"), report.habits_note, note(drills, look), start)


def skill_card(report: Report, look: Look, width: int, height: int) -> Text:
    """Draw the player's average beside best play's, and how their skill has changed."""
    if not report.averages:
        return note("Your average will be set beside best play's here.", look)
    averages, palette = report.averages, look.palette
    even_luck = "You, if played out" if report.gave_up else "You, with even luck"
    names = ("Best play", even_luck, "You, as played")
    room = width - len("You, with even luck") - len("  4.00 ")
    bars = lines(
        *(
            Text.assemble(f"{name:20} {mean:.2f} ", (bar(mean, max(averages), room), colour))
            for name, mean, colour in zip(
                names, averages, (palette.hues.good, palette.accent, palette.bar), strict=True
            )
        )
    )
    luck, trend = note(report.luck_note, look), note(report.trend, look)
    has_changed = report.skill_history and not report.is_steady
    charts = (
        lines(
            heading("Skill over time"),
            line_chart(report.skill_history, 10, look, width, lines_high),
            trend,
        )
        for lines_high in (range(_MAX_CHART_LINES, 2, -1) if has_changed else ())
    )
    versions = (
        *(sections(bars, luck, chart) for chart in charts),
        sections(bars, luck, trend),
        sections(bars, trend),
        bars,
    )
    return first_to_fit(versions, width, height)


def progress(done: int, total: int, look: Look) -> Text:
    """Draw the count of games scored so far, with a progress bar."""
    filled = bar(done, total, 10)
    rest = ("▇" * (10 - len(filled)), look.palette.bar)
    return Text.assemble(
        note(f"{done:,} of {total:,} ", look), (filled, look.palette.hues.good), rest
    )
