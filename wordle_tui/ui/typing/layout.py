"""The layout of the boards, the keyboard and the panel for a given window size."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from wordle_tui.drawing.keyboard import Keyboard, key_sizes_for
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import DENSE, SLIM_SMALL, SMALL, TINY, TileSize, sizes_for
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.ui.page import MIN_SIZE, MIN_WIDE_COLUMNS

_BAR_LINES = 2
_MESSAGE_WIDTH, _BOARD_MARGINS, _BOARD_GAP = 36, 6, 2
_PANEL_WIDTHS = range(39, 72)
_USUAL_PANEL, _WIDEST_PANEL = 43, 112
# A panel's heights: the minimum in a wide window and in any, the preferred and the maximum.
_WIDE_PANEL_LINES, _SHORT_PANEL, _FULL_PANEL, _TALLEST_PANEL = 11, 14, 22, 38


class Layout(NamedTuple):
    """The tile sizes and screen regions of a game.

    An open panel replaces the keyboard. Where that space is too small, it covers the boards too.
    """

    tiles: TileSize
    keys: TileSize
    keyboard: Keyboard
    boards: Region
    message: Region
    keyboard_region: Region
    panel: Region
    covers_boards: bool = False
    has_title_bar: bool = True

    def while_playing(self) -> "Layout":
        """Return the layout for a panel that is read between guesses.

        The keyboard moves down below the panel if there is room for both.
        """
        lines = self.panel.height - self.keyboard_region.height - 1
        if self.covers_boards:
            below = self.panel._replace(
                y=self.message.bottom - 1, height=self.keyboard_region.height + 1
            )
            roomy = self.keys.height > SMALL.height
            return self._replace(panel=below, covers_boards=False) if roomy else self
        if lines < _SHORT_PANEL:
            return self
        spare = max(0, lines - _FULL_PANEL)
        panel = self.panel._replace(y=self.panel.y + spare // 2, height=lines - spare)
        return self._replace(
            panel=panel, keyboard_region=self.keyboard_region._replace(y=panel.bottom + 1)
        )

    @property
    def keys_beside_panel(self) -> bool:
        """Whether the keyboard stays visible while the panel is open."""
        return not (self.covers_boards or self.panel.overlaps(self.keyboard_region))


def min_window_size(variant: Variant, keyboard: Keyboard) -> Size:
    """Return the smallest window in which a variant can be played."""
    keys = key_sizes_for(variant.boards, DENSE)[-1]
    boards = _boards_size(variant, DENSE)
    width, height = max(boards.width, keyboard.width(keys)), boards.height + keyboard.lines(keys)
    return Size(max(width, MIN_SIZE.width), max(_BAR_LINES + height + 1, MIN_SIZE.height))


@lru_cache(maxsize=4)
def fit_layout(variant: Variant, keyboard: Keyboard, look: Look, width: int, height: int) -> Layout:
    """Return the layout with the largest tiles that fit the window."""
    lines, sizes = height - _BAR_LINES, _tile_sizes(variant, look)
    if variant.boards > 1:
        return next(_multi_board_layouts(variant, keyboard, sizes, width, lines))
    for tiles in sizes[: sizes.index(SMALL) + 1]:
        space = (
            variant,
            keyboard,
            tiles,
            key_sizes_for(variant.boards, tiles, look.symbols),
            width,
            lines,
        )
        if layout := _fit_beside(*space) or _fit_stacked(*space):
            return layout
    # As a last resort, hide the title bar and give its line to the board.
    keys = TINY if keyboard.width(TINY) <= width else DENSE
    tiles = SMALL if SMALL.lines(variant.rows) + keyboard.lines(keys) <= lines else TINY
    layout = _stacked_layout(keyboard, tiles, keys, tiles.lines(variant.rows), width, lines + 1)
    return layout._replace(has_title_bar=False)


@lru_cache(maxsize=4)
def uncover_boards(layout: Layout, variant: Variant, look: Look, width: int, height: int) -> Layout:
    """Return a layout whose open panel stands beside or under the boards, shrunk if need be.

    `layout` itself is returned if its panel does so already, or if the window is too small.
    """
    if not layout.covers_boards:
        return layout
    lines, sizes = height - _BAR_LINES, _tile_sizes(variant, look)
    for tiles in sizes[sizes.index(layout.tiles) :]:
        size = _boards_size(variant, tiles)
        if regions := _panel_beside(size, width, lines) or _panel_under(size, width, lines):
            boards, message, panel = regions
            return Layout(tiles, layout.keys, layout.keyboard, boards, message, panel, panel)
    return layout


def _tile_sizes(variant: Variant, look: Look) -> tuple[TileSize, ...]:
    """Return the sizes that a variant's tiles may have, the largest first."""
    slim = variant.length > CLASSIC.length or variant.boards > 1
    *spaced, tiny = sizes_for(look.for_alphabet(variant.alphabet), slim=slim)
    return (*spaced, SLIM_SMALL, tiny, DENSE)


