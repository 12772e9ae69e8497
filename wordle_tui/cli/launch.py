"""Opens the app for a command. Importing this loads Textual."""

from wordle_tui.cli.streams import print_out
from wordle_tui.cli.terminal import in_gnu_screen
from wordle_tui.play.history import History
from wordle_tui.ui.app import PageFactory
from wordle_tui.ui.run import run_app


def launch(history: History, first_page: PageFactory) -> None:
    """Once the app has closed, its share texts are left in the scrollback."""
    texts = run_app(history, first_page)
    if in_gnu_screen():  # By default it has no alternate screen, so the last frame is still there.
        print_out("\x1b[J", end="")
    if texts:
        print_out("\n\n".join(texts))
