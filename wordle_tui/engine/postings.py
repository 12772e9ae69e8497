"""What is kept of friends' results. No record is ever edited, so two machines merge by pooling."""

from collections.abc import Iterable
from typing import NamedTuple

from wordle_tui.engine.shares import Share


class Posting(NamedTuple):
    """`sender` is the name that the chat gave. `account` is a digest of its app's id, or empty."""

    stamp: int
    sender: str
    account: str
    share: Share


class Naming(NamedTuple):
    """From here on, a sender is known as `player`. If that is empty, the sender was removed."""

    stamp: int
    sender: str
    player: str


def not_removed(postings: Iterable[Posting], namings: Iterable[Naming]) -> list[Posting]:
    """A removal takes all that was added before it, on whichever machine."""
    removals = {each.sender: each.stamp for each in sorted(namings) if not each.player}
    return [each for each in postings if each.stamp > removals.get(each.sender, -1)]
