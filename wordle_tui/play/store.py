"""Reads and writes the stats file, and queues the writes that it can't take yet."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import ParamSpec, TypeVar

from wordle_tui.play import clock
from wordle_tui.storage.errors import UnavailableError
from wordle_tui.storage.stats_file import Query, StatsFile, blank_database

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

    def write_and_back_up(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Make a write that must not wait in the queue, and take a backup."""
        result = self.file.write(query, *args, **kwargs)
        self.file.back_up()
        return result

    def _report(self, error: UnavailableError) -> None:
        if not self._keep_unsaved:
            raise error
        self._write_error = error
