"""Opens the player's history for a command, and passes on what the stats file has to tell."""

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
    """For a command that is no use without the stats file."""
    history = open_history()
    try:
        yield history
    finally:
        with suppress(WordleError):
            print_notices(history)


@contextmanager
def history_for_playing() -> Iterator[History]:
    """A history that lets the game go on without the stats file, and tries it again at the end."""
    history = open_history(keep_unsaved=True)
    try:
        yield history
    finally:
        history.retry_saving()
        if history.has_unsaved_games:
            print_notice(f"Your game was not saved. {history.fault}")


def saved_settings() -> Settings:
    """For a command that follows the player's settings, but does not need their stats file."""
    with suppress(WordleError):
        return open_history(read_only=True).settings
    return Settings()


def print_notices(history: History) -> None:
    """A notice that may have gone to a log, or nowhere, waits to be told by the next command."""
    for notice in history.notices():
        print_notice(notice)
        history.dismiss_notice(notice, for_good=is_terminal(sys.stderr))
