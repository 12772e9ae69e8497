"""The record of a game that this release can't open, which is kept as it came."""

from typing import NamedTuple


class UnknownGame(NamedTuple):
    """A game of a variant that is not installed, as its JSON `entry` in an export."""

    variant: str
    entry: str
