"""The layout of the boards, the keyboard and the panel for a given window size."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from wordle_tui.drawing.keyboard import KEY_ROWS, KEYS_ACROSS, MULTI_BOARD_KEYS, TWO_BOARD_KEYS
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import DENSE, LARGE, MEDIUM, SMALL, TINY, TileSize, sizes_for
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.ui.page import MIN_SIZE, MIN_WIDE_COLUMNS

_BAR_LINES = 2
_MESSAGE_WIDTH, _BOARD_MARGINS = 36, 6
_PANEL_WIDTHS = range(39, 72)
_USUAL_PANEL = 43
# A panel's minimum, preferred and maximum heights.
_SHORT_PANEL, _FULL_PANEL, _TALLEST_PANEL = 14, 22, 38
# Under several boards are a line for their captions and one for messages.
_UNDER_BOARDS, _BOARD_GAP = 2, 2


class Layout(NamedTuple):
    """The tile sizes and screen regions of a game.

    An open panel replaces the keyboard. Where that space is too small, it covers the boards too.
    """

    tiles: TileSize
    keys: TileSize
    boards: Region
    message: Region
    keyboard: Region
    panel: Region
    covers_boards: bool = False
    has_title_bar: bool = True

    def while_playing(self) -> "Layout":
        """Return the layout for a panel that is read between guesses.

        The keyboard moves down below the panel if there is room for both.
        """
        lines = self.panel.height - self.keyboard.height - 1
        if self.covers_boards:
            below = self.panel._replace(y=self.message.bottom - 1, height=self.keyboard.height + 1)
            roomy = self.keyboard.height > KEY_ROWS * 2
            return self._replace(panel=below, covers_boards=False) if roomy else self
        if lines < _SHORT_PANEL:
            return self
        spare = max(0, lines - _FULL_PANEL)
        panel = self.panel._replace(y=self.panel.y + spare // 2, height=lines - spare)
        return self._replace(panel=panel, keyboard=self.keyboard._replace(y=panel.bottom + 1))

    @property
    def keys_beside_panel(self) -> bool:
        """Whether the keyboard stays visible while the panel is open."""
        return not (self.covers_boards or self.panel.overlaps(self.keyboard))


def min_window_size(variant: Variant) -> Size:
    """Return the smallest window in which a variant can be played."""
    if variant.boards == 1:
        return MIN_SIZE
    width = _boards_width(variant, DENSE)
    height = _BAR_LINES + variant.rows + _UNDER_BOARDS - 1 + MULTI_BOARD_KEYS[-1].lines(KEY_ROWS)
    return Size(max(width, MIN_SIZE.width), max(height, MIN_SIZE.height))


@lru_cache(maxsize=4)
def fit_layout(variant: Variant, look: Look, width: int, height: int) -> Layout:
    """Return the layout with the largest tiles that fit the window."""
    lines = height - _BAR_LINES
    sizes = sizes_for(look, slim=variant.length > CLASSIC.length or variant.boards > 1)
    if variant.boards > 1:
        return next(_multi_board_layouts(variant, (*sizes, DENSE), width, lines))
    for tiles in sizes[:-1]:
        board = tiles.across(variant.length), tiles.lines(variant.rows)
        if layout := _fit_beside(tiles, *board, width, lines) or _fit_stacked(
            tiles, *board, width, lines
        ):
            return layout
    # As a last resort, hide the title bar and give its line to the board.
    tiles = SMALL if SMALL.lines(variant.rows) + TINY.lines(KEY_ROWS) <= lines else TINY
    layout = _stacked_layout(tiles, TINY, tiles.lines(variant.rows), width, lines + 1)
    return layout._replace(has_title_bar=False)


def _fit_beside(
    tiles: TileSize, board_width: int, board_height: int, width: int, lines: int
) -> Layout | None:
    """Return a layout with the keyboard beside the board, or None if it does not fit."""
    left = min(max(board_width + _BOARD_MARGINS, _MESSAGE_WIDTH), width - 1 - _USUAL_PANEL)
    left = max(left, board_width + 2, _MESSAGE_WIDTH - 3)
    room = width - 1 - left
    if width < MIN_WIDE_COLUMNS or room < _PANEL_WIDTHS.start or board_height + 2 > lines:
        return None
    sizes = ([LARGE] if tiles.scale > 1 else []) + ([MEDIUM] if tiles.height > 4 else []) + [SMALL]
    keys = next(size for size in sizes if size.across(KEYS_ACROSS) <= room)
    side = min(room, max(keys.across(KEYS_ACROSS), _USUAL_PANEL) + 4)
    spare = width - 1 - left - side
    x, gap = spare // 2 - min(spare // 2, 3), min(spare // 2, 3) * 2
    below = (lines - board_height) // 2 + board_height
    space = Region(x + left + gap, 0, side, lines)
    wanted = min(max(board_height + 1, _FULL_PANEL + 4 * tiles.scale), _TALLEST_PANEL)
    card = min(side, _PANEL_WIDTHS.stop), min(lines - 1, wanted)
    return Layout(
        tiles,
        keys,
        boards=Region(x, 0, left, lines),
        message=Region(x, below + (lines - below > 2), left, min(2, lines - below)),
        keyboard=_centred_region(space, keys.across(KEYS_ACROSS), keys.lines(KEY_ROWS)),
        panel=_centred_region(space, *card),
    )


def _fit_stacked(
    tiles: TileSize, board_width: int, board_height: int, width: int, lines: int
) -> Layout | None:
    """Return a layout with the largest keyboard that fits below the board, or None."""
    # In a wide window, prefer smaller tiles to a panel that hides the board.
    if board_width + 2 > width or (
        width >= MIN_WIDE_COLUMNS and lines - board_height < _FULL_PANEL - 2
    ):
        return None
    for keys in [MEDIUM, SMALL, TINY] if tiles.scale else [SMALL, TINY]:
        if keys.across(KEYS_ACROSS) <= width and board_height + 1 + keys.lines(KEY_ROWS) <= lines:
            return _stacked_layout(tiles, keys, board_height, width, lines)
    return None


def _stacked_layout(
    tiles: TileSize, keys: TileSize, board_height: int, width: int, lines: int
) -> Layout:
    """Return a layout with the keyboard below the board, for the given tile and key sizes."""
    keys_height = keys.lines(KEY_ROWS)
    covers_boards = lines - board_height - 1 < _SHORT_PANEL
    spare = max(0, lines - board_height - 1 - (keys_height if covers_boards else _FULL_PANEL))
    margin = min(1, spare // 3)
    board = Region(0, (spare - 2 * margin) // 2, width, board_height + 2 * margin)
    message = Region(0, board.bottom, width, 1 + (covers_boards and spare > 3))
    below = Region(0, message.bottom, width, min(lines - message.bottom, _FULL_PANEL))
    keyboard = _centred_region(
        below._replace(height=keys_height), keys.across(KEYS_ACROSS), keys_height
    )
    space = Region(0, 0, width, lines) if covers_boards else below
    panel = _centred_region(space, min(width, _PANEL_WIDTHS.stop), space.height)
    return Layout(tiles, keys, board, message, keyboard, panel, covers_boards)


def _centred_region(space: Region, width: int, height: int) -> Region:
    """Return a region of the given size in the centre of `space`."""
    x, y = space.x + (space.width - width) // 2, space.y + (space.height - height) // 2
    return Region(x, y, width, height)


def _boards_width(variant: Variant, tiles: TileSize) -> int:
    """Return the width of all the boards side by side, with their gaps."""
    return variant.boards * (tiles.across(variant.length) + max(_BOARD_GAP, 2 * tiles.gap_x + 1))


def _multi_board_layouts(
    variant: Variant, sizes: tuple[TileSize, ...], width: int, lines: int
) -> Iterator[Layout]:
    """Yield the layouts for several boards that fit, largest first, then the smallest anyway."""
    key_sizes = (*MULTI_BOARD_KEYS, TWO_BOARD_KEYS) if variant.boards == 2 else MULTI_BOARD_KEYS
    fitting = [keys for keys in key_sizes if keys.across(KEYS_ACROSS) <= width] or [key_sizes[-1]]
    for tiles in sizes:
        for keys in (size for size in fitting if size.scale <= tiles.scale):
            spare = lines - tiles.lines(variant.rows) - _UNDER_BOARDS - keys.lines(KEY_ROWS)
            if spare >= 0 and _boards_width(variant, tiles) <= width:
                yield _multi_board_layout(variant, tiles, keys, width, lines, spare)
    yield _multi_board_layout(variant, DENSE, fitting[-1], width, lines, -1)


def _multi_board_layout(
    variant: Variant, tiles: TileSize, keys: TileSize, width: int, lines: int, spare: int
) -> Layout:
    """Return a layout with the boards in a row and the keyboard below them."""
    boards_width = min(width, _boards_width(variant, tiles) + 3 * variant.boards)
    boards_height = tiles.lines(variant.rows) + (spare >= 0)
    boards = Region(
        (width - boards_width) // 2, (max(0, spare) + 1) // 2, boards_width, boards_height
    )
    message = Region(0, boards.bottom, width, 1)
    below = Region(0, message.bottom, width, keys.lines(KEY_ROWS))
    keyboard = _centred_region(below, keys.across(KEYS_ACROSS), below.height)
    card = min(width, _PANEL_WIDTHS.stop + 4), min(lines, _TALLEST_PANEL)
    panel = _centred_region(Region(0, 0, width, lines), *card)
    return Layout(tiles, keys, boards, message, keyboard, panel, covers_boards=True)
