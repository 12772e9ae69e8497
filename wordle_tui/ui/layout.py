"""How large the board and the keyboard can be in a given room."""

from typing import NamedTuple

from wordle_tui.engine.game import MAX_ROWS
from wordle_tui.lexicon import WORD_LENGTH
from wordle_tui.ui.drawing.palette import Depth
from wordle_tui.ui.drawing.tiles import HUGE, LARGE, MEDIUM, SMALL, TINY, TileSize

MIN_WIDTH, MIN_HEIGHT = 40, 16
KEY_ROWS, KEYS_ACROSS = 3, 10


class Layout(NamedTuple):
    tiles: TileSize
    keys: TileSize
    message_lines: int = 1
    titled: bool = True

    @property
    def width(self) -> int:
        return max(self.tiles.across(WORD_LENGTH), self.keys.across(KEYS_ACROSS))

    @property
    def height(self) -> int:
        """With the footer."""
        table = self.tiles.down(MAX_ROWS) + self.message_lines + self.keys.down(KEY_ROWS)
        return self.titled + table + 1


_LARGEST_FIRST = (
    Layout(HUGE, MEDIUM, message_lines=3),
    Layout(LARGE, MEDIUM, message_lines=3),
    Layout(LARGE, SMALL, message_lines=3),
    Layout(MEDIUM, SMALL),
    Layout(MEDIUM, TINY),
    Layout(SMALL, SMALL),
    Layout(SMALL, TINY),
    Layout(SMALL, TINY, titled=False),
)


def fit(width: int, height: int, depth: Depth) -> Layout:
    for layout in _LARGEST_FIRST:
        # The large outlines need glyphs that the fonts of 16-colour consoles tend to lack.
        drawable = depth is not Depth.BASIC or layout.tiles not in (HUGE, LARGE)
        if drawable and layout.width <= width and layout.height <= height:
            return layout
    return _LARGEST_FIRST[-1]
