"""Rows of colours with no letters, for a friend's grid or a thumbnail of a game."""

from collections.abc import Sequence
from itertools import product

from rich.text import Text

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.keyboard import PATCH_SYMBOLS
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import TileSize
from wordle_tui.engine.feedback import Mark, Pattern

# The largest first.
SQUARES = (TileSize(3, 3, 1, 1), TileSize(2, 2, 1, 1), TileSize(1, 1, 1, 1))


def grid(patterns: Sequence[Pattern], length: int, rows: int, size: TileSize, look: Look) -> Text:
    """Draw the patterns as coloured squares. Rows that were not played are left empty."""
    return grids_in_a_row([patterns], length, rows, size, look).text()


def grid_height(rows: int, size: TileSize, look: Look) -> int:
    """Return how many lines a grid takes."""
    size = _square(size, look)
    return (rows * size.step_y - size.gap_y + 1) // 2


def grids_in_a_row(
    grids: Sequence[Sequence[Pattern] | None],
    length: int,
    rows: int,
    size: TileSize,
    look: Look,
    *,
    width: int = 0,
    gap: int = 0,
) -> Canvas:
    """Draw grids on one canvas, each in at least `width` columns. None leaves a space."""
    size = _square(size, look)
    step = max(width, size.across(length)) + gap
    canvas = Canvas(step * len(grids) - gap, grid_height(rows, size, look), look.palette.surface)
    paints = {mark: look.palette.button if mark is Mark.GRAY else look.paint(mark) for mark in Mark}
    for (index, patterns), row, place in product(enumerate(grids), range(rows), range(length)):
        if patterns is None:
            continue
        x, y = index * step + place * size.step_x, row * size.step_y
        mark = patterns[row][place] if row < len(patterns) else None
        fill = look.palette.empty if mark is None else paints[mark].fill
        canvas.fill(x, y, size.width, size.height, fill)
        if look.symbols and mark is None:  # These rows touch, so a dot marks each square.
            canvas.write(x, row, "·".center(size.width), look.palette.muted)
        elif look.symbols and mark is not None:
            canvas.write(x, row, PATCH_SYMBOLS[mark].center(size.width), paints[mark].ink)
    return canvas


def _square(size: TileSize, look: Look) -> TileSize:
    # A symbol needs a whole line.
    return size._replace(height=2, gap_y=0) if look.symbols else size
