"""A minimal Textual app, the baseline for start-up time and key latency."""

from textual import events
from textual.app import App, ComposeResult
from textual.widgets import Static


class OneWidget(App[None]):
    def compose(self) -> ComposeResult:
        yield Static("Menu")

    def on_key(self, event: events.Key) -> None:
        self.query_one(Static).update(f"{event.key} {event.time}", layout=False)


if __name__ == "__main__":
    OneWidget().run()
