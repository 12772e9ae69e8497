"""A box for a short text. Unlike Textual's `Input`, it leaves the keys to its page."""

from rich.text import Text

from wordle_tui.drawing.tiles import on_click
from wordle_tui.ui.widgets.sheet import Label

_WIDEST = 56


class EntryBox(Label):
    DEFAULT_CSS = """
    EntryBox {
        height: 3;
        padding: 0 1;
        border: round $border-blurred;
        border-title-color: $foreground;
        text-wrap: nowrap;
        text-overflow: clip;
    }
    EntryBox.-active {
        border: round $primary;
    }
    """

    def __init__(self, title: str, prompt: str, most: int, click_action: str) -> None:
        super().__init__()
        self.border_title, self.value, self.most = title, "", most
        self._prompt, self._click = prompt, on_click(click_action)

    def show(self, *, active: bool) -> None:
        cursor = (" ", "reverse" if active else "")
        prompt = ("" if self.value else self._prompt, "dim")
        text = Text.assemble((self.value, "bold"), cursor, prompt, style=self._click)
        text.truncate(_WIDEST, pad=True)
        self.set_class(active, "-active")
        self.update(text, layout=False)
