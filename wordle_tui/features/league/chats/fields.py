"""Accessors for another program's JSON, in which any value may be missing or of another type."""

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
