"""The on-screen keyboard. A click runs the screen's action `type(letter)`, `submit` or `erase`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.tiles import (
    DENSE,
    LARGE,
    MEDIUM,
    SLIM_LARGE,
    SLIM_MEDIUM,
    SMALL,
    SQUARE,
    TINY,
    TileSize,
    draw_tile,
)
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.language import Language
from wordle_tui.play.settings import KEYBOARDS, Settings

# What stands for a mark on a patch of colour that has no letter, when symbols are on.
PATCH_SYMBOLS = {Mark.GREEN: "#", Mark.YELLOW: "?", Mark.GRAY: "-"}
# Enter and Del are each a key and a half wide.
_END_KEYS_WIDTH = 3
_USUAL_ROWS, _MAX_KEYS_PER_ROW = 3, 12
# The usual layouts of Russian, Ukrainian, the two together, and Greek.
_OTHER_LAYOUTS = (
    ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"),
    ("йцукенгшщзхї", "фівапролджєґ", "ячсмитьбю"),
    ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю", "іїєґ"),
    ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
)

# Key sizes, the largest first.
_SLIMMEST_LARGE = LARGE._replace(width=5)
_ONE_BOARD_KEYS = (LARGE, SLIM_LARGE, _SLIMMEST_LARGE, MEDIUM, SLIM_MEDIUM, SMALL, TINY, DENSE)
# These keys also need a column for each board's patch, and one in the middle.
_FOUR_BOARD_KEYS = (
    SQUARE, SQUARE._replace(width=5), TileSize(5, 5, 1, 1), TileSize(5, 3, 1, 1),
    SMALL._replace(width=5), TINY._replace(width=5, gap_x=2), TINY._replace(width=5),
)  # fmt: skip
_TWO_BOARD_KEYS = (*_FOUR_BOARD_KEYS, TileSize(3, 3, 1, 1), SMALL, TINY)

KeyMarksByBoard = Sequence[Mapping[str, Mark] | None]
"""Each board's marks by letter, or None for a board that is solved."""


class Keyboard(NamedTuple):
    """Rows of keys, from the top. Enter and Del stand at the ends of the row `ends_row`."""

    rows: tuple[str, ...]
    ends_row: int

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Keyboard":
        """Put Enter and Del round the shortest row or, if that would widen it all, under it."""
        shortest = min(reversed(range(len(rows))), key=lambda index: len(rows[index]))
        if len(rows[shortest]) + _END_KEYS_WIDTH <= max(10, *map(len, rows)):
            return cls(tuple(rows), shortest)
        return cls((*rows, ""), len(rows))

    def width(self, size: TileSize) -> int:
        """Return the keyboard's width in columns, with keys of this size."""
        return size.across(
            max(len(self.rows[self.ends_row]) + _END_KEYS_WIDTH, *map(len, self.rows))
        )

    def lines(self, size: TileSize) -> int:
        """Return the keyboard's height in lines, with keys of this size."""
        return size.lines(len(self.rows))


@lru_cache(maxsize=4)
def keyboard_for(language: Language, settings: Settings) -> Keyboard:
    """Return a keyboard with a key for each letter of a language.

    With all of A to Z, it has the player's layout or the language's usual one. One other letter
    ends the middle row, as Ñ does, and more get rows below. Russian, Ukrainian and Greek have their
    usual layouts, and any other alphabet is in its own order.
    """
    alphabet, (top, middle, bottom) = language.alphabet, KEYBOARDS[settings.keyboard_for(language)]
    latin = top + middle + bottom
    if set(latin) <= set(alphabet.letters):
        others = "".join(letter for letter in alphabet.letters if letter not in latin)
        if len(others) == 1:
            return Keyboard.from_rows((top, middle + others, bottom))
        return Keyboard.from_rows((top, middle, bottom, *_split(others, _MAX_KEYS_PER_ROW)))
    for rows in _OTHER_LAYOUTS:
        if set("".join(rows)) == set(alphabet.letters):
            return Keyboard.from_rows(rows)
    per_row = min(_MAX_KEYS_PER_ROW, ceil(len(alphabet.letters) / _USUAL_ROWS) + 1)
    return Keyboard.from_rows(_split(alphabet.letters, per_row))


def _split(letters: str, per_row: int) -> list[str]:
    return [letters[start : start + per_row] for start in range(0, len(letters), per_row)]


