"""Transactions on the stats file, which is repaired first if it needs to be."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Concatenate, ParamSpec, TypeVar

from wordle_tui.storage import preferences
from wordle_tui.storage.errors import (
    FILE_ERRORS,
    UnavailableError,
    is_damage,
    is_lock,
    is_read_only,
    unavailable_error,
)
from wordle_tui.storage.files import (
    TIMEOUT_SECONDS,
    DataFolder,
    connect,
    exists,
    header_forbids_writing,
    prepare_connection,
)
from wordle_tui.storage.formats import create_blank, current_format

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sqlite3.Connection, P], T]

_SHORT_TIMEOUT_SECONDS = 0.1


class _NotReadyError(Exception):
    """An error for a file that is missing or in an older format."""


class StatsFile:
    """The stats file, accessed one transaction at a time.

    No connection outlives its transaction, so another process may replace the file at any time.
    With `read_only`, it reads any format without upgrading, repairs nothing, and waits only briefly
    for a lock.
    """

    def __init__(self, folder: DataFolder, *, read_only: bool = False) -> None:
        self.folder = folder
        self._read_only = read_only
        self._timeout = _SHORT_TIMEOUT_SECONDS if read_only else TIMEOUT_SECONDS

    def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `query(db, *args, **kwargs)` in a read transaction."""
        return self._run(lambda db: query(db, *args, **kwargs), writing=False)

    def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `query(db, *args, **kwargs)` in a write transaction."""
        result = self._run(lambda db: query(db, *args, **kwargs), writing=True)
        self._timeout = TIMEOUT_SECONDS
        return result

    def back_up(self) -> None:
        """Take a backup. The game is already saved, so a failure only adds a notice."""
        from wordle_tui.storage import recovery

        try:
            with self.folder.locked(self._timeout):
                recovery.back_up(self.folder)
        except FILE_ERRORS as error:
            # Another process that holds the lock is taking a backup itself.
            if not is_lock(error):
                notice = f"No backup was taken. {unavailable_error(self.folder.backups, error)}"
                with suppress(UnavailableError):
                    self.write(preferences.add_notice, notice)

    def modified_time(self) -> int | None:
        """Return the file's mtime, which changes when any process writes, or None on an error."""
        with suppress(OSError):
            return self.folder.stats.stat().st_mtime_ns
        return None

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        """Run `work` in a transaction. If the file needs repair, repair it and try once more."""
        try:
            try:
                with self._transaction(writing) as db:
                    return work(db)
            except (_NotReadyError, *FILE_ERRORS) as error:
                if self._read_only or not self._is_repairable(error):
                    raise
            from wordle_tui.storage import recovery

            with self.folder.locked(self._timeout):
                recovery.repair(self.folder)
                with self._transaction(writing) as db:
                    return work(db)
        except _NotReadyError:
            cause = "it needs to be restored"
            raise UnavailableError(self.folder.stats, cause, "Run wordle to do so") from None
        except FILE_ERRORS as error:
            # One long wait is enough: until a write succeeds, don't freeze the game again.
            self._timeout = _SHORT_TIMEOUT_SECONDS
            raise unavailable_error(self.folder.stats, error) from error

    def _is_repairable(self, error: Exception) -> bool:
        if is_read_only(error):
            return header_forbids_writing(self.folder.stats)
        return isinstance(error, _NotReadyError) or is_damage(error)

    @contextmanager
    def _transaction(self, writing: bool) -> Iterator[sqlite3.Connection]:
        path = self.folder.stats
        if not exists(path):
            if writing or self.folder.existing_backups():
                raise _NotReadyError
            with blank_database() as db:
                yield db
            return
        with connect(path, self._timeout) as db, db:
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if prepare_connection(db, path) < current_format() and not self._read_only:
                raise _NotReadyError
            yield db


def blank_database() -> closing[sqlite3.Connection]:
    """Return an empty in-memory database, as a player with no history would read."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    create_blank(db)
    return closing(db)
