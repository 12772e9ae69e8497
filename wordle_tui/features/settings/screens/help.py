"""The help screen."""

from collections.abc import Iterable
from functools import partial
from typing import Self

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.drawing.how_to_play import CREDITS, definition_list, how_to_play
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import note, sections
from wordle_tui.engine.variant import Variant
from wordle_tui.play.history import History
from wordle_tui.ui.menu_items import SCROLL, MenuItem
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.text import Card, FittedText


class HelpScreen(Page):
    """How to play, and the glossary of the page from which the help was opened."""

    DEFAULT_CSS = """
    HelpScreen {
        align-vertical: middle;
    }
    HelpScreen #body {
        max-width: 116;
        max-height: 29;
    }
    HelpScreen.-large #body {
        max-height: 46;
    }
    HelpScreen #rules {
        width: 40;
    }
    """

    def __init__(self, variant: Variant, glossary: Glossary, rules_first: bool, look: Look) -> None:
        super().__init__(look, variant)
        self._glossary, self._rules_first = glossary, rules_first
        self._rules, self._glossary_text = FittedText(), FittedText()
        self._rules_card = Card(self._rules, id="rules")

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(
            current.variant, current.glossary(), current.HELP_STARTS_WITH_RULES, current.look
        )

    def is_reusable_from(self, current: Page) -> bool:
        return self is current

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._rules_card, Card(self._glossary_text), id="body")

    def footer_items(self) -> list[MenuItem]:
        return [SCROLL]

    def draw(self) -> str:
        self._rules_card.display = not self.is_narrow
        self._rules.show(partial(how_to_play, self._variant, self.look))
        self._glossary_text.show(self._draw_glossary)
        return "Help"

    def _draw_glossary(self, width: int, height: int) -> Text:
        """Draw the glossary and the credits, and in a narrow window the rules too."""
        parts = [definition_list(self._glossary)]
        if self.is_narrow:
            parts.insert(
                0 if self._rules_first else 1, how_to_play(self._variant, self.look, width, height)
            )
        return sections(*parts, note(CREDITS, self.look))

    def action_move(self, step: int) -> None:
        self._glossary_text.move(step)
