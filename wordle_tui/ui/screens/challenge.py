"""Makes a code from a word, and plays a friend's code."""

from collections.abc import Iterable

from rich.text import Text
from textual import events
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Static

from wordle_tui.drawing.charts import lines
from wordle_tui.drawing.look import Look
from wordle_tui.engine.codes import code_for, word_for
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError, printable
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.play import Play
from wordle_tui.text.share import code_in
from wordle_tui.ui import background, messages
from wordle_tui.ui.commands import ERASING, Command, bindings
from wordle_tui.ui.screens.page import Page, typed_letters
from wordle_tui.ui.widgets.entry_box import EntryBox

GO = Command("enter", "go", "Go")
SWITCH = Command("up,down", "switch", "Other box")


class ChallengeScreen(Page):
    BINDINGS = bindings([SWITCH, GO], **ERASING)

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look)
        self._history = history
        self._code = EntryBox(
            "Play a friend's code", "Type it, or paste their result", 32, "box(0)"
        )
        self._word = EntryBox("Set your own word", "Any five-letter word", CLASSIC.length, "box(1)")
        self._box, self._outcome = self._code, Static()
        self._told = Text("Enter plays the code, or makes one from your word and copies it.", "dim")

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._code, self._word, self._outcome, id="form", classes="column")

    def footer(self) -> list[Command]:
        return [GO, SWITCH]

    def draw(self) -> str:
        for box in (self._code, self._word):
            box.show(active=box is self._box)
        self._outcome.update(lines("", self._told))
        return "Challenge"

    def take_typing(self, event: events.Event) -> bool:
        if isinstance(event, events.Paste) and self._box is self._code:
            try:
                self._edit(code_in(event.text))
            except BadInputError as error:
                self._told = Text(str(error), "bold")
                self._edit(printable(" ".join(event.text.split())))
        elif isinstance(event, events.Paste):
            self._edit(typed_letters(event))
        elif isinstance(event, events.Key) and event.is_printable and event.character:
            self._edit(self._box.value + event.character.upper())
        else:
            return False
        return True

    def action_erase(self) -> None:
        self._edit(self._box.value[:-1])

    def action_clear(self) -> None:
        self._edit("")

    def _edit(self, value: str) -> None:
        self._box.value = value[: self._box.most]
        self.redraw()

    def action_box(self, index: int) -> None:
        self._box = (self._code, self._word)[index]
        self.redraw()

    def action_switch(self) -> None:
        self.action_box(self._box is self._code)

    def action_move(self, step: int) -> None:
        self.action_box(step > 0)

    def action_go(self) -> None:
        try:
            # No code has five letters, so a word will do in either box.
            if self._box is self._word or CLASSIC.is_word(self._box.value):
                self._set_challenge(code_for(puzzles.challenge_word(self._box.value)))
            else:
                answer = word_for(code_in(self._code.value))
                self._code.value = ""
                play = Play(self._history, puzzles.challenge(self._history, answer))
                self.app.post_message(messages.ShowGame(play))
        except BadInputError as error:
            self._told = Text(str(error), "bold")
        self.redraw()

    def _set_challenge(self, code: str) -> None:
        invitation = f"wordle play {code}"

        def tell(report: str) -> None:
            badge = (f" {code} ", self.look.style(self.look.palette.green))
            sent = Text.assemble("Your friend runs ", (invitation, "bold"))
            self._told = lines(Text.assemble("Your code is ", badge), sent, "", report)
            self.redraw()

        self._box.value = ""
        background.copy(self, invitation, tell)
