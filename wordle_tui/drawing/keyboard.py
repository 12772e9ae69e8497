"""The on-screen keyboard. A click runs the screen's action `type(letter)`, `submit` or `erase`."""

from collections.abc import Mapping, Sequence

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.tiles import TileSize, draw_tile
from wordle_tui.engine.feedback import Mark
from wordle_tui.play.settings import KEYBOARDS

KEY_ROWS, KEYS_ACROSS = 3, 10
# Key sizes for several boards, the largest first. Under the letter is a patch for each board.
MULTI_BOARD_KEYS = (TileSize(9, 9, 1, 1, scale=1), TileSize(5, 5, 1, 1), TileSize(5, 3, 1, 1))
TWO_BOARD_KEYS = TileSize(3, 3, 1, 1)
PATCH_SYMBOLS = {Mark.GREEN: "#", Mark.YELLOW: "?", Mark.GRAY: "-"}

KeyMarksByBoard = Sequence[Mapping[str, Mark] | None]
"""Each board's marks by letter, or None for a board that is solved."""


def draw_keyboard(
    key_marks: KeyMarksByBoard, size: TileSize, look: Look, background: str
) -> Canvas:
    rows = KEYBOARDS[look.settings.keyboard]
    canvas = Canvas(size.across(KEYS_ACROSS), size.lines(KEY_ROWS), background)
    wide_key = size.width + size.step_x // 2
    for number, letters in enumerate(rows):
        x, y = (canvas.width - size.across(len(letters))) // 2, size.top + number * size.step_y
        if letters == min(rows, key=len):
            ends = {x - wide_key - size.gap_x: "Enter", x + len(letters) * size.step_x: "Del"}
            for (left, label), action in zip(ends.items(), ("submit", "erase"), strict=True):
                paint = _paint(None, size, look, background)
                canvas.fill(left, y, wide_key, size.height, paint.fill)
                canvas.write(left, size.middle(y), label.center(wide_key), paint.ink)
                canvas.clickable(left, y, wide_key, size.height, action)
        for letter in letters:
            marks = [None if board is None else board.get(letter) for board in key_marks]
            if len(marks) == 1:
                paint = _paint(marks[0], size, look, background)
                draw_tile(canvas, x, y, size, (letter, marks[0]), paint, look)
            else:
                _draw_multi_board_key(canvas, x, y, size, letter, marks, look)
            # A click just to the right of a key is meant for it.
            canvas.clickable(x, y, size.step_x, size.height, f"type('{letter}')")
            x += size.step_x
    return canvas


def _paint(mark: Mark | None, size: TileSize, look: Look, background: str) -> Paint:
    palette = look.palette
    if mark:
        return look.paint(mark)
    if not size.gap_y and palette.surface != background:
        # Rows that touch would run together in one gray blot.
        return Paint(background, palette.text if mark is None else palette.absent_key.ink)
    return palette.key if mark is None else palette.absent_key


def _draw_multi_board_key(
    canvas: Canvas,
    x: int,
    y: int,
    size: TileSize,
    letter: str,
    marks: list[Mark | None],
    look: Look,
) -> None:
    """Draw a key for several boards: its letter, above a patch of colour for each board."""
    palette, tried = look.palette, any(mark is not None for mark in marks)
    paint = Paint(palette.empty, palette.text) if any(marks) else palette.absent_key
    paint = paint if tried else palette.key
    patch_height = min(2, size.height - 2)
    canvas.fill(x, y, size.width, size.height, paint.fill)
    face = size._replace(height=size.height - patch_height) if size.scale else size
    draw_tile(canvas, x, y, face, (letter, None), paint, look)
    # The key's middle column separates the left boards from the right.
    patch_width, top = (size.width - 1) // len(marks), y + size.height - patch_height
    for board, mark in enumerate(marks):
        left = x + board * patch_width + (2 * board >= len(marks))
        if mark is not None and any(marks):
            canvas.fill(
                left, top, patch_width, patch_height, look.paint(mark).fill if mark else palette.bar
            )
        if look.symbols and mark is not None:
            ink = look.paint(mark).ink if mark else paint.ink
            canvas.write(
                left, (top + patch_height - 1) // 2, PATCH_SYMBOLS[mark], ink, bold=look.bold
            )
