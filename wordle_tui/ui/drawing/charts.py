"""Bar charts of games and of buckets."""

from collections.abc import Sequence

from rich.text import Text

from wordle_tui.engine.feedback import Pattern
from wordle_tui.engine.phrases import counted
from wordle_tui.engine.statistics import LOSS, Streaks, Summary
from wordle_tui.solver.buckets import Bucket, expected_bits
from wordle_tui.ui.drawing.look import Look

_MARKER = " ◂"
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
    room = width - len(f"X  {most:,}{_MARKER}")
    rows = []
    for outcome, games in summary.distribution.items():
        lit = outcome == marked if marked else outcome != LOSS
        paint = look.palette.green if lit else look.palette.key
        bar = (_bar(games, most, room), paint.fill)
        label = f"{' ' if games else ''}{games:,}{_MARKER if outcome == marked else ''}"
        rows.append(Text.assemble(f"{outcome} ", bar, (label, "bold" if games else "dim")))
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


def bucket_summary(guess: str, buckets: Sequence[Bucket]) -> str:
    candidates = counted(sum(len(bucket.words) for bucket in buckets), "candidate")
    return (
        f"{guess.upper()} splits {candidates} into {counted(len(buckets), 'bucket')}, "
        f"for {expected_bits(buckets):.2f} bits expected."
    )


def bucket_chart(
    guess: str, buckets: Sequence[Bucket], look: Look, width: int, actual: Pattern | None = None
) -> Text:
    """A line for each bucket, the largest first, with the pattern that came up marked."""
    wide = width >= 60
    heading = f"{'Pattern':{21 if wide else 15}}{'Words':>6}{'Chance':>7}{'Bits':>5}"
    room = min(30, width - len(heading) - len(_MARKER) - 1)
    rows = [Text(heading, "dim")]
    for bucket in buckets:
        count, came_up = len(bucket.words), bucket.pattern == actual
        figures = f"{count:6,}{_percent(bucket.probability):>7}{bucket.bits:5.1f} "
        paint = look.palette.green if came_up else look.palette.key
        row = Text.assemble(
            look.tiles(zip(guess, bucket.pattern, strict=True)),
            (f" {bucket.pattern}" if wide else "", "dim"),
            (figures, "bold" if came_up else ""),
            (_bar(count, len(buckets[0].words), room), paint.fill),
            (_MARKER if came_up else "", "bold"),
        )
        rows.append(row)
    return lines(*rows)


def _percent(probability: float) -> str:
    return f"{probability:.{2 if probability < 0.001 else 1}%}"


def _bar(value: int, most: int, room: int) -> str:
    """Anything above zero shows."""
    return "▇" * max(1, round(value / most * room)) if value else ""
