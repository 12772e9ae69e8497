"""The widget that lays out the solver screen's cards."""

from enum import Enum
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from rich.text import Text
from textual.containers import Vertical
from textual.geometry import Size

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.features.solve import solver_cards as cards
from wordle_tui.features.solve.clue_grid import ClueGrid
from wordle_tui.features.solve.search import SolverResult
from wordle_tui.features.solve.suggestions import suggestion_heading, suggestion_line
from wordle_tui.ui.widgets.picker import MARGIN, Picker
from wordle_tui.ui.widgets.text import Card, FittedText

# A list's card has an edge and a heading, and is worth showing with two lines of the list.
_CARD_HEAD, _MIN_LIST_CARD = 2, 4
# The lines that a tall window keeps for the two lists, however large the lead card could be.
_LISTS_LINES = 20


class Focus(Enum):
    """The part of the screen that the up and down keys move in."""

    BOARD = 0
    GUESSES = 1
    WORDS = 2


class CardsView(NamedTuple):
    """Everything that the cards show. `error` is a mistake in what was just typed."""

    grid: ClueGrid
    result: SolverResult
    error: str
    focus: Focus
    show_figures: bool
    look: Look


class ResultCards(Vertical):
    """A column of three cards: the guess to play, the words left, and the good guesses."""

    def __init__(self) -> None:
        self._lead, self._words, self._guesses = FittedText(), FittedText(), Picker()
        self._lead_card = Card(self._lead)
        self._words_card = Card(self._words, title=" ")
        self._guesses_card = Card(self._guesses, title=" ")
        super().__init__(self._lead_card, self._words_card, self._guesses_card)

    @property
    def chosen_guess(self) -> int:
        """The index of the suggestion under the cursor."""
        return self._guesses.cursor

    @chosen_guess.setter
    def chosen_guess(self, index: int) -> None:
        self._guesses.cursor = index

    def move(self, focus: Focus, step: int) -> None:
        """Move the cursor in the guesses, or scroll the words."""
        (self._guesses if focus is Focus.GUESSES else self._words).move(step)

    def scroll_words_to_top(self) -> None:
        self._words.scroll_to_top()

    def show(self, view: CardsView, room: Size, *, spaced: bool) -> None:
        """Fill the cards, and share `room` among them. `spaced` ends each with a blank line."""
        result, (width, lines) = view.result, room
        lead_room = max(lines // 2, lines - _LISTS_LINES)
        lead = cards.lead_card(result, view.error, view.look, width, lead_room)
        if view.grid.boards_to_colour:
            self._lead.show(partial(cards.colour_prompt, view.grid, view.error, view.look))
        elif result.suggestions or result.error:
            self._lead.show(lead)
        else:
            self._lead.show(partial(cards.final_card, result, view.error, view.look))
        title, words = _words_left(view)
        self._words_card.heading.show(_card_title(title, view.focus is Focus.WORDS, view.look))
        self._words.show(words)
        self._show_guesses(view)

        lead_lines = min(lines, len(lead.wrap(self.app.console, width)) + 1 + spaced)
        words_lines = _wrapped_lines(words, width, lines) + _CARD_HEAD + spaced
        heights = _card_heights(view, lines, lead_lines, words_lines)
        shown = (self._lead_card, self._words_card, self._guesses_card)
        for card, height in zip(shown, heights, strict=True):
            card.display, card.styles.height = height > 0, height

    def _show_guesses(self, view: CardsView) -> None:
        suggestions, variant, look = view.result.suggestions, view.grid.variant, view.look
        active = view.focus is Focus.GUESSES
        if view.show_figures:
            title = note(" " * MARGIN + suggestion_heading(variant.length), look)
        else:
            title = _card_title("Good guesses  ", active, look) + cards.guesses_note(variant, look)
        self._guesses_card.heading.show(title)

        def draw_line(index: int, width: int) -> Text:
            guess = suggestions[index]
            return (
                Text(suggestion_line(guess)) if view.show_figures else cards.guess_line(guess, look)
            )

        self._guesses.show(len(suggestions), draw_line, active=active)


def _card_heights(view: CardsView, lines: int, lead: int, words: int) -> tuple[int, int, int]:
    """Share `lines` among the three cards, given what the first two need. 0 hides a card.

    The list in focus is always shown.
    """
    spare = lines - lead
    if not view.result.suggestions:
        # The instructions go below clues that clash.
        return (lead, spare, 0) if view.result.error and spare >= words else (lines, 0, 0)
    if spare < _MIN_LIST_CARD:
        if view.focus is Focus.BOARD:
            return lines, 0, 0
        lead, spare = 0, lines
    if spare < 2 * _MIN_LIST_CARD:
        figures_asked = view.show_figures and view.focus is Focus.BOARD
        return (
            (lead, 0, spare) if view.focus is Focus.GUESSES or figures_asked else (lead, spare, 0)
        )
    words = min(words, spare - _MIN_LIST_CARD if view.focus is Focus.WORDS else spare // 2)
    return lead, words, spare - words


def _words_left(view: CardsView) -> tuple[str, Text]:
    """Return the middle card's title and text: the words left or, before any clue, what to do."""
    positions, in_focus = view.result.positions, view.focus is Focus.WORDS
    board = view.result.listed_board(view.grid.board)
    if board is None or not (in_focus or any(position.rows for position in positions)):
        return "How to use it", cards.instructions(view.grid.variant, view.look)
    title = f"Words left on board {board + 1}" if len(positions) > 1 else "Words left"
    return title, cards.words_card(positions[board], view.look, whole=in_focus)


def _card_title(title: str, in_focus: bool, look: Look) -> Text:
    return Text.assemble((title, f"bold {look.palette.accent}")) if in_focus else heading(title)


def _wrapped_lines(text: Text, width: int, limit: int) -> int:
    """Return how many lines plain text takes. A long list is counted only as far as `limit`."""
    return sum(len(wrap(line, width)) or 1 for line in text.plain[: width * limit].split("\n"))
