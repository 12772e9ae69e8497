"""The settings, each applied and saved as it changes."""

from collections.abc import Iterable

from rich.text import Text
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Static

from wordle_tui.drawing.charts import lines
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import SMALL, TINY
from wordle_tui.engine.feedback import key_marks, row_for
from wordle_tui.play.history import History
from wordle_tui.play.settings import CHOICES
from wordle_tui.ui import messages
from wordle_tui.ui.commands import Command, bindings
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.keyboard import Keyboard, Keys
from wordle_tui.ui.widgets.picker import Picker

_NOTES = {
    "difficulty": "For games that have no guess yet.",
    "theme": "Also sets your shared grid's squares.",
    "high-contrast": "Orange and blue for green and yellow.",
    "symbols": "[A] in place, (A) elsewhere, -A- absent",
    "large-letters": "Letters fill their tiles if there is room.",
    "animations": "Tiles turn, shake and hop.",
    "keyboard": "The layout of the keys on the screen.",
}
_KEYS = list(CHOICES)
_SAMPLE = row_for("crane", "cater")
CHANGE = Command("left", "change(-1)", "Change")


class SettingsScreen(Page):
    BINDINGS = bindings([CHANGE], right="change(1)", enter="change(1)", space="change(1)")

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look)
        self._history = history
        self._picker, self._note, self._keyboard = Picker(), Static(), Keyboard()
        self._picker.styles.height = len(_KEYS)

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._picker, self._note, self._keyboard, classes="column")

    def footer(self) -> list[Command]:
        return [CHANGE, Command("up", "move(1)", "Choose")]

    def draw(self) -> str:
        roomy, width = self.app.size.height >= 22, min(self.app.size.width, 52)
        fault = self._history.fault
        note = Text(
            f"Not saving: {fault.cause}" if fault else _NOTES[_KEYS[self._picker.cursor]], "dim"
        )
        sample = Text(" ").join(self.look.tile(*tile) for tile in _SAMPLE.tiles())
        for text in (note, sample):
            text.align("center", width)
        self._picker.styles.margin = (1 if roomy else 0, 0, 0, 0)
        self._picker.show(len(_KEYS), self._line)
        self._note.update(lines("", note, "", sample, ""))
        self._keyboard.keys = Keys(key_marks([_SAMPLE]), self.look, SMALL if roomy else TINY, width)
        return "Settings"

    def _line(self, index: int) -> Text:
        key = _KEYS[index]
        value = f"‹ {self._history.settings.text(key):^8} ›"
        width = min(self.app.size.width, 52) - len(value) - 4
        return Text(f" {key.replace('-', ' ').capitalize():{max(0, width)}}{value}")

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self.redraw()

    def action_pick(self, index: int) -> None:
        self._picker.cursor = index
        self.action_change(1)

    def action_change(self, step: int) -> None:
        key, history = _KEYS[self._picker.cursor], self._history
        choices = list(CHOICES[key])
        chosen = choices[(choices.index(history.settings.text(key)) + step) % len(choices)]
        history.change_setting(key, chosen)
        self.app.post_message(messages.SettingsChanged())
        self.redraw()
