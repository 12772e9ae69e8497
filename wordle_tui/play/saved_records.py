"""The records that are stored beside the games, such as drills, Times games and league results."""

import os
from typing import Any, TypeVar

from wordle_tui.play import clock
from wordle_tui.play.store import Store
from wordle_tui.storage import contents, games, rows
from wordle_tui.storage.records import Change, next_timestamp
from wordle_tui.storage.tables import Records, Table

T = TypeVar("T")


class SavedRecords:
    """The records in the stats file, together with any whose write is still queued."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[Table[Any], list[Any]] = {}

    def read(self, table: Table[T], *, ordered: bool = False) -> list[T]:
        """Return a table's records in force, followed by any that are still queued."""
        saved = self._store.read(rows.read_records, table, ordered=ordered)
        return saved + self._unsaved.get(table, [])

    def read_for_change(self, table: Table[T]) -> list[T]:
        """Return a table's records or raise: a change must not take a locked file for empty."""
        return self._store.file.read(rows.read_records, table)

    def next_timestamp(self) -> int:
        """Return a timestamp for a new record, later than that of every stored one."""
        return next_timestamp(clock.now(), [self._store.file.read(rows.last_timestamp)])

    def save_change(self, description: str, records: Records) -> None:
        """Save records as one change that can be undone, and take a backup.

        `description` follows the word "Undid". With no records, nothing is saved.
        """
        if any(records.values()):
            self._store.write_and_back_up(rows.save_change, self._new_change(description), records)

    def merge(
        self, new: contents.Contents, description: str = "an import"
    ) -> tuple[games.MergeReport, rows.Rows]:
        """Merge an export in one transaction. Return what became of its games, and the new rows."""
        change = self._new_change(description)._replace(is_import=True)
        return self._store.write_and_back_up(contents.merge, new, change)

    def save_or_queue(self, table: Table[T], record: T) -> None:
        """Save a record that play must not wait for and no undo touches, such as a drill's."""

        def write() -> None:
            unsaved = rows.rows_of({table: self._unsaved[table]})
            self._store.write_and_back_up(rows.merge, unsaved)
            del self._unsaved[table]

        self._unsaved.setdefault(table, []).append(record)
        self._store.write_or_queue(table, write)

    def _new_change(self, description: str) -> Change:
        return Change(self.next_timestamp(), os.urandom(8).hex(), description)
