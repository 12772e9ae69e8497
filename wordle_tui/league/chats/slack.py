"""The reader for Slack's export: `users.json`, and a file for each channel and day."""

from collections.abc import Iterable

from wordle_tui.league.chats.chat import Chat, Sender
from wordle_tui.league.chats.fields import Fields, object_at, objects, text_at
from wordle_tui.text.share_reader import Cause, may_hold_shares

# Any other subtype is a system message, such as a change of topic.
_USER_SUBTYPES = ("", "thread_broadcast", "file_share", "me_message")


def read_slack(users: object, days: Iterable[object]) -> Chat:
    messages = [message for day in days for message in objects(day) if _may_have_results(message)]
    # A player's first result may be in any channel. Equal-length times sort as text.
    messages.sort(key=lambda message: text_at(message, "ts"))
    # A guest from another workspace is named only in their messages.
    named = {text_at(message, "user"): message for message in messages if "user_profile" in message}
    names = {id_: name for id_, m in named.items() if (name := _display_name(m, "user_profile"))}
    names |= {
        text_at(u, "id"): name for u in objects(users) if (name := _display_name(u, "profile"))
    }
    bots = {text_at(user, "id") for user in objects(users) if user.get("is_bot") is True}
    chat = Chat("Slack")
    for message in messages:
        account, subtype = text_at(message, "user"), text_at(message, "subtype")
        sender = Sender(names.get(account, account) if account else "", account)
        is_bot = account in bots or subtype not in _USER_SUBTYPES
        chat.take_message(
            sender, text_at(message, "text").replace("&gt;", ">"), Cause.BOT if is_bot else None
        )
        for attachment in objects(message.get("attachments")):
            chat.take_message(sender, text_at(attachment, "text"), Cause.FORWARDED)
    return chat


def _may_have_results(message: Fields) -> bool:
    return may_hold_shares(text_at(message, "text")) or "attachments" in message


def _display_name(fields: Fields, profile: str) -> str:
    shown = text_at(object_at(fields, profile), "display_name", "real_name", "name")
    return shown or text_at(fields, "real_name", "name")
