"""A page of text fields to fill in."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.containers import Vertical
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import note
from wordle_tui.errors import WordleError
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import BACK, ERASE_KEYS, OPEN_MENU, MenuItem, bindings
from wordle_tui.ui.page import Page
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Card, Label

_MAX_LENGTH = 500


class Field(NamedTuple):
    """A form's field. `example` is the placeholder shown while it is empty."""

    label: str
    example: str = ""
    value: str = ""


class Form(Page):
    """A form. Enter on the last field calls `submit`, and any `WordleError` from it is shown.

    Textual's `Input` is not used, since a burst of keys would reach it out of order.
    """

    DEFAULT_CSS = """
    Form {
        align-vertical: middle;
    }
    Form #body {
        max-width: 72;
        height: auto;
        max-height: 100%;
    }
    Form Card {
        height: auto;
        max-height: 100%;
    }
    """
    BINDINGS = bindings(enter="enter", **ERASE_KEYS, **{"tab": "move(1)", "shift+tab": "move(-1)"})

    def __init__(
        self, title: str, instructions: str, fields: Sequence[Field],
        submit: Callable[[list[str]], object], look: Look,
    ) -> None:  # fmt: skip
        super().__init__(look)
        self._heading, self._instructions, self._fields, self._submit = (
            title,
            instructions,
            fields,
            submit,
        )
        self._values, self._error = [field.value for field in fields], ""
        self._picker, self._message = Picker(), Label()

    def body(self) -> Iterable[Widget]:
        yield Vertical(Card(self._message, self._picker), id="body")

    def footer_items(self) -> list[MenuItem]:
        last = self._picker.cursor == len(self._fields) - 1
        return [MenuItem("enter", "enter", "Done" if last else "Next")]

    def fixed_footer_items(self) -> list[MenuItem]:
        """Return the fixed keys, with Ctrl+P for the menu because Tab goes to the next field."""
        return [OPEN_MENU._replace(key="ctrl+p"), BACK]

    def draw(self) -> str:
        count, height = len(self._fields), self.app.size.height
        spaced = height >= 2 * count + 8 or count == 1
        error = Text.assemble((self._error, self.look.palette.bad))
        padded = not spaced and height >= count + 9
        self._message.show((error or Text(self._instructions)) + ("\n" if padded else ""))
        lines = 2 * count + 1 if spaced else count + 1
        self._picker.styles.height = max(1, min(lines, height - 7))
        self._picker.show(count, self._draw_line, spaced=spaced)
        return self._heading

    def _draw_line(self, index: int, width: int) -> Text:
        field, value, look = self._fields[index], self._values[index], self.look
        label = field.label.ljust(max(len(other.label) for other in self._fields) + 2)
        while cell_len(label + value) >= width and value:
            value = value[1:]
        cursor = (" ", "reverse" if index == self._picker.cursor else "")
        if not value and field.example:
            cursor = (field.example[0], cursor[1] or look.palette.muted)
        example = note("" if value else field.example[1:], look)
        return Text.assemble(note(label, look), (value, "bold"), cursor, example)

    def handle_typing(self, typed: TypedText) -> bool:
        self._edit(self._values[self._picker.cursor] + "".join(filter(str.isprintable, typed.text)))
        return True

    def action_erase(self) -> None:
        self._edit(self._values[self._picker.cursor][:-1])

    def action_clear(self) -> None:
        self._edit("")

    def _edit(self, value: str) -> None:
        self._values[self._picker.cursor] = value[:_MAX_LENGTH]
        self.redraw()

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self.redraw()

    def action_pick(self, index: int) -> None:
        self.action_move(index - self._picker.cursor)

    def action_enter(self) -> None:
        if self._picker.cursor < len(self._fields) - 1:
            self.action_move(1)
            return
        try:
            self._submit([value.strip() for value in self._values])
        except WordleError as error:
            self._error = str(error)
            self.redraw()
        else:
            self.dismiss()
