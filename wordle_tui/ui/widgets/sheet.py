"""Text on a card."""

from collections.abc import Callable

from rich.text import Text
from textual.containers import Vertical
from textual.geometry import Region, Size
from textual.reactive import Reactive, var
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

Drawing = Callable[[int, int], Text]
"""Draws for a width and a height."""


class Label(Static):
    """Text as tall as it needs to be, which is repainted only when it changes."""

    # Textual would restyle each clickable part as a link.
    auto_links = Reactive(False)
    text: var[Text] = var(Text, init=False)

    def show(self, text: Text | str) -> None:
        self.text = Text.assemble(text)

    def on_mount(self) -> None:
        self.update(self.text)

    def watch_text(self) -> None:
        self.update(self.text, layout=self.styles.is_auto_height)


class Sheet(ScrollView, can_focus=False):
    """Text drawn to fit the room that it gets. It scrolls when there is still too much."""

    auto_links = Reactive(False)

    def __init__(self) -> None:
        super().__init__()
        self._drawing: Drawing = lambda width, height: Text()
        self._lines: list[Text] = []
        self._room, self._text = Size(), Text()

    def show(self, drawing: Drawing | Text) -> None:
        self._drawing = (lambda width, height: drawing) if isinstance(drawing, Text) else drawing
        before = self._lines
        self._lay_out()
        # With no room it is hidden, and Textual would bring it back with the lines that it had.
        if not self._room or len(before) != len(self._lines):
            self.refresh()
            return
        for y, (old, new) in enumerate(zip(before, self._lines, strict=True)):
            if old != new:
                self.refresh(Region(0, y - self.scroll_offset.y, self.size.width, 1))

    def move(self, step: int) -> None:
        self.scroll_relative(y=step, animate=False, immediate=True)

    def bring_into_view(self, text: str) -> None:
        """Scroll, if need be, to the line that begins `text`, and some lines after it."""
        starts = (
            y for y, line in enumerate(self._lines) if line and text.startswith(line.plain.rstrip())
        )
        if (top := next(starts, None)) is not None:
            tall = len(text) // self._room.width + 2
            self.call_after_refresh(self.scroll_to_region, Region(0, top, 1, tall), animate=False)

    def rewind(self) -> None:
        self.scroll_y = self.scroll_target_y = 0

    def render_line(self, y: int) -> Strip:
        if self._room != self.scrollable_content_region.size:
            self._lay_out()
        y += self.scroll_offset.y
        return strip_of(self, self._lines[y] if y < len(self._lines) else Text(), self._room.width)

    def _lay_out(self) -> None:
        before, self._room = self._room, (room := self.scrollable_content_region.size)
        if room:
            # A column is left between the text and the scrollbar, if it can be spared.
            width = room.width - (room.width > 1 and not self.screen.has_class("-narrow"))
            text = self._drawing(width, room.height)
            if (text, room) != (self._text, before):
                self._text, self._lines = text, list(text.wrap(self.app.console, width))
            self.virtual_size = Size(0, len(self._lines))


class Card(Vertical):
    """A panel of the page, with a line of `heading` if that is shown."""

    def __init__(self, *children: Widget, title: str = "", id: str | None = None) -> None:
        self.heading = Label(classes="heading")
        self.heading.display = bool(title)
        self.heading.show(Text.assemble((title, "bold")))
        super().__init__(self.heading, *children, id=id)


def strip_of(widget: Widget, line: Text, width: int) -> Strip:
    """One line in the widget's own colours, cut or padded to `width`."""
    strip = Strip(line.render(widget.app.console)).apply_style(widget.rich_style)
    return strip.adjust_cell_length(width, widget.rich_style)
