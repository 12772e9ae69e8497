"""The review screen for a game of several boards."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual.containers import Container, Vertical
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import centred, heading, note, sections
from wordle_tui.drawing.tiles import DENSE, NARROW, TINY, TileSize, sizes_for
from wordle_tui.engine.record import GameRecord
from wordle_tui.features.coach import boards_cards as cards
from wordle_tui.features.coach.review_cards import verdict_card, verdict_height
from wordle_tui.features.coach.screens.review import PAGE, ROW, SHARE, WORDS
from wordle_tui.play.session import GameSession
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.text.share import score_text, share_text
from wordle_tui.ui.background import copy, run_in_background
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.text import Card, FittedText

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
_MAX_WIDTH = 150
# The columns and lines that the game card adds around the boards.
_CARD_MARGINS, _CARD_EDGE = 5, 1
# The room that the detail card, which explains the chosen row, needs beside or below the boards.
_DETAIL_WIDTH, _DETAIL_LINES, _TALL_DETAIL_LINES = 52, 5, 10


class BoardsReviewScreen(Page):
    """A verdict on a game of several boards, the boards themselves, and a card for each row."""

    DEFAULT_CSS = f"""
    BoardsReviewScreen #body {{
        max-width: {_MAX_WIDTH};
    }}
    BoardsReviewScreen .-beside {{
        layout: horizontal;
    }}
    """
    BINDINGS = bindings([ROW, PAGE, WORDS, SHARE], pagedown="move(5)", **{"down,right": "step(1)"})

    def __init__(self, session: GameSession, look: Look) -> None:
        super().__init__(look, session.variant)
        self._session, self._boards = session, session.record.boards
        # Giving up is reviewed as one more row, which has no guess.
        self._row_count = len(session.record.guesses) + session.record.gave_up
        self._row, self._row_was_chosen = min(1, self._row_count - 1), False
        self._review: BoardsReview | None = None
        self._show_words = self._share_when_ready = False
        self._share_preview = Text()
        self._verdict, self._game, self._detail = FittedText(), FittedText(), FittedText()
        self._verdict_card, self._game_card = Card(self._verdict), Card(self._game)
        self._cards = Container(self._game_card, Card(self._detail))

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._verdict_card, self._cards, id="body")

    def on_mount(self) -> None:
        lists = shipped_lists(self.variant, self.look.settings.advice)
        work = partial(_run_review, lists, self._session.record)
        run_in_background(self, "review", work, self._show_review)

    def _show_review(self, review: "BoardsReview") -> None:
        self._review = review
        if review.lesson and not self._row_was_chosen:
            self._row = review.lesson.row
        if self._share_when_ready:
            self.action_share()
        self.redraw()

    def footer_items(self) -> list[MenuItem]:
        if self._show_words:
            return [ROW, WORDS._replace(label="Close"), PAGE._replace(action="move(5)")]
        return [ROW, WORDS, SHARE]

    def own_menu_items(self) -> list[MenuItem]:
        return [WORDS, SHARE]

    def glossary(self) -> Glossary:
        return [*_GLOSSARY, *([("This review", self._review.assumption)] if self._review else [])]

    def title_right(self) -> Text:
        return heading(score_text(self._session.record))

    def draw(self) -> str:
        width, height = self.app.size
        lines = height - 2 - self.is_tall
        self._verdict_card.display = not self.is_narrow
        if not self.is_narrow:
            verdict_lines = verdict_height(*self._verdict_text(), width, height)
            self._verdict_card.styles.height = verdict_lines
            lines -= verdict_lines
        self._draw_game(min(width, _MAX_WIDTH), lines)
        self._verdict.show(self._draw_verdict)
        self._detail.show(self._draw_detail)
        return f"Review · {self._session.name}"

    def _draw_game(self, width: int, lines: int) -> None:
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
            self._boards, self._row_count, self._review, self._row, size, self.look
        )
        self._game.show(lambda width, _: centred(game, width))

    def _layout(self, width: int, lines: int) -> tuple[TileSize, bool] | None:
        """Return the largest tiles that fit, and whether the detail card goes beside them."""
        detail_lines = _TALL_DETAIL_LINES if lines >= 3 * _TALL_DETAIL_LINES else _DETAIL_LINES
        roomy = (size for size in sizes_for(self.look, slim=True) if size is not TINY)
        for size in (*roomy, NARROW, DENSE):
            columns, game_lines = cards.game_size(self._boards, self._row_count, size)
            spare_columns = width - 1 - columns - _CARD_MARGINS
            spare_lines = lines - game_lines - _CARD_EDGE
            if spare_columns >= _DETAIL_WIDTH and spare_lines >= 0:
                return size, True
            if spare_columns >= 0 and spare_lines >= detail_lines:
                return size, False
        return None

    def _verdict_text(self) -> tuple[str, str]:
        """Return the verdict's first sentence, and the others with a line each."""
        if not (review := self._review):
            return "", ""
        return review.headline, f"{review.cost_breakdown}\n{review.skill_meaning}"

    def _draw_verdict(self, width: int, height: int) -> Text:
        if not (review := self._review):
            return note("Working out what strong play would have done...", self.look)
        sentences = self._verdict_text()
        return verdict_card(review.skill, review.luck, *sentences, self.look, width, height)

    def _draw_detail(self, width: int, height: int) -> Text:
        if not (review := self._review):
            return note("Working...", self.look)
        if self._share_preview:
            return self._share_preview
        if self._show_words:
            return cards.words_card(review, self._row, self.look)
        parts = [cards.row_paragraph(review, self._row, self.look)]
        # Once the player picks another row, the lesson makes way for it.
        if not self._row_was_chosen or (review.lesson and review.lesson.row == self._row):
            position = 1 if self._row_was_chosen else 0
            parts.insert(position, cards.lesson_card(review, self.look))
        if self.is_narrow and not self._row_was_chosen:
            parts.insert(0, self._draw_verdict(width, 0))
        return cards.row_card(parts, review, self._row, self.look, width, height)

    def action_pick(self, row: int) -> None:
        self._row, self._row_was_chosen = max(0, min(row, self._row_count - 1)), True
        self._share_preview = Text()
        self._detail.scroll_to_top()
        self.redraw()

    def action_step(self, rows: int) -> None:
        """Choose a later row, or an earlier one if `rows` is negative."""
        self.action_pick(self._row + rows)

    def action_move(self, step: int) -> None:
        """Scroll the detail card by `step` lines."""
        self._detail.move(step)

    def action_words(self) -> None:
        self._show_words, self._share_preview = not self._show_words, Text()
        self._detail.scroll_to_top()
        self.redraw()

    def action_share(self) -> None:
        def show(report: str) -> None:
            self._share_preview = sections(heading(report), text, note("Esc goes back.", self.look))
            self._detail.scroll_to_top()
            self.redraw()

        self._share_when_ready = not self._review
        if self._review:
            text = share_text(
                self._session.record, self.look.settings.squares, self._review.share_figures
            )
            copy(self, text, show)

    def action_back(self) -> None:
        if self._share_preview:
            self._share_preview = Text()
            self.redraw()
        elif self._show_words:
            self.action_words()
        else:
            super().action_back()


def _run_review(
    lists: WordLists, record: GameRecord, cancelled: Cancelled
) -> Iterator["BoardsReview"]:
    """Yield the review. This runs in a worker thread, which is where NumPy is first loaded."""
    from wordle_tui.analysis.multi_board import review_boards

    yield review_boards(lists, record.guesses, record.answers, cancelled)
