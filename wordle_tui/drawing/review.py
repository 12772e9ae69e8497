"""A review in words and tiles."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.bucket_chart import bucket_chart
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import lines
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.buckets import split
from wordle_tui.text.phrases import word_list

if TYPE_CHECKING:
    from wordle_tui.coach.review import Review, RowReview

LEGEND = "Skill and luck run from 0 to 99."

_FEW_WORDS = 12
_FEW_BUCKETS = 4
_TILES_WIDTH = 15


def overall(review: "Review") -> str:
    if review.skill is None:
        return f"Pure luck: {review.luck}"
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
    """What mattered in a row, and the figures behind it."""
    best = judged.best.upper()
    facts = {
        "Words": f"{judged.before:,} before, {judged.after:,} after",
        "Bits": f"{judged.bits_expected:.2f} expected, {judged.bits_gained:.2f} gained",
        "Best": f"{best} ({'proven' if judged.proven else 'an estimate'})",
        "Mean": _means(judged),
    }
    if not judged.row.won and 0 < judged.after <= _FEW_WORDS:
        facts["Left"] = word_list(judged.left)
    return lines(
        Text.assemble((f"Row {number}: ", "bold"), judged.sentence),
        *(Text.assemble((f"{name:8}", "dim"), fact) for name, fact in facts.items()),
    )


def row_chart(judged: "RowReview", look: Look, width: int, *, brief: bool = False) -> Text:
    """The row's buckets. A `brief` chart has only the largest few and the one that came up."""
    row = judged.row
    buckets = split(row.guess, judged.candidates)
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


def _means(judged: "RowReview") -> str:
    """How long the whole game takes on average, after the guess and after the best one."""
    guess, best = judged.row.guess.upper(), judged.best.upper()
    own, least = judged.expected_guesses, judged.best_expected_guesses
    if least is None:
        return "none, since there was no sure win"
    if best == guess:
        return f"{least:.2f} guesses in all"
    after_guess = "no sure win" if own is None else f"{own:.2f}"
    return f"{least:.2f} guesses in all after {best}, {after_guess} after {guess}"
