"""A review in words and tiles."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.bucket_chart import bucket_chart
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import lines
from wordle_tui.engine.feedback import Row
from wordle_tui.text.phrases import word_list

if TYPE_CHECKING:
    from wordle_tui.coach.review import Review, RowReview

LEGEND = "Skill and luck run from 0 to 99."

_FEW_WORDS = 12
_FEW_BUCKETS = 4
_TILES_WIDTH = 15


def report(review: "Review", look: Look, width: int) -> list[Text]:
    """The whole review, as `wordle review` prints it."""
    game = review.rows[0].turn
    title = f"{game.answer.upper()}, {game.difficulty} difficulty. {overall(review)}."
    rows = [judged.row for judged in review.rows]
    return [
        lines(Text(title, "bold"), review.headline, review.account),
        boards(rows, review.rows, review.best_line, look, width),
        *(row_story(number, judged) for number, judged in enumerate(review.rows, start=1)),
        Text(f"{LEGEND} {review.assumption}", "dim"),
    ]


def overall(review: "Review") -> str:
    return f"Skill {review.skill}, luck {review.luck}"


def boards(
    rows: Sequence[Row],
    reviewed: Sequence["RowReview"],
    best_line: Sequence[Row],
    look: Look,
    width: int,
    cursor: int | None = None,
) -> Text:
    """The player's board and its scores, beside how best play would have gone."""
    wide = width >= 64
    middle = "  Skill  Luck     Words left    " if wide else " Sk Lu "
    other = "Best play's own game" if wide else "Best play's"
    drawn = [Text(f" {'Your game':{_TILES_WIDTH}}{middle}{other}", "dim")]
    for index, (row, judged, best) in enumerate(zip_longest(rows, reviewed, best_line)):
        scores = "" if row is None else "..." if judged is None else _scores(judged, wide)
        line = Text.assemble(
            ("▸" if index == cursor else " ", "bold"),
            look.tiles(row.tiles()) if row else " " * _TILES_WIDTH,
            (scores.center(len(middle)), "bold" if index == cursor else ""),
            look.tiles(best.tiles()) if best else "",
        )
        if best is None and row is not None:
            line.rstrip()
        drawn.append(line)
    return lines(*drawn)


def row_story(number: int, judged: "RowReview") -> Text:
    """What mattered in a row."""
    label = f" ({judged.mistake.label.lower()})" if judged.mistake else ""
    story = [Text.assemble((f"Row {number}{label}: ", "bold"), judged.sentence)]
    if not judged.row.won and judged.after <= _FEW_WORDS:
        story.append(Text(f"Left: {word_list(judged.left)}"))
    if judged.before > 2:
        story.append(Text(judged.basis, "dim"))
    return lines(*story)


def row_chart(judged: "RowReview", look: Look, width: int, *, brief: bool = False) -> Text:
    """The row's buckets. A `brief` chart has only the largest few and the one that came up."""
    row = judged.row
    buckets = judged.buckets
    shown = [
        bucket
        for place, bucket in enumerate(buckets)
        if not brief or place < _FEW_BUCKETS or bucket.pattern == row.pattern
    ]
    chart = bucket_chart(row.guess, shown, look, width, row.pattern)
    hidden = len(buckets) - len(shown)
    return lines(chart, Text(f"and {hidden} more", "dim")) if hidden else chart


def _scores(judged: "RowReview", wide: bool) -> str:
    if not wide:
        return f" {judged.skill:2} {judged.luck:2} "
    return f"{judged.skill:7}{judged.luck:6}{judged.before:8,} → {judged.after:<8,}"
