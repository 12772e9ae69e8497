"""Timestamps that order a player's additions, renames and removals across machines."""

from collections.abc import Iterable
from datetime import datetime


def next_timestamp(now: datetime, earlier: Iterable[int]) -> int:
    """Return a timestamp for a new record, in microseconds since 1970.

    It is later than all of `earlier`, so that a slow clock can't put a change out of order.
    """
    return max(int(now.timestamp() * 1e6), max(earlier, default=0) + 1)
