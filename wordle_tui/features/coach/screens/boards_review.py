"""The review screen for a game of several boards."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual.containers import Container, Vertical
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import centred, note
from wordle_tui.drawing.tiles import DENSE, SLIM_SMALL, TINY, TileSize, sizes_for
from wordle_tui.engine.record import GameRecord
from wordle_tui.features.coach import boards_cards as cards
from wordle_tui.features.coach.review_cards import lesson_card
from wordle_tui.features.coach.screens.review_page import ReviewPage
from wordle_tui.features.coach.screens.verdict_card import MAX_PAGE_WIDTH
from wordle_tui.play.session import GameSession
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.widgets.text import Card

if TYPE_CHECKING:
    from wordle_tui.analysis.multi_board import BoardsReview

_GLOSSARY = (
    ("Par", "The guesses that a strong strategy takes on average. It is an estimate."),
    ("Skill", "How close your guesses came to strong play, from 0 to 99. It ignores the answers."),
    ("Luck", "How kind the colours were, from 0 to 99. Even luck is 50."),
    ("Sure word, !", "A board's only word left. A ! marks a row that left one waiting."),
    ("Go for it", "Marks the board that the best guess had a fair chance to solve."),
    ("Words, Enter", "Lists the words that each board had left before the chosen row."),
    ("Share, Ctrl+S", "Copies your grids with the words left, skill and luck. It spoils nothing."),
)
# The columns and lines that the game card adds around the boards.
_CARD_MARGINS, _CARD_EDGE = 5, 1
# The room that the detail card, which explains the chosen row, needs beside or below the boards.
_DETAIL_WIDTH, _DETAIL_LINES, _TALL_DETAIL_LINES = 52, 5, 10


class BoardsReviewScreen(ReviewPage["BoardsReview"]):
    """A verdict on a game of several boards, the boards themselves, and a card for each row."""

    DEFAULT_CSS = """
    BoardsReviewScreen .-beside {
        layout: horizontal;
    }
    """
    WAITING = "Working out what strong play would have done..."
    TERMS = _GLOSSARY

    def __init__(self, session: GameSession, look: Look) -> None:
        super().__init__(session, None, look)
        self._boards, self._game_card = session.record.boards, Card(self._game)
        self._cards = Container(self._game_card, Card(self._detail))

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._verdict_card, self._cards, id="body")

    def on_mount(self) -> None:
        lists = shipped_lists(self.variant, self.look.settings.advice)
        work = partial(_run_review, lists, self._session.record)
        run_in_background(self, "review", work, self.show_review)

    def draw(self) -> str:
        width, height = self.app.size
        lines = height - 2 - self.is_tall - self._show_verdict()
        self._show_game(min(width, MAX_PAGE_WIDTH), lines)
        self._detail.show(self._draw_detail)
        return f"Review · {self._session.name}"

    def _show_game(self, width: int, lines: int) -> None:
        """Show the boards beside or above the detail card, or leave them out if they don't fit."""
        layout = None if self.is_narrow else self._layout(width, lines)
        size, beside = layout or (DENSE, False)
        # The words and the share text need the room that boards above them would take.
        self._game_card.display = bool(layout) and (
            beside or not (self._show_words or self._share_preview)
        )
        self._cards.set_class(beside, "-beside")
        columns, game_lines = cards.game_size(self._boards, self._row_count, size)
        self._game_card.styles.width = columns + _CARD_MARGINS if beside else "1fr"
        self._game_card.styles.height = "1fr" if beside else game_lines + _CARD_EDGE
        game = cards.game_card(
            self._boards, self._row_count, self._review, self._row_index, size, self.look
        )
        self._game.show(lambda width, _: centred(game, width))

    def _layout(self, width: int, lines: int) -> tuple[TileSize, bool] | None:
        """Return the largest tiles that fit, and whether the detail card goes beside them."""
        detail_lines = _TALL_DETAIL_LINES if lines >= 3 * _TALL_DETAIL_LINES else _DETAIL_LINES
        roomy = (size for size in sizes_for(self.look, slim=True) if size is not TINY)
        for size in (*roomy, SLIM_SMALL, DENSE):
            columns, game_lines = cards.game_size(self._boards, self._row_count, size)
            spare_columns = width - 1 - columns - _CARD_MARGINS
            spare_lines = lines - game_lines - _CARD_EDGE
            if spare_columns >= _DETAIL_WIDTH and spare_lines >= 0:
                return size, True
            if spare_columns >= 0 and spare_lines >= detail_lines:
                return size, False
        return None

    def _draw_detail(self, width: int, height: int) -> Text:
        if not (review := self._review):
            return note("Working...", self.look)
        if self._share_preview:
            return self._share_preview
        if self._show_words:
            return cards.words_card(review, self._row_index, self.look)
        parts = [cards.row_paragraph(review, self._row_index, self.look)]
        # Once the player picks another row, the lesson makes way for it.
        if (lesson := review.lesson) and lesson.row_index == self._row_index:
            position = 1 if self._row_was_chosen else 0
            parts.insert(position, lesson_card(lesson, self.look, inline=True))
        if self.is_narrow and not self._row_was_chosen:
            parts.insert(0, self._draw_narrow_verdict(width))
        return cards.row_card(parts, review, self._row_index, self.look, width, height)


def _run_review(
    lists: WordLists, record: GameRecord, cancelled: Cancelled
) -> Iterator["BoardsReview"]:
    """Yield the review. This runs in a worker thread, which is where NumPy is first loaded."""
    from wordle_tui.analysis.multi_board import review_boards

    yield review_boards(lists, record.guesses, record.answers, cancelled)
