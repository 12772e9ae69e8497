"""A list with a cursor. Only the lines in view are drawn, so even a long list opens at once."""

from collections.abc import Callable

from rich.style import Style
from rich.text import Text
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip

from wordle_tui.drawing.canvas import click_style
from wordle_tui.ui.widgets.text import line_to_strip

DrawLine = Callable[[int, int], Text]
"""A function that draws an item, given its index and a width."""

MARGIN = 2


class Picker(ScrollView, can_focus=False):
    """A scrolling list with a cursor. A click on an item runs the screen's action `pick(index)`."""

    COMPONENT_CLASSES = {"picker--chosen"}
    auto_links = Reactive(False)

    def __init__(self) -> None:
        super().__init__()
        self.cursor = self.count = 0
        self._draw_line: DrawLine = lambda index, width: Text()
        self._active, self._apart = True, False

    def show(
        self, count: int, draw_line: DrawLine, *, active: bool = True, spaced: bool = False
    ) -> None:
        """Show `count` items, each drawn by `draw_line`.

        The cursor is hidden unless `active`. With `spaced`, each item has a blank line around it.
        """
        self.count, self._draw_line, self._active, self._apart = count, draw_line, active, spaced
        self.virtual_size = Size(0, 2 * count + 1 if spaced else count)
        self.move(0)

    def move(self, step: int) -> None:
        """Move the cursor by `step` items, and scroll it into view."""
        self.cursor = max(0, min(self.count - 1, self.cursor + step))
        if self.size:
            top, lines = (2 * self.cursor, 3) if self._apart else (self.cursor, 1)
            self.scroll_to_region(Region(0, top, 1, lines), animate=False, immediate=True)
        self.refresh()

    def pick(self, index: int) -> bool:
        """Move the cursor to a clicked item, and return whether it was there already."""
        self.move(step := index - self.cursor)
        return not step

    def on_resize(self) -> None:
        self.move(0)

    def render_line(self, y: int) -> Strip:
        y, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        index, is_item = divmod(y, 2) if self._apart else (y, True)
        chosen = self.cursor if self._active and self.count else None
        highlight = self.get_component_rich_style("picker--chosen").bgcolor
        text = Text()
        if is_item and index < self.count:
            line = self._draw_line(index, width - MARGIN - 2)
            text = Text.assemble(("▸" if index == chosen else "").ljust(MARGIN), line)
            text.rstrip()
            text.truncate(width - 1, overflow="ellipsis", pad=True)
            style = Style(bgcolor=highlight, bold=True) if index == chosen else Style()
            text.stylize_before(style + click_style(f"pick({index})"))
        elif not is_item and index == chosen:
            text.append("▄" * (width - 1), Style(color=highlight))
        elif not is_item and index - 1 == chosen:
            text.append("▄" * (width - 1), Style(color=self.rich_style.bgcolor, bgcolor=highlight))
        return line_to_strip(self, text, width)
