"""A list with a cursor. It draws only the lines in view, so 20,000 open as fast as two."""

from collections.abc import Callable

from rich.style import Style
from rich.text import Text
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip

from wordle_tui.drawing.tiles import on_click


class Picker(ScrollView, can_focus=False):
    """A click on a line runs the screen's action `pick(index)`."""

    DEFAULT_CSS = """
    Picker {
        height: 1fr;
        overflow: hidden auto;
    }
    """

    auto_links = Reactive(False)

    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0
        self.count = 0
        self._line: Callable[[int], Text] = lambda index: Text()
        self._active = True

    def show(self, count: int, line: Callable[[int], Text], *, active: bool = True) -> None:
        self.count, self._line, self._active = count, line, active
        self.virtual_size = Size(0, count)
        self.move(0)

    def move(self, step: int) -> None:
        self.cursor = max(0, min(self.count - 1, self.cursor + step))
        if self.size:
            self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False, immediate=True)
        self.refresh()

    def on_resize(self) -> None:
        self.move(0)

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        if index >= self.count:
            return Strip.blank(width, self.rich_style)
        here = self._active and index == self.cursor
        style = self.rich_style + Style(reverse=here, bold=here) + on_click(f"pick({index})")
        text = Text.assemble("▸" if here else " ", self._line(index))
        text.truncate(width, pad=True)
        text.stylize_before(style)
        return Strip(text.render(self.app.console), width)
