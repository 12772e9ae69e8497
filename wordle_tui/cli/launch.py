"""Opens the app for a command. Importing this loads Textual."""

from wordle_tui.cli.streams import say
from wordle_tui.cli.terminal import in_gnu_screen
from wordle_tui.play.history import History
from wordle_tui.ui.app import NewPage
from wordle_tui.ui.run import run_app


def launch(history: History, first_page: NewPage) -> None:
    """Once the app has closed, its share texts are left in the scrollback."""
    texts = run_app(history, first_page)
    if in_gnu_screen():  # By default it has no alternate screen, so the last frame is still there.
        say("\x1b[J", end="")
    if texts:
        say("\n\n".join(texts))
