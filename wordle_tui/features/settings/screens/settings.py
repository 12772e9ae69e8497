"""The settings screen."""

from collections.abc import Iterable
from typing import Self

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.drawing.keyboard import draw_keyboard, keyboard_for
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import centred, heading, note, sections
from wordle_tui.drawing.tiles import MEDIUM, SMALL, largest_fitting, tile_rows
from wordle_tui.engine.feedback import key_marks, row_for
from wordle_tui.play.history import History
from wordle_tui.play.settings import CHOICES
from wordle_tui.ui import messages
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Card, FittedText, Label

_NOTES = {
    "difficulty": "On hard you must use each green and yellow, and on ultra every clue.",
    "theme": "Also sets your shared grid's squares.",
    "high-contrast": "Orange and blue for green and yellow.",
    "symbols": "[A] in place, (A) elsewhere, -A- absent",
    "large-letters": "Letters that fill their tiles. Turn them off if your font spoils them.",
    "animations": "Tiles pop, turn, shake and hop.",
    "keyboard": "The layout of the keys on the screen.",
    "advice": "Whether hints and reviews keep to words that people know.",
}
_KEYS = list(CHOICES)
_SAMPLE = [row_for(guess, "cater") for guess in ("slant", "crane", "cater")]
CHANGE = MenuItem("left", "change(-1)", "Change")


class SettingsScreen(Page):
    """The settings and a preview. Each change is applied and saved at once."""

    DEFAULT_CSS = """
    SettingsScreen {
        align-vertical: middle;
    }
    SettingsScreen #body {
        max-width: 116;
        max-height: 30;
    }
    SettingsScreen #choices {
        max-width: 50;
    }
    SettingsScreen.-narrow #choices {
        max-width: 100%;
    }
    SettingsScreen #preview {
        min-width: 43;
    }
    SettingsScreen #note {
        height: 3;
    }
    """
    BINDINGS = bindings([CHANGE], **{"right,enter,space": "change(1)"})

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look)
        self._history = history
        self._picker, self._note, self._sample = Picker(), Label(id="note"), FittedText()
        self._preview = Card(self._sample, id="preview")

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.look)

    def body(self) -> Iterable[Widget]:
        yield Horizontal(Card(self._picker, self._note, id="choices"), self._preview, id="body")

    def footer_items(self) -> list[MenuItem]:
        return [CHANGE, MenuItem("up", "move(1)", "Choose")]

    def glossary(self) -> Glossary:
        return [(_display_name(key), _NOTES[key]) for key in _KEYS]

    def draw(self) -> str:
        error, message = self._history.store.error, _NOTES[_KEYS[self._picker.cursor]]
        sample = self.look.spaced(_SAMPLE[1].tiles()) if self.is_narrow else None
        message = f"Not saving: {error.cause}" if error else message
        self._note.show(sections(sample, note(message, self.look), spaced=False))
        self._picker.show(
            len(_KEYS), self._draw_line, spaced=self.app.size.height >= 2 * len(_KEYS) + 7
        )
        self._preview.display = not self.is_narrow
        self._sample.show(self._draw_sample)
        return "Settings"

    def _draw_line(self, index: int, width: int) -> Text:
        key, look = _KEYS[index], self.look
        value = heading(f"{self._history.settings.text(key):^10}")
        return Text.assemble(
            _display_name(key).ljust(width - 12), note("‹", look), value, note("›", look)
        )

    def _draw_sample(self, width: int, height: int) -> Text:
        look, layout = self.look, keyboard_for(self.variant.alphabet, self.look.settings)
        keys = MEDIUM if layout.width(MEDIUM) <= width else SMALL
        keyboard = draw_keyboard(layout, [key_marks(_SAMPLE)], keys, look, look.palette.surface)
        tiles = largest_fitting(look, len(_SAMPLE[0].guess), 3, width, height - keyboard.lines - 2)
        board = tile_rows([row.tiles() for row in _SAMPLE], tiles, look)
        return centred(sections(centred(board, keyboard.width), keyboard.text()), width, height)

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self.redraw()

    def action_pick(self, index: int) -> None:
        self._picker.pick(index)
        self.action_change(1)

    def action_change(self, step: int) -> None:
        """Cycle the chosen setting through its values by `step`."""
        key, history = _KEYS[self._picker.cursor], self._history
        choices = list(CHOICES[key])
        chosen = choices[(choices.index(history.settings.text(key)) + step) % len(choices)]
        history.preferences.change(key, chosen)
        self.app.post_message(messages.SettingsChanged())
        self.redraw()


def _display_name(key: str) -> str:
    return key.replace("-", " ").capitalize()
