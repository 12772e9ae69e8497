"""A widget that shows a canvas."""

from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from wordle_tui.drawing.tiles import Canvas


class CanvasView(Widget):
    """Hands Textual finished lines, which takes a third of the time of laying out a text."""

    auto_links = Reactive(False)
    _canvas: Canvas | None = None

    def paint(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.styles.width, self.styles.height = canvas.width, canvas.height
        self.refresh()

    def render_line(self, y: int) -> Strip:
        if self._canvas is None or y >= self._canvas.height:
            return Strip.blank(self.size.width, self.rich_style)
        return Strip(self._canvas.segments(y), self._canvas.width).apply_style(self.rich_style)
