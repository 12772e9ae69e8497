"""The stored records of a league. They are never edited, so two sets merge as a union."""

from collections.abc import Iterable
from typing import NamedTuple

from wordle_tui.engine.shares import Share


class LeagueResult(NamedTuple):
    """A friend's result in the league.

    `sender` is the name that the chat gave. `account` is a digest of the sender's id in the chat
    app, or empty.
    """

    timestamp: int
    sender: str
    account: str
    share: Share


class PlayerRename(NamedTuple):
    """A change of a sender's name to `player`. An empty `player` removes the sender."""

    timestamp: int
    sender: str
    player: str


def drop_removed_results(
    results: Iterable[LeagueResult], renames: Iterable[PlayerRename]
) -> list[LeagueResult]:
    """Return the results added after their sender was last removed, on any machine."""
    removals = {rename.sender: rename.timestamp for rename in sorted(renames) if not rename.player}
    return [result for result in results if result.timestamp > removals.get(result.sender, -1)]
