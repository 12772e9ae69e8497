"""The widget that lays out the solver screen's boards."""

from dataclasses import replace
from typing import NamedTuple

from rich.text import Text
from textual.containers import Container
from textual.geometry import Offset, Size

from wordle_tui.drawing.board import BoardView
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import DENSE, SLIM_SMALL, SMALL, TINY, TileSize, sizes_for
from wordle_tui.engine.language import BOARD_COUNTS
from wordle_tui.engine.variant import Variant
from wordle_tui.features.solve.clue_grid import ClueGrid
from wordle_tui.ui.widgets.board import BoardWidget
from wordle_tui.ui.widgets.text import Label

_MIN_ROWS = 5


class _Layout(NamedTuple):
    """The size of the tiles, and how many boards are shown across and down."""

    tiles: TileSize
    across: int
    down: int

    def board_size(self, variant: Variant) -> Size:
        """Return a board's space, with the cursor's margin on both sides and any caption."""
        # Boards that have to squeeze their tiles together also share a margin.
        margins = 4 if self.tiles.gap_x else 3
        lines = self.tiles.lines(variant.rows) + 2 * (variant.boards > 1)
        return Size(self.tiles.across(variant.length) + margins, lines)

    def size(self, variant: Variant) -> Size:
        width, lines = self.board_size(variant)
        return Size(width * self.across, lines * self.down)


class ClueBoards(Container):
    """A clue grid's boards. Where all can't fit, only the pair with the cursor is shown."""

    DEFAULT_CSS = """
    ClueBoards > * {
        position: absolute;
        width: auto;
    }
    """

    def __init__(self) -> None:
        self._boards = [BoardWidget() for _ in range(max(BOARD_COUNTS))]
        self._captions = [Label() for _ in self._boards]
        super().__init__(*self._boards, *self._captions)

    def board_at(self, point: Offset) -> int | None:
        """Return the number, from 0, of the board or caption at a point of the screen."""
        for number, parts in enumerate(zip(self._boards, self._captions, strict=True)):
            if any(part.display and part.region.contains_point(point) for part in parts):
                return number
        return None

    def show(self, grid: ClueGrid, look: Look, room: Size, *, compact: bool) -> Size:
        """Draw the grid centred in `room`, and return the space that it takes.

        A `compact` grid has small tiles and one empty row. It keeps the room's width, and any other
        keeps its height.
        """
        variant = grid.variant
        if compact or variant.boards > 1:  # Empty rows would leave no room for the rest.
            rows = max(grid.rows_used + 1, 1 if compact else _MIN_ROWS)
            variant = replace(variant, spare_rows=min(rows, variant.rows) - variant.boards)
        layout = _best_layout(variant, (SMALL, TINY) if compact else sizes_for(look), room)
        (width, lines), used = layout.board_size(variant), layout.size(variant)
        size = room.with_height(used.height) if compact else room.with_width(used.width + 1)
        self.styles.width, self.styles.height = size
        left, top = (size.width - used.width + 1) // 2, (size.height - used.height) // 2
        shown, captioned = layout.across * layout.down, variant.boards > 1
        for number, (board, caption) in enumerate(zip(self._boards, self._captions, strict=True)):
            board.display = number // shown == grid.board // shown and number < variant.boards
            caption.display = board.display and captioned
            if not board.display:
                continue
            row, column = divmod(number % shown, layout.across)
            x, y = left + column * width, top + row * lines
            caption.styles.offset, board.styles.offset = (x + 2, y + 1), (x, y + 2 * captioned)
            chosen = number == grid.board
            style = f"bold {look.palette.accent}" if chosen else look.palette.muted
            caption.show(Text(f"Board {number + 1}", style))
            cursor = grid.cursor if chosen else None
            view = BoardView(variant, grid.tiles(number), look, layout.tiles, chosen_row=cursor)
            board.show(view, layout.tiles.across(variant.length) + 4, lines - 2 * captioned)
        return size


def _best_layout(variant: Variant, sizes: tuple[TileSize, ...], room: Size) -> _Layout:
    """Return the layout of the largest tiles that fits, showing every board if any does."""
    boards, pair = variant.boards, min(variant.boards, 2)
    if boards > 1:
        sizes = (*(size for size in sizes if size is not TINY), SLIM_SMALL, TINY, DENSE)
    layouts = [
        *(
            _Layout(size, across, boards // across)
            for size in sizes
            for across in (boards, pair, 1)
        ),
        *(_Layout(size, pair, 1) for size in sizes),
    ]
    narrow = [layout for layout in layouts if layout.size(variant).width <= room.width]
    fitting = (layout for layout in narrow if layout.size(variant).height <= room.height)
    return next(fitting, layouts[-1])
