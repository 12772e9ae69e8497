"""The records of a change that can be undone and of its undoing, and their timestamps."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple


def next_timestamp(now: datetime, earlier: Iterable[int]) -> int:
    """Return a timestamp for a new record, in microseconds since 1970.

    It is later than all of `earlier`, so that a slow clock can't put a change out of order.
    """
    return max(int(now.timestamp() * 1e6), max(earlier, default=0) + 1)


class Change(NamedTuple):
    """Something that the player did on this machine, which `wordle undo` can reverse.

    `description` follows the word "Undid", as in `removing Sam from Family`.
    """

    timestamp: int
    id: str
    description: str
    is_import: bool = False


class Undo(NamedTuple):
    """The reversal of a change. That change's records no longer count, on any machine."""

    timestamp: int
    change_id: str
