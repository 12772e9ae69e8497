"""A page on which guesses are typed into a board."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.engine.variant import Variant
from wordle_tui.play.play import BLANK
from wordle_tui.text.phrases import LETTERS_ARE_A_TO_Z
from wordle_tui.ui.commands import ERASING, bindings
from wordle_tui.ui.keys import Typed
from wordle_tui.ui.screens.game.draft import Draft
from wordle_tui.ui.screens.game.layout import Layout, fit, least_room
from wordle_tui.ui.screens.game.play_area import PlayArea, Played
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.sheet import Sheet


class TypingPage(Page):
    """It keeps the row being typed. What Enter does with it is left to `action_submit`."""

    BINDINGS = bindings(enter="submit", left="step(-1)", right="step(1)", **ERASING)

    def __init__(self, variant: Variant, panel: Sheet, look: Look) -> None:
        super().__init__(look, variant)
        self.area = PlayArea(variant, panel)

    @property
    def least_room(self) -> Size:
        return least_room(self._variant)

    @property
    def played(self) -> Sequence[Played]:
        """One for each board."""
        raise NotImplementedError

    @property
    def row(self) -> int:
        """The one being typed."""
        return max(len(each.rows) + len(each.uncoloured) for each in self.played)

    @property
    def over(self) -> bool:
        raise NotImplementedError

    def refusal(self, word: str) -> str | None:
        """Why `word` would be refused, if it would."""
        raise NotImplementedError

    def start_typing(self) -> None:
        """Put away whatever should not stay open while a guess is typed."""

    @property
    def places(self) -> Layout:
        return fit(self.variant, self.look, *self.app.size)

    def body(self) -> Iterable[Widget]:
        yield self.area

    def warning(self) -> Text:
        """What is wrong with a full row, before Enter is pressed."""
        return Text.assemble((self.area.refusal, f"bold {self.look.palette.bad}"))

    def take_typing(self, typed: Typed) -> bool:
        if self.over:
            return False
        if typed.foreign:
            self.area.message.flash(LETTERS_ARE_A_TO_Z)
        elif typed.pasted and typed.letters:
            self.edit(self.area.draft.holding(typed.letters))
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
        self.edit(self.area.draft.holding(""))

    def action_step(self, places: int) -> None:
        self.edit(self.area.draft.moved_to(self.area.draft.cursor + places))

    def action_tile(self, row: int, place: int) -> None:
        if row == self.row:
            self.edit(self.area.draft.moved_to(place))

    def action_move(self, step: int) -> None:
        self.area.panel.move(step)

    def edit(self, draft: Draft) -> None:
        if not self.over:
            refusal = self.refusal(draft.letters) if draft.complete else None
            warned = self.area.refusal
            self.area.edit(draft, self.row, refusal)
            self.start_typing()
            if not refusal and any(r.guess == draft.letters for b in self.played for r in b.rows):
                self.area.message.flash("Already guessed")
            if warned == self.area.refusal:
                self.area.show_draft()
            else:
                self.redraw()
