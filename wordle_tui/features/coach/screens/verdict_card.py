"""The card that heads a review or the coach's report."""

import re
from collections.abc import Sequence
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from rich.text import Text

from wordle_tui.drawing.charts import scores_line, skill_colour
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import Figure, beside, first_to_fit, heading, large_figures, lines
from wordle_tui.ui.widgets.text import Card, FittedText

MAX_PAGE_WIDTH = 150
# The columns that the page and the card add around the verdict.
_MARGINS = 7
# At a scale of 1: the lines and columns of the two figures, and the gap after them.
_FIGURE_LINES, _FIGURE_COLUMNS, _GAP = 4, 17, 3


class Verdict(NamedTuple):
    """Skill and luck, with a `lead` that sums them up. Empty `details` are not shown."""

    skill: int
    luck: int
    lead: str
    details: Sequence[str]

    def draw(self, look: Look, width: int, height: int) -> Text:
        """Draw the scores and the sentences, with large figures if there is room."""
        if not (scale := min(2, height // _FIGURE_LINES, width // 40)):
            return lines(scores_line(self.skill, self.luck, look), *self.wrapped(width))
        skill = Figure(str(self.skill), "skill", skill_colour(self.skill, look))
        figures = [skill, Figure(str(self.luck), "luck")]
        room = _room_beside_figures(width, scale)
        return beside(
            large_figures(figures, look, _FIGURE_COLUMNS * scale, scale),
            first_to_fit([lines(*self.wrapped(room))], room, height, centre=True),
            gap=_GAP * scale,
        )

    def wrapped(self, width: int) -> list[Text]:
        """Return the lead, in bold, and the details as lines of at most `width` columns."""
        details = (line for detail in self.details for line in _wrap_sentences(detail, width))
        return [*map(heading, _wrap_sentences(self.lead, width)), *map(Text, details)]


class VerdictCard(Card):
    """A card across the top of a page, as tall as its verdict needs."""

    def __init__(self) -> None:
        self._text = FittedText()
        super().__init__(self._text)

    def show(self, verdict: Verdict | Text, look: Look) -> int:
        """Show a verdict, or the text that stands in for one. Return the card's height."""
        width, height = self.app.size
        scale = 2 if width >= MAX_PAGE_WIDTH and height >= 48 else 1
        text_lines = _FIGURE_LINES * scale
        if isinstance(verdict, Verdict):
            room = _room_beside_figures(min(width, MAX_PAGE_WIDTH) - _MARGINS, scale)
            text_lines = max(text_lines, len(verdict.wrapped(room)))
        self.styles.height = card_lines = 1 + text_lines + (height >= 30 and scale == 1)
        self._text.show(partial(verdict.draw, look) if isinstance(verdict, Verdict) else verdict)
        return card_lines


def _room_beside_figures(width: int, scale: int) -> int:
    return max(1, width - (_FIGURE_COLUMNS + _GAP) * scale)


def _wrap_sentences(text: str, width: int) -> list[str]:
    """Wrap a paragraph that is too long for a line, between its sentences first."""
    sentences = [text] if len(text) <= width else re.split(r"(?<=\.) ", text)
    return [line for sentence in sentences for line in _wrap_evenly(sentence, width)]


def _wrap_evenly(text: str, width: int) -> list[str]:
    """Wrap into as few lines as `wrap` does, without leaving one word alone on the last."""
    wrapped = wrap(text, width)
    if len(wrapped) > 1 and " " not in wrapped[-1]:
        kept, _, moved = wrapped[-2].rpartition(" ")
        if kept and len(moved) + len(wrapped[-1]) < width:
            wrapped[-2:] = kept, f"{moved} {wrapped[-1]}"
    return wrapped
