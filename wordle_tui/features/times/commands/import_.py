"""The `wordle import` command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.options import FILE, flags_for
from wordle_tui.cli.streams import print_out
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.times.importing import read_imports, save_imports
from wordle_tui.play.history import History
from wordle_tui.play.languages import shipped_language_in_use
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile


@click.command("import", epilog="Example: wordle import scores.csv --dry-run")
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and save nothing.")
def import_(files: tuple[Path, ...], dry_run: bool) -> None:
    """Bring in an export, or your own games from the Times.

    Those may be the Times's data from a browser, a spreadsheet, guesses under their dates, or share
    texts. With - for FILE, read standard input. Importing a file twice changes nothing.
    """
    imports = read_imports(sys.stdin.buffer if str(file) == "-" else file for file in files)
    with (
        history_for_command() as history,
        _scratch_copy(history) if dry_run else nullcontext(history) as target,
    ):
        lines, times = save_imports(target, imports)
        coach = f"wordle coach{flags_for(CLASSIC, shipped_language_in_use(history))}"
    if dry_run:
        lines.insert(0, "A dry run: nothing is saved. Without --dry-run, the result would be:")
    elif times and times.changed:
        lines.append("wordle stats --mode nyt shows them, and wordle undo takes them back.")
        if any(game.reviewable for game in times.added + times.filled_in):
            lines.append(f"{coach} looks for your habits in the games that have guesses.")
    print_out("\n".join(lines))


@contextmanager
def _scratch_copy(history: History) -> Iterator[History]:
    """Yield a copy of the history that is thrown away, so that a dry run is the real thing."""
    with TemporaryDirectory() as name:
        folder = DataFolder(Path(name))
        folder.stats.write_bytes(history.store.read(lambda db: db.serialize()))
        yield History(StatsFile(folder))
