"""The chart of how a guess splits the candidates."""

from collections.abc import Sequence
from textwrap import fill

from rich.table import Table
from rich.text import Text

from wordle_tui.drawing.charts import MARKER, bar
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import beside, heading, lines, note, sections
from wordle_tui.drawing.tiles import SMALL
from wordle_tui.engine.feedback import Pattern
from wordle_tui.lexicon import capitals
from wordle_tui.solver.buckets import Bucket, expected_bits
from wordle_tui.text.phrases import plural

_MIN_WORDS_WIDTH = 24


def bucket_summary(guess: str, buckets: Sequence[Bucket]) -> str:
    candidates = plural(sum(bucket.size for bucket in buckets), "candidate")
    return (
        f"{capitals(guess)} splits {candidates} into {plural(len(buckets), 'bucket')}, "
        f"for {expected_bits([bucket.size for bucket in buckets]):.2f} bits expected."
    )


def bucket_words(
    guess: str, buckets: Sequence[Bucket], look: Look, width: int,
    actual: Pattern | None = None, *, figures: bool = False,
) -> Text:  # fmt: skip
    """Draw each pattern that a guess can get, with its words. The `actual` one comes first."""
    blocks = []
    for bucket in sorted(buckets, key=lambda bucket: bucket.pattern != actual):
        is_actual = bucket.pattern == actual
        draw = look.spaced if SMALL.across(len(guess)) <= width else look.joined
        tiles = draw(zip(guess, bucket.pattern, strict=True))
        words = capitals(" ".join(bucket.words))
        caption = plural(bucket.size, "word")
        if figures:
            caption = f"{bucket.pattern} {_percent(bucket.probability)} {bucket.bits:.1f} bits"
        marker = Text.assemble((f"{MARKER} you" if is_actual else "", look.palette.accent))
        room, style = width - tiles.cell_len - 2, heading if is_actual else Text
        if len(words) + marker.cell_len <= room and not figures:
            blocks.append(beside(tiles, style(words) + marker))
        elif room < _MIN_WORDS_WIDTH or figures:
            label = note(caption, look) + marker
            label = marker if is_actual and not figures and label.cell_len > room else label
            blocks.append(lines(beside(tiles, label, gap=1), style(words)))
        else:
            blocks.append(
                beside(lines(tiles, note(caption, look) + marker), style(fill(words, room)))
            )
    return sections(*blocks)


def bucket_chart(guess: str, buckets: Sequence[Bucket], look: Look, width: int) -> Table:
    """Draw a line and a bar for each bucket. The largest bucket must come first."""
    table = Table.grid(padding=(0, 1))
    for justify in ("left", "left", "right", "right", "right", "left"):
        table.add_column(justify=justify, no_wrap=True)
    table.add_row("Pattern", "", "Words", "Chance", "Bits", style="dim")
    room = min(30, width - 4 * len(guess) - 22)
    for bucket in buckets:
        table.add_row(
            look.joined(zip(guess, bucket.pattern, strict=True)),
            Text(str(bucket.pattern) if room > 0 else "", "dim"),
            f"{bucket.size:,}",
            _percent(bucket.probability),
            f"{bucket.bits:.1f}",
            Text(bar(bucket.size, buckets[0].size, room) if room > 0 else "", look.palette.bar),
        )
    return table


def _percent(probability: float) -> str:
    return f"{probability:.{2 if probability < 0.001 else 1}%}"
