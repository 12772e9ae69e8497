"""Puts in order what a player adds, renames, replaces and removes, on any machine."""

from collections.abc import Iterable
from datetime import datetime


def next_stamp(now: datetime, earlier: Iterable[int]) -> int:
    """Microseconds since 1970, raised where need be, so that no clock dates a change too early."""
    return max(int(now.timestamp() * 1e6), max(earlier, default=0) + 1)
