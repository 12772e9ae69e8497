"""A page on which guesses are typed into a board."""

from collections.abc import Iterable, Sequence
from functools import reduce

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from wordle_tui.drawing.keyboard import Keyboard, keyboard_for
from wordle_tui.drawing.look import Look
from wordle_tui.engine.variant import Variant
from wordle_tui.play.session import BLANK
from wordle_tui.text.phrases import foreign_letter_advice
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
        # The last key and the draft before it, since an accent that follows may change its letter.
        self._last_key: tuple[str, Draft] | None = None

    @property
    def min_window_size(self) -> Size:
        return min_window_size(self.variant, self.keyboard)

    @property
    def keyboard(self) -> Keyboard:
        return keyboard_for(self.variant.language, self.look.settings)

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
        draft, alphabet = self.area.draft, self.variant.alphabet
        # An empty draft has been played or cleared since.
        if typed.is_accent and self._last_key and draft.letters:
            key, draft = self._last_key
            typed = TypedText(key + typed.text)
        letters = BLANK if typed.text in (" ", BLANK) else typed.letters(alphabet)
        if advice := foreign_letter_advice(typed.text, alphabet):
            self.area.message.flash(advice)
        elif not letters:
            return False
        elif typed.pasted and letters != BLANK:
            self.edit(draft.with_letters(letters))
        else:
            self.edit(reduce(Draft.typed, letters, draft))
            self._last_key = typed.text, draft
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
        self._last_key = None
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
