"""`wordle settings`, `wordle export` and `wordle undo`."""

import os
from contextlib import suppress
from pathlib import Path

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.options import FILE
from wordle_tui.cli.streams import print_err, print_out
from wordle_tui.engine.language import PACK_PREFIX
from wordle_tui.errors import BadInputError, WordleError
from wordle_tui.play.packs import find_pack
from wordle_tui.play.settings import CHOICES, KEYS, parse_key
from wordle_tui.play.undo import undo_last_change
from wordle_tui.storage import contents
from wordle_tui.storage.atomic_write import check_output_file, write_text
from wordle_tui.storage.export_file import export_text, read_export
from wordle_tui.storage.rows import describe_rows
from wordle_tui.text.phrases import and_list, plural


def _complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    """Return the shell completions for a setting's key or value."""
    words = KEYS if parameter.name == "key" else CHOICES.get(context.params["key"], {})
    return [word for word in words if word.startswith(typed)]


@click.command(epilog="Example: wordle settings high-contrast on")
@click.argument("key", required=False, shell_complete=_complete)
@click.argument("value", required=False, shell_complete=_complete)
def settings(key: str | None, value: str | None) -> None:
    """List the settings, read one, or set one."""
    with history_for_command() as history:
        if key is None:
            for name in KEYS:
                choices = ", ".join(CHOICES.get(name, ["any text"]))
                print_out(f"{name:15}{history.settings.text(name):9} ({choices})")
        elif value is None:
            print_out(history.settings.text(key))
        else:
            if parse_key(key) == "language" and value.startswith(PACK_PREFIX):
                value = find_pack(history.store, value.removeprefix(PACK_PREFIX)).code
            history.preferences.change(key, value)
            print_out(f"{parse_key(key)} is now {history.settings.text(key)}.")


@click.command(epilog="Example: wordle export games.json")
@click.argument("file", required=False, type=FILE)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def export(file: Path | None, force: bool) -> None:
    """Write all your games as JSON, to standard output by default."""
    with history_for_command() as history:
        everything = history.store.read(contents.read)
    if file is None or str(file) == "-":
        print_out(export_text(everything), end="")
        return
    check_output_file(file)
    if os.path.lexists(file) and not force:
        raise BadInputError(f"{file} already exists. Choose another name, or add --force.")
    if everything.is_empty and _holds_games(file):
        raise WordleError(
            f"{history.store.file.folder.path} has no games, so {file}, which has some, was kept. "
            "Check that this is your data folder, or choose another name."
        )
    write_text(file, export_text(everything))
    counts = describe_rows(everything.rows)
    if everything.game_count or not counts:
        counts.insert(0, plural(everything.game_count, "game"))
    print_err(f"Exported {and_list(counts)} to {file}.")


def _holds_games(file: Path) -> bool:
    """Return whether `file` is an export that is not empty.

    An unmounted drive can look just like a first run, and this file may be the only copy.
    """
    with suppress(BadInputError):
        return file.is_file() and not read_export(file).is_empty
    return False


@click.command(epilog="Example: wordle undo")
def undo() -> None:
    """Reverse the latest change to what you brought in.

    That is a league change, a Times game, carried totals, a pack or an import of those. Run it
    again to go further back. It never touches a game that you played here.
    """
    with history_for_command() as history:
        print_out(undo_last_change(history))
