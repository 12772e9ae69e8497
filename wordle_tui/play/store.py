"""Reads and writes the stats file, and queues the writes that it can't take yet."""

import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from wordle_tui.play import clock
from wordle_tui.storage import contents, games, rows
from wordle_tui.storage.errors import UnavailableError
from wordle_tui.storage.records import Change, next_timestamp
from wordle_tui.storage.stats_file import Query, StatsFile, blank_database
from wordle_tui.storage.tables import Records, Table

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    """The stats file, and a queue of writes to retry while it is locked, full or missing.

    With `keep_unsaved`, an unavailable file reads as empty and sets `error`. Without, it raises
    `UnavailableError`.
    """

    def __init__(self, file: StatsFile, *, keep_unsaved: bool = False) -> None:
        self.file = file
        self.read_error: UnavailableError | None = None
        self._write_error: UnavailableError | None = None
        self._keep_unsaved = keep_unsaved
        self._queue: dict[Hashable, Callable[[], None]] = {}
        self._unsaved_records: dict[Table[Any], list[Any]] = {}

    @property
    def error(self) -> UnavailableError | None:
        """Why the game is not being saved, if it is not."""
        return self._write_error if self._queue else self.read_error

    def change_token(self) -> object:
        """Return a token that changes when the date, the stats file or the queue does."""
        return clock.today(), self.file.modified_time(), self.read_error is None, len(self._queue)

    def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query on the stats file, or on an empty one if that is unavailable."""
        try:
            result = self.file.read(query, *args, **kwargs)
        except UnavailableError as error:
            if not self._keep_unsaved:
                raise
            self.read_error = error
            with blank_database() as db:
                return query(db, *args, **kwargs)
        self.read_error = None
        return result

    def try_write(self, query: Query[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Make a write that is not worth a retry or an error."""
        with suppress(UnavailableError):
            self.file.write(query, *args, **kwargs)

    def write_or_queue(self, key: Hashable, write: Callable[[], None]) -> None:
        """Run `write` now, or else at each retry. It replaces any queued write with its `key`."""
        self._queue[key] = write
        self.retry_writes()

    def queue(self, key: Hashable, write: Callable[[], None], error: UnavailableError) -> None:
        """Queue a `write` that has just failed with `error`."""
        self._report(error)
        self._queue[key] = write

    def cancel_write(self, key: Hashable) -> None:
        self._queue.pop(key, None)

    def retry_writes(self) -> None:
        """Run the queued writes in order, and stop at the first that fails."""
        try:
            for key, write in list(self._queue.items()):
                write()
                del self._queue[key]
        except UnavailableError as error:
            self._report(error)

    def records(self, table: Table[T], *, ordered: bool = False) -> list[T]:
        """Return a table's records in force, followed by any that are still queued."""
        saved = self.read(rows.read_records, table, ordered=ordered)
        return saved + self._unsaved_records.get(table, [])

    def records_for_change(self, table: Table[T]) -> list[T]:
        """Return a table's records or raise: a change must not take a locked file for empty."""
        return self.file.read(rows.read_records, table)

    def next_timestamp(self) -> int:
        """Return a timestamp for a new record, later than that of every stored one."""
        return next_timestamp(clock.now(), [self.file.read(rows.last_timestamp)])

    def save_change(self, description: str, records: Records) -> None:
        """Save records as one change that can be undone, and take a backup.

        `description` follows the word "Undid". With no records, nothing is saved.
        """
        if any(records.values()):
            self.write_and_back_up(rows.save_change, self._new_change(description), records)

    def merge(
        self, new: contents.Contents, description: str = "an import"
    ) -> tuple[games.MergeReport, rows.Rows]:
        """Merge an export in one transaction. Return what became of its games, and the new rows."""
        change = self._new_change(description)._replace(is_import=True)
        return self.write_and_back_up(contents.merge, new, change)

    def write_and_back_up(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Make a write that must not wait in the queue, and take a backup."""
        result = self.file.write(query, *args, **kwargs)
        self.file.back_up()
        return result

    def save_or_queue_record(self, table: Table[T], record: T) -> None:
        """Save a record that play must not wait for and no undo touches, such as a drill's."""

        def write() -> None:
            unsaved = rows.rows_of({table: self._unsaved_records[table]})
            self.write_and_back_up(rows.merge, unsaved)
            del self._unsaved_records[table]

        self._unsaved_records.setdefault(table, []).append(record)
        self.write_or_queue(table, write)

    def _new_change(self, description: str) -> Change:
        return Change(self.next_timestamp(), os.urandom(8).hex(), description)

    def _report(self, error: UnavailableError) -> None:
        if not self._keep_unsaved:
            raise error
        self._write_error = error
