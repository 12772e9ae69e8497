"""The reader for Telegram Desktop's `result.json`, of one chat or of a whole account."""

from wordle_tui.features.league.chats.chat import Chat, Sender
from wordle_tui.features.league.chats.fields import (
    JsonObject,
    get_object,
    get_text,
    group_by_chat,
    messages_in,
    objects_in,
)
from wordle_tui.text.share_reader import SkipReason, may_contain_shares

_ONLY_YOURS = (
    "An export of a whole Telegram account has only your own messages in groups, by default. "
    "For everyone's, open the group and choose Export chat history."
)


def read_telegram(documents: list[JsonObject]) -> list[Chat]:
    """Read each chat in the documents."""
    parts: list[JsonObject] = []
    own_account = ""
    for document in documents:
        if user_id := get_text(get_object(document, "personal_information"), "user_id"):
            own_account = f"user{user_id}"
        parts += [
            part
            for section in ("chats", "left_chats")
            for part in objects_in(get_object(document, section).get("list"))
        ] or [document]
    chats = []
    has_whole_account = any("chats" in document for document in documents)
    for chat_parts in group_by_chat(parts, lambda part: get_text(part, "id")):
        chats.append(chat := _read_chat(chat_parts, own_account))
        has_one_sender = len({result.sender for result in chat.results}) == 1
        is_group = get_text(chat_parts[-1], "type").endswith("group")
        if has_whole_account and has_one_sender and is_group:
            chat.notices.append(_ONLY_YOURS)
    return chats


def _read_chat(parts: list[JsonObject], own_account: str) -> Chat:
    """Read one chat from its `parts`, which are what each export holds of it."""
    messages = messages_in(parts, "date")
    names = {
        get_text(each, "from_id"): name for each in messages if (name := get_text(each, "from"))
    }
    chat = Chat("Telegram", get_text(parts[-1], "id"), get_text(parts[-1], "name"))
    chat.own_account = own_account
    # A private chat has the id of the other person.
    if get_text(parts[-1], "type") == "personal_chat" and f"user{chat.id}" in names:
        chat.own_account = own_account or min(names.keys() - {f"user{chat.id}"}, default="")
    for message in messages:
        if may_contain_shares(text := _message_text(message.get("text"))):
            account = get_text(message, "from_id")
            name = names.get(account, account) if account else get_text(message, "from")
            chat.add_message(Sender(name, account), text, _skip_reason(message))
    return chat


def _skip_reason(message: JsonObject) -> SkipReason | None:
    """Return why a message's results are not its sender's own, or None."""
    # The value is null for a forward from a deleted account.
    if "forwarded_from" in message:
        return SkipReason.FORWARDED
    # Every anonymous admin of a group posts as its channel.
    return SkipReason.BOT if get_text(message, "from_id").startswith("channel") else None


def _message_text(value: object) -> str:
    if isinstance(value, list):
        return "".join(
            _entity_text(piece) if isinstance(piece, dict) else str(piece) for piece in value
        )
    return value if isinstance(value, str) else ""


def _entity_text(entity: JsonObject) -> str:
    """Return the text of a formatted piece of a message, with `>` before each quoted line."""
    text = str(entity.get("text", ""))
    return f"\n{text}".replace("\n", "\n> ") + "\n" if entity.get("type") == "blockquote" else text
