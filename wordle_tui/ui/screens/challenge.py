"""Makes a code from a word, and plays a friend's code."""

from collections.abc import Iterable

from rich.text import Text
from textual import events
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Input, Static

from wordle_tui.engine.codes import code_for, code_in, word_for
from wordle_tui.errors import BadInputError, printable
from wordle_tui.lexicon import WORD_LENGTH
from wordle_tui.play import puzzles
from wordle_tui.textfile import MAX_LINE
from wordle_tui.ui import background
from wordle_tui.ui.commands import BACK, Command, bindings
from wordle_tui.ui.drawing.charts import lines
from wordle_tui.ui.screens.page import Page

SWITCH = Command("tab,shift+tab,up,down", "switch", "Other box")
GO = Command("enter", "go", "Go")


class ChallengeScreen(Page):
    BINDINGS = bindings([SWITCH, GO])

    def __init__(self) -> None:
        super().__init__()
        self._code = Input(placeholder="Their code, or paste their result", max_length=40)
        self._word = Input(placeholder="Any five-letter word", max_length=WORD_LENGTH)
        self._code.border_title, self._word.border_title = "Play a friend's", "Set one of your own"
        self._outcome = Static()
        self._told = Text("Enter plays the code, or makes one from your word and copies it.", "dim")

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._code, self._word, self._outcome, id="form", classes="column")

    def on_mount(self) -> None:
        self.set_focus(self._code)

    def footer(self) -> list[Command]:
        return [GO, SWITCH]

    def fixed_footer(self) -> list[Command]:
        return [BACK]

    def draw(self) -> str:
        self._outcome.update(lines("", self._told))
        return "Challenge"

    def take_typing(self, event: events.Event) -> bool:
        box = self._word if self.focused is self._word else self._code
        if isinstance(event, events.Paste):
            # The code may be on any line of a message, and an input would keep only the first.
            box.value = printable(code_in(event.text[:MAX_LINE]))[: box.max_length]
            box.cursor_position = len(box.value)
        elif isinstance(event, events.Key) and event.is_printable and event.character:
            box.replace(event.character, *box.selection)
        else:
            return False
        return True

    def action_switch(self) -> None:
        self.set_focus(self._code if self.focused is self._word else self._word)

    async def action_go(self) -> None:
        try:
            if self.focused is self._word:
                self._set_challenge(code_for(puzzles.challenge_word(self._word.value)))
            else:
                answer = word_for(self._code.value)
                await self.app.show_game(puzzles.challenge(self.app.history, answer))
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

        self._word.value = ""
        background.copy(self, invitation, tell)
