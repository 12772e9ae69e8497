"""The board widget, and the timer that runs its animations."""

from itertools import pairwise
from time import monotonic

from textual.containers import HorizontalGroup

from wordle_tui.drawing.board import Animation, BoardView, draw_board
from wordle_tui.ui.widgets.canvas_view import CanvasView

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
