"""Takes values from another program's JSON, in which any may be missing or of another type."""

from typing import Any

Fields = dict[str, Any]


def text_at(fields: Fields, *keys: str) -> str:
    """The first of the keys that has any text. An id may have been written as a number."""
    for key in keys:
        value = fields.get(key)
        if type(value) is str and value and not value.isspace():
            return value
        if type(value) is int:
            return str(value)
    return ""


def object_at(fields: Fields, key: str) -> Fields:
    return value if isinstance(value := fields.get(key), dict) else {}


def objects(value: object) -> list[Fields]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
