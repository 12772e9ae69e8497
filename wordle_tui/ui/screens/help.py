"""How to play, and what the keys and figures of the page beneath mean."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.panels import CREDITS, explained, how_to_play
from wordle_tui.drawing.parts import note, sections
from wordle_tui.engine.variant import Variant
from wordle_tui.ui.commands import SCROLL, Command
from wordle_tui.ui.screens.page import Glossary, Page
from wordle_tui.ui.widgets.sheet import Card, Sheet


class HelpScreen(Page):
    DEFAULT_CSS = """
    HelpScreen {
        align-vertical: middle;
    }
    HelpScreen #body {
        max-width: 116;
        max-height: 29;
    }
    HelpScreen.-grand #body {
        max-height: 46;
    }
    HelpScreen #rules {
        width: 40;
    }
    """

    def __init__(self, variant: Variant, glossary: Glossary, rules_first: bool, look: Look) -> None:
        super().__init__(look, variant)
        self._entries, self._rules_first = glossary, rules_first
        self._rules, self._rest = Sheet(), Sheet()
        self._rules_card = Card(self._rules, id="rules")

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._rules_card, Card(self._rest), id="body")

    def footer(self) -> list[Command]:
        return [SCROLL]

    def draw(self) -> str:
        self._rules_card.display = not self.narrow
        self._rules.show(partial(how_to_play, self._variant, self.look))
        self._rest.show(self._the_rest)
        return "Help"

    def _the_rest(self, width: int, height: int) -> Text:
        parts = [explained(self._entries)]
        if self.narrow:
            parts.insert(
                0 if self._rules_first else 1, how_to_play(self._variant, self.look, width, height)
            )
        return sections(*parts, note(CREDITS, self.look))

    def action_move(self, step: int) -> None:
        self._rest.move(step)
