"""The stored records of a league. They are never edited, so two sets merge as a union."""

from collections.abc import Iterable
from typing import NamedTuple

from wordle_tui.engine.shares import Share


class Posting(NamedTuple):
    """A friend's result in the league.

    `sender` is the name that the chat gave. `account` is a digest of the sender's id in the chat
    app, or empty.
    """

    stamp: int
    sender: str
    account: str
    share: Share


class Naming(NamedTuple):
    """A change of a sender's name to `player`. An empty `player` removes the sender."""

    stamp: int
    sender: str
    player: str


def not_removed(results: Iterable[Posting], renames: Iterable[Naming]) -> list[Posting]:
    """Return the results added after their sender was last removed, on any machine."""
    removals = {rename.sender: rename.stamp for rename in sorted(renames) if not rename.player}
    return [result for result in results if result.stamp > removals.get(result.sender, -1)]
