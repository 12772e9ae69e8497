"""The reader for DiscordChatExporter's JSON, including the Wordle app's daily summaries."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.league.chats.chat import UNKNOWN_SENDER, Chat, Sender
from wordle_tui.features.league.chats.fields import (
    JsonObject,
    get_object,
    get_text,
    group_by_chat,
    messages_in,
    objects_in,
)
from wordle_tui.text.names import clean_name, strip_invisible
from wordle_tui.text.share_reader import SkipReason, may_contain_shares

_YESTERDAY = re.compile(r"Here are yesterday['’]s results")
_SCORE_LINE = re.compile(
    rf"^(?:[^\w\n]|:crown:){{0,8}}(?P<outcome>[{''.join(CLASSIC.outcomes)}])/{CLASSIC.rows}"
    r"[*: ]{1,6}(?P<players><?@.*)",
    re.MULTILINE,
)
_BETWEEN_PLAYERS = re.compile(r"(?<=[\s>])(?=<?@)")
_ID = re.compile(r"<@!?(\d+)>")
# The placeholders that the exporter and Discord use for an unknown user.
_NAMELESS = ("Unknown", "unknown-user", "Deleted User")
_MOST_ATS_IN_A_NAME = 3


class _People:
    """Everyone who wrote or was mentioned, each under their latest name."""

    def __init__(self, people: list[JsonObject]) -> None:
        self.names: dict[str, str] = {}
        self.accounts: defaultdict[str, set[str]] = defaultdict(set)
        spellings = {
            (get_text(person, "id"), get_text(person, "nickname"), get_text(person, "name")): index
            for index, person in enumerate(people)
        }
        for account, nickname, name in sorted(spellings, key=spellings.__getitem__):
            if account:
                self.names[account] = nickname or name
                for spelling in filter(None, (nickname, name)):
                    self.accounts[clean_name(spelling)].add(account)

    def sender(self, account: str) -> Sender:
        return Sender(self.names.get(account) or account, account)


def read_discord(documents: list[JsonObject]) -> list[Chat]:
    """Read each channel in the documents."""
    return [_read_channel(parts) for parts in group_by_chat(documents, _channel_id)]


def _channel_id(document: JsonObject) -> str:
    return get_text(get_object(document, "channel"), "id")


def _title(document: JsonObject) -> str:
    """Return a title such as `Server #channel`, or just the name of a direct chat."""
    server, channel = get_object(document, "guild"), get_object(document, "channel")
    names = ["" if server.get("id") == "0" else get_text(server, "name"), get_text(channel, "name")]
    return " #".join(filter(None, names))


def _read_channel(parts: list[JsonObject]) -> Chat:
    messages = messages_in(parts, "timestamp")
    people = _People(
        [
            person
            for m in messages
            for person in (get_object(m, "author"), *objects_in(m.get("mentions")))
        ]
    )
    chat = Chat("Discord", _channel_id(parts[-1]), _title(parts[-1]))
    for message in messages:
        author, content = get_object(message, "author"), get_text(message, "content")
        if not (may_contain_shares(content) or "forwardedMessage" in message):
            continue
        account, is_bot = get_text(author, "id"), author.get("isBot") is True
        sender = people.sender(account) if account else Sender(get_text(author, "nickname", "name"))
        if is_bot:
            _add_summary(chat, message, people)
        is_forward = get_object(message, "reference").get("type") == "Forward"
        skip_cause = SkipReason.BOT if is_bot else SkipReason.FORWARDED if is_forward else None
        chat.add_message(sender, content, skip_cause)
        if forwarded := get_object(message, "forwardedMessage"):
            chat.add_message(sender, get_text(forwarded, "content"), SkipReason.FORWARDED)
    return chat


def _add_summary(chat: Chat, message: JsonObject, people: _People) -> None:
    """Add the results in a daily summary posted by Discord's own Wordle app."""
    content = strip_invisible(get_text(message, "content"))
    puzzle = _puzzle_before(get_text(message, "timestamp")) if _YESTERDAY.search(content) else None
    for line in _SCORE_LINE.finditer(content):
        for mention in _split_mentions(line["players"], people):
            sender = _mentioned_sender(mention, people)
            reading = (
                SkipReason.UNDATED if puzzle is None else Share(Series.NYT, puzzle, line["outcome"])
            )
            heading = f"{line['outcome']}/{CLASSIC.rows}: {mention}"
            chat.add_result(
                sender, heading, SkipReason.NO_SENDER if sender is UNKNOWN_SENDER else reading
            )


def _puzzle_before(timestamp: str) -> int | None:
    """Return the Times puzzle of the day before a message, or None.

    The exporter writes times in the zone of whoever ran it, and no better zone is known.
    """
    try:
        puzzle = Series.NYT.number_on(date.fromisoformat(timestamp[:10])) - 1
    except ValueError:
        return None
    return puzzle if Series.NYT.has(puzzle) else None


def _split_mentions(text: str, people: _People) -> Iterator[str]:
    """Split a list of @mentions. A nickname may contain spaces, and a known one even an @."""
    parts, start = _BETWEEN_PLAYERS.split(re.sub(r"\\(?=[\W_])", "", text)), 0
    while start < len(parts):
        ends = range(start + _MOST_ATS_IN_A_NAME, start + 1, -1)
        known = (
            end for end in ends if clean_name("".join(parts[start:end])[1:]) in people.accounts
        )
        end = next(known, start + 1)
        yield "".join(parts[start:end]).strip()
        start = end


def _mentioned_sender(mention: str, people: _People) -> Sender:
    """Return the sender that a mention refers to, or `UNKNOWN_SENDER` if that is unclear."""
    if by_id := _ID.match(mention):
        return people.sender(by_id[1])
    name = clean_name(mention[1:])
    accounts = people.accounts.get(name, set())
    if not name or name in _NAMELESS or len(accounts) > 1 or mention.startswith("<"):
        return UNKNOWN_SENDER
    return people.sender(min(accounts)) if accounts else Sender(name)
