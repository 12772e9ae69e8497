"""A modal question or notice."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.events import Click
from textual.screen import ModalScreen

from wordle_tui.drawing.canvas import click_style
from wordle_tui.ui.keys import TypingTarget
from wordle_tui.ui.menu_items import bindings
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Label

T = TypeVar("T")

CHOOSING_KEYS = "Enter chooses, Esc goes back"


class Option(NamedTuple, Generic[T]):
    """One choice in a dialog. Its `note` is shown dimmed at the right."""

    text: str
    value: T
    note: str = ""


class Popup(TypingTarget, ModalScreen[T | None], inherit_bindings=False):
    """A modal box of choices. Its result is the choice, or None for Esc or a click outside."""

    DEFAULT_CSS = """
    Popup {
        align: center middle;
        background: $veil;
    }
    Popup #box {
        width: 46;
        max-width: 100%;
        max-height: 100%;
        padding: 0 0 0 1;
        border: round $scrollbar;
        border-subtitle-color: $text-muted;
        border-title-style: bold;
        border-title-color: $foreground;
        background: $surface;
        overflow-y: auto;
        scrollbar-size-vertical: 1;
    }
    """
    AUTO_FOCUS = ""
    BINDINGS = bindings(
        escape="back",
        pageup="jump(-10)",
        pagedown="jump(10)",
        **{"enter,space": "choose", "up,shift+tab": "move(-1)", "down,tab": "move(1)"},
    )

    def on_click(self, event: Click) -> None:
        # A click waits in this screen's queue, and a key may have closed the dialog meanwhile.
        if event.widget is self and self.is_active:
            self.action_back()

    def action_back(self) -> None:
        self.dismiss(None)


class Dialog(Popup[T]):
    """A popup with a text and a list of choices.

    With no choices, Enter does not close it, so a word typed out of habit can't dismiss it unread.
    """

    DEFAULT_CSS = """
    Dialog Label {
        padding: 0 2 1 2;
    }
    Dialog.-short Label {
        padding: 0 2;
    }
    Dialog.-tall Label {
        padding: 1 2;
    }
    """

    def __init__(
        self, title: str, text: str, choices: Sequence[Option[T]] = (), *, start_index: int = 0
    ) -> None:
        super().__init__()
        self._heading, self._text, self._picker = title, Label(), Picker()
        self._choices = choices
        self._picker.cursor, self._picker.display = start_index, bool(choices)
        close = Text(" Esc Close ", click_style("back"))
        close.stylize("reverse bold")
        self._text.show(Text(text) if choices else Text.assemble(f"{text}\n\n", close))
        self._picker.show(len(choices), self._draw_line)

    def compose(self) -> ComposeResult:
        box = VerticalGroup(self._text, self._picker, id="box")
        box.border_title = self._heading
        box.border_subtitle = CHOOSING_KEYS if self._choices else None
        self.on_resize()
        yield box

    def on_resize(self) -> None:
        self.set_class(self.app.size.height > len(self._choices) + 8, "-tall")
        self.set_class(self.app.size.height < len(self._choices) + 4, "-short")
        self._picker.styles.height = max(1, min(len(self._choices), self.app.size.height - 3))

    def action_move(self, step: int) -> None:
        """Move the cursor, wrapping round from the last choice to the first."""
        cursor = self._picker.cursor
        self.action_jump((cursor + step) % len(self._choices) - cursor if self._choices else step)

    def action_jump(self, step: int) -> None:
        """Move the cursor without wrapping, or scroll the text if there are no choices."""
        if self._choices:
            self._picker.move(step)
        else:
            self.query_one("#box").scroll_relative(y=step, animate=False)

    def action_choose(self) -> None:
        self.action_pick(self._picker.cursor)

    def action_pick(self, index: int) -> None:
        if index < len(self._choices):
            self.dismiss(self._choices[index].value)

    def _draw_line(self, index: int, width: int) -> Text:
        text, _, note = self._choices[index]
        return Text.assemble(text, " " * (width - cell_len(text + note)), (note, "dim"))
