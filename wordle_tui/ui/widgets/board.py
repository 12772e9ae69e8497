"""A board, and the clock that runs its animations."""

from itertools import pairwise
from time import monotonic

from textual.containers import HorizontalGroup

from wordle_tui.drawing.board import Animation, BoardView, draw_board
from wordle_tui.ui.widgets.canvas_view import CanvasView

_FRAME_SECONDS = 1 / 30


class BoardWidget(HorizontalGroup):
    """Each frame is drawn from the clock, so an animation holds no state that a key waits for."""

    BLANK = True

    def __init__(self, columns: int = 1) -> None:
        # Textual repaints a line from its widget's left edge, so more `columns` send fewer bytes.
        self._columns = [CanvasView() for _ in range(columns)]
        super().__init__(*self._columns)
        self._started: dict[Animation, float] = {}

    def on_mount(self) -> None:
        self._frames = self.set_interval(_FRAME_SECONDS, self._next_frame, pause=True)

    def show(self, view: BoardView, width: int, lines: int) -> None:
        self._view, self._room = view, (width, lines)
        self.draw_frame()

    def start(self, animation: Animation) -> None:
        """It is first drawn by the next `show`, or the next frame."""
        if self._view.look.settings.animations and self.is_mounted:
            self._started[animation] = monotonic()
            self._frames.resume()

    def stop(self) -> None:
        self._started.clear()

    def draw_frame(self) -> None:
        view, now = self._view, monotonic()
        ages = {animation: now - started for animation, started in self._started.items()}
        canvas = draw_board(view, *self._room, ages)
        left = view.left(canvas.width)
        inner = (left + place * view.size.step_x for place in range(1, len(self._columns)))
        for column, edges in zip(self._columns, pairwise([0, *inner, canvas.width]), strict=True):
            column.paint(canvas, slice(*edges))

    def _next_frame(self) -> None:
        now, variant = monotonic(), self._view.variant
        self._started = {
            animation: started
            for animation, started in self._started.items()
            if now - started < animation.effect.seconds(variant)
        }
        if not self._started:
            self._frames.pause()
        self.draw_frame()
