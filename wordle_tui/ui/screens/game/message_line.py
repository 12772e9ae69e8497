"""The message line under the board."""

from rich.text import Text
from textual.timer import Timer

from wordle_tui.ui.widgets.sheet import Label

_FLASH_SECONDS = 3


class MessageLine(Label):
    """A line that shows a temporary message for a few seconds, and its default text otherwise."""

    def __init__(self) -> None:
        super().__init__()
        self._default_text = Text()
        self._flashed = ""
        self._expiry: Timer | None = None

    def set_default_text(self, text: Text) -> None:
        self._default_text = text
        self._draw()

    def flash(self, message: str) -> None:
        """Show a message for a few seconds. An empty message clears the last one."""
        if not (message or self._flashed):
            return
        self._flashed = message
        if self._expiry:
            self._expiry.stop()
        self._expiry = self.set_timer(_FLASH_SECONDS, lambda: self.flash("")) if message else None
        self._draw()

    def _draw(self) -> None:
        flashed = Text.assemble((f" {self._flashed} ", "reverse bold"))
        self.show(flashed if self._flashed else self._default_text)
