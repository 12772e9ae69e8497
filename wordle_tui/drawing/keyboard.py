"""The keyboard. A click runs the screen's action `type(letter)`, `submit` or `erase`."""

from collections.abc import Mapping

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.tiles import TileSize, draw_tile
from wordle_tui.engine.feedback import Mark
from wordle_tui.play.settings import KEYBOARDS

KEY_ROWS, KEYS_ACROSS = 3, 10


def draw_keyboard(marks: Mapping[str, Mark], size: TileSize, look: Look, ground: str) -> Canvas:
    rows = KEYBOARDS[look.settings.keyboard]
    canvas = Canvas(size.across(KEYS_ACROSS), size.lines(KEY_ROWS), ground)
    wide = size.width + size.step_x // 2
    for number, letters in enumerate(rows):
        x, y = (canvas.width - size.across(len(letters))) // 2, size.top + number * size.step_y
        if letters == min(rows, key=len):
            ends = {x - wide - size.gap_x: "Enter", x + len(letters) * size.step_x: "Del"}
            for (left, label), action in zip(ends.items(), ("submit", "erase"), strict=True):
                paint = _paint(None, size, look, ground)
                canvas.fill(left, y, wide, size.height, paint.fill)
                middle = (y + size.height // 2 - 1 + size.height % 2) // 2
                canvas.write(left, middle, label.center(wide), paint.ink)
                canvas.clickable(left, y, wide, size.height, action)
        for letter in letters:
            mark = marks.get(letter)
            draw_tile(canvas, x, y, size, (letter, mark), _paint(mark, size, look, ground), look)
            # A click just to the right of a key is meant for it.
            canvas.clickable(x, y, size.step_x, size.height, f"type('{letter}')")
            x += size.step_x
    return canvas


def _paint(mark: Mark | None, size: TileSize, look: Look, ground: str) -> Paint:
    palette = look.palette
    if mark:
        return look.paint(mark)
    if not size.gap_y and palette.surface != ground:
        # Rows that touch would run together in one gray blot.
        return Paint(ground, palette.text if mark is None else palette.spent.ink)
    return palette.key if mark is None else palette.spent
