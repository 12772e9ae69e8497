"""The buckets of one suggestion."""

from collections.abc import Iterable, Sequence

from textual.containers import Vertical
from textual.widget import Widget

from wordle_tui.solver.buckets import split
from wordle_tui.ui.commands import Command
from wordle_tui.ui.drawing.buckets import bucket_chart, bucket_summary
from wordle_tui.ui.drawing.charts import lines
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.sheet import Sheet


class ExplainScreen(Page):
    def __init__(self, guess: str, candidates: Sequence[str]) -> None:
        super().__init__()
        self._guess, self._buckets = guess, split(guess, candidates)
        self._sheet = Sheet()

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._sheet, classes="column")

    def footer(self) -> list[Command]:
        return [Command("up", "move(10)", "Scroll")]

    def draw(self) -> str:
        chart = bucket_chart(self._guess, self._buckets, self.look, self.text_width)
        self._sheet.show(lines(bucket_summary(self._guess, self._buckets), "", chart))
        return f"Why {self._guess.upper()}?"

    def action_move(self, step: int) -> None:
        self._sheet.move(step)
