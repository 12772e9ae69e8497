"""The reader for DiscordChatExporter's JSON and CSV."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.league.chats.chat import UNKNOWN_SENDER, Chat, Sender
from wordle_tui.features.league.chats.discord_summaries import (
    Mention,
    Summary,
    date_summaries,
    parse_summary,
    score_lines,
)
from wordle_tui.features.league.chats.fields import (
    JsonObject,
    get_object,
    get_text,
    group_by_chat,
    messages_in,
    objects_in,
)
from wordle_tui.text.names import clean_name, strip_invisible
from wordle_tui.text.phrases import format_date, plural
from wordle_tui.text.share_reader import SkipReason
from wordle_tui.text.tables import read_table

_NO_TEXT = (
    "The Discord export has messages but no text. Turn on the exporting bot's Message Content "
    "Intent, and export again. Results sent with /share are not in any export."
)
_HOW_TO_DATE = "your share text in the channel on three days of the streak, and export again."
_UNDATED = (
    "A summary is posted when anyone starts a new day, which may be a day ahead of yours. "
    f"Post {_HOW_TO_DATE}"
)
_ASSUMED = (
    "The summaries of {} were dated by your clock, the last as puzzle {:,} ({}). If a player half "
    f"a day ahead of you makes them a day early, undo this, post {_HOW_TO_DATE}"
)
_CSV_HEADER = re.compile(r'^"?AuthorID"?[,;\t]', re.MULTILINE)
_CSV_HEADER_SEARCH_CHARS = 1000
# Such as `Server - Category - channel [123] [part 2].csv`.
_CSV_FILE_NAME = re.compile(r"(?P<server>.+?) - (?:.* - )?(?P<channel>.+?) \[(?P<id>\d+)\]")
_APP_NAME = re.compile(r"Wordle(#\d{4})?")
_WAS_PLAYING = re.compile(r"(.+) was playing\s*")
_BETWEEN_PLAYERS = re.compile(r"(?<=[\s>])(?=<?@)")
_MENTION_BY_ID = re.compile(r"<@!?(\d+)>")
_MARKDOWN_ESCAPE = re.compile(r"\\(?=[\W_])")
# The placeholders that the exporter and Discord use for an unknown user.
_NAMELESS = ("Unknown", "unknown-user", "Deleted User")
_MAX_PARTS_OF_A_NAME = 3
_DIRECT_MESSAGES_ID = "0"


class _People:
    """Everyone in a channel: each account's latest name, and the accounts that have had a name."""

    def __init__(self, messages: list[JsonObject]) -> None:
        self._names: dict[str, str] = {}
        spellings: set[tuple[str, str]] = set()
        for message in messages:
            people = [get_object(message, "author"), *objects_in(message.get("mentions"))]
            if player := get_object(get_object(message, "interaction"), "user"):
                people.append(player)
                # The app's text keeps the nickname of its day, where the export has today's.
                if playing := _WAS_PLAYING.fullmatch(get_text(message, "content")):
                    spellings.add((_MARKDOWN_ESCAPE.sub("", playing[1]), get_text(player, "id")))
            for person in people:
                account, name = get_text(person, "id"), get_text(person, "name")
                self._names[account] = nickname = get_text(person, "nickname") or name
                spellings.update(((nickname, account), (name, account)))
        self._accounts: defaultdict[str, set[str]] = defaultdict(set)
        for name, account in spellings:
            if name and account:
                self._accounts[clean_name(name)].add(account)

    def sender(self, person: JsonObject) -> Sender:
        """Return the sender for a user's fields."""
        if account := get_text(person, "id"):
            return Sender(self._names.get(account) or account, account)
        return Sender(get_text(person, "nickname", "name"))

    def split_mentions(self, text: str) -> Iterator[str]:
        """Split a list of @mentions. A nickname may contain spaces, and a known one even an @."""
        parts, start = _BETWEEN_PLAYERS.split(_MARKDOWN_ESCAPE.sub("", text)), 0
        while start < len(parts):
            ends = range(start + _MAX_PARTS_OF_A_NAME, start + 1, -1)
            known = (e for e in ends if clean_name("".join(parts[start:e])[1:]) in self._accounts)
            end = next(known, start + 1)
            yield "".join(parts[start:end]).strip()
            start = end

    def mentioned(self, mention: str) -> Sender:
        """Return the sender that a mention refers to, or `UNKNOWN_SENDER` if that is unclear."""
        if by_id := _MENTION_BY_ID.match(mention):
            return self.sender({"id": by_id[1]})
        name = clean_name(mention[1:])
        accounts = self._accounts.get(name, set())
        if not name or name in _NAMELESS or len(accounts) > 1 or mention.startswith("<"):
            return UNKNOWN_SENDER
        return self.sender({"id": min(accounts)}) if accounts else Sender(name)


