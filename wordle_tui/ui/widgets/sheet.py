"""Text that scrolls when there is too much of it."""

from rich.text import Text
from textual.containers import VerticalScroll
from textual.widgets import Static


class Sheet(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        self._text = Static()
        super().__init__(self._text)

    def show(self, text: Text) -> None:
        self._text.update(text)

    def move(self, step: int) -> None:
        self.scroll_relative(y=step, animate=False, immediate=True)

    def rewind(self) -> None:
        self.scroll_y = self.scroll_target_y = 0
