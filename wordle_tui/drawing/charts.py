"""Figures and bar charts of games."""

from collections.abc import Sequence

from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.engine.statistics import Streaks, Summary
from wordle_tui.engine.variant import LOSS

MARKER = " ◂"
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def lines(*parts: Text | str) -> Text:
    """Unlike `Text.from_markup`, this takes a string as it is."""
    return Text("\n").join(Text(part) if isinstance(part, str) else part for part in parts)


def headline(summary: Summary, streaks: Streaks | None, width: int) -> Text:
    """Figures above their labels. Only the daily has streaks."""
    mean = summary.mean_guesses
    figures = {"Played": f"{summary.played:,}", "Win %": str(summary.win_percent)}
    if streaks is not None:
        figures |= {"Streak": f"{streaks.current:,}", "Best": f"{streaks.best:,}"}
    figures["Mean"] = "-" if mean is None else f"{mean:.2f}"
    widths = {label: max(len(label), len(figure)) for label, figure in figures.items()}
    gap = " " * ((width - sum(widths.values())) // len(figures))
    top = gap.join(figure.center(widths[label]) for label, figure in figures.items())
    bottom = gap.join(label.center(widths[label]) for label in figures)
    return lines(
        Text(top.center(width).rstrip(), "bold"), Text(bottom.center(width).rstrip(), "dim")
    )


def distribution(summary: Summary, look: Look, width: int, marked: str | None = None) -> Text:
    """A bar for each number of guesses, and one for losses."""
    most = max(summary.distribution.values())
    room = width - len(f"X  {most:,}{MARKER}")
    rows = []
    for outcome, games in summary.distribution.items():
        lit = outcome == marked if marked else outcome != LOSS
        paint = look.palette.green if lit else look.palette.key
        drawn = (bar(games, most, room), paint.fill)
        label = f"{' ' if games else ''}{games:,}{MARKER if outcome == marked else ''}"
        rows.append(Text.assemble(f"{outcome} ", drawn, (label, "bold" if games else "dim")))
    return lines(*rows)


def trend_chart(means: Sequence[float], look: Look, width: int, height: int) -> Text:
    """Columns from the oldest to the newest, each as tall as its mean."""
    low, high = min(means) - 0.2, max(means)
    eighths = [round((mean - low) / (high - low) * height * 8) or 1 for mean in means]
    labels = {height - 1: f"{high:.1f}", 0: f"{low:.1f}"}
    column = max(1, min(3, (width - 4) // len(means)))
    rows = []
    for level in reversed(range(height)):
        blocks = "".join(_EIGHTHS[max(0, min(8, each - level * 8))] * column for each in eighths)
        label = (f"{labels.get(level, ''):3} ", "dim")
        rows.append(Text.assemble(label, (blocks, look.palette.key.fill)))
    return lines(*rows)


def bar(value: int, most: int, room: int) -> str:
    """Anything above zero shows."""
    return "▇" * max(1, round(value / most * room)) if value else ""
