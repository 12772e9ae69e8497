"""How one suggestion would sort the candidates."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.containers import Vertical
from textual.widget import Widget

from wordle_tui.drawing.bucket_chart import bucket_summary, bucket_words
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, sections
from wordle_tui.solver.buckets import split
from wordle_tui.ui.commands import SCROLL, Command, bindings
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.sheet import Card, Sheet

FIGURES = Command("slash", "figures", "Figures")


class ExplainScreen(Page):
    DEFAULT_CSS = """
    ExplainScreen #body {
        max-width: 116;
    }
    """
    BINDINGS = bindings([FIGURES])

    def __init__(self, guess: str, candidates: Sequence[str], look: Look) -> None:
        super().__init__(look)
        self._guess, self._buckets = guess, split(guess, candidates)
        self._sheet, self._figures = Sheet(), False

    def body(self) -> Iterable[Widget]:
        yield Vertical(Card(self._sheet), id="body")

    def footer(self) -> list[Command]:
        return [SCROLL, FIGURES]

    def draw(self) -> str:
        self._sheet.show(self._text)
        return f"Why {self._guess.upper()}?"

    def _text(self, width: int, height: int) -> Text:
        words = bucket_words(self._guess, self._buckets, self.look, width, figures=self._figures)
        return sections(heading(bucket_summary(self._guess, self._buckets)), words)

    def action_figures(self) -> None:
        self._figures = not self._figures
        self.redraw()

    def action_move(self, step: int) -> None:
        self._sheet.move(step)
