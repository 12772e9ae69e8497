"""The widgets that show a canvas and a board, and run the board's animations."""

from itertools import pairwise
from time import monotonic

from textual.color import Color
from textual.containers import HorizontalGroup
from textual.geometry import Region
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from wordle_tui.drawing.board import Animation, BoardView, draw_board
from wordle_tui.drawing.canvas import Canvas


class CanvasView(Widget):
    """A canvas on screen. Only the lines that changed are repainted, which matters over SSH."""

    auto_links = Reactive(False)

    def __init__(self) -> None:
        super().__init__()
        self._canvas, self._columns = Canvas(0, 0, "black"), slice(None)
        self._strips: dict[int, Strip] = {}
        self._crops: dict[Region, list[Strip]] = {}

    def paint(self, canvas: Canvas, columns: slice = slice(None)) -> None:
        """Show the given `columns` of a canvas."""
        before, width = self._canvas, len(range(canvas.width)[columns])
        same_size = (before.width, before.lines) == (canvas.width, canvas.lines)
        same_shape = same_size and columns == self._columns
        self._canvas, self._columns = canvas, columns
        if same_shape:
            if changed := list(canvas.changed_lines(before, columns)):
                for line in changed:
                    self._strips.pop(line, None)
                self._crops.clear()
                self.refresh(*(Region(0, line, width, 1) for line in changed))
        else:
            self._strips.clear()
            self._crops.clear()
            self.styles.width, self.styles.height = width, canvas.lines
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Return the lines in `crop`, from a cache: Textual asks for all of them in every frame."""
        if crop not in self._crops:
            strips = (self._strip(line) for line in crop.line_range)
            self._crops = {crop: [strip.crop_extend(crop.x, crop.right, None) for strip in strips]}
        return self._crops[crop]

    def _strip(self, line: int) -> Strip:
        if line not in self._strips:
            drawn = line < self._canvas.lines
            strip = Strip(self._canvas.segments(line, self._columns) if drawn else [])
            for line_filter in self.get_line_filters():
                strip = strip.apply_filter(line_filter, Color.parse(self._canvas.background))
            self._strips[line] = strip
        return self._strips[line]


_FRAME_SECONDS = 1 / 30


class BoardWidget(HorizontalGroup):
    """An animated board. Frames are drawn from the clock, so no key waits for an animation."""

    BLANK = True

    def __init__(self, columns: int = 1) -> None:
        # Textual repaints a line from its widget's left edge, so more `columns` send fewer bytes.
        self._columns = [CanvasView() for _ in range(columns)]
        super().__init__(*self._columns)
        self._start_times: dict[Animation, float] = {}

    def on_mount(self) -> None:
        self._frame_timer = self.set_interval(_FRAME_SECONDS, self._next_frame, pause=True)

    def show(self, view: BoardView, width: int, lines: int) -> None:
        self._view, self._board_size = view, (width, lines)
        self.draw_frame()

    def start(self, animation: Animation) -> None:
        """Start an animation. It is first drawn by the next `show` or the next frame."""
        if self._view.look.settings.animations and self.is_mounted:
            self._start_times[animation] = monotonic()
            self._frame_timer.resume()

    def stop(self) -> None:
        self._start_times.clear()

    def draw_frame(self) -> None:
        view, now = self._view, monotonic()
        ages = {animation: now - started for animation, started in self._start_times.items()}
        canvas = draw_board(view, *self._board_size, ages)
        left = view.left(canvas.width)
        inner = (left + place * view.size.step_x for place in range(1, len(self._columns)))
        for column, edges in zip(self._columns, pairwise([0, *inner, canvas.width]), strict=True):
            column.paint(canvas, slice(*edges))

    def _next_frame(self) -> None:
        """Drop the finished animations and draw a frame. Pause the timer if none is left."""
        now, variant = monotonic(), self._view.variant
        self._start_times = {
            animation: started
            for animation, started in self._start_times.items()
            if now - started < animation.effect.seconds(variant)
        }
        if not self._start_times:
            self._frame_timer.pause()
        self.draw_frame()