def read_discord(documents: list[JsonObject]) -> list[Chat]:
    """Read each channel in the documents."""
    return [_read_channel(parts) for parts in group_by_chat(documents, _channel_id)]


def discord_csv_document(text: str, path: PurePosixPath) -> JsonObject | None:
    """Convert the exporter's CSV to the form of its JSON. Return None for any other text."""
    if not (start := _CSV_HEADER.search(text, 0, _CSV_HEADER_SEARCH_CHARS)):
        return None
    table = read_table(text[start.start() :])
    table = table.with_header(table.rows[0])
    columns = [
        table.cells(table.column(name)) for name in ("authorid", "author", "date", "content")
    ]
    messages = [
        {
            # A spreadsheet rounds an id to such as 1.2E+17, which many people would share.
            "author": {
                "id": account if account.isdecimal() else "",
                "name": name,
                "isBot": bool(_APP_NAME.fullmatch(name)),
            },
            "timestamp": timestamp,
            "content": content,
        }
        for account, name, timestamp, content in zip(*columns, strict=True)
    ]
    document: JsonObject = {"messages": messages}
    if names := _CSV_FILE_NAME.match(path.name):
        document["guild"] = {"name": names["server"]}
        document["channel"] = {"name": names["channel"], "id": names["id"]}
    return document


def _channel_id(document: JsonObject) -> str:
    return get_text(get_object(document, "channel"), "id")


def _title(document: JsonObject) -> str:
    """Return a title such as `Server #channel`, or just the name of a direct chat."""
    server = get_object(document, "guild")
    server_name = "" if server.get("id") == _DIRECT_MESSAGES_ID else get_text(server, "name")
    return " #".join(filter(None, [server_name, get_text(get_object(document, "channel"), "name")]))


def _read_channel(parts: list[JsonObject]) -> Chat:
    messages = messages_in(parts, "timestamp")
    people = _People(messages)
    chat = Chat("Discord", _channel_id(parts[-1]), _title(parts[-1]))
    summaries = []
    for message in messages:
        author, content = get_object(message, "author"), get_text(message, "content")
        sender = people.sender(author)
        if author.get("isBot") is True:
            summaries += _read_bot_message(chat, message, people)
            chat.add_message(sender, content, SkipReason.BOT)
        elif get_object(message, "reference").get("type") == "Forward":
            chat.add_message(sender, content, SkipReason.FORWARDED)
        else:
            chat.add_message(sender, content)
        if forwarded := get_object(message, "forwardedMessage"):
            chat.add_message(sender, get_text(forwarded, "content"), SkipReason.FORWARDED)
    if summaries:
        _add_summaries(chat, summaries)
    if messages and not chat.results and not any(get_text(each, "content") for each in messages):
        chat.notices.append(_NO_TEXT)
    return chat


def _read_bot_message(chat: Chat, message: JsonObject, people: _People) -> list[Summary]:
    """Return a bot's message as a summary, if it is one, and record a result that it hides."""
    content = strip_invisible(get_text(message, "content"))
    interaction = get_object(message, "interaction")
    if interaction.get("name") == "share" and not content:
        player = people.sender(get_object(interaction, "user"))
        chat.add_result(player, "/share", SkipReason.NOT_EXPORTED)
    mentions = [
        Mention(people.mentioned(mention), mention, outcome)
        for outcome, players in score_lines(content)
        for mention in people.split_mentions(players)
    ]
    return [parse_summary(content, get_text(message, "timestamp"), mentions)] if mentions else []


def _add_summaries(chat: Chat, summaries: list[Summary]) -> None:
    """Add the results in the Wordle app's summaries, after those that players posted."""
    posted = {
        (sender, share.puzzle): share.outcome
        for sender, share in chat.results
        if share.series is Series.NYT
    }
    dated = list(zip(summaries, date_summaries(summaries, posted), strict=True))
    if any(summary.time and dating is None for summary, dating in dated):
        chat.notices.append(_UNDATED)
    if assumed := [dating.puzzle for _, dating in dated if dating and dating.is_assumed]:
        count, last = plural(len(assumed), "day"), max(assumed)
        chat.notices.append(_ASSUMED.format(count, last, format_date(Series.NYT.day_of(last))))
    for summary, dating in dated:
        for sender, mention, outcome in summary.mentions:
            parsed = Share(Series.NYT, dating.puzzle, outcome) if dating else SkipReason.UNDATED
            excerpt = f"{outcome}/{CLASSIC.rows}: {mention}"
            chat.add_result(
                sender, excerpt, SkipReason.NO_SENDER if sender is UNKNOWN_SENDER else parsed
            )
