"""Where the data lives, and how its files are opened."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from wordle_tui.storage.errors import DamagedError, DriveMissingError, NewerFormatError
from wordle_tui.storage.formats import create_games_view, current_format, format_of

TIMEOUT_SECONDS = 5.0
_FOLDER_NAME = "wordle-tui"
# A number above this is garbage in the header, not a newer release's format.
_MAX_PLAUSIBLE_FORMAT = 1_000_000
# From SQLite's file format.
_WRITE_VERSION_OFFSET, _MAX_WRITE_VERSION = 18, b"\x02"


@dataclass(frozen=True)
class DataFolder:
    """The folder that holds the stats file, its backups and the cache.

    It is `chosen` if WORDLE_TUI_HOME names it. `unused_path` is another folder that also holds a
    history of this player's.
    """

    path: Path
    chosen: bool = False
    unused_path: Path | None = None

    @property
    def stats(self) -> Path:
        return self.path / "stats.sqlite3"

    @property
    def real_stats(self) -> Path:
        """The path of `stats` with links resolved. SQLite keeps its journal there."""
        return _real_path(self.stats)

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

    def format_backup(self, number: int) -> Path:
        """Return the path of the copy that is taken before an upgrade from this format."""
        return self.backups / f"format-{number}.bak"

    @property
    def has_history(self) -> bool:
        """Whether it holds a stats file or a backup. True too if it can't be read, as it may."""
        try:
            return exists(self.stats) or bool(self.existing_backups())
        except OSError:
            return True

    @property
    def starts_new_history(self) -> bool:
        """Whether the player chose it and it is empty, as it would be if its drive were away."""
        return self.chosen and not self.has_history

    def owns(self, path: Path) -> bool:
        """Return whether writing to `path` could harm the history, through any link or alias."""
        with suppress(OSError):
            if self.is_data_file(path.stat()):
                return True
        # A file that is not there yet has only its name, and some disks ignore letter case.
        real, stats = _real_path(path), self.real_stats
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
                and name in (sibling.name.casefold() for sibling in beside_stats)
            )
        )

    def is_data_file(self, file: os.stat_result) -> bool:
        """Return whether this is the stats file, a backup or a damaged file that was set aside."""
        for data_file in (
            *self.path.glob(f"{self.stats.name}*"),
            self.stats,
            *self.backups.glob("*"),
        ):
            with suppress(OSError):
                if os.path.samestat(file, data_file.stat()):
                    return True
        return False

    def existing_backups(self) -> list[Path]:
        """Return the backups, newest first. Those taken before an upgrade are the last resort."""
        older = map(self.format_backup, range(current_format() - 1, 0, -1))
        return [path for path in (self.latest_backup, self.previous_backup, *older) if exists(path)]

    @contextmanager
    def locked(self, timeout: float) -> Iterator[None]:
        """Stop other processes from creating, replacing or backing up the stats file.

        SQLite's own lock on an empty file works on every system, and dies with its process.
        """
        if not exists(self.backups):
            self.backups.mkdir(parents=True, exist_ok=True)
        path = self.backups / "lock"
        if exists(path) and path.stat().st_size:  # SQLite would refuse to lock garbage.
            os.truncate(path, 0)
        with connect(path, timeout, create=True) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield


def data_folder() -> DataFolder:
    """Return the folder named by WORDLE_TUI_HOME, or else the platform's user data folder."""
    if chosen := os.environ.get("WORDLE_TUI_HOME"):
        return DataFolder(Path(os.path.expanduser(chosen)).absolute(), chosen=True)  # noqa: PTH111
    if sys.platform == "darwin":
        return _mac_folder()

    from platformdirs import user_data_path

    return DataFolder(user_data_path(_FOLDER_NAME, appauthor=False))


def _mac_folder() -> DataFolder:
    """Return the folder in Application Support, unless a history is already under XDG_DATA_HOME.

    Only newer versions of platformdirs follow that variable on macOS, so a history can be in either
    place, and one that is under it is the more recent.
    """
    usual = DataFolder(Path.home() / "Library" / "Application Support" / _FOLDER_NAME)
    xdg = Path(os.environ.get("XDG_DATA_HOME", "").strip()) / _FOLDER_NAME
    if xdg.is_absolute() and DataFolder(xdg).has_history and not _same_folder(xdg, usual.path):
        return DataFolder(xdg, unused_path=usual.path if usual.has_history else None)
    return usual


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def draft_of(path: Path) -> Path:
    """Return the temporary path at which a replacement for `path` is built."""
    return path.with_name(f"{path.name}.draft")


def exists(path: Path) -> bool:
    """Return whether `path` exists.

    Unlike `Path.exists`, this raises for a file that can't be reached, and never reports it as
    absent.
    """
    try:
        path.stat()
    except FileNotFoundError:
        nearest = next(filter(os.path.lexists, (path, *path.parents)), None)
        if nearest is None:
            raise DriveMissingError(f"the drive {path.anchor} is not there") from None
        if not nearest.exists():
            cause = f"{nearest} is a link to {_real_path(nearest)}, which is not there"
            raise DriveMissingError(cause) from None
        return False
    return True


@contextmanager
def connect(
    path: Path, timeout: float = TIMEOUT_SECONDS, *, create: bool = False
) -> Iterator[sqlite3.Connection]:
    """Open an SQLite file in autocommit mode, with every commit synced to disk."""
    # Only a URI can forbid creation. Its authority stays empty, as Windows shares need.
    location = path.absolute().as_uri().removeprefix("file://")
    location = location if location.startswith("/") else f"//{location}"
    uri = f"file://{location}?mode={'rwc' if create else 'rw'}"
    with closing(sqlite3.connect(uri, timeout=timeout, isolation_level=None, uri=True)) as db:
        # By default, text that is not UTF-8 fails with an error that looks like any other.
        db.text_factory = bytes.decode
        # On macOS a plain fsync leaves the data in the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        # A commit is the removal of the journal, and only EXTRA syncs the folder after that.
        db.execute("PRAGMA synchronous = EXTRA")
        yield db


def prepare_connection(connection: sqlite3.Connection, path: Path) -> int:
    """Check the file, create the view `stored`, and return the file's format number.

    The checks are only those that are cheap enough for every transaction.
    """
    version = format_of(connection)
    if current_format() < version <= _MAX_PLAUSIBLE_FORMAT:
        raise NewerFormatError(path)
    # SQLite reads an empty file as a new database, and pads a last page that was cut short.
    page_size = connection.execute("PRAGMA page_size").fetchone()[0]
    if not 1 <= version <= current_format() or path.stat().st_size % page_size:
        raise DamagedError
    create_games_view(connection, version)
    return version


def header_forbids_writing(path: Path) -> bool:
    """Return whether a damaged header makes SQLite treat the file as read-only.

    Don't call this in a transaction: closing a file drops this process's locks on it.
    """
    with path.open("rb") as file:
        file.seek(_WRITE_VERSION_OFFSET)
        return file.read(1) > _MAX_WRITE_VERSION


def _real_path(path: Path) -> Path:
    """Resolve links. Unlike `Path.resolve`, this doesn't raise at a loop of links."""
    return Path(os.path.realpath(path))


def _same_folder(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return _real_path(one) == _real_path(other)