def _boards_size(variant: Variant, tiles: TileSize) -> Size:
    """Return the size of the boards in a row, with their gaps. Several have a caption line."""
    across, lines = tiles.across(variant.length), tiles.lines(variant.rows)
    if variant.boards == 1:
        return Size(across + _BOARD_GAP, lines)
    return Size(variant.boards * (across + max(_BOARD_GAP, 2 * tiles.gap_x + 1)), lines + 1)


def _fit_beside(
    variant: Variant, keyboard: Keyboard, tiles: TileSize, key_sizes: Sequence[TileSize],
    width: int, lines: int,
) -> Layout | None:  # fmt: skip
    """Return a layout with the keyboard beside the board, or None if it does not fit."""
    board_width, board_height = _boards_size(variant, tiles)
    narrowest = max(board_width, _MESSAGE_WIDTH - 3)
    most_room = width - 1 - narrowest
    if width < MIN_WIDE_COLUMNS or most_room < _PANEL_WIDTHS.start or board_height + 2 > lines:
        return None
    fitting = (
        keys
        for keys in key_sizes
        if keyboard.width(keys) <= most_room and keyboard.lines(keys) <= lines
    )
    if not (keys := next(fitting, None)):
        return None
    wanted_side = max(keyboard.width(keys), _USUAL_PANEL)
    roomy = max(board_width - _BOARD_GAP + _BOARD_MARGINS, _MESSAGE_WIDTH)
    left = max(narrowest, min(roomy, width - 1 - wanted_side))
    side = min(width - 1 - left, wanted_side + 4)
    spare = width - 1 - left - side
    x, gap = spare // 2 - min(spare // 2, 3), min(spare // 2, 3) * 2
    below = (lines - board_height) // 2 + board_height
    space = Region(x + left + gap, 0, side, lines)
    wanted = min(max(board_height + 1, _FULL_PANEL + 4 * tiles.scale), _TALLEST_PANEL)
    return Layout(
        tiles,
        keys,
        keyboard,
        boards=Region(x, 0, left, lines),
        message=Region(x, below + (lines - below > 2), left, min(2, lines - below)),
        keyboard_region=_centred_region(space, keyboard.width(keys), keyboard.lines(keys)),
        panel=_centred_region(space, min(side, _PANEL_WIDTHS.stop), min(lines - 1, wanted)),
    )


def _fit_stacked(
    variant: Variant, keyboard: Keyboard, tiles: TileSize, key_sizes: Sequence[TileSize],
    width: int, lines: int,
) -> Layout | None:  # fmt: skip
    """Return a layout with the largest keyboard that fits below the board, or None."""
    board = _boards_size(variant, tiles)
    # In a wide window, prefer smaller tiles to a panel that hides the board.
    if board.width > width or (
        width >= MIN_WIDE_COLUMNS and lines - board.height < _FULL_PANEL - 2
    ):
        return None
    for keys in key_sizes:
        if keyboard.width(keys) <= width and board.height + 1 + keyboard.lines(keys) <= lines:
            return _stacked_layout(keyboard, tiles, keys, board.height, width, lines)
    return None


