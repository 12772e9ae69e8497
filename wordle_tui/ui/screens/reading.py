"""A page of text to read, such as the help or the buckets of a guess."""

from collections.abc import Callable, Iterable

from rich.console import RenderableType
from textual.containers import Vertical
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.ui.commands import Command
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.sheet import Sheet


class ReadingScreen(Page):
    """`text` draws the page for a look and a width."""

    def __init__(
        self, heading: str, text: Callable[[Look, int], RenderableType], look: Look
    ) -> None:
        super().__init__(look)
        self._heading, self._text, self._sheet = heading, text, Sheet()

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._sheet, classes="column")

    def footer(self) -> list[Command]:
        return [Command("up", "move(10)", "Scroll")]

    def draw(self) -> str:
        self._sheet.show(self._text(self.look, self.text_width))
        return self._heading

    def action_move(self, step: int) -> None:
        self._sheet.move(step)
