"""Where the data lives, and how its files are opened."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from wordle_tui.storage.faults import AwayError, DamagedError, NewerFormatError
from wordle_tui.storage.formats import current_format, format_of, read_as

PATIENCE_SECONDS = 5.0
# A number above this is garbage in the header, and no newer release.
_LAST_CREDIBLE_FORMAT = 1_000_000
# From SQLite's file format.
_WRITE_VERSION_AT, _LAST_WRITE_VERSION = 18, b"\x02"


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def stats(self) -> Path:
        return self.path / "stats.sqlite3"

    @property
    def real_stats(self) -> Path:
        """Where `stats` leads, if it is a link. SQLite keeps its journal there."""
        return _real(self.stats)

    @property
    def cache(self) -> Path:
        return self.path / "judgements.cache"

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
        """Whether writing to `path` could harm the history, by whatever name it leads there."""
        with suppress(OSError):
            if self.holds(path.stat()):
                return True
        # A file that is not there yet has only its name, and some disks ignore letter case.
        real, stats = _real(path), self.real_stats
        name = real.name.casefold()
        beside_stats = (stats, journal_of(stats), draft_of(stats))
        return (
            _same_folder(real.parent, self.backups)
            or (
                _same_folder(real.parent, self.path)
                and (name.startswith(self.stats.name) or name == self.backups.name)
            )
            or (
                _same_folder(real.parent, stats.parent)
                and name in (each.name.casefold() for each in beside_stats)
            )
        )

    def holds(self, file: os.stat_result) -> bool:
        """Whether this is the stats file, a backup or a damaged file that was set aside."""
        for ours in (*self.path.glob(f"{self.stats.name}*"), self.stats, *self.backups.glob("*")):
            with suppress(OSError):
                if os.path.samestat(file, ours.stat()):
                    return True
        return False

    def existing_backups(self) -> list[Path]:
        return [path for path in (self.latest_backup, self.previous_backup) if exists(path)]

    @contextmanager
    def locked(self, patience: float) -> Iterator[None]:
        """Keep other processes from creating, replacing or backing up the stats file.

        SQLite's own lock on an empty file works on every system, and dies with its process.
        """
        if not exists(self.backups):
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


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.draft")


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, never takes a file that is out of reach for one that is absent."""
    try:
        path.stat()
    except FileNotFoundError:
        nearest = next(filter(os.path.lexists, (path, *path.parents)), None)
        if nearest is None:
            raise AwayError(f"the drive {path.anchor} is not there") from None
        if not nearest.exists():
            cause = f"{nearest} is a link to {_real(nearest)}, which is not there"
            raise AwayError(cause) from None
        return False
    return True


@contextmanager
def connect(
    path: Path, patience: float = PATIENCE_SECONDS, *, create: bool = False
) -> Iterator[sqlite3.Connection]:
    # Only a URI can forbid creation. Its authority stays empty, as Windows shares need.
    location = path.absolute().as_uri().removeprefix("file://")
    location = location if location.startswith("/") else f"//{location}"
    uri = f"file://{location}?mode={'rwc' if create else 'rw'}"
    with closing(sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)) as db:
        # By default, text that is not UTF-8 fails with an error that looks like any other.
        db.text_factory = bytes.decode
        # On macOS a plain fsync leaves the data in the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        # A commit is the removal of the journal, and only EXTRA syncs the folder after that.
        db.execute("PRAGMA synchronous = EXTRA")
        yield db


def attach_reader(connection: sqlite3.Connection, path: Path) -> int:
    """Returns the file's format, after the checks that are cheap enough for every transaction."""
    version = format_of(connection)
    if current_format() < version <= _LAST_CREDIBLE_FORMAT:
        raise NewerFormatError(path)
    # SQLite reads an empty file as a new database, and pads a last page that was cut short.
    page_size = connection.execute("PRAGMA page_size").fetchone()[0]
    if not 1 <= version <= current_format() or path.stat().st_size % page_size:
        raise DamagedError
    read_as(connection, version)
    return version


def forbids_writing(path: Path) -> bool:
    """Whether damage to the header has SQLite take the file for a read-only one.

    Closing a file drops this process's locks on it, so this is not for use in a transaction.
    """
    with path.open("rb") as file:
        file.seek(_WRITE_VERSION_AT)
        return file.read(1) > _LAST_WRITE_VERSION


def _real(path: Path) -> Path:
    """`Path.resolve` raises at a loop of links."""
    return Path(os.path.realpath(path))


def _same_folder(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return _real(one) == _real(other)
