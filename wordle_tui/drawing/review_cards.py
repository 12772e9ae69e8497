"""The cards of the review screen."""

from collections.abc import Sequence
from textwrap import fill
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.bucket_chart import bucket_words
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    Figure,
    beside,
    first_to_fit,
    large_figures,
    lines,
    note,
    sections,
)
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.buckets import split

if TYPE_CHECKING:
    from wordle_tui.coach.review import Review, RowReview

_GOOD, _FAIR = 85, 50
_WIDE_ROW = 44


def score_ink(score: int, look: Look) -> str:
    hues = look.palette.hues
    return hues.good if score >= _GOOD else hues.fair if score >= _FAIR else look.palette.bad


def verdict_card(review: "Review", look: Look, width: int, height: int) -> Text:
    skill = review.skill
    figures = [
        Figure("-", "skill")
        if skill is None
        else Figure(str(skill), "skill", score_ink(skill, look)),
        Figure(str(review.luck), "luck"),
    ]
    scale = min(2, height // 4)
    drawn = large_figures(figures, look, 20 * max(1, scale), scale)
    return beside(drawn, lines("", fill(review.assumption, width - 26)), gap=5) if scale else drawn


def rows_heading(width: int, length: int) -> str:
    left = "words left" if width >= _WIDE_ROW else "left"
    return f"{left}  skill".rjust(width - 4 * length + 1)


def row_line(row: Row, judged: "RowReview | None", look: Look, width: int) -> Text:
    tiles = look.spaced(row.tiles())
    room = width - tiles.cell_len - len("  skill")
    if judged is None:
        return tiles + note("...".rjust(room), look)
    left = "won" if row.won else f"{judged.after:,}"
    left = f"{judged.before:,} → {left}" if width >= _WIDE_ROW else left
    skill = (f"{judged.skill:7}", f"bold {score_ink(judged.skill, look)}")
    return Text.assemble(tiles, note(left.rjust(room), look), skill)


def best_line_card(line: Sequence[Row], look: Look, width: int, height: int) -> Text:
    rows = sections(*(Text("  ") + look.spaced(row.tiles()) for row in line))
    words = Text(" → ".join(row.guess.upper() for row in line))
    return first_to_fit([lines("", rows), words], width, height)


def row_card(judged: "RowReview", figures: bool, look: Look, width: int) -> Text:
    row = judged.row
    shown = note(f"What {row.guess.upper()} could have shown", look)
    words = bucket_words(
        row.guess, split(row.guess, judged.candidates), look, width, row.pattern, figures=figures
    )
    return sections(judged.sentence, shown, words)
