"""The screen that explains one of the solver's suggestions."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.containers import Vertical
from textual.widget import Widget

from wordle_tui.drawing.bucket_chart import bucket_summary, bucket_words
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, sections
from wordle_tui.engine.variant import Variant
from wordle_tui.lexicon import capitals
from wordle_tui.solver.buckets import split
from wordle_tui.ui.menu_items import SCROLL, MenuItem, bindings
from wordle_tui.ui.page import Page
from wordle_tui.ui.widgets.text import Card, FittedText

FIGURES = MenuItem("slash", "figures", "Figures", "More figures, on or off")


class ExplainScreen(Page):
    """The candidates, grouped by the pattern that a guess would get from each."""

    DEFAULT_CSS = """
    ExplainScreen #body {
        max-width: 116;
    }
    """
    BINDINGS = bindings([FIGURES])

    def __init__(self, guess: str, candidates: Sequence[str], variant: Variant, look: Look) -> None:
        super().__init__(look, variant)
        self._guess, self._buckets = guess, split(guess, candidates)
        self._buckets_text, self._show_figures = FittedText(), False

    def body(self) -> Iterable[Widget]:
        yield Vertical(Card(self._buckets_text), id="body")

    def footer_items(self) -> list[MenuItem]:
        return [SCROLL, FIGURES]

    def draw(self) -> str:
        self._buckets_text.show(self._draw_buckets)
        return f"Why {capitals(self._guess)}?"

    def _draw_buckets(self, width: int, height: int) -> Text:
        words = bucket_words(
            self._guess, self._buckets, self.look, width, figures=self._show_figures
        )
        return sections(heading(bucket_summary(self._guess, self._buckets)), words)

    def action_figures(self) -> None:
        self._show_figures = not self._show_figures
        self.redraw()

    def action_move(self, step: int) -> None:
        self._buckets_text.move(step)
