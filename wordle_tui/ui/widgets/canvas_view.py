"""A widget that shows a canvas."""

from textual.geometry import Region
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from wordle_tui.drawing.canvas import Canvas


class CanvasView(Widget):
    """Repaints only the lines that changed, which matters over SSH."""

    auto_links = Reactive(False)

    _canvas: Canvas | None = None
    _columns = slice(None)

    def paint(self, canvas: Canvas, columns: slice = slice(None)) -> None:
        """Show some `columns` of a canvas."""
        before, width = self._canvas, len(range(canvas.width)[columns])
        same_shape = before and (before.lines, self._columns) == (canvas.lines, columns)
        self._canvas, self._columns = canvas, columns
        if not (before and same_shape and before.width == canvas.width):
            self.styles.width, self.styles.height = width, canvas.lines
            self.refresh()
            return
        for line in range(canvas.lines):
            if canvas.content(line, columns) != before.content(line, columns):
                self.refresh(Region(0, line, width, 1))

    def render_line(self, y: int) -> Strip:
        if self._canvas is None or y >= self._canvas.lines:
            return Strip.blank(self.size.width, self.rich_style)
        return Strip(self._canvas.segments(y, self._columns))
