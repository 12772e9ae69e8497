"""A widget that shows a canvas."""

from textual.color import Color
from textual.geometry import Region
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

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
