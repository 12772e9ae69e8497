"""The line under the board."""

from rich.text import Text
from textual.timer import Timer

from wordle_tui.ui.widgets.sheet import Label

_SECONDS = 3


class MessageLine(Label):
    """Shows a passing message for a few seconds, and its resting text otherwise."""

    def __init__(self) -> None:
        super().__init__()
        self._resting = Text()
        self._passing = ""
        self._expiry: Timer | None = None

    def rest_on(self, text: Text) -> None:
        self._resting = text
        self._draw()

    def flash(self, message: str) -> None:
        """An empty message clears the last one."""
        if not (message or self._passing):
            return
        self._passing = message
        if self._expiry:
            self._expiry.stop()
        self._expiry = self.set_timer(_SECONDS, lambda: self.flash("")) if message else None
        self._draw()

    def _draw(self) -> None:
        passing = Text.assemble((f" {self._passing} ", "reverse bold"))
        self.show(passing if self._passing else self._resting)
