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
from wordle_tui.engine.variant import Variant
from wordle_tui.play.history import History
from wordle_tui.play.languages import language_in_use
from wordle_tui.play.settings import CHOICES, KEYS, LANGUAGE, NAME
from wordle_tui.text.names import bidi_safe
from wordle_tui.text.phrases import DIFFICULTY_RULES
from wordle_tui.ui import menu_items, messages
from wordle_tui.ui.form import Field, Form
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Card, FittedText, Label

_NOTES = {
    LANGUAGE: "The language of the words. Each has its own streak.",
    "difficulty": DIFFICULTY_RULES,
    "theme": "Also sets your shared grid's squares.",
    "high-contrast": "For colour blindness: orange and blue in place of green and yellow.",
    "symbols": "[A] in place, (A) elsewhere, -A- absent",
    "large-letters": "Letters fill their tiles in a window of about 100x30 or more. "
    "Turn this off if your font spoils them.",
    "animations": "Tiles pop, turn, shake and hop.",
    "keyboard": "The layout of the keys on the screen.",
    "advice": "Whether hints and reviews suggest only common words, or any word.",
    NAME: "Your name in the league's tables.",
}
# The settings that another screen asks for. The arrows step through the values of the rest.
_ASKED_FOR = (NAME, LANGUAGE)
_VALUE_WIDTH = 10
_SAMPLE = [row_for(guess, "cater") for guess in ("slant", "crane", "cater")]
CHANGE = MenuItem("left", "change(-1)", "Change")
EDIT = MenuItem("enter", "change(1)", "Edit")
CHOOSE = MenuItem("up", "move(1)", "Choose")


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
        min-height: 3;
    }
    """
    BINDINGS = bindings([CHANGE], **{"right,enter,space": "change(1)"})

    def __init__(self, history: History, variant: Variant, look: Look) -> None:
        super().__init__(look, variant)
        self._history = history
        self._picker, self._note, self._sample = Picker(), Label(id="note"), FittedText()
        self._preview = Card(self._sample, id="preview")

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.variant, current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self.variant.language == current.variant.language

    @property
    def _key(self) -> str:
        """The key of the setting under the cursor."""
        return KEYS[self._picker.cursor]

    def body(self) -> Iterable[Widget]:
        yield Horizontal(Card(self._picker, self._note, id="choices"), self._preview, id="body")

    def footer_items(self) -> list[MenuItem]:
        return [EDIT if self._key in _ASKED_FOR else CHANGE, CHOOSE]

    def glossary(self) -> Glossary:
        return [(_display_name(key), _NOTES[key]) for key in KEYS]

    def draw(self) -> str:
        error = self._history.store.error
        message = f"Not saving: {error.cause}" if error else _NOTES[self._key]
        sample = self.look.spaced(_SAMPLE[1].tiles()) if self.is_narrow else None
        self._note.show(sections(sample, note(message, self.look), spaced=False))
        self._picker.show(
            len(KEYS), self._draw_line, spaced=self.app.size.height >= 2 * len(KEYS) + 7
        )
        self._preview.display = not self.is_narrow
        self._sample.show(self._draw_sample)
        return "Settings"

    def _draw_line(self, index: int, width: int) -> Text:
        key, look = KEYS[index], self.look
        label, text = _display_name(key), self._text(key)
        value = heading(bidi_safe(text))
        value.align("center", max(_VALUE_WIDTH, min(value.cell_len, width - len(label) - 3)))
        left, right = "  " if key in _ASKED_FOR else "‹›"
        label = label.ljust(width - value.cell_len - 2)
        return Text.assemble(label, note(left, look), value, note(right, look))

    def _text(self, key: str) -> str:
        """Return a setting's value as this screen shows it."""
        if key == LANGUAGE:
            return language_in_use(self._history).name
        if key == "keyboard":
            return self._history.settings.keyboard_for(self.variant.language)
        return self._history.settings.text(key)

    def _draw_sample(self, width: int, height: int) -> Text:
        look, layout = self.look, keyboard_for(self.variant.language, self.look.settings)
        keys = MEDIUM if layout.width(MEDIUM) <= width else SMALL
        keyboard = draw_keyboard(layout, [key_marks(_SAMPLE)], keys, look, look.palette.surface)
        tiles = largest_fitting(look, len(_SAMPLE[0].guess), 3, width, height - keyboard.lines - 2)
        board = tile_rows([row.tiles() for row in _SAMPLE], tiles, look)
        return centred(sections(centred(board, keyboard.width), keyboard.text()), width, height)

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self.redraw()

    async def action_pick(self, index: int) -> None:
        self._picker.pick(index)
        await self.action_change(1)

    async def action_change(self, step: int) -> None:
        """Cycle the chosen setting through its values by `step`, or ask for a name or language."""
        key, current = self._key, self._text(self._key)
        if key == LANGUAGE:
            self.app.post_message(messages.OpenScreen(menu_items.LANGUAGE))
        elif key == NAME:
            fields = [Field("Name", value=current)]
            await self.app.push_screen(
                Form("Your name", _NOTES[key], fields, lambda v: self._save(key, *v), self.look)
            )
        else:
            choices = list(CHOICES[key])
            self._save(key, choices[(choices.index(current) + step) % len(choices)])

    def _save(self, key: str, text: str) -> None:
        self._history.preferences.change(key, text)
        self.app.post_message(messages.SettingsChanged())
        self.redraw()


def _display_name(key: str) -> str:
    return "Advice words" if key == "advice" else key.replace("-", " ").capitalize()
