"""Tiles at each size, and the canvas that boards, keyboards and calendars draw them on."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint

_PLAIN = Style.null()


class TileSize(NamedTuple):
    """With `halves`, the top and bottom lines are half blocks, which leave their own gap."""

    width: int
    height: int
    gap_x: int
    gap_y: int
    halves: bool = False

    @property
    def step_x(self) -> int:
        return self.width + self.gap_x

    @property
    def step_y(self) -> int:
        return self.height + self.gap_y

    def across(self, tiles: int) -> int:
        return tiles * self.step_x - self.gap_x

    def down(self, tiles: int) -> int:
        return tiles * self.step_y - self.gap_y


TINY = TileSize(3, 1, 1, 0)
SMALL = TileSize(3, 1, 1, 1)
MEDIUM = TileSize(5, 3, 1, 0, halves=True)
LARGE = TileSize(7, 3, 2, 1)
HUGE = TileSize(11, 5, 2, 1)


@lru_cache(maxsize=1024)
def on_click(action: str) -> Style:
    """A style that makes its text run an action when clicked: the screen's, or an `app.` one."""
    return Style(meta={"@click": action if action.startswith("app.") else f"screen.{action}"})


class Canvas:
    """A grid of styled characters. Whatever falls outside it is clipped."""

    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height = width, height
        self._cells = [[(" ", _PLAIN)] * width for _ in range(height)]
        self._look = look

    def write(self, x: int, y: int, text: str, style: Style = _PLAIN) -> None:
        if 0 <= y < len(self._cells):
            line = self._cells[y]
            for column, char in enumerate(text, start=x):
                if 0 <= column < len(line):
                    line[column] = (char, style)

    def filled(self, x: int, y: int, size: TileSize, face: str, paint: Paint) -> None:
        style = self._look.style(paint)
        for line in range(size.height):
            text = face if line == size.height // 2 else ""
            self.write(x, y + line, text.center(size.width), style)
        if size.halves:
            edge = Style(color=paint.fill)
            self.write(x, y, "▄" * size.width, edge)
            self.write(x, y + size.height - 1, "▀" * size.width, edge)

    def outlined(self, x: int, y: int, size: TileSize, face: str, colour: str) -> None:
        """For a tile of three lines or more."""
        edge, bottom = Style(color=colour), y + size.height - 1
        if size.halves:
            self.write(x, y, f"┌{'─' * (size.width - 2)}┐", edge)
            self.write(x, y + 1, f"│{' ' * (size.width - 2)}│", edge)
            self.write(x, bottom, f"└{'─' * (size.width - 2)}┘", edge)
        else:
            # The sides stand in the gaps, so that the outline is as large as a filled tile.
            for line in range(y, bottom + 1):
                inside = "▔" if line == y else "▁" if line == bottom else " "
                self.write(x - 1, line, f"▕{inside * size.width}▏", edge)
        ink = Style(bold=self._look.bold)
        self.write(x + (size.width - len(face)) // 2, y + size.height // 2, face, ink)

    def clickable(self, x: int, y: int, size: TileSize, action: str) -> None:
        click = on_click(action)
        for line in self._cells[max(0, y) : y + size.height]:
            span = slice(max(0, x), x + size.width)
            line[span] = [(char, style + click) for char, style in line[span]]

    def segments(self, y: int) -> list[Segment]:
        runs = groupby(self._cells[y], key=lambda cell: cell[1])
        return [Segment("".join(char for char, _ in run), style) for style, run in runs]

    def text(self) -> Text:
        rows = (
            [(each.text, each.style or "") for each in self.segments(y)] for y in range(self.height)
        )
        return Text("\n", no_wrap=True).join(Text.assemble(*row) for row in rows)
