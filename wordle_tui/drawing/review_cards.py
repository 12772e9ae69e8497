"""The cards of the review screen. A click on a row runs the screen's action `pick(row)`."""

from collections.abc import Sequence
from textwrap import fill
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.bucket_chart import bucket_words
from wordle_tui.drawing.canvas import Canvas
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
    from wordle_tui.coach.review import RowReview

_GOOD, _FAIR = 85, 50
_CURSOR = 2
_SCORES = " skill luck"
BRIEF_COLUMNS, FULL_COLUMNS = f"{'left':>5}{_SCORES}", f"{'words left':>14} {_SCORES}"


def skill_ink(skill: int, look: Look) -> str:
    hues = look.palette.hues
    return hues.good if skill >= _GOOD else hues.fair if skill >= _FAIR else look.palette.bad


def scores_line(skill: int, luck: int, look: Look) -> Text:
    scored = (str(skill), f"bold {skill_ink(skill, look)}")
    return Text.assemble(note("Skill ", look), scored, note(" · Luck ", look), heading(str(luck)))


def verdict_card(
    skill: int, luck: int, lead: str, rest: str, look: Look, width: int, height: int
) -> Text:
    """Skill and luck, large where there is a card's `height` for them, beside what they mean."""
    if not (scale := min(2, height // 4, width // 40)):
        return lines(scores_line(skill, luck, look), heading(lead), rest)
    figures = [Figure(str(skill), "skill", skill_ink(skill, look)), Figure(str(luck), "luck")]
    drawn, room = large_figures(figures, look, 17 * scale, scale), width - 20 * scale
    words = lines(heading(fill(lead, room)), fill(rest, room))
    return beside(drawn, first_to_fit([words], room, height, centre=True), gap=3 * scale)


def game_width(length: int, size: TileSize, columns: str) -> int:
    return _CURSOR + size.across(length) + len(columns)


def game_rows(
    rows: Sequence[Row], reviewed: Sequence["RowReview"], chosen: int, size: TileSize, columns: str,
    look: Look,
) -> Text:  # fmt: skip
    """The player's rows, each with its figures once it has been reviewed."""
    palette, length, first = look.palette, len(rows[0].guess), 2 - size.top % 2
    canvas = Canvas(game_width(length, size, columns), lines_for(len(rows), size), palette.surface)
    for number, row in enumerate(rows):
        y = first + number * size.step_y
        line, x = size.middle(y), _CURSOR + size.across(length)
        if number == chosen:
            canvas.fill(0, y - 1, canvas.width, size.height + 2, palette.raised)
            canvas.write(0, line, "▸", palette.text)
        draw_row(canvas, _CURSOR, y, size, row.tiles(), look)
        canvas.clickable(0, y, canvas.width, size.height, f"pick({number})")
        if number < len(reviewed):
            judged, room = reviewed[number], len(columns) - len(_SCORES)
            left = "won" if row.won else str(judged.after)
            left = left if columns == BRIEF_COLUMNS else f"{judged.before:,} → {left} "
            canvas.write(x, line, left.rjust(room), palette.muted)
            canvas.write(
                x + room, line, f"{judged.skill:6}", skill_ink(judged.skill, look), bold=True
            )
            canvas.write(x + room + 6, line, f"{judged.luck:5}", palette.text)
        else:
            canvas.write(x, line, "...".rjust(len(columns)), palette.muted)
    return canvas.text()


def lines_for(rows: int, size: TileSize) -> int:
    """With a pixel above and below, for the band behind the chosen row."""
    return (2 - size.top % 2 + rows * size.step_y - size.gap_y + 2) // 2


def best_line_card(
    line: Sequence[Row], size: TileSize, look: Look, width: int, height: int
) -> Text:
    tiles = [row.tiles() for row in line]
    sizes = (size, min(size, SMALL))
    boards = [beside(Text(), tile_rows(tiles, each, look), gap=_CURSOR) for each in sizes]
    words = Text(" ".join(row.guess.upper() for row in line))
    return first_to_fit([*(lines("", board) for board in boards), boards[-1], words], width, height)


def row_card(judged: "RowReview", told: str, look: Look, width: int, *, figures: bool) -> Text:
    """What is `told` of a guess, and all that it could have shown."""
    row, facts = judged.row, None
    if figures:
        bits = f"{judged.bits_expected:.2f} bits expected, {judged.bits_gained:.2f} gained."
        facts = note(f"{bits} This choice cost {judged.choice_cost:.2f} guesses.", look)
    if judged.before == 1 and row.won:
        return sections(told, facts)
    words = bucket_words(row.guess, judged.buckets, look, width, row.pattern, figures=figures)
    shown = note(f"What {row.guess.upper()} could have shown", look)
    return sections(told, facts, shown, words, note(judged.basis, look))
