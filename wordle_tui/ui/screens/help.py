"""How to play, for a screen that has no board to stand it beside."""

from collections.abc import Iterable

from textual.widget import Widget

from wordle_tui.ui.drawing.panels import how_to_play
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.sheet import Sheet


class HelpScreen(Page):
    def __init__(self) -> None:
        super().__init__()
        self._sheet = Sheet()

    def body(self) -> Iterable[Widget]:
        yield self._sheet

    def draw(self) -> str:
        self._sheet.show(how_to_play(self.look, roomy=True))
        return "Help"

    def action_move(self, step: int) -> None:
        self._sheet.move(step)
