"""Opens the player's history for a command, and prints the notices that wait in it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordle_tui.cli.streams import print_notice
from wordle_tui.cli.terminal import is_terminal
from wordle_tui.engine.language import Language
from wordle_tui.engine.record import GameRecord
from wordle_tui.errors import WordleError
from wordle_tui.play.history import History, open_history
from wordle_tui.play.languages import VariantChoice
from wordle_tui.play.settings import Settings
from wordle_tui.storage.files import DataFolder


@contextmanager
def history_for_command() -> Iterator[History]:
    """Open the history for a command that must fail if the stats file is unavailable."""
    history = open_history()
    _print_folder_notice(history.store.file.folder)
    try:
        yield history
    finally:
        with suppress(WordleError):
            print_notices(history)


@contextmanager
def history_for_playing() -> Iterator[History]:
    """Open a history that lets play go on without the stats file, and retry it at the end."""
    history = open_history(keep_unsaved=True)
    _print_folder_notice(history.store.file.folder)
    try:
        yield history
    finally:
        history.store.retry_writes()
        if games := history.games.unsaved:
            print_notice(f"Your game was not saved. {history.store.error}")
            with suppress(OSError):
                path = _export_to_temporary_file(games)
                print_notice(f"A copy is in {path}. To keep it, give that file to wordle import.")


def saved_settings() -> Settings:
    """Return the player's settings, or the defaults if the stats file can't be read."""
    with suppress(WordleError):
        return open_history(read_only=True).settings
    return Settings()


def saved_language(choice: VariantChoice, *, packs: bool = True) -> Language:
    """Return the language that `choice` means, by the defaults if the stats file can't be read."""
    return choice.language_in(open_history(keep_unsaved=True, read_only=True), packs=packs)


def print_notices(history: History) -> None:
    """Print the unseen notices. Unless they reach a terminal, the next command repeats them."""
    for notice in history.notices.unseen():
        print_notice(notice)
        history.notices.dismiss(notice, permanently=is_terminal(sys.stderr))


def _export_to_temporary_file(games: list[GameRecord]) -> str:
    """Write an export of `games` in the system's temporary folder, and return its path."""
    from tempfile import NamedTemporaryFile

    from wordle_tui.storage.contents import Contents
    from wordle_tui.storage.export_file import export_text

    with NamedTemporaryFile(prefix="wordle-", suffix=".json", delete=False) as file:
        file.write(export_text(Contents(games)).encode())
    return file.name


def _print_folder_notice(folder: DataFolder) -> None:
    """Say if the player's games may be somewhere other than in the data folder."""
    at_terminal = is_terminal(sys.stderr)
    # Scripts often name a new folder, so they are told only if its parent is missing too.
    if folder.starts_new_history and (at_terminal or not os.path.lexists(folder.path.parent)):
        print_notice(
            f"A new history starts in {folder.path}, which WORDLE_TUI_HOME names. "
            "If you expected saved games there, check that its drive is connected."
        )
    if folder.unused_path and at_terminal:
        import shlex

        export = f"WORDLE_TUI_HOME={shlex.quote(str(folder.unused_path))} wordle export"
        print_notice(
            f"You have an older history too. Run {export} | wordle import - "
            "and then delete that folder."
        )
