"""A question, a notice or the menu, over the page beneath."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from wordle_tui.drawing.tiles import on_click
from wordle_tui.ui.commands import bindings
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.sheet import Label

T = TypeVar("T")


class Choice(NamedTuple, Generic[T]):
    text: str
    value: T
    note: str = ""


class Dialog(ModalScreen[T | None], inherit_bindings=False):
    """Its result is the value chosen, or None for Esc.

    With no choices only Esc closes it, so that a word typed by habit can't sweep it away.
    """

    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        background: $background 60%;
    }
    Dialog #box {
        width: 44;
        max-width: 100%;
        height: auto;
        max-height: 100%;
        padding: 0 1;
        border: round $text-muted;
        border-title-style: bold;
        border-title-color: $foreground;
        background: $background;
        overflow-y: auto;
    }
    """
    AUTO_FOCUS = ""
    BINDINGS = bindings(
        escape="back", enter="choose", space="choose", up="move(-1)", down="move(1)", tab="move(1)"
    ) + bindings(**{"shift+tab": "move(-1)"})

    def __init__(
        self, heading: str, text: str, choices: Sequence[Choice[T]] = (), *, start_at: int = 0
    ) -> None:
        super().__init__()
        self._heading, self._text, self._choices = heading, text, choices
        self._picker = Picker()
        self._picker.cursor = start_at
        self._picker.show(len(choices), self._line)

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="box") as box:
            box.border_title = self._heading
            box.border_subtitle = "Enter chooses, Esc goes back" if self._choices else None
            if self._choices:
                if self._text:
                    yield Label(Text(f"{self._text}\n"))
                yield self._picker
                self.on_resize()
            else:
                close = Text(" Esc  Close ", on_click("back"), justify="center")
                close.stylize("reverse")
                yield Label(Text.assemble(f"{self._text}\n\n", close))

    def on_resize(self) -> None:
        self._picker.styles.height = max(1, min(len(self._choices), self.app.size.height - 2))

    def action_move(self, step: int) -> None:
        if self._choices:
            self._picker.move(
                (self._picker.cursor + step) % len(self._choices) - self._picker.cursor
            )
        else:
            self.query_one("#box").scroll_relative(y=step, animate=False)

    def action_choose(self) -> None:
        if self._choices:
            self.action_pick(self._picker.cursor)

    def action_pick(self, index: int) -> None:
        self.dismiss(self._choices[index].value)

    def action_back(self) -> None:
        self.dismiss(None)

    def _line(self, index: int) -> Text:
        choice = self._choices[index]
        room = self._picker.scrollable_content_region.width - 3 - len(choice.text)
        return Text(f" {choice.text}{choice.note:>{max(0, room)}}")
