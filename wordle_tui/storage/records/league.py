"""The league's records: what was read from each chat, and what the player decided about it."""

from enum import StrEnum
from typing import NamedTuple, Self

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import PuzzleKey, Share
from wordle_tui.engine.variant import LOSS

# The chat of every result that was stored before the league had groups.
UNGROUPED = ""
# The prefix of a pasted result's chat. The key of a chat in the group it was pasted into follows.
PASTED = "pasted:"


class LeagueResult(NamedTuple):
    """A result as it was posted in a chat, or pasted.

    `sender` is the name that the chat gave. `account` is a digest of the sender's id in the chat
    app, or empty. `chat` is the key of a `LeagueChat`.
    """

    timestamp: int
    sender: str
    account: str
    share: Share
    chat: str = UNGROUPED

    @property
    def is_pasted(self) -> bool:
        return self.chat.startswith(PASTED)

    @property
    def is_from_format_2(self) -> bool:
        return self.chat == UNGROUPED


class LeagueChat(NamedTuple):
    """What a file said about its chat. A chat whose title has changed has several of these.

    `id` is a digest of the app's own id for the chat. It and `title` may be empty. `has_ids` is
    true if accounts outlast a change of name, and `was_ungrouped` if the chat's earlier results
    are among the `UNGROUPED`.
    """

    timestamp: int
    chat: str
    app: str
    id: str
    title: str
    has_ids: bool
    was_ungrouped: bool


class Action(StrEnum):
    """What a decision about the league does with its `value`."""

    GROUP = "group"  # Puts the chat in the group of this name.
    RENAME = "rename"  # Gives the sender this name, or their default name if it is empty.
    JOIN = "join"  # Counts the sender as the player of this name. A split gives their own back.
    NAMESAKE = "namesake"  # Marks the sender, or else the chat, as apart from others so named.
    CORRECT = "correct"  # Sets one of the sender's results: see `Correction`.
    REMOVE = "remove"  # Hides the sender's results so far.
    YOUR_NAME = "your-name"  # Changes the `name` setting. It has a sender if made in a group.


class LeagueDecision(NamedTuple):
    """A decision about a chat or one of its senders. It is laid over what was read."""

    timestamp: int
    chat: str
    action: Action
    sender: str = ""
    value: str = ""


NO_RESULT = "none"


class Correction(NamedTuple):
    """A result as the player says it should be. `outcome` may be `NO_RESULT`."""

    series: Series
    puzzle: int
    outcome: str

    @property
    def puzzle_key(self) -> PuzzleKey:
        return self.series, self.puzzle

    def agrees_with(self, share: Share | None) -> bool:
        """Return whether a result for its puzzle, or the lack of one, is as it should be."""
        return self.outcome == (share.outcome if share else NO_RESULT)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a correction as `str` writes it, or raise `ValueError`."""
        series, puzzle, outcome = text.split(" ")
        correction = cls(Series(series), int(puzzle), outcome)
        Share(correction.series, int(puzzle), LOSS if outcome == NO_RESULT else outcome).check()
        return correction

    def __str__(self) -> str:
        return f"{self.series} {self.puzzle} {self.outcome}"


class PlayerRename(NamedTuple):
    """A change of an `UNGROUPED` sender's name to `player`. An empty `player` removes the sender.

    Only format 2 wrote these. A `LeagueDecision` has taken their place.
    """

    timestamp: int
    sender: str
    player: str
