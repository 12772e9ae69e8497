"""What the review screens for one board and for several have in common."""

from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from rich.text import Text

from wordle_tui.analysis.among_friends import describe_rank
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note, sections
from wordle_tui.features.coach.screens.verdict_card import MAX_PAGE_WIDTH, Verdict, VerdictCard
from wordle_tui.play.session import GameSession
from wordle_tui.text.share import score_text, share_text
from wordle_tui.ui.background import copy
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.text import FittedText

if TYPE_CHECKING:
    from wordle_tui.analysis.game_review import GameReview, ReviewedRow

ReviewT = TypeVar("ReviewT", bound="GameReview[ReviewedRow]")

STEP = MenuItem("up,left", "step(-1)", "Row")
SCROLL = MenuItem("pageup", "move(-5)", "Scroll")
WORDS = MenuItem("enter", "words", "Words", "The words left, on or off")
SHARE = MenuItem("ctrl+s", "share", "Share", "Share the review", keywords="copy grid")


class ReviewPage(Page, Generic[ReviewT]):
    """A finished game with one row chosen, under its verdict and beside a card of details.

    A subclass runs the review, passes it to `show_review`, and draws the game and the details.
    """

    DEFAULT_CSS = f"""
    ReviewPage #body {{
        max-width: {MAX_PAGE_WIDTH};
    }}
    """
    BINDINGS = bindings(
        [STEP, SCROLL, WORDS, SHARE], pagedown="move(5)", **{"down,right": "step(1)"}
    )
    WAITING: ClassVar[str]
    """What stands in for the verdict until the review is ready."""
    TERMS: ClassVar[Glossary]

    def __init__(self, session: GameSession, row_index: int | None, look: Look) -> None:
        super().__init__(look, session.variant)
        self._session = session
        self._review: ReviewT | None = None
        self._rank = describe_rank(session.history, session.record)
        # Giving up is reviewed as one more row, which has no guess.
        self._row_count = len(session.record.guesses) + session.record.gave_up
        # Show row 2 until the costliest mistake is known: the opener seldom decides a game.
        self._row_index = min(1, self._row_count - 1) if row_index is None else row_index
        self._row_was_chosen = row_index is not None
        self._show_words = self._share_when_ready = False
        self._share_preview: Text | None = None
        """The share text and how copying it went, while they are in view."""
        self._verdict_card, self._game, self._detail = VerdictCard(), FittedText(), FittedText()

    def show_review(self, review: ReviewT) -> None:
        """Show the finished review, on the row of its lesson unless the player has chosen one."""
        self._review = review
        if review.lesson and not self._row_was_chosen:
            self._row_index = review.lesson.row_index
        if self._share_when_ready:
            self.action_share()
        self.redraw()

    def footer_items(self) -> list[MenuItem]:
        if self._show_words:
            return [STEP, WORDS._replace(label="Close"), SCROLL._replace(action="move(5)")]
        return [STEP, WORDS, SHARE]

    def own_menu_items(self) -> list[MenuItem]:
        return [WORDS, SHARE]

    def glossary(self) -> Glossary:
        if not (review := self._review):
            return self.TERMS
        about = f"{review.headline} {review.cost_breakdown} {review.assumption}"
        return [*self.TERMS, ("This review", about)]

    def title_right(self) -> Text:
        return heading(score_text(self._session.record))

    def _show_verdict(self) -> int:
        """Show the verdict's card unless the window is narrow, and return the lines it takes."""
        self._verdict_card.display = not self.is_narrow
        if self.is_narrow:
            return 0
        if not (review := self._review):
            return self._verdict_card.show(note(self.WAITING, self.look), self.look)
        details = [review.headline, review.cost_breakdown if self.is_tall else "", self._rank]
        verdict = Verdict(review.skill, review.luck, review.verdict, details)
        return self._verdict_card.show(verdict, self.look)

    def _draw_narrow_verdict(self, width: int) -> Text:
        """Draw the least of the verdict, for a window with no room for its card."""
        if not (review := self._review):
            return note(self.WAITING, self.look)
        return Verdict(review.skill, review.luck, review.verdict, ()).draw(self.look, width, 0)

    def action_pick(self, row_index: int) -> None:
        self._row_index = max(0, min(row_index, self._row_count - 1))
        self._row_was_chosen = True
        self._reset_detail()

    def action_step(self, rows: int) -> None:
        """Choose a later row, or an earlier one if `rows` is negative."""
        self.action_pick(self._row_index + rows)

    def action_move(self, step: int) -> None:
        """Scroll the detail card by `step` lines."""
        self._detail.move(step)

    def action_words(self) -> None:
        self._show_words = not self._show_words
        self._reset_detail()

    def action_share(self) -> None:
        def show(report: str) -> None:
            self._share_preview = sections(heading(report), text, note("Esc goes back.", self.look))
            self._detail.scroll_to_top()
            self.redraw()

        self._share_when_ready = not (review := self._review)
        if review:
            squares = self.look.settings.squares
            text = share_text(self._session.record, squares, review.share_figures)
            copy(self, text, show)

    def action_back(self) -> None:
        if self._share_preview:
            self._reset_detail()
        elif self._show_words:
            self.action_words()
        else:
            super().action_back()

    def _reset_detail(self) -> None:
        """Close any share text, and show the details from their top."""
        self._share_preview = None
        self._detail.scroll_to_top()
        self.redraw()
