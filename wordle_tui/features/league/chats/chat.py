"""The output of every chat reader: the results in a chat, and who sent each."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from wordle_tui.engine.shares import PuzzleKey, Share
from wordle_tui.errors import BadInputError
from wordle_tui.play.league.outline import are_strangers
from wordle_tui.text.share_reader import SkipReason, find_shares, may_contain_shares, parse_unedited
from wordle_tui.text.time_headers import has_time_header

HOW_TO_EXPORT = (
    "Export the chat from WhatsApp as text or a zip, from Messenger, Telegram Desktop or "
    "DiscordChatExporter as JSON, or from Slack as a zip. Or save a sheet as CSV, with columns "
    "headed Player, Date and Score."
)


class NoResultsError(BadInputError):
    """A file is not a chat, and holds nothing like a result."""


class Sender(NamedTuple):
    """A person in a chat. `account` distinguishes people with the same name, and may be empty."""

    name: str
    account: str = ""


class ChatResult(NamedTuple):
    """A result found in a chat, and its sender."""

    sender: Sender
    share: Share


class Skipped(NamedTuple):
    """A result that was not imported: why, who sent it, and enough of it to find it by."""

    cause: SkipReason
    name: str
    excerpt: str


UNKNOWN_SENDER = Sender("")


@dataclass
class Chat:
    """The results found in a chat, in order of posting."""

    # Empty for one person's pasted text, in which every sender is `UNKNOWN_SENDER`.
    app: str = ""
    # The app's own id for the chat, and the chat's name. Either may be empty.
    id: str = ""
    title: str = ""
    # Whether an account stays the same when its name changes.
    has_ids: bool = True
    # The `Sender.account` of whoever made the export, if the file tells.
    own_account: str = ""
    results: list[ChatResult] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # Sentences for the user about what the export lacks.
    notices: list[str] = field(default_factory=list)

    @property
    def needs_name(self) -> bool:
        """Whether the user must say whose results these are."""
        return not self.app and bool(self.results)

    def is_part_of(self, other: "Chat") -> bool:
        """Return whether two files hold the same chat, or are both one person's text."""
        if (self.app, self.id) != (other.app, other.id):
            return False
        if self.id or not self.app:
            return True
        if not self.title or self.title != other.title:
            return False
        return not are_strangers(*([(s.name, r) for s, r in c.results] for c in (self, other)))

    def add_message(self, sender: Sender, text: str, skip_cause: SkipReason | None = None) -> None:
        """Add the results in a message.

        `skip_cause`, if given, is why none of them is the sender's own.
        """
        if not may_contain_shares(text):
            return
        if self.app and not (sender.name or sender.account):
            skip_cause = skip_cause or SkipReason.NO_SENDER
        if not skip_cause and (share := parse_unedited(text)):
            self.results.append(ChatResult(sender, share))
            return
        found = list(find_shares(text))
        conflicting = conflicting_puzzles(each.parsed for each in found) if found[1:] else ()
        for heading, parsed, before in found:
            skip_cause = skip_cause or (
                SkipReason.COPIED if before and has_time_header(before) else None
            )
            if isinstance(parsed, Share) and (skip_cause or parsed.puzzle_key in conflicting):
                parsed = skip_cause or SkipReason.SEVERAL
            self.add_result(
                UNKNOWN_SENDER if skip_cause is SkipReason.COPIED else sender, heading, parsed
            )

    def add_result(self, sender: Sender, excerpt: str, parsed: Share | SkipReason) -> None:
        """Add a share as a result, or record why it was skipped."""
        if isinstance(parsed, Share):
            self.results.append(ChatResult(sender, parsed))
        else:
            self.skipped.append(Skipped(parsed, sender.name, excerpt))


def join_parts(chats: Iterable[Chat]) -> list[Chat]:
    """Join the parts of each chat, oldest first."""
    parts: list[list[Chat]] = []
    for chat in chats:
        if same_chat := next((each for each in parts if chat.is_part_of(each[-1])), None):
            same_chat.append(chat)
        else:
            parts.append([chat])
    joined = []
    for same_chat in parts:
        same_chat.sort(key=lambda part: [result.share.day for result in part.results[:1]])
        joined.append(
            replace(
                same_chat[-1],
                results=[result for part in same_chat for result in part.results],
                skipped=[skipped for part in same_chat for skipped in part.skipped],
            )
        )
    return joined


def conflicting_puzzles(shares: Iterable[Share | SkipReason]) -> set[PuzzleKey]:
    """Return each puzzle whose results can't all be one person's."""
    first: dict[PuzzleKey, Share] = {}
    conflicting: set[PuzzleKey] = set()
    for share in shares:
        if isinstance(share, Share):
            other = first.setdefault(share.puzzle_key, share)
            grids = {other.grid, share.grid} - {""}
            if other.score != share.score or len(grids) > 1:
                conflicting.add(share.puzzle_key)
    return conflicting
