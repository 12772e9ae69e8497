"""A page on which guesses are typed into a board."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from wordle_tui.drawing.keyboard import Keyboard, keyboard_for
from wordle_tui.drawing.look import Look
from wordle_tui.engine.variant import Variant
from wordle_tui.play.session import BLANK
from wordle_tui.text.phrases import LETTERS_ARE_A_TO_Z
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import ERASE_KEYS, bindings
from wordle_tui.ui.page import Page
from wordle_tui.ui.typing.draft import Draft
from wordle_tui.ui.typing.layout import Layout, fit_layout, min_window_size
from wordle_tui.ui.typing.play_area import BoardState, PlayArea
from wordle_tui.ui.widgets.text import FittedText


class TypingPage(Page):
    """A page that edits the row being typed. Subclasses handle Enter in `action_submit`."""

    BINDINGS = bindings(enter="submit", left="step(-1)", right="step(1)", **ERASE_KEYS)

    def __init__(self, variant: Variant, panel: FittedText, look: Look) -> None:
        super().__init__(look, variant)
        self.area = PlayArea(variant, panel)

    @property
    def min_window_size(self) -> Size:
        return min_window_size(self._variant, self.keyboard)

    @property
    def keyboard(self) -> Keyboard:
        return keyboard_for(self._variant.language, self.look.settings)

    @property
    def board_states(self) -> Sequence[BoardState]:
        """The state of each board."""
        raise NotImplementedError

    @property
    def row(self) -> int:
        """The index of the row being typed."""
        return max(len(state.rows) + len(state.uncoloured) for state in self.board_states)

    @property
    def over(self) -> bool:
        raise NotImplementedError

    def refusal(self, word: str) -> str | None:
        """Return why `word` would be refused, or None if it would be accepted."""
        raise NotImplementedError

    def start_typing(self) -> None:
        """Close anything that should not stay open while a guess is typed."""

    @property
    def game_layout(self) -> Layout:
        return fit_layout(self.variant, self.keyboard, self.look, *self.app.size)

    def body(self) -> Iterable[Widget]:
        yield self.area

    def refusal_warning(self) -> Text:
        """Return what is wrong with a full row, to show before Enter is pressed."""
        return Text.assemble((self.area.refusal, f"bold {self.look.palette.bad}"))

    def handle_typing(self, typed: TypedText) -> bool:
        if self.over:
            return False
        if typed.has_foreign_letters:
            self.area.message.flash(LETTERS_ARE_A_TO_Z)
        elif typed.pasted and typed.letters:
            self.edit(self.area.draft.with_letters(typed.letters))
        elif typed.letters or typed.text in (" ", BLANK):
            self.action_type(typed.letters or BLANK)
        else:
            return False
        return True

    def action_type(self, letter: str) -> None:
        self.edit(self.area.draft.typed(letter))

    def action_erase(self) -> None:
        self.edit(self.area.draft.erased())

    def action_clear(self) -> None:
        self.edit(self.area.draft.with_letters(""))

    def action_step(self, step: int) -> None:
        self.edit(self.area.draft.moved_to(self.area.draft.cursor + step))

    def action_tile(self, row: int, place: int) -> None:
        if row == self.row:
            self.edit(self.area.draft.moved_to(place))

    def action_move(self, step: int) -> None:
        self.area.panel.move(step)

    def edit(self, draft: Draft) -> None:
        """Replace the draft, and warn if it would be refused or was already guessed."""
        if not self.over:
            refusal = self.refusal(draft.letters) if draft.complete else None
            old_refusal = self.area.refusal
            self.area.edit(draft, self.row, refusal)
            self.start_typing()
            if not refusal and any(
                row.guess == draft.letters for state in self.board_states for row in state.rows
            ):
                self.area.message.flash("Already guessed")
            if old_refusal == self.area.refusal:
                self.area.show_draft()
            else:
                self.redraw()
