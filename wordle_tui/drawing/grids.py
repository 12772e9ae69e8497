"""Rows of colours with no letters, for a friend's grid or a thumbnail of a game."""

from collections.abc import Sequence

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
    # A symbol needs a whole line.
    size = size._replace(height=2, gap_y=0) if look.symbols else size
    canvas = Canvas(
        size.across(length), (rows * size.step_y - size.gap_y + 1) // 2, look.palette.surface
    )
    for row in range(rows):
        for place in range(length):
            x, y = place * size.step_x, row * size.step_y
            mark = patterns[row][place] if row < len(patterns) else None
            paint = look.palette.button if mark is Mark.GRAY else look.paint(mark)
            canvas.fill(
                x, y, size.width, size.height, look.palette.empty if mark is None else paint.fill
            )
            if look.symbols and mark is None:  # These rows touch, so a dot marks each square.
                canvas.write(x, row, "·".center(size.width), look.palette.muted)
            elif look.symbols and mark is not None:
                canvas.write(x, row, PATCH_SYMBOLS[mark].center(size.width), paint.ink)
    return canvas.text()
