"""How large the board and the keyboard can be in a given room."""

from typing import NamedTuple

from wordle_tui.drawing.palette import Depth
from wordle_tui.drawing.tiles import HUGE, LARGE, MEDIUM, SMALL, TINY, TileSize
from wordle_tui.engine.variant import Variant

KEY_ROWS, KEYS_ACROSS = 3, 10


class Layout(NamedTuple):
    tiles: TileSize
    keys: TileSize
    message_lines: int = 1
    titled: bool = True

    def fits(self, variant: Variant, width: int, height: int) -> bool:
        across = max(self.tiles.across(variant.length), self.keys.across(KEYS_ACROSS))
        table = self.tiles.down(variant.rows) + self.message_lines + self.keys.down(KEY_ROWS)
        footer = 1
        return across <= width and self.titled + table + footer <= height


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


def fit(variant: Variant, width: int, height: int, depth: Depth) -> Layout:
    for layout in _LARGEST_FIRST:
        # The large outlines need glyphs that the fonts of 16-colour consoles tend to lack.
        drawable = depth is not Depth.BASIC or layout.tiles not in (HUGE, LARGE)
        if drawable and layout.fits(variant, width, height):
            return layout
    return _LARGEST_FIRST[-1]
