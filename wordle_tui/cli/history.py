"""Opens the player's history for a command, and prints the notices that wait in it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordle_tui.cli.streams import print_notice
from wordle_tui.cli.terminal import is_terminal
from wordle_tui.errors import WordleError
from wordle_tui.play.history import History, open_history
from wordle_tui.play.settings import Settings


@contextmanager
def history_for_command() -> Iterator[History]:
    """Open the history for a command that must fail if the stats file is unavailable."""
    history = open_history()
    try:
        yield history
    finally:
        with suppress(WordleError):
            print_notices(history)


@contextmanager
def history_for_playing() -> Iterator[History]:
    """Open a history that lets play go on without the stats file, and retry it at the end."""
    history = open_history(keep_unsaved=True)
    try:
        yield history
    finally:
        history.store.retry_writes()
        if history.games.has_unsaved:
            print_notice(f"Your game was not saved. {history.store.error}")


def saved_settings() -> Settings:
    """Return the player's settings, or the defaults if the stats file can't be read."""
    with suppress(WordleError):
        return open_history(read_only=True).settings
    return Settings()


def print_notices(history: History) -> None:
    """Print the unseen notices. Unless they reach a terminal, the next command repeats them."""
    for notice in history.notices.unseen():
        print_notice(notice)
        history.notices.dismiss(notice, permanently=is_terminal(sys.stderr))
