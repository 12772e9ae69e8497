"""What every reader makes: the results of a chat, and whose each is."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_tui.engine.shares import Share
from wordle_tui.league.chats.stamps import has_header
from wordle_tui.text.share_reader import Cause, Found, find_shares, may_hold_shares

HOW_TO_EXPORT = (
    "Export the chat from WhatsApp as text or a zip, from Telegram Desktop or "
    "DiscordChatExporter as JSON, or from Slack as a zip."
)


class Sender(NamedTuple):
    """`account` is what tells two people of one name apart in their app, if anything does."""

    name: str
    account: str = ""


class Post(NamedTuple):
    sender: Sender
    share: Share


class Skipped(NamedTuple):
    cause: Cause
    name: str
    heading: str


NOBODY = Sender("")


@dataclass
class Chat:
    """With no `app` it is one person's pasted text, and its posts are `NOBODY`'s.

    It `has_ids` if an account stays the same when its name changes.
    """

    app: str = ""
    has_ids: bool = True
    posts: list[Post] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    @property
    def needs_name(self) -> bool:
        return not self.app and bool(self.posts)

    def take_message(self, sender: Sender, text: str, doubt: Cause | None = None) -> None:
        """`doubt` is a reason why nothing in the message is the sender's own."""
        if not (may_hold_shares(text) and (found := list(find_shares(text)))):
            return
        doubt = doubt or (None if sender.name or sender.account else Cause.NO_SENDER)
        disputed = disputed_puzzles(found) if len(found) > 1 else ()
        for heading, reading, before in found:
            doubt = doubt or (Cause.COPIED if before and has_header(before) else None)
            if isinstance(reading, Share) and (doubt or reading[:2] in disputed):
                reading = doubt or Cause.SEVERAL
            self.take(NOBODY if doubt is Cause.COPIED else sender, heading, reading)

    def take(self, sender: Sender, heading: str, reading: Share | Cause) -> None:
        if isinstance(reading, Share):
            self.posts.append(Post(sender, reading))
        else:
            self.skipped.append(Skipped(reading, sender.name, heading))


def disputed_puzzles(found: Iterable[Found]) -> set[tuple[str, int]]:
    """Each series and puzzle that has results which can't all be one person's."""
    first: dict[tuple[str, int], Share] = {}
    disputed: set[tuple[str, int]] = set()
    for _, share, _ in found:
        if isinstance(share, Share):
            other = first.setdefault(share[:2], share)
            grids = {other.grid, share.grid} - {""}
            if other.score != share.score or len(grids) > 1:
                disputed.add(share[:2])
    return disputed
