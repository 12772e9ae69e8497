"""Where the data lives, and how its files are opened."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from wordle_tui.storage.faults import DamagedError, NewerFormatError
from wordle_tui.storage.formats import current_format, format_of, read_as

PATIENCE_SECONDS = 5.0


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def stats(self) -> Path:
        return self.path / "stats.sqlite3"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def latest_backup(self) -> Path:
        return self.backups / "latest.bak"

    @property
    def previous_backup(self) -> Path:
        return self.backups / "previous.bak"

    def owns(self, path: Path) -> bool:
        """Whether writing to `path` would destroy the player's history."""
        real, folder = Path(os.path.realpath(path)), Path(os.path.realpath(self.path))
        ours = real.parent == folder and real.name.startswith(self.stats.name)
        return ours or real.parent == folder / self.backups.name

    def existing_backups(self) -> list[Path]:
        return [path for path in (self.latest_backup, self.previous_backup) if exists(path)]

    @contextmanager
    def locked(self, patience: float) -> Iterator[None]:
        """Keep other processes from creating, replacing or backing up the stats file.

        SQLite's own lock on an empty file works on every system, and dies with its process.
        """
        self.backups.mkdir(parents=True, exist_ok=True)
        path = self.backups / "lock"
        if exists(path) and path.stat().st_size:  # SQLite would refuse to lock garbage.
            os.truncate(path, 0)
        with connect(path, patience, create=True) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield


def data_folder() -> DataFolder:
    if chosen := os.environ.get("WORDLE_TUI_HOME"):
        return DataFolder(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111

    from platformdirs import user_data_path

    return DataFolder(user_data_path("wordle-tui", appauthor=False))


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, never takes a file that is out of reach for one that is absent."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def connect(
    path: Path, patience: float = PATIENCE_SECONDS, *, create: bool = False
) -> closing[sqlite3.Connection]:
    # Only a URI can forbid creation. Its authority stays empty, as Windows shares need.
    location = path.absolute().as_uri().removeprefix("file://")
    location = location if location.startswith("/") else f"//{location}"
    uri = f"file://{location}?mode={'rwc' if create else 'rw'}"
    connection = sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)
    # By default, text that is not UTF-8 fails with an error that looks like any other.
    connection.text_factory = bytes.decode
    return closing(connection)


def attach_reader(connection: sqlite3.Connection, path: Path) -> int:
    """Returns the file's format, after the checks that are cheap enough for every transaction."""
    version = format_of(connection)
    if version > current_format():
        raise NewerFormatError(path)
    # SQLite reads an empty file as a new database, and pads a last page that was cut short.
    page_size = connection.execute("PRAGMA page_size").fetchone()[0]
    if version < 1 or path.stat().st_size % page_size:
        raise DamagedError
    read_as(connection, version)
    return version
