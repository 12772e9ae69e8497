"""The chart of how a guess splits the candidates."""

from collections.abc import Sequence

from rich.text import Text

from wordle_tui.drawing.charts import MARKER, bar, lines
from wordle_tui.drawing.look import Look
from wordle_tui.engine.feedback import Pattern
from wordle_tui.solver.buckets import Bucket, expected_bits
from wordle_tui.text.phrases import counted


def bucket_summary(guess: str, buckets: Sequence[Bucket]) -> str:
    candidates = counted(sum(bucket.size for bucket in buckets), "candidate")
    return (
        f"{guess.upper()} splits {candidates} into {counted(len(buckets), 'bucket')}, "
        f"for {expected_bits([bucket.size for bucket in buckets]):.2f} bits expected."
    )


def explanation(guess: str, buckets: Sequence[Bucket], look: Look, width: int) -> Text:
    return lines(bucket_summary(guess, buckets), "", bucket_chart(guess, buckets, look, width))


def bucket_chart(
    guess: str, buckets: Sequence[Bucket], look: Look, width: int, actual: Pattern | None = None
) -> Text:
    """A line for each bucket, the largest first, with the pattern that came up marked."""
    wide = width >= 60
    heading = f"{'Pattern':{21 if wide else 15}}{'Words':>6}{'Chance':>7}{'Bits':>5}"
    room = min(30, width - len(heading) - len(MARKER) - 1)
    rows = [Text(heading, "dim")]
    for bucket in buckets:
        count, came_up = bucket.size, bucket.pattern == actual
        figures = f"{count:6,}{_percent(bucket.probability):>7}{bucket.bits:5.1f} "
        paint = look.palette.green if came_up else look.palette.key
        row = Text.assemble(
            look.tiles(zip(guess, bucket.pattern, strict=True)),
            (f" {bucket.pattern}" if wide else "", "dim"),
            (figures, "bold" if came_up else ""),
            (bar(count, buckets[0].size, room), paint.fill),
            (MARKER if came_up else "", "bold"),
        )
        rows.append(row)
    return lines(*rows)


def _percent(probability: float) -> str:
    return f"{probability:.{2 if probability < 0.001 else 1}%}"
