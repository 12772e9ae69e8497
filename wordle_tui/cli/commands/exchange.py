"""The `wordle export` and `wordle import` commands."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from wordle_tui.cli.history import opened_history
from wordle_tui.cli.streams import say, warn
from wordle_tui.errors import BadInputError, WordleError
from wordle_tui.storage.durable import check_output_file, write_text
from wordle_tui.storage.exchange import Export, export_text, read_export, tally
from wordle_tui.text.phrases import counted, listed


@click.command(epilog="Example: wordle export games.json")
@click.argument("file", required=False, type=click.Path(path_type=Path, allow_dash=True))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def export(file: Path | None, force: bool) -> None:
    """Write all your games as JSON, to standard output by default."""
    with opened_history() as history:
        everything = Export(history.everything(), history.all_kept())
    if file is None or str(file) == "-":
        say(export_text(everything), end="")
        return
    check_output_file(file)
    if os.path.lexists(file) and not force:
        raise BadInputError(f"{file} already exists. Choose another name, or add --force.")
    if everything.is_empty and _holds_games(file):
        raise WordleError(
            f"{history.file.folder.path} has no games, so {file}, which has some, was kept. "
            "Check that this is your data folder, or choose another name."
        )
    write_text(file, export_text(everything))
    contents = listed([counted(len(everything.games), "game"), *tally(everything.kept)])
    warn(f"Exported {contents} to {file}.")


def _holds_games(file: Path) -> bool:
    """Return whether `file` is an export that is not empty.

    An unmounted drive can look just like a first run, and this file may be the only copy.
    """
    with suppress(BadInputError):
        return file.is_file() and not read_export(file).is_empty
    return False


@click.command("import", epilog="Example: wordle import games.json")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
def import_(file: Path) -> None:
    """Merge an exported file into your games. With - for FILE, read standard input."""
    imported = read_export(sys.stdin.buffer if str(file) == "-" else file)
    with opened_history() as history:
        report, added_records = history.merge(*imported)
    added = counted(report.added, "game")
    say(f"Added {added}, updated {report.updated:,}, skipped {report.skipped:,} already here.")
    if new := tally(added_records):
        say(f"Added {listed(new)}.")
    if report.set_aside:
        conflicts = counted(report.set_aside, "game")
        say(
            f"Set aside {conflicts} where both sides played the same puzzle: kept, but not counted."
        )
