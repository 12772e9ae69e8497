"""The panel's cards for the hints and for the share text."""

from collections.abc import Mapping

from rich.text import Text

from wordle_tui.drawing.canvas import click_style
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import beside, button, first_to_fit, heading, note, sections, wrapped
from wordle_tui.engine.hints import HintKind, offered_hints
from wordle_tui.engine.record import GameRecord
from wordle_tui.text.phrases import HINT_QUESTIONS
from wordle_tui.ui import menu_items
from wordle_tui.ui.widgets.bars import key_button


def hints_card(
    record: GameRecord, given: Mapping[HintKind, str], look: Look, width: int, height: int
) -> Text:
    """Draw a numbered button for each hint, beside its text in `given` or else its question."""
    entries = []
    for number, kind in offered_hints(record.variant).items():
        action, is_taken = f"hint({number})", record.has_hint(kind)
        key = button(str(number), action, look, look.palette.green if is_taken else None)
        question = "What is another letter?" if kind in given else HINT_QUESTIONS[kind]
        prompt = None if is_taken else Text.assemble((question, click_style(action)))
        text = sections(given.get(kind), prompt, spaced=False)
        entries.append(beside(key, wrapped(text, width - key.cell_len - 1), gap=1))
    title = Text.assemble(heading("Hints"), note("  counted in your share text", look))
    return first_to_fit(
        (sections(title, *entries, spaced=gaps) for gaps in (True, False)), width, height
    )


def share_card(text: str, report: str, look: Look, width: int, height: int) -> Text:
    """Draw the share text, under the `report` of how copying it went."""
    after = note("It is also printed when you quit.", look)
    back = key_button(menu_items.BACK, look)
    versions = (sections(heading(report), text, after, back, spaced=gaps) for gaps in (True, False))
    return first_to_fit(versions, width, height, centre=True)
