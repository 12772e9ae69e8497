"""The reader for Slack's export: `users.json`, and a file for each channel and day."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordle_tui.features.league.chats.chat import Chat, Sender
from wordle_tui.features.league.chats.fields import JsonObject, get_object, get_text, objects_in
from wordle_tui.features.league.chats.sources import SourceFile, check_size, parse_chat_json
from wordle_tui.text.share_reader import SkipReason, find_shares, may_contain_shares

_DAY_FILE = re.compile(r"\d{4}-\d{2}-\d{2}\.json")
_CHANNEL_LISTS = ("channels.json", "groups.json", "mpims.json")
# Any other subtype is a system message, such as a change of topic.
_USER_SUBTYPES = ("", "thread_broadcast", "file_share", "me_message")


def is_slack_export(files: list[SourceFile]) -> bool:
    """Return whether some files are named after days, and hold lists as Slack's do."""
    day = next(filter(_is_day, files), None)
    return day is not None and day.read_text().lstrip().startswith("[")


def read_slack(files: list[SourceFile]) -> list[Chat]:
    """Read a chat for each channel of an export."""
    users = list(_objects_in_files(files, "users.json"))
    channel_ids = {
        get_text(channel, "name"): get_text(channel, "id")
        for channel in _objects_in_files(files, *_CHANNEL_LISTS)
    }
    days: defaultdict[str, list[SourceFile]] = defaultdict(list)
    for file in filter(_is_day, files):
        days[file.path.parent.name].append(file)
    chats = [Chat("Slack", channel_ids.get(name, ""), name and f"#{name}") for name in days]
    for chat, channel_days in zip(chats, days.values(), strict=True):
        _add_messages(chat, _messages_with_results(channel_days), users)
    return chats


def _is_day(file: SourceFile) -> bool:
    return bool(_DAY_FILE.fullmatch(file.path.name))


def _objects_in_files(files: list[SourceFile], *names: str) -> Iterator[JsonObject]:
    for file in files:
        if file.path.name in names:
            yield from objects_in(parse_chat_json(file.read_text()))


def _messages_with_results(days: list[SourceFile]) -> list[JsonObject]:
    """Return the messages that may hold a result, oldest first.

    Only days with a result count against the size limit, so other talk can be of any size.
    """
    messages, size = list[JsonObject](), 0
    for day in days:
        found = list(filter(_may_have_results, objects_in(parse_chat_json(day.read_text()))))
        if any(any(find_shares(text)) for message in found for text in _texts(message)):
            check_size(size := size + day.size)
            messages += found
    return sorted(messages, key=lambda message: get_text(message, "ts"))  # All of one length.


def _add_messages(chat: Chat, messages: list[JsonObject], users: list[JsonObject]) -> None:
    # A guest from another workspace is named only in their messages.
    latest = {get_text(each, "user"): each for each in messages if "user_profile" in each}
    names = {id_: name for id_, m in latest.items() if (name := _display_name(m, "user_profile"))}
    names |= {get_text(u, "id"): name for u in users if (name := _display_name(u, "profile"))}
    bots = {get_text(user, "id") for user in users if user.get("is_bot") is True}
    for message in messages:
        account, subtype = get_text(message, "user"), get_text(message, "subtype")
        sender = Sender(names.get(account, account) if account else "", account)
        is_bot = account in bots or subtype not in _USER_SUBTYPES
        text, *attached = _texts(message)
        chat.add_message(sender, text.replace("&gt;", ">"), SkipReason.BOT if is_bot else None)
        for text in attached:
            chat.add_message(sender, text, SkipReason.FORWARDED)


def _texts(message: JsonObject) -> list[str]:
    """Return a message's own text, and then that of each message attached to it."""
    return [get_text(each, "text") for each in (message, *objects_in(message.get("attachments")))]


def _may_have_results(message: JsonObject) -> bool:
    return may_contain_shares(get_text(message, "text")) or "attachments" in message


def _display_name(fields: JsonObject, profile_key: str) -> str:
    shown = get_text(get_object(fields, profile_key), "display_name", "real_name", "name")
    return shown or get_text(fields, "real_name", "name")