def key_sizes_for(boards: int, tiles: TileSize, symbols: bool = False) -> list[TileSize]:
    """Return the sizes that keys may have with such tiles, the largest first."""
    if boards == 1:
        # The slimmest key has no room for brackets round a large letter.
        legible = (keys for keys in _ONE_BOARD_KEYS if not (symbols and keys == _SLIMMEST_LARGE))
        return [keys for keys in legible if keys.scale <= tiles.scale and _is_smaller(keys, tiles)]
    sizes = _TWO_BOARD_KEYS if boards == 2 else _FOUR_BOARD_KEYS
    # Rows of keys that touch would look lost under large letters.
    return [k for k in sizes if k.scale <= tiles.scale and (k.gap_y or not tiles.scale)]


def _is_smaller(keys: TileSize, tiles: TileSize) -> bool:
    """Return whether keys would leave the tiles as the main thing. One-line keys always do."""
    return keys.height == SMALL.height or (
        tiles.height > MEDIUM.height and keys.width < tiles.width
    )


def draw_keyboard(
    keyboard: Keyboard, key_marks: KeyMarksByBoard, size: TileSize, look: Look, background: str
) -> Canvas:
    """Draw the keyboard, with each key clickable and coloured by its marks so far."""
    canvas = Canvas(keyboard.width(size), keyboard.lines(size), background)
    wide_key = size.width + size.step_x // 2
    for number, letters in enumerate(keyboard.rows):
        x, y = (canvas.width - size.across(len(letters))) // 2, size.top + number * size.step_y
        if number == keyboard.ends_row:
            ends = {x - wide_key - size.gap_x: "Enter", x + len(letters) * size.step_x: "Del"}
            for (left, label), action in zip(ends.items(), ("submit", "erase"), strict=True):
                paint = _paint(None, size, look, background)
                caption = label if len(label) <= wide_key else label[:3]
                _draw_keycap(canvas, left, y, wide_key, size, paint.fill)
                canvas.write(left, size.middle(y), caption.center(wide_key), paint.ink)
                canvas.clickable(left, y, wide_key, size.height, action)
        for letter in letters:
            marks = [None if board is None else board.get(letter) for board in key_marks]
            if len(marks) == 1:
                paint = _paint(marks[0], size, look, background)
                draw_tile(canvas, x, y, size, (letter, marks[0]), paint, look)
            else:
                _draw_multi_board_key(canvas, x, y, size, letter, marks, look)
            # A click just to the right of a key is meant for it.
            canvas.clickable(x, y, size.step_x, size.height, f"type({letter!r})")
            x += size.step_x
    return canvas


def _paint(mark: Mark | None, size: TileSize, look: Look, background: str) -> Paint:
    """Return a key's colours. `mark` is None for a letter not yet tried."""
    palette = look.palette
    if mark in (Mark.GREEN, Mark.YELLOW):
        return look.paint(mark)
    if not size.gap_y:
        # Rows that touch would run together in one gray blot, so their keys are faint or bare.
        if mark is None:
            return Paint(palette.raised if _has_thin_gap(size) else background, palette.text)
        return Paint(background, palette.faded.ink)
    return palette.key if mark is None else palette.absent_key


def _has_thin_gap(size: TileSize) -> bool:
    """Return whether rows of keys touch, but are wide enough for a line drawn between them."""
    return not size.gap_y and size.width > TINY.width


def _draw_keycap(canvas: Canvas, x: int, y: int, width: int, size: TileSize, colour: str) -> None:
    canvas.fill(x, y, width, size.height, colour)
    if _has_thin_gap(size):
        canvas.write(x, size.middle(y), "▁" * width, canvas.background)


def _draw_multi_board_key(
    canvas: Canvas, x: int, y: int, size: TileSize, letter: str, marks: list[Mark | None],
    look: Look,
) -> None:  # fmt: skip
    """Draw a key for several boards, with a patch of colour for each.

    The patches are under the letter or, on a key one line high, on both sides of it.
    """
    palette, paint = look.palette, Paint(look.palette.empty, look.palette.text)
    if not any(marks):
        paint = _paint(Mark.GRAY if Mark.GRAY in marks else None, size, look, canvas.background)
    patch_height = 1 if size.height == 3 else 2
    _draw_keycap(canvas, x, y, size.width, size, paint.fill)
    letter_area = size._replace(height=size.height - patch_height) if size.scale else size
    draw_tile(canvas, x, y, letter_area, (letter, None), paint, look)
    # The key's middle column separates the left boards from the right.
    patch_width, top = (size.width - 1) // len(marks), y + size.height - patch_height
    for board, mark in enumerate(marks):
        left = x + board * patch_width + (2 * board >= len(marks))
        if mark is None:
            continue
        patch = look.paint(mark) if mark else Paint(palette.bar, paint.ink)
        if any(marks):
            canvas.fill(left, top, patch_width, patch_height, patch.fill)
        if look.symbols:
            line = (top + patch_height - 1) // 2
            canvas.write(left, line, PATCH_SYMBOLS[mark], patch.ink, bold=look.bold)
