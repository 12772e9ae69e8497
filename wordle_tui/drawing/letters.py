"""Letters and digits made of pixels."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import product

from wordle_tui.drawing.canvas import Canvas

HEIGHT = 5

_FONT = """
A .###. #...# ##### #...# #...#
B ####. #...# ####. #...# ####.
C .#### #.... #.... #.... .####
D ####. #...# #...# #...# ####.
E ##### #.... ####. #.... #####
F ##### #.... ####. #.... #....
G .#### #.... #..## #...# .###.
H #...# #...# ##### #...# #...#
I .###. ..#.. ..#.. ..#.. .###.
J ....# ....# ....# #...# .###.
K #...# #..#. ###.. #..#. #...#
L #.... #.... #.... #.... #####
M #...# ##.## #.#.# #...# #...#
N #...# ##..# #.#.# #..## #...#
Ñ .###. ..... #...# ##..# #.#.# #..##
O .###. #...# #...# #...# .###.
P ####. #...# ####. #.... #....
Q .###. #...# #.#.# #..#. .##.#
R ####. #...# ####. #..#. #...#
S .#### #.... .###. ....# ####.
T ##### ..#.. ..#.. ..#.. ..#..
U #...# #...# #...# #...# .###.
V #...# #...# #...# .#.#. ..#..
W #...# #...# #.#.# #.#.# .#.#.
X #...# .#.#. ..#.. .#.#. #...#
Y #...# .#.#. ..#.. ..#.. ..#..
Z ##### ...#. ..#.. .#... #####
_ ..... ..... ..... ..... #####
0 ### #.# #.# #.# ###
1 .#. ##. .#. .#. ###
2 ### ..# ### #.. ###
3 ### ..# .## ..# ###
4 #.# #.# ### ..# ..#
5 ### #.. ### ..# ###
6 ### #.. ### #.# ###
7 ### ..# ..# ..# ..#
8 ### #.# ### #.# ###
9 ### #.# ### ..# ###
- ... ... ### ... ...
. . . . . #
"""
# For keys, which have no room for more than three columns.
_NARROW_FONT = """
A .#. #.# ### #.# #.#
B ##. #.# ##. #.# ##.
C .## #.. #.. #.. .##
D ##. #.# #.# #.# ##.
E ### #.. ##. #.. ###
F ### #.. ##. #.. #..
G .## #.. #.# #.# .##
H #.# #.# ### #.# #.#
I ### .#. .#. .#. ###
J ..# ..# ..# #.# .#.
K #.# #.# ##. #.# #.#
L #.. #.. #.. #.. ###
M ### ### #.# #.# #.#
N ##. #.# #.# #.# #.#
Ñ ### ... ##. #.# #.# #.#
O .#. #.# #.# #.# .#.
P ##. #.# ##. #.. #..
Q .#. #.# #.# ##. .##
R ##. #.# ##. #.# #.#
S .## #.. .#. ..# ##.
T ### .#. .#. .#. .#.
U #.# #.# #.# #.# .##
V #.# #.# #.# #.# .#.
W #.# #.# #.# ### ###
X #.# #.# .#. #.# #.#
Y #.# #.# .#. .#. .#.
Z ### ..# .#. #.. ###
"""

Font = Mapping[str, tuple[str, ...]]
"""Each character's rows of pixels. Ñ has one more than `HEIGHT`, for its tilde."""


def _parse(font: str) -> Font:
    return {char: tuple(rows) for char, *rows in map(str.split, font.strip().splitlines())}


REGULAR, NARROW = _parse(_FONT), _parse(_NARROW_FONT)
# The glyph that stands for each accented letter that a played row can show.
WITHOUT_ACCENT = dict(zip("ÁÂÃÇÉÊÍÏÓÔÕÚ", "AAACEEIIOOOU", strict=True))


def width_of(text: str, scale: int = 1, font: Font = REGULAR) -> int:
    """Return the width of `text` in pixels."""
    return scale * (sum(len(font[char][0]) + 1 for char in text) - 1)


def draw_text(
    canvas: Canvas, x: int, y: int, text: str, ink: str, scale: int = 1, height: int | None = None,
    font: Font = REGULAR,
) -> None:  # fmt: skip
    """Draw `text` at one or two times its size, squashed to `height` pixels if that is given."""
    full = HEIGHT * scale
    height = full if height is None else height
    for char in text:
        strokes = _strokes(font[char], scale)
        # A tilde rises one pixel above the other letters, which is all the margin a tile has.
        rise = int(len(strokes) > full)
        strokes, rows = strokes[-full - rise :], height + rise
        for row in range(rows):
            for start, end in strokes[(2 * row + 1) * len(strokes) // (2 * rows)]:
                canvas.fill(x + start, y - rise + row, end - start, 1, ink)
        x += width_of(char, scale, font) + scale


@cache
def _strokes(glyph: tuple[str, ...], scale: int) -> list[list[tuple[int, int]]]:
    """Return the start and end of each run of pixels, for each row of a glyph."""
    rows = glyph if scale == 1 else _doubled(glyph)
    return [[stroke.span() for stroke in re.finditer("#+", row)] for row in rows]


def _doubled(rows: tuple[str, ...]) -> tuple[str, ...]:
    """Double a glyph's size, filling in the steps of its diagonals as teletext did."""
    filled = {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}
    large = [["."] * 2 * len(rows[0]) for _ in range(2 * len(rows))]
    for x, y, right, down in product(range(len(rows[0])), range(len(rows)), (0, 1), (0, 1)):
        next_x, next_y = x + 2 * right - 1, y + 2 * down - 1
        on_diagonal = {(next_x, y), (x, next_y)} <= filled and (next_x, next_y) not in filled
        if (x, y) in filled or on_diagonal:
            large[2 * y + down][2 * x + right] = "#"
    return tuple(map("".join, large))
