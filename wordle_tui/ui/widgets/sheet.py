"""Text, parts of which may be clicked, and text that scrolls."""

from rich.console import RenderableType
from textual.containers import VerticalScroll
from textual.reactive import Reactive
from textual.widgets import Static


class Label(Static):
    # Textual would restyle each clickable part as a link.
    auto_links = Reactive(False)


class Sheet(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        self._text = Label()
        super().__init__(self._text)

    def show(self, text: RenderableType) -> None:
        self._text.update(text)

    def move(self, step: int) -> None:
        self.scroll_relative(y=step, animate=False, immediate=True)

    def rewind(self) -> None:
        self.scroll_y = self.scroll_target_y = 0
