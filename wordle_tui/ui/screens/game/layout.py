"""Where the boards, the keyboard and the panel go in a window of a given size."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from wordle_tui.drawing.keyboard import KEY_ROWS, KEYS_ACROSS, PATCHED_KEYS, PATCHED_KEYS_OF_TWO
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import DENSE, LARGE, MEDIUM, SMALL, TINY, TileSize, sizes_for
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.ui.screens.page import MIN_SIZE, WIDE

_BARS = 2
_MESSAGE_WIDTH, _BOARD_MARGINS = 36, 6
_PANEL_WIDTHS = range(39, 72)
_USUAL_PANEL = 43
# The lines that a panel needs, those that it likes to have, and the most that it can fill.
_SHORT_PANEL, _FULL_PANEL, _TALLEST_PANEL = 14, 22, 38
# Under several boards are a line for their captions and one for messages.
_UNDER_BOARDS, _BOARD_GAP = 2, 2


class Layout(NamedTuple):
    """The panel takes the keyboard's place, or `covers` the boards too where that is too small."""

    tiles: TileSize
    keys: TileSize
    boards: Region
    message: Region
    keyboard: Region
    panel: Region
    covers: bool = False
    titled: bool = True

    def while_playing(self) -> "Layout":
        """For a panel that is read between guesses. The keyboard moves down for it if it can."""
        lines = self.panel.height - self.keyboard.height - 1
        if self.covers:
            below = self.panel._replace(y=self.message.bottom - 1, height=self.keyboard.height + 1)
            roomy = self.keyboard.height > KEY_ROWS * 2
            return self._replace(panel=below, covers=False) if roomy else self
        if lines < _SHORT_PANEL:
            return self
        spare = max(0, lines - _FULL_PANEL)
        panel = self.panel._replace(y=self.panel.y + spare // 2, height=lines - spare)
        return self._replace(panel=panel, keyboard=self.keyboard._replace(y=panel.bottom + 1))

    @property
    def keys_beside_panel(self) -> bool:
        return not (self.covers or self.panel.overlaps(self.keyboard))


def least_room(variant: Variant) -> Size:
    if variant.boards == 1:
        return MIN_SIZE
    width = _abreast(variant, DENSE)
    height = _BARS + variant.rows + _UNDER_BOARDS - 1 + PATCHED_KEYS[-1].lines(KEY_ROWS)
    return Size(max(width, MIN_SIZE.width), max(height, MIN_SIZE.height))


@lru_cache(maxsize=4)
def fit(variant: Variant, look: Look, width: int, height: int) -> Layout:
    """The layout with the largest tiles."""
    lines = height - _BARS
    sizes = sizes_for(look, slim=variant.length > CLASSIC.length or variant.boards > 1)
    if variant.boards > 1:
        return next(_side_by_side(variant, (*sizes, DENSE), width, lines))
    for tiles in sizes[:-1]:
        board = tiles.across(variant.length), tiles.lines(variant.rows)
        if layout := _beside(tiles, *board, width, lines) or _stacked(tiles, *board, width, lines):
            return layout
    # The title bar's line is the last to be given to the board.
    tiles = SMALL if SMALL.lines(variant.rows) + TINY.lines(KEY_ROWS) <= lines else TINY
    layout = _one_above_another(tiles, TINY, tiles.lines(variant.rows), width, lines + 1)
    return layout._replace(titled=False)


def _beside(tiles: TileSize, across: int, down: int, width: int, lines: int) -> Layout | None:
    left = min(max(across + _BOARD_MARGINS, _MESSAGE_WIDTH), width - 1 - _USUAL_PANEL)
    left = max(left, across + 2, _MESSAGE_WIDTH - 3)
    room = width - 1 - left
    if width < WIDE or room < _PANEL_WIDTHS.start or down + 2 > lines:
        return None
    sizes = ([LARGE] if tiles.scale > 1 else []) + ([MEDIUM] if tiles.height > 4 else []) + [SMALL]
    keys = next(size for size in sizes if size.across(KEYS_ACROSS) <= room)
    side = min(room, max(keys.across(KEYS_ACROSS), _USUAL_PANEL) + 4)
    spare = width - 1 - left - side
    x, gap = spare // 2 - min(spare // 2, 3), min(spare // 2, 3) * 2
    below = (lines - down) // 2 + down
    space = Region(x + left + gap, 0, side, lines)
    wanted = min(max(down + 1, _FULL_PANEL + 4 * tiles.scale), _TALLEST_PANEL)
    card = min(side, _PANEL_WIDTHS.stop), min(lines - 1, wanted)
    return Layout(
        tiles,
        keys,
        boards=Region(x, 0, left, lines),
        message=Region(x, below + (lines - below > 2), left, min(2, lines - below)),
        keyboard=_middle(space, keys.across(KEYS_ACROSS), keys.lines(KEY_ROWS)),
        panel=_middle(space, *card),
    )


def _stacked(tiles: TileSize, across: int, down: int, width: int, lines: int) -> Layout | None:
    # A wide window would sooner have smaller tiles than a panel that hides them.
    if across + 2 > width or (width >= WIDE and lines - down < _FULL_PANEL - 2):
        return None
    for keys in [MEDIUM, SMALL, TINY] if tiles.scale else [SMALL, TINY]:
        if keys.across(KEYS_ACROSS) <= width and down + 1 + keys.lines(KEY_ROWS) <= lines:
            return _one_above_another(tiles, keys, down, width, lines)
    return None


def _one_above_another(
    tiles: TileSize, keys: TileSize, down: int, width: int, lines: int
) -> Layout:
    keys_down = keys.lines(KEY_ROWS)
    covers = lines - down - 1 < _SHORT_PANEL
    spare = max(0, lines - down - 1 - (keys_down if covers else _FULL_PANEL))
    margin = min(1, spare // 3)
    board = Region(0, (spare - 2 * margin) // 2, width, down + 2 * margin)
    message = Region(0, board.bottom, width, 1 + (covers and spare > 3))
    below = Region(0, message.bottom, width, min(lines - message.bottom, _FULL_PANEL))
    keyboard = _middle(below._replace(height=keys_down), keys.across(KEYS_ACROSS), keys_down)
    space = Region(0, 0, width, lines) if covers else below
    panel = _middle(space, min(width, _PANEL_WIDTHS.stop), space.height)
    return Layout(tiles, keys, board, message, keyboard, panel, covers)


def _middle(space: Region, width: int, height: int) -> Region:
    x, y = space.x + (space.width - width) // 2, space.y + (space.height - height) // 2
    return Region(x, y, width, height)


def _abreast(variant: Variant, tiles: TileSize) -> int:
    return variant.boards * (tiles.across(variant.length) + max(_BOARD_GAP, 2 * tiles.gap_x + 1))


def _side_by_side(
    variant: Variant, sizes: tuple[TileSize, ...], width: int, lines: int
) -> Iterator[Layout]:
    """The layouts that fit, the largest first, and at last the smallest whether it fits or not."""
    every_key = (*PATCHED_KEYS, PATCHED_KEYS_OF_TWO) if variant.boards == 2 else PATCHED_KEYS
    narrow = [keys for keys in every_key if keys.across(KEYS_ACROSS) <= width] or [every_key[-1]]
    for tiles in sizes:
        for keys in (each for each in narrow if each.scale <= tiles.scale):
            spare = lines - tiles.lines(variant.rows) - _UNDER_BOARDS - keys.lines(KEY_ROWS)
            if spare >= 0 and _abreast(variant, tiles) <= width:
                yield _under_boards(variant, tiles, keys, width, lines, spare)
    yield _under_boards(variant, DENSE, narrow[-1], width, lines, -1)


def _under_boards(
    variant: Variant, tiles: TileSize, keys: TileSize, width: int, lines: int, spare: int
) -> Layout:
    across = min(width, _abreast(variant, tiles) + 3 * variant.boards)
    down = tiles.lines(variant.rows) + (spare >= 0)
    boards = Region((width - across) // 2, (max(0, spare) + 1) // 2, across, down)
    message = Region(0, boards.bottom, width, 1)
    below = Region(0, message.bottom, width, keys.lines(KEY_ROWS))
    keyboard = _middle(below, keys.across(KEYS_ACROSS), below.height)
    card = min(width, _PANEL_WIDTHS.stop + 4), min(lines, _TALLEST_PANEL)
    panel = _middle(Region(0, 0, width, lines), *card)
    return Layout(tiles, keys, boards, message, keyboard, panel, covers=True)
