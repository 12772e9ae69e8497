"""The help screen."""

from collections.abc import Iterable
from functools import partial
from typing import Self

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.drawing.how_to_play import CREDITS, how_to_play
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import beside, heading, lines, note, sections, wrapped
from wordle_tui.engine.variant import Variant
from wordle_tui.play.history import History
from wordle_tui.ui.menu_items import SCROLL, MenuItem
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.text import Card, FittedText

# The narrowest glossary that has its terms beside their explanations, and not above them.
_MIN_TABLE_WIDTH = 60
_TERM_WIDTH = 20


class HelpScreen(Page):
    """The glossary of the page from which the help was opened. A game's has the rules too."""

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

    def __init__(self, variant: Variant, glossary: Glossary, has_rules: bool, look: Look) -> None:
        super().__init__(look, variant)
        self._glossary, self._has_rules = glossary, has_rules
        self._rules, self._terms = FittedText(), FittedText()
        self._rules_card = Card(self._rules, id="rules")

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        glossary = current.glossary()
        return cls(current.variant, glossary, current.HELP_HAS_RULES or not glossary, current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self is current

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._rules_card, Card(self._terms), id="body")

    def footer_items(self) -> list[MenuItem]:
        return [SCROLL]

    def draw(self) -> str:
        self._rules_card.display = self._has_rules and not self.is_narrow
        self._rules.show(partial(how_to_play, self._variant, self.look))
        self._terms.show(self._draw_terms)
        return "Help"

    def _draw_terms(self, width: int, height: int) -> Text:
        """Draw the glossary. The rules go above it if they have no card, and the credits below."""
        entries = [_draw_entry(term, meaning, width) for term, meaning in self._glossary]
        if not self._has_rules:
            return sections(*entries)
        rules = how_to_play(self._variant, self.look, width, height) if self.is_narrow else None
        return sections(rules, *entries, note(CREDITS, self.look))

    def action_move(self, step: int) -> None:
        self._terms.move(step)


def _draw_entry(term: str, meaning: str, width: int) -> Text:
    if width < _MIN_TABLE_WIDTH:
        return lines(heading(term), meaning)
    return beside(
        wrapped(heading(term), _TERM_WIDTH), wrapped(Text(meaning), width - _TERM_WIDTH - 1), gap=1
    )
