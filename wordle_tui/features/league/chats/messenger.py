"""The reader for the JSON that Messenger and Instagram export.

Messenger's download of end-to-end encrypted chats has the same fields under other names.
"""

from wordle_tui.features.league.chats.chat import UNKNOWN_SENDER, Chat, Sender
from wordle_tui.features.league.chats.fields import JsonObject, get_text, group_by_chat, objects_in
from wordle_tui.text.share_reader import may_contain_shares

# Everyone who has deleted their account gets the same name.
_DELETED_USERS = ("facebook user", "instagram user")


def read_messenger(documents: list[JsonObject]) -> list[Chat]:
    """Read each chat in the documents. A long chat is exported as several."""
    return [_read_chat(parts) for parts in group_by_chat(documents, _chat_key)]


def _chat_key(part: JsonObject) -> str:
    """Return what a chat's parts share. Two chats may have one title, but hardly its people too."""
    return _thread_id(part) or (_title(part) and f"{_title(part)} {part.get('participants')}")


def _read_chat(parts: list[JsonObject]) -> Chat:
    chat = Chat("Messenger", _thread_id(parts[0]), _title(parts[0]), has_ids=False)
    messages = dict.fromkeys(
        (
            get_text(each, "timestamp_ms", "timestamp"),
            get_text(each, "sender_name", "senderName"),
            text,
        )
        for part in parts
        for each in reversed(objects_in(part.get("messages")))  # The newest comes first.
        if may_contain_shares(text := _repair(get_text(each, "content", "text")))
    )
    for _, written_name, text in sorted(messages, key=lambda message: message[0]):
        name = _repair(written_name)
        chat.add_message(
            UNKNOWN_SENDER if name.lower() in _DELETED_USERS else Sender(name, name), text
        )
    return chat


def _thread_id(document: JsonObject) -> str:
    """Return the end of a path such as `inbox/family_123`, which outlasts a change of title."""
    return get_text(document, "thread_path").rpartition("_")[2]


def _title(document: JsonObject) -> str:
    return _repair(get_text(document, "title", "threadName"))


def _repair(text: str) -> str:
    """Restore text in which each byte of UTF-8 was written as a Latin-1 character."""
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:  # It was written correctly.
        return text
