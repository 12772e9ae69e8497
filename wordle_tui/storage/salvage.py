"""Reads what it can from a file that may be damaged anywhere."""

import sqlite3
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordle_tui.engine.record import GameRecord
from wordle_tui.storage import formats, games, kept, preferences
from wordle_tui.storage.faults import ignoring_damage
from wordle_tui.storage.files import connect
from wordle_tui.storage.kinds import KINDS, Kind

# The first byte of a page that holds a table's rows, in SQLite's file format.
_ROWS_PAGE = b"\x0d"


def salvage(path: Path, target: sqlite3.Connection, *, sound: bool) -> bool:
    """Merge all that a file holds into `target`. Returns whether that gave it a new guess."""
    found: list[GameRecord] = []
    # The format's number may be among the damage, so each reader has a turn, from the newest.
    for number in range(formats.current_format(), 0, -1):
        found += _games_in(path, number)
        if not sound:
            for page in _grafted(path, number, "games"):
                found += _games_in(page, number)
        if found:
            break
    report = games.merge(target, set(found))
    kept.merge(target, {kind: _salvaged(path, kind, sound=sound) for kind in KINDS})
    if not _copy_settings(path, target):
        for page in _grafted(path, 1, "settings", root_only=True):
            _copy_settings(page, target)
    return bool(report.added or report.updated)


def _games_in(path: Path, number: int) -> Iterator[GameRecord]:
    for newest_first in (True, False):
        with ignoring_damage(), connect(path) as db:
            formats.read_as(db, number)
            yield from games.readable(db, newest_first=newest_first)


def _salvaged(path: Path, kind: Kind[Any], *, sound: bool) -> list[Any]:
    found: list[Any] = []
    for number in range(formats.current_format(), 0, -1):
        if kind.name in formats.FORMATS[number - 1].tables:
            for source in chain([path], () if sound else _grafted(path, number, kind.name)):
                with ignoring_damage(), connect(source) as db:
                    found.extend(kept.readable(db, kind, number))
        if found:
            break
    return found


def _copy_settings(path: Path, target: sqlite3.Connection) -> bool:
    with ignoring_damage(), connect(path) as db:
        for key, value in preferences.settings(db).items():
            preferences.save_setting(target, key, value)
        return True
    return False


def _grafted(path: Path, number: int, table: str, *, root_only: bool = False) -> Iterable[Path]:
    """A sound, empty file of format `number`, with each page of `path` in turn as its `table`.

    SQLite gives up at a bad header, schema or branch, though the pages of rows may be whole.
    """
    with TemporaryDirectory() as folder, path.open("rb") as damaged:
        host = Path(folder) / "host"
        with connect(host, create=True) as db:
            for earlier in formats.FORMATS[:number]:
                db.executescript(";".join(earlier.upgrade))
            (size,) = db.execute("PRAGMA page_size").fetchone()
            query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
            (root,) = db.execute(query, (table,)).fetchone()
        for place, page in enumerate(iter(partial(damaged.read, size), b""), start=1):
            if page.startswith(_ROWS_PAGE) and (place == root or not root_only):
                with host.open("r+b") as file:
                    file.seek((root - 1) * size)
                    file.write(page.ljust(size, b"\0"))
                yield host
