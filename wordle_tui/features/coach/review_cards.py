"""The cards of the review screen. A click on a row runs the screen's action `pick(row)`."""

from collections.abc import Sequence
from textwrap import fill
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.bucket_chart import bucket_words
from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.charts import scores_line, skill_colour
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    Figure,
    beside,
    first_to_fit,
    heading,
    large_figures,
    lines,
    note,
    sections,
)
from wordle_tui.drawing.tiles import SMALL, TileSize, draw_row, tile_rows
from wordle_tui.engine.feedback import Row

if TYPE_CHECKING:
    from wordle_tui.analysis.review import RowReview

_CURSOR_WIDTH = 2
_SCORE_COLUMNS = " skill luck"
BRIEF_COLUMNS, FULL_COLUMNS = f"{'left':>5}{_SCORE_COLUMNS}", f"{'words left':>14} {_SCORE_COLUMNS}"


def verdict_card(
    skill: int, luck: int, lead: str, rest: str, look: Look, width: int, height: int
) -> Text:
    """Draw skill and luck beside their explanation, in large figures if there is room."""
    if not (scale := min(2, height // 4, width // 40)):
        return lines(scores_line(skill, luck, look), heading(lead), rest)
    figures = [Figure(str(skill), "skill", skill_colour(skill, look)), Figure(str(luck), "luck")]
    drawn, room = large_figures(figures, look, 17 * scale, scale), width - 20 * scale
    words = lines(heading(fill(lead, room)), fill(rest, room))
    return beside(drawn, first_to_fit([words], room, height, centre=True), gap=3 * scale)


def game_width(length: int, size: TileSize, columns: str) -> int:
    return _CURSOR_WIDTH + size.across(length) + len(columns)


def game_rows(
    rows: Sequence[Row], reviewed: Sequence["RowReview"], chosen: int, size: TileSize, columns: str,
    look: Look,
) -> Text:  # fmt: skip
    """Draw the player's rows, each with its figures once it has been reviewed."""
    palette, length, first = look.palette, len(rows[0].guess), 2 - size.top % 2
    canvas = Canvas(
        game_width(length, size, columns), game_height(len(rows), size), palette.surface
    )
    for number, row in enumerate(rows):
        y = first + number * size.step_y
        line, x = size.middle(y), _CURSOR_WIDTH + size.across(length)
        if number == chosen:
            canvas.fill(0, y - 1, canvas.width, size.height + 2, palette.raised)
            canvas.write(0, line, "▸", palette.text)
        draw_row(canvas, _CURSOR_WIDTH, y, size, row.tiles(), look)
        canvas.clickable(0, y, canvas.width, size.height, f"pick({number})")
        if number < len(reviewed):
            review, room = reviewed[number], len(columns) - len(_SCORE_COLUMNS)
            left = "won" if row.won else str(review.after)
            left = left if columns == BRIEF_COLUMNS else f"{review.before:,} → {left} "
            canvas.write(x, line, left.rjust(room), palette.muted)
            canvas.write(
                x + room, line, f"{review.skill:6}", skill_colour(review.skill, look), bold=True
            )
            canvas.write(x + room + 6, line, f"{review.luck:5}", palette.text)
        else:
            canvas.write(x, line, "...".rjust(len(columns)), palette.muted)
    return canvas.text()


def game_height(rows: int, size: TileSize) -> int:
    """Return the height of `game_rows` in lines.

    It includes a pixel above and below, for the highlight behind the chosen row.
    """
    return (2 - size.top % 2 + rows * size.step_y - size.gap_y + 2) // 2


def best_line_card(
    line: Sequence[Row], size: TileSize, look: Look, width: int, height: int
) -> Text:
    """Draw best play's game in the largest tiles that fit, or else as words."""
    tiles = [row.tiles() for row in line]
    sizes = (size, min(size, SMALL))
    boards = [
        beside(Text(), tile_rows(tiles, tile_size, look), gap=_CURSOR_WIDTH) for tile_size in sizes
    ]
    words = Text(" ".join(row.guess.upper() for row in line))
    return first_to_fit([*(lines("", board) for board in boards), boards[-1], words], width, height)


def row_card(review: "RowReview", sentence: str, look: Look, width: int, *, figures: bool) -> Text:
    """Draw `sentence` about a guess, and every pattern that the guess could have shown."""
    row, facts = review.row, None
    if figures:
        bits = f"{review.bits_expected:.2f} bits expected, {review.bits_gained:.2f} gained."
        facts = note(f"{bits} This choice cost {review.choice_cost:.2f} guesses.", look)
    if review.before == 1 and row.won:
        return sections(sentence, facts)
    words = bucket_words(row.guess, review.buckets, look, width, row.pattern, figures=figures)
    caption = note(f"What {row.guess.upper()} could have shown", look)
    return sections(sentence, facts, caption, words, note(review.basis, look))
