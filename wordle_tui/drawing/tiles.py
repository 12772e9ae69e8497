"""Tile sizes, and the drawing of tiles and rows of them."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from rich.text import Text

from wordle_tui.drawing import letters
from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look, Tile
from wordle_tui.drawing.palette import Paint
from wordle_tui.engine.feedback import Mark
from wordle_tui.lexicon import capitals


class TileSize(NamedTuple):
    """The size and spacing of tiles, in pixels.

    A pixel is one column wide and half a line high. `scale` is how many times the pixel font is
    enlarged, or 0 if the letter is an ordinary character.
    """

    width: int
    height: int
    gap_x: int
    gap_y: int
    scale: int = 0

    @property
    def step_x(self) -> int:
        return self.width + self.gap_x

    @property
    def step_y(self) -> int:
        return self.height + self.gap_y

    @property
    def top(self) -> int:
        """The offset, 0 or 1 pixel down, that puts an ordinary character in a tile's middle."""
        return 0 if self.scale else (self.height // 2 - 1) % 2

    def middle(self, y: int) -> int:
        """Return the line for the character of a tile whose top is at `y`."""
        return (y + (self.height - 1) // 2) // 2

    def across(self, tiles: int) -> int:
        """Return the width in columns of this many tiles side by side."""
        return tiles * self.step_x - self.gap_x

    def lines(self, tiles: int) -> int:
        """Return the height in lines of this many rows of tiles."""
        return (self.top + tiles * self.step_y - self.gap_y + 1) // 2


# One line high. They differ in their gaps: none, between columns, and between rows too.
DENSE = TileSize(3, 2, 0, 0)
TINY = TileSize(3, 2, 1, 0)
SMALL = TileSize(3, 2, 1, 2)
# Taller, but still with an ordinary character.
MEDIUM = TileSize(5, 4, 1, 2)
ROOMY = TileSize(7, 6, 2, 2)
# With a letter made of pixels.
LARGE = TileSize(9, 7, 1, 1, scale=1)
SQUARE = TileSize(9, 9, 1, 1, scale=1)
EXTRA_LARGE = TileSize(14, 12, 2, 2, scale=2)
HUGE = TileSize(14, 14, 2, 2, scale=2)
# A slim size is as tall as the one that it is named for, and takes fewer columns.
SLIM_SMALL = SMALL._replace(gap_x=0)
SLIM_MEDIUM = MEDIUM._replace(width=3)
SLIM_LARGE = LARGE._replace(width=7)
SLIM_SQUARE = SQUARE._replace(width=7)
_MIN_WIDTH_FOR_REGULAR_FONT = 7


def sizes_for(look: Look, *, slim: bool = False) -> tuple[TileSize, ...]:
    """Return the tile sizes, the largest first. `slim` adds narrow ones, for a wide board."""
    large = (HUGE, EXTRA_LARGE, SQUARE, LARGE, *((SLIM_SQUARE, SLIM_LARGE) if slim else ()))
    small = (MEDIUM, *([SLIM_MEDIUM] if slim else ()), SMALL, TINY)
    return (*(large if look.settings.large_letters else [ROOMY]), *small)


def largest_fitting(look: Look, across: int, down: int, width: int, lines: int) -> TileSize:
    """Return the largest size at which `across` by `down` tiles fit, or else `TINY`.

    The room for them is `width` columns by `lines` lines.
    """
    fitting = (s for s in sizes_for(look) if s.across(across) <= width and s.lines(down) <= lines)
    return next(fitting, TINY)


def fill_tile(canvas: Canvas, x: int, y: int, size: TileSize, colour: str) -> None:
    """Draw a blank tile. One with no column for a gap gives up half a column on each side."""
    if size.gap_x:
        canvas.fill(x, y, size.width, size.height, colour)
    elif colour != canvas.background:
        canvas.fill(x + 1, y, size.width - 2, size.height, colour)
        canvas.write(x, size.middle(y), "▐" + " " * (size.width - 2) + "▌", colour)


def draw_tile(
    canvas: Canvas, x: int, y: int, size: TileSize, tile: Tile, paint: Paint, look: Look,
    *, openness: float = 1, inset: int = 0,
) -> None:  # fmt: skip
    """Draw one tile.

    `openness` runs from 0, edge on, to 1. An `inset` tile is that much smaller all round.
    """
    letter, mark = tile
    # The pixels that are cut from the top, and as many from the bottom.
    closed = max(inset, round((1 - openness) * size.height / 2))
    height = size.height - 2 * closed
    if height <= 0:
        canvas.fill(x, y + size.height // 2, size.width, 1, paint.fill)
        return
    face, middle = look.face(letter, mark), size.middle(y)
    capital = letters.WITHOUT_ACCENT.get(capitals(letter), capitals(letter))
    if size.gap_x or face[0] != " ":
        canvas.fill(x + inset, y + closed, size.width - 2 * inset, height, paint.fill)
    else:
        fill_tile(canvas, x, y, size, paint.fill)
    font = letters.REGULAR if size.width >= _MIN_WIDTH_FOR_REGULAR_FONT else letters.NARROW
    if not size.scale or capital not in font:
        canvas.write(x + (size.width - len(face)) // 2, middle, face, paint.ink, bold=look.bold)
        return
    full = letters.HEIGHT * size.scale
    letter_height = full if inset else full - 2 * round(full * closed / size.height)
    left = x + (size.width - letters.width_of(capital, size.scale, font)) // 2
    top = y + (size.height - letter_height) // 2
    letters.draw_text(canvas, left, top, capital, paint.ink, size.scale, letter_height, font)
    if capital != capitals(letter) and not closed:
        # The pixel font has no room for accents, so the accented letter stands small beside it.
        right = left + letters.width_of(capital, size.scale, font)
        canvas.write(min(right + 1, x + size.width - 1), (y + 1) // 2, letter, paint.ink, bold=True)
    if look.symbols and mark is not None and not closed:
        _draw_symbols(canvas, x, y, size, face, mark, paint)


def _draw_symbols(
    canvas: Canvas, x: int, y: int, size: TileSize, face: str, mark: Mark, paint: Paint
) -> None:
    """Draw a large tile's brackets. They look small, so a yellow tile is also rounded."""
    middle, right = size.middle(y), x + size.width - 1
    canvas.write(x, middle, face[0], paint.ink, bold=True)
    canvas.write(right, middle, face[-1], paint.ink, bold=True)
    if mark is Mark.YELLOW:
        for corner in product((x, right), (y, y + size.height - 1)):
            canvas.draw_pixel(*corner, canvas.background)


def draw_row(
    canvas: Canvas, x: int, y: int, size: TileSize, row: Iterable[Tile], look: Look
) -> None:
    """Draw a row of tiles. One with no mark has only been typed; one with no letter is empty."""
    palette = look.palette
    for place, (letter, mark) in enumerate(row):
        paint = palette.typed if mark is None else look.paint(mark)
        paint = paint if letter else Paint(palette.raised, palette.muted)
        draw_tile(canvas, x + place * size.step_x, y, size, (letter or "_", mark), paint, look)


def tile_rows(rows: Sequence[Iterable[Tile]], size: TileSize, look: Look) -> Text:
    """Draw rows of tiles with no animation, as on a card."""
    table = [list(row) for row in rows]
    width = size.across(max(map(len, table), default=1))
    canvas = Canvas(width, size.lines(len(table)), look.palette.surface)
    for number, row in enumerate(table):
        draw_row(canvas, 0, size.top + number * size.step_y, size, row, look)
    return canvas.text()
