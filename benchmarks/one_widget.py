"""The least that a Textual app can be: the yardstick for start-up."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class OneWidget(App[None]):
    def compose(self) -> ComposeResult:
        yield Static("Menu")


if __name__ == "__main__":
    OneWidget().run()
