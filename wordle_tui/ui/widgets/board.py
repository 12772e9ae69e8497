"""The rows of tiles, and their animations."""

from collections.abc import Sequence
from time import monotonic

from rich.style import Style

from wordle_tui.drawing.look import Look, Tile
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.tiles import Canvas, TileSize
from wordle_tui.engine.variant import Variant
from wordle_tui.ui.widgets.canvas_view import CanvasView

# Seconds from one tile to the next, and for each tile's own move.
_TURN_STAGGER, _TURN = 0.16, 0.24
_HOP_STAGGER, _HOP = 0.08, 0.2
_SHAKE_STEP, _SHAKE_OFFSETS = 0.05, (-1, 1, -2, 2, -1, 1)
_EMPTY: Tile = ("", None)


class Board(CanvasView):
    """Each frame is drawn from the clock, so an animation holds no state that a key waits for."""

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant
        self._started: dict[tuple[str, int], float] = {}

    @property
    def turn_seconds(self) -> float:
        """How long a row takes to turn, which is the longest of the effects."""
        return _TURN_STAGGER * (self._variant.length - 1) + _TURN

    def on_mount(self) -> None:
        self._frames = self.set_interval(1 / 30, self._next_frame, pause=not self._started)

    def show(
        self,
        rows: Sequence[Sequence[Tile]],
        look: Look,
        size: TileSize,
        width: int,
        cursor: int | None = None,
    ) -> None:
        """With a `cursor` on a row, a click on a tile runs the action `tile(row, place)`."""
        self._rows, self._look, self._tile_size, self._cursor = rows, look, size, cursor
        self._width = width
        self.draw_frame()

    def start(self, effect: str, row: int) -> None:
        """Make a row `turn`, `shake` or `hop`."""
        if self._look.settings.animations and self.is_mounted:
            self._started[effect, row] = monotonic()
            self._frames.resume()
            self.draw_frame()

    def stop(self) -> None:
        self._started.clear()

    def draw_frame(self) -> None:
        size = self._tile_size
        canvas = Canvas(self._width, size.down(self._variant.rows), self._look)
        left = (self._width - size.across(self._variant.length)) // 2
        for row in range(self._variant.rows):
            tiles = self._rows[row] if row < len(self._rows) else ()
            for place in range(self._variant.length):
                x, y = left + place * size.step_x + self._shake(row), row * size.step_y
                tile = tiles[place] if place < len(tiles) else _EMPTY
                turned = (self._age("turn", row) - place * _TURN_STAGGER) / _TURN
                hopping = 0 <= self._age("hop", row) - place * _HOP_STAGGER < _HOP
                self._draw_turning(canvas, x, y - hopping, tile, turned)
                if self._cursor is not None:
                    canvas.clickable(x, y, size, f"tile({row}, {place})")
        if self._cursor is not None:
            y = self._cursor * size.step_y + size.height // 2
            canvas.write(left - 2, y, "▸", Style(bold=True))
        self.paint(canvas)

    def _draw_turning(self, canvas: Canvas, x: int, y: int, tile: Tile, turned: float) -> None:
        """`turned` runs from 0 to 1: face up, edge on, and then opening out in its colour."""
        letter, mark = tile
        size, look = self._tile_size, self._look
        middle = y + size.height // 2
        if mark is None or turned < 1 / 4:
            self._draw_unturned(canvas, x, y, letter)
        elif turned < 5 / 8:
            canvas.write(x, middle, "─" * size.width, Style(color=look.palette.muted))
        elif turned < 1:
            flat = TileSize(size.width, 1, 0, 0)
            canvas.filled(x, middle, flat, look.face(letter, mark), look.paint(mark))
        else:
            canvas.filled(x, y, size, look.face(letter, mark), look.paint(mark))

    def _draw_unturned(self, canvas: Canvas, x: int, y: int, letter: str) -> None:
        size, palette = self._tile_size, self._look.palette
        if size.height > 1:
            canvas.outlined(
                x, y, size, letter.upper(), palette.muted if letter else palette.outline
            )
        elif letter:
            canvas.filled(x, y, size, letter.upper(), palette.key)
        else:
            canvas.filled(x, y, size, "·", Paint(palette.surface, palette.muted))

    def _shake(self, row: int) -> int:
        step = self._age("shake", row) / _SHAKE_STEP
        return _SHAKE_OFFSETS[int(step)] if step < len(_SHAKE_OFFSETS) else 0

    def _age(self, effect: str, row: int) -> float:
        return monotonic() - self._started.get((effect, row), float("-inf"))

    def _next_frame(self) -> None:
        if all(self._age(*key) > self.turn_seconds for key in self._started):
            self.stop()
            self._frames.pause()
        self.draw_frame()
