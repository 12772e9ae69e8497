"""A page of text fields to fill in."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input

from wordle_tui.drawing.canvas import click_style
from wordle_tui.drawing.look import Look
from wordle_tui.errors import WordleError
from wordle_tui.text.paths import parse_path
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import BACK, OPEN_MENU, MenuItem, bindings
from wordle_tui.ui.page import Page
from wordle_tui.ui.widgets.text import Card, Label

_MAX_LENGTH = 2000
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# The keys that edit a field, each with its action in Textual's `Input`.
_EDIT_KEYS = {
    "left": "cursor_left", "right": "cursor_right", "home": "home", "end": "end",
    "ctrl+left": "cursor_left_word", "ctrl+right": "cursor_right_word",
    "backspace": "delete_left", "delete": "delete_right",
    "ctrl+w": "delete_left_word", "ctrl+u": "delete_left_all",
}  # fmt: skip


@dataclass(frozen=True)
class Field:
    """A form's text field. `example` is the placeholder shown while it is empty."""

    label: str
    example: str = ""
    value: str = ""

    def parse(self, text: str) -> str:
        """Return the value to submit for the text that was typed."""
        return text.strip()


class PathField(Field):
    """A field for a file that is typed or dragged in. It submits the path with no quoting."""

    def parse(self, text: str) -> str:
        return str(parse_path(text.strip())) if text.strip() else ""


class Form(Page):
    """A form. Enter on the last field calls `submit`, and any `WordleError` from it is shown.

    The form passes each key to the current field itself. In the field's own queue, a burst of keys
    would be overtaken by the Enter that follows it.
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
    Form #fields {
        height: auto;
        padding: 0 2 0 0;
        scrollbar-size-vertical: 1;
    }
    Form.-spaced #fields > HorizontalGroup {
        margin: 1 0;
    }
    Form #fields Label {
        width: auto;
    }
    Form Input, Form Input:focus {
        width: 1fr;
        text-style: bold;
        background-tint: transparent;
    }
    Form #fields Input {
        padding: 0 1;
    }
    Form Input:focus {
        background: $panel;
    }
    Form Input > .input--placeholder {
        color: $text-muted;
        text-style: not bold;
    }
    Form Input > .input--cursor, Form Input > .input--selection {
        color: $foreground;
        background: $surface;
        text-style: reverse;
    }
    """
    AUTO_FOCUS = "Input"
    HAS_TEXT_FIELDS = True
    BINDINGS = bindings(
        enter="enter",
        **{"tab": "move(1)", "shift+tab": "move(-1)"},
        **{key: f"edit({action!r})" for key, action in _EDIT_KEYS.items()},
    )

    def __init__(
        self, title: str, instructions: str, fields: Sequence[Field],
        submit: Callable[[list[str]], object], look: Look,
    ) -> None:  # fmt: skip
        super().__init__(look)
        self._heading, self._instructions = title, instructions
        self._fields, self._submit = fields, submit
        self._current, self._error = 0, ""
        self._message, self._labels = Label(), [Label() for _ in fields]
        self._inputs = [_input_for(field) for field in fields]
        rows = map(HorizontalGroup, self._labels, self._inputs)
        self._rows = VerticalScroll(*rows, id="fields", can_focus=False)

    def body(self) -> Iterable[Widget]:
        yield Vertical(Card(self._message, self._rows), id="body")

    def footer_items(self) -> list[MenuItem]:
        return [MenuItem("enter", "enter", "Done" if self._is_on_last_field else "Next")]

    def fixed_footer_items(self) -> list[MenuItem]:
        """Return the fixed keys, with Ctrl+P for the menu because Tab goes to the next field."""
        return [OPEN_MENU._replace(key="ctrl+p"), BACK]

    def draw(self) -> str:
        count, height = len(self._fields), self.app.size.height
        spaced = height >= 2 * count + 8 or count == 1
        padded = not spaced and height >= count + 9
        self.set_class(spaced, "-spaced")
        error = Text.assemble((self._error, self.look.palette.bad))
        self._message.show((error or Text(self._instructions)) + ("\n" if padded else ""))
        self._rows.styles.height = max(1, min(2 * count + 1 if spaced else count + 1, height - 7))
        width = max(cell_len(field.label) for field in self._fields) + 1
        for index, (field, label) in enumerate(zip(self._fields, self._labels, strict=True)):
            marker, style = (
                ("▸", "bold") if index == self._current else (" ", self.look.palette.muted)
            )
            text = Text(f"{marker} {field.label.ljust(width)}", style)
            text.stylize(click_style(f"pick({index})"))
            label.show(text)
        return self._heading

    def watch_focused(self, widget: Widget | None) -> None:
        if isinstance(widget, Input):
            self._current = self._inputs.index(widget)
            self.redraw()

    def handle_typing(self, typed: TypedText) -> bool:
        field = self._inputs[self._current]
        field.delete_selection()
        room = max(0, _MAX_LENGTH - len(field.value))
        field.insert_text_at_cursor(_CONTROL_CHARACTERS.sub("", typed.text)[:room])
        return True

    async def action_edit(self, action: str) -> None:
        await self._inputs[self._current].run_action(action)

    def action_move(self, step: int) -> None:
        self.action_pick(max(0, min(len(self._fields) - 1, self._current + step)))

    def action_pick(self, index: int) -> None:
        self.set_focus(self._inputs[index], scroll_visible=False)
        self._rows.scroll_to_widget(self._inputs[index], animate=False)

    def action_enter(self) -> None:
        if not self._is_on_last_field:
            self.action_move(1)
            return
        typed = zip(self._fields, self._inputs, strict=True)
        try:
            self._submit([field.parse(widget.value) for field, widget in typed])
        except WordleError as error:
            self._error = str(error)
            self.redraw()
        else:
            self.dismiss()

    @property
    def _is_on_last_field(self) -> bool:
        return self._current == len(self._fields) - 1


def _input_for(field: Field) -> Input:
    widget = Input(field.value, field.example, select_on_focus=False, compact=True)
    widget.cursor_blink = False
    return widget
