"""A pixel canvas in which each terminal cell is two square pixels, or one character."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from rich.text import Text

# Many fonts draw the upper half block short of the cell's top, which leaves a seam.
_LOWER_HALF = "▄"


class _Letter(NamedTuple):
    """A character written in one cell."""

    char: str
    ink: str
    bold: bool


@lru_cache(maxsize=1024)
def click_style(action: str) -> Style:
    """Return a style that runs an action when clicked: the screen's, or an `app.` one."""
    return Style(meta={"@click": action if action.startswith("app.") else f"screen.{action}"})


class Canvas:
    """A grid of pixels, characters and click actions.

    `x` counts columns, `y` pixels and `line` lines. Whatever falls outside is clipped.
    """

    def __init__(self, width: int, lines: int, background: str) -> None:
        self.width, self.lines, self.background = width, lines, background
        self._pixels = [[background] * width for _ in range(2 * lines)]
        self._letters: list[list[_Letter | None]] = [[None] * width for _ in range(lines)]
        self._actions = [[""] * width for _ in range(lines)]
        upper, lower = self._pixels[::2], self._pixels[1::2]
        self._layers_by_line = list(zip(upper, lower, self._letters, self._actions, strict=True))

    def fill(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        left, right = self._clipped_columns(x, width)
        for row in self._pixels[max(0, y) : max(0, y + height)]:
            row[left:right] = [colour] * (right - left)

    def draw_pixel(self, x: int, y: int, colour: str) -> None:
        """Draw one pixel, unless its cell has a character."""
        if 0 <= x < self.width and 0 <= y < 2 * self.lines and not self._letters[y // 2][x]:
            self._pixels[y][x] = colour

    def write(self, x: int, line: int, text: str, ink: str, *, bold: bool = False) -> None:
        """Write text. Each character's background is the colour of its cell's upper pixel."""
        for column, char in enumerate(text, start=x):
            if char != " " and 0 <= line < self.lines and 0 <= column < self.width:
                self._letters[line][column] = _Letter(char, ink, bold)

    def clickable(self, x: int, y: int, width: int, height: int, action: str) -> None:
        """Make a click in this rectangle run `action`."""
        left, right = self._clipped_columns(x, width)
        for row in self._actions[max(0, y // 2) : max(0, (y + height + 1) // 2)]:
            row[left:right] = [action] * (right - left)

    def changed_lines(self, other: "Canvas", columns: slice) -> Iterator[int]:
        """Yield the lines on which `columns` differ from those of a canvas of the same size."""
        for line, (layers, other_layers) in enumerate(
            zip(self._layers_by_line, other._layers_by_line, strict=True)
        ):
            if layers != other_layers and _slice_layers(layers, columns) != _slice_layers(
                other_layers, columns
            ):
                yield line

    def segments(self, line: int, columns: slice = slice(None)) -> list[Segment]:
        """Return one line as Rich segments, one for each run of cells with the same style."""
        runs = groupby(self._cells(line, columns), key=lambda cell: cell[1])
        return [Segment("".join(char for char, _ in run), _style(*key)) for key, run in runs]

    def text(self) -> Text:
        """Return the whole canvas as Rich text."""
        rows = (self.segments(line) for line in range(self.lines))
        parts = ([(segment.text, segment.style or "") for segment in row] for row in rows)
        return Text("\n").join(Text.assemble(*row) for row in parts)

    def _cells(self, line: int, columns: slice) -> Iterator[tuple[str, tuple[str, str, bool, str]]]:
        """Yield each cell's character, and the arguments of `_style` for it."""
        upper, lower, letters, actions = self._layers_by_line[line]
        ink, bold = "", False
        for x in range(self.width)[columns]:
            if letter := letters[x]:
                char, ink, bold = letter
            elif upper[x] != lower[x]:
                char, ink, bold = _LOWER_HALF, lower[x], False
            else:
                char = " "  # It keeps the last ink, since each change of style costs 40 bytes.
            yield char, (ink, upper[x], bold, actions[x])

    def _clipped_columns(self, x: int, width: int) -> tuple[int, int]:
        if 0 <= x <= x + width <= self.width:
            return x, x + width
        left = min(max(0, x), self.width)
        return left, min(max(left, x + width), self.width)


def _slice_layers(layers: Iterable[Sequence[object]], columns: slice) -> list[Sequence[object]]:
    return [layer[columns] for layer in layers]


@lru_cache(maxsize=4096)
def _style(ink: str, fill: str, bold: bool, action: str) -> Style:
    style = Style(color=ink or None, bgcolor=fill, bold=bold or None)
    return style + click_style(action) if action else style
