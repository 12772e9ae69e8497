"""Figures and charts of games."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor

from rich.text import Text

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    Figure,
    beside,
    heading,
    lines,
    note,
)
from wordle_tui.engine.statistics import Streaks, Summary
from wordle_tui.engine.variant import LOSS
from wordle_tui.text.phrases import plural

MARKER = " ◂"
_GOOD_SKILL, _FAIR_SKILL = 85, 50


def summary_figures(summary: Summary, streaks: Streaks | None, look: Look) -> dict[str, Figure]:
    """Return the figures that sum up a player's games, by label. Only the daily has streaks."""
    figures = [Figure(f"{summary.played:,}", "played"), Figure(str(summary.win_percent), "win %")]
    if streaks is not None:
        ink = look.palette.hues.good if streaks.current else None
        figures.append(Figure(f"{streaks.current:,}", "streak", ink))
        figures.append(Figure(f"{streaks.best:,}", "best"))
    return {figure.label: figure for figure in (*figures, Figure(mean_text(summary), "mean"))}


def mean_text(summary: Summary) -> str:
    return "-" if summary.mean_guesses is None else f"{summary.mean_guesses:.2f}"


def distribution(
    summary: Summary, look: Look, width: int, marked: str | None = None, *, pitch: int = 1,
    in_words: bool = False, zeros: bool = False,
) -> Text:  # fmt: skip
    """Draw a bar for each number of guesses, and one for losses.

    Only the `marked` outcome is in colour, or else the commonest win. Each bar has `pitch` lines.
    A chart that has no heading can be labelled `in_words`. An empty bar has no count, since
    "1 0" looks like ten, unless `zeros` asks for it, as text that may be read aloud does.
    """
    palette, counts = look.palette, summary.distribution
    most = max(counts.values())
    highlighted = marked or max(
        (outcome for outcome in counts if outcome != LOSS), key=counts.__getitem__
    )
    names = {outcome: outcome for outcome in counts}
    if in_words:
        names = {n: "Lost" if n == LOSS else plural(int(n), "guess", "guesses") for n in counts}
    name_width = max(map(len, names.values()))
    room = width - name_width - len(f"  {most:,}{MARKER}")
    rows = []
    for outcome, games in counts.items():
        colour = palette.alarm.fill if outcome == LOSS else palette.green.fill
        colour, drawn = colour if outcome == highlighted else palette.bar, bar(games, most, room)
        label = f"{' ' if games else ''}{games:,}{MARKER if outcome == marked else ''}"
        if not (games or zeros):
            label = ""
        style = "bold" if outcome == highlighted and games else "dim"
        name = f"{names[outcome]:<{name_width}} "
        if pitch < 3:
            rows.append(Text.assemble((name, style), (drawn, colour), (label, style)))
        else:
            canvas = Canvas(len(drawn), 3, palette.surface)
            canvas.fill(0, 1, len(drawn), 4, colour)
            left, right = (lines("", Text.assemble((text, style))) for text in (name, label))
            rows.append(beside(left, canvas.text(), right, gap=0))
    return Text("\n\n" if pitch == 2 else "\n").join(rows)


def bar_pitch(summary: Summary, height: int) -> int:
    """Return the most lines that each bar of a distribution can have."""
    return max(1, min(3, height // len(summary.distribution)))


def bar(value: float, most: float, room: int) -> str:
    """Return a bar for `value`, where `most` fills `room` columns. Any value above zero shows."""
    return "▇" * max(1, round(value / most * room)) if value else ""


def line_chart(values: Sequence[float], step: float, look: Look, width: int, height: int) -> Text:
    """Draw two or more values from left to right, on a scale that ends on multiples of `step`."""
    palette, decimals = look.palette, 0 if step >= 1 else 1
    low = floor(min(values) / step) * step
    high = ceil(max(values) / step) * step
    # On a scale of one step, chance would look like a trend.
    low = min(low, high - 2 * step)
    labels = {0: f"{high:.{decimals}f}", height - 1: f"{low:.{decimals}f}"}
    canvas, left = Canvas(width, height, palette.surface), len(labels[0]) + 1
    for line, label in labels.items():
        canvas.write(0, line, label, palette.muted)
    bottom, levels = 2 * height - 1, []
    for x in range(width - left):
        index, fraction = divmod(x / max(1, width - left - 1) * (len(values) - 1), 1)
        before, after = values[int(index)], values[min(int(index) + 1, len(values) - 1)]
        levels.append(round((high - before - (after - before) * fraction) / (high - low) * bottom))
    for x, (last, y) in enumerate(pairwise([*levels[:1], *levels]), start=left):
        canvas.fill(x, y, 1, bottom + 1 - y, palette.raised)
        # A steep step is drawn whole, so that the line has no gap.
        top, end = min(y, last + 1), max(y, last - 1)
        canvas.fill(x, top, 1, end - top + 1, palette.accent)
    return canvas.text()


def skill_colour(skill: int, look: Look) -> str:
    if skill >= _GOOD_SKILL:
        return look.palette.hues.good
    return look.palette.hues.fair if skill >= _FAIR_SKILL else look.palette.bad


def scores_line(skill: int, luck: int, look: Look) -> Text:
    skill_text = (str(skill), f"bold {skill_colour(skill, look)}")
    return Text.assemble(
        note("Skill ", look), skill_text, note(" · Luck ", look), heading(str(luck))
    )
