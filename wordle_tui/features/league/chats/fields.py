"""Accessors for another program's JSON, in which any value may be missing or of another type."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

JsonObject = dict[str, Any]


def get_text(fields: JsonObject, *keys: str) -> str:
    """Return the first non-blank text among the keys. An integer, such as an id, counts as text."""
    for key in keys:
        value = fields.get(key)
        if type(value) is str and value and not value.isspace():
            return value
        if type(value) is int:
            return str(value)
    return ""


def get_object(fields: JsonObject, key: str) -> JsonObject:
    """Return the object under a key, or an empty one."""
    return value if isinstance(value := fields.get(key), dict) else {}


def objects_in(value: object) -> list[JsonObject]:
    """Return the objects in a list, or none if the value is not a list."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def group_by_chat(
    documents: Iterable[JsonObject], chat_id: Callable[[JsonObject], str]
) -> list[list[JsonObject]]:
    """Group the documents that are parts of one chat. One with no id stands alone."""
    groups: defaultdict[str | int, list[JsonObject]] = defaultdict(list)
    for index, document in enumerate(documents):
        groups[chat_id(document) or index].append(document)
    return list(groups.values())


def messages_in(parts: list[JsonObject], time_key: str) -> list[JsonObject]:
    """Return the messages of a chat's parts, oldest first, and each only once.

    A single part keeps its own order. `time_key` is the field that holds a message's time.
    """
    messages = [message for part in parts for message in objects_in(part.get("messages"))]
    if len(parts) == 1:
        return messages
    unique = {get_text(message, "id") or index: message for index, message in enumerate(messages)}
    return sorted(unique.values(), key=lambda message: get_text(message, time_key))
