"""Recovery of whatever can still be read from a damaged stats file."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordle_tui.engine.record import GameRecord
from wordle_tui.storage import contents, fields, formats, games, preferences
from wordle_tui.storage.errors import DamagedError, decoding, ignoring_damage
from wordle_tui.storage.files import connect
from wordle_tui.storage.game_json import unknown_game
from wordle_tui.storage.records import UnknownGame
from wordle_tui.storage.rows import readable_rows
from wordle_tui.storage.tables import TABLES, SqlRow, Table

# The first byte of a page that holds a table's rows, and where it counts them, in SQLite's format.
_ROWS_PAGE, _ROW_COUNT = b"\x0d", slice(3, 5)


def salvage(path: Path, target: sqlite3.Connection, *, intact: bool) -> bool:
    """Merge all that can be read from `path` into `target`. Return whether it gained a guess.

    Unless the file is known to be `intact`, each of its pages is also read separately.
    """
    found: list[GameRecord | UnknownGame] = []
    # The format number may itself be damaged, so try each format, newest first.
    for format_number in range(formats.current_format(), 0, -1):
        found += _salvage_games(path, format_number)
        if not intact:
            for page in _single_page_files(path, format_number, "games"):
                found += _salvage_games(page, format_number)
        if found:
            break
    rows = {table: _salvage_rows(path, table, intact=intact) for table in TABLES}
    report, _ = contents.merge(target, contents.Contents.of(set(found), rows))
    if not _copy_settings(path, target):
        for page in _single_page_files(path, 1, "settings", root_only=True):
            _copy_settings(page, target)
    return bool(report.added or report.updated)


def _salvage_games(path: Path, format_number: int) -> Iterator[GameRecord | UnknownGame]:
    for newest_first in (True, False):
        with ignoring_damage(), connect(path) as db:
            formats.create_games_view(db, format_number)
            for row in games.raw_rows(db, newest_first=newest_first):
                with suppress(DamagedError), decoding():
                    known = fields.is_known_variant(row.variant)
                    yield games.from_row(row) if known else unknown_game(row)


def _salvage_rows(path: Path, table: Table[Any], *, intact: bool) -> list[SqlRow]:
    found: list[SqlRow] = []
    for format_number in range(formats.current_format(), 0, -1):
        if table.name in formats.FORMATS[format_number - 1].table_queries:
            for source in chain(
                [path], () if intact else _single_page_files(path, format_number, table.name)
            ):
                with ignoring_damage(), connect(source) as db:
                    found.extend(readable_rows(db, table, format_number))
        if found:
            break
    return found


def _copy_settings(path: Path, target: sqlite3.Connection) -> bool:
    """Copy the settings into `target`, and return whether they could all be read."""
    with ignoring_damage(), connect(path) as db:
        for key, value in preferences.settings(db).items():
            preferences.save_setting(target, key, value)
        return True
    return False


def _single_page_files(
    path: Path, format_number: int, table: str, *, root_only: bool = False
) -> Iterable[Path]:
    """Yield a scratch database once for each page of rows in `path`, with that page as `table`.

    The database is otherwise empty and intact. SQLite gives up at a bad header, schema or branch
    page, even though the pages of rows may be undamaged.
    """
    with TemporaryDirectory() as folder, path.open("rb") as damaged:
        scratch = Path(folder) / "host"
        with connect(scratch, create=True) as db:
            steps = (step for each in formats.FORMATS[:format_number] for step in each.upgrade)
            db.executescript(";".join(["PRAGMA synchronous = OFF", "BEGIN", *steps, "COMMIT"]))
            (size,) = db.execute("PRAGMA page_size").fetchone()
            query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
            (root,) = db.execute(query, (table,)).fetchone()
        for page_number, page in enumerate(iter(partial(damaged.read, size), b""), start=1):
            has_rows = page.startswith(_ROWS_PAGE) and any(page[_ROW_COUNT])
            if has_rows and (page_number == root or not root_only):
                with scratch.open("r+b") as file:
                    file.seek((root - 1) * size)
                    file.write(page.ljust(size, b"\0"))
                yield scratch
