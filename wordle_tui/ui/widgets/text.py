"""Text widgets, and the card that holds them."""

from collections.abc import Callable
from itertools import takewhile

from rich.text import Text
from textual.containers import Vertical
from textual.geometry import Region, Size
from textual.reactive import Reactive, var
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBar
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from wordle_tui.ui.widgets.scrollbar import ArrowScrollBar

ScrollBar.renderer = ArrowScrollBar

DrawToFit = Callable[[int, int], Text]
"""A function that draws text to fit a width and a height."""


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


class FittedText(ScrollView, can_focus=False):
    """Text that is drawn to fit the widget's size, and scrolls if it is still too long."""

    auto_links = Reactive(False)

    def __init__(self) -> None:
        super().__init__()
        self._draw: DrawToFit = lambda width, height: Text()
        self._lines: list[Text] = []
        self._text_size, self._text = Size(), Text()

    def show(self, content: DrawToFit | Text) -> None:
        """Show fixed text, or a function's text for the current size. Repaint what changed."""
        self._draw = (lambda width, height: content) if isinstance(content, Text) else content
        before = self._lines
        self._lay_out()
        # With no size it is hidden, and Textual would show its old lines when it reappears.
        if not self._text_size or len(before) != len(self._lines):
            self.refresh()
            return
        for y, (old, new) in enumerate(zip(before, self._lines, strict=True)):
            if old != new:
                self.refresh(Region(0, y - self.scroll_offset.y, self.size.width, 1))

    def move(self, step: int) -> None:
        self.scroll_relative(y=step, animate=False, immediate=True)

    def scroll_to_paragraph(self, start: str) -> None:
        """Bring into view the line that begins with `start`, and the lines indented under it."""
        lines = [line.plain for line in self._lines]
        top = next((y for y, line in enumerate(lines) if line.startswith(start)), None)
        if top is not None:
            indented = takewhile(lambda line: line.startswith(" " * len(start)), lines[top + 1 :])
            region = Region(0, top, 1, 1 + len(list(indented)))
            self.call_after_refresh(self.scroll_to_region, region, animate=False)

    def scroll_to_top(self) -> None:
        self.scroll_y = self.scroll_target_y = 0

    def render_line(self, y: int) -> Strip:
        if self._text_size != self.scrollable_content_region.size:
            self._lay_out()
        y += self.scroll_offset.y
        return line_to_strip(
            self, self._lines[y] if y < len(self._lines) else Text(), self._text_size.width
        )

    def _lay_out(self) -> None:
        """Draw and wrap the text for the widget's current size."""
        before, self._text_size = self._text_size, (size := self.scrollable_content_region.size)
        if size:
            # Leave a column between the text and the scrollbar, unless the window is narrow.
            width = size.width - (size.width > 1 and not self.screen.has_class("-narrow"))
            text = self._draw(width, size.height)
            if (text, size) != (self._text, before):
                self._text, self._lines = text, list(text.wrap(self.app.console, width))
            # A new virtual size lays the screen out again, so text that fits is given none.
            self.virtual_size = Size(0, len(self._lines) if len(self._lines) > size.height else 0)


class Card(Vertical):
    """A box with a background of its own. Its `heading` line is shown only if it has a title."""

    def __init__(self, *children: Widget, title: str = "", id: str | None = None) -> None:
        self.heading = Label(classes="heading")
        self.heading.display = bool(title)
        self.heading.show(Text.assemble((title, "bold")))
        super().__init__(self.heading, *children, id=id)


def line_to_strip(widget: Widget, line: Text, width: int) -> Strip:
    """Render one line in the widget's colours, cut or padded to `width`."""
    strip = Strip(line.render(widget.app.console)).apply_style(widget.rich_style)
    return strip.adjust_cell_length(width, widget.rich_style)