def _stacked_layout(
    keyboard: Keyboard, tiles: TileSize, keys: TileSize, board_height: int, width: int, lines: int
) -> Layout:
    """Return a layout with the keyboard below the board, for the given tile and key sizes."""
    keys_height = keyboard.lines(keys)
    covers_boards = lines - board_height - 1 < _SHORT_PANEL
    below_height = keys_height if covers_boards else max(keys_height, _FULL_PANEL)
    spare = max(0, lines - board_height - 1 - below_height)
    margin = min(1, spare // 3)
    board = Region(0, (spare - 2 * margin) // 2, width, board_height + 2 * margin)
    message = Region(0, board.bottom, width, 1 + (covers_boards and spare > 3))
    below = Region(0, message.bottom, width, min(lines - message.bottom, _FULL_PANEL))
    keys_region = _centred_region(
        below._replace(height=keys_height), keyboard.width(keys), keys_height
    )
    space = Region(0, 0, width, lines) if covers_boards else below
    panel = _centred_region(space, min(width, _PANEL_WIDTHS.stop), space.height)
    return Layout(tiles, keys, keyboard, board, message, keys_region, panel, covers_boards)


def _multi_board_layouts(
    variant: Variant, keyboard: Keyboard, sizes: Sequence[TileSize], width: int, lines: int
) -> Iterator[Layout]:
    """Yield the layouts for several boards that fit, then the smallest anyway.

    The boards matter most, so every smaller keyboard is tried before smaller tiles.
    """
    for tiles in sizes:
        boards = _boards_size(variant, tiles)
        for keys in key_sizes_for(variant.boards, tiles):
            wide = max(boards.width, keyboard.width(keys))
            if wide <= width and boards.height + 1 + keyboard.lines(keys) <= lines:
                yield _multi_board_layout(variant, keyboard, tiles, keys, width, lines)
    yield _multi_board_layout(variant, keyboard, tiles, keys, width, lines)


def _multi_board_layout(
    variant: Variant, keyboard: Keyboard, tiles: TileSize, keys: TileSize, width: int, lines: int
) -> Layout:
    """Return a layout with the boards in a row and the keyboard below them."""
    size, keys_height = _boards_size(variant, tiles), keyboard.lines(keys)
    spare = max(0, lines - size.height - 1 - keys_height)
    boards = _boards_region(size, width, y=spare // 3)
    message = Region(0, boards.bottom + (spare > 2), width, 1)
    below = Region(0, message.bottom + (spare > 4), width, keys_height)
    keys_region = _centred_region(below, keyboard.width(keys), keys_height)
    panel_size = min(width, _PANEL_WIDTHS.stop + 4), min(lines, _TALLEST_PANEL)
    panel = _centred_region(Region(0, 0, width, lines), *panel_size)
    return Layout(tiles, keys, keyboard, boards, message, keys_region, panel, covers_boards=True)


def _panel_beside(size: Size, width: int, lines: int) -> tuple[Region, Region, Region] | None:
    """Return the regions of the boards, the message and a panel beside them, if they fit."""
    panel_width = min(width - size.width - (width >= MIN_WIDE_COLUMNS), _PANEL_WIDTHS.stop)
    if panel_width < _PANEL_WIDTHS.start or size.height + 2 > lines:
        return None
    x = (width - size.width - panel_width) // 2
    boards = Region(x, (lines - size.height - 1) // 2, *size)
    space = Region(boards.right, 0, panel_width, lines)
    height = min(lines - (lines > _FULL_PANEL), max(size.height + 1, _FULL_PANEL + 8))
    message = Region(x, boards.bottom, size.width, 2)
    return boards, message, _centred_region(space, panel_width, height)


def _panel_under(size: Size, width: int, lines: int) -> tuple[Region, Region, Region] | None:
    """Return the regions of the boards, the message and a panel under them, if they fit."""
    is_wide, room = width >= MIN_WIDE_COLUMNS, lines - size.height - 1
    if size.width > width or room < (_WIDE_PANEL_LINES if is_wide else _SHORT_PANEL):
        return None
    height = min(room, _FULL_PANEL)
    boards = _boards_region(size, width, y=(room - height) // 2)
    message = Region(0, boards.bottom, width, 1)
    space = Region(0, message.bottom, width, height)
    return boards, message, _centred_region(space, min(width - 2 * is_wide, _WIDEST_PANEL), height)


def _boards_region(size: Size, width: int, y: int) -> Region:
    """Return a region for the boards in the middle of the window, spread out if there is room."""
    spread = min(width, size.width + 2 * _BOARD_MARGINS)
    return Region((width - spread) // 2, y, spread, size.height)


def _centred_region(space: Region, width: int, height: int) -> Region:
    """Return a region of the given size in the centre of `space`."""
    x, y = space.x + (space.width - width) // 2, space.y + (space.height - height) // 2
    return Region(x, y, width, height)
