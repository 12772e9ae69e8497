"""The reader for Slack's export: `users.json`, and a file for each channel and day."""

from collections.abc import Iterable

from wordle_tui.features.league.chats.chat import Chat, Sender
from wordle_tui.features.league.chats.fields import JsonObject, get_object, get_text, objects_in
from wordle_tui.text.share_reader import SkipReason, may_contain_shares

# Any other subtype is a system message, such as a change of topic.
_USER_SUBTYPES = ("", "thread_broadcast", "file_share", "me_message")


def read_slack(users: object, days: Iterable[object]) -> Chat:
    messages = [
        message for day in days for message in objects_in(day) if _may_have_results(message)
    ]
    # A player's first result may be in any channel. Equal-length times sort as text.
    messages.sort(key=lambda message: get_text(message, "ts"))
    # A guest from another workspace is named only in their messages.
    named = {
        get_text(message, "user"): message for message in messages if "user_profile" in message
    }
    names = {id_: name for id_, m in named.items() if (name := _display_name(m, "user_profile"))}
    names |= {
        get_text(u, "id"): name for u in objects_in(users) if (name := _display_name(u, "profile"))
    }
    bots = {get_text(user, "id") for user in objects_in(users) if user.get("is_bot") is True}
    chat = Chat("Slack")
    for message in messages:
        account, subtype = get_text(message, "user"), get_text(message, "subtype")
        sender = Sender(names.get(account, account) if account else "", account)
        is_bot = account in bots or subtype not in _USER_SUBTYPES
        chat.add_message(
            sender,
            get_text(message, "text").replace("&gt;", ">"),
            SkipReason.BOT if is_bot else None,
        )
        for attachment in objects_in(message.get("attachments")):
            chat.add_message(sender, get_text(attachment, "text"), SkipReason.FORWARDED)
    return chat


def _may_have_results(message: JsonObject) -> bool:
    return may_contain_shares(get_text(message, "text")) or "attachments" in message


def _display_name(fields: JsonObject, profile: str) -> str:
    shown = get_text(get_object(fields, profile), "display_name", "real_name", "name")
    return shown or get_text(fields, "real_name", "name")
