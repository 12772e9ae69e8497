"""Parsers for stored fields. Each raises a `ValueError` that names the field if it is invalid."""

import re
from collections.abc import Callable
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import Any, TypeVar
from unicodedata import normalize

from wordle_tui.engine.language import PACK_PREFIX
from wordle_tui.engine.variant import Variant, main_variant, shipped_variants
from wordle_tui.text.names import is_clean

_IDENTIFIER = re.compile(r"[A-Za-z0-9_-]{1,64}")
_TYPE_NAMES = {str: "text", int: "a whole number", list: "a list", bool: "true or false"}

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)


class UnknownVariantError(Exception):
    """An error for a record of a variant that is not installed. The record is sound, and kept."""


def choice(field: str, text: str, choices: type[Choice]) -> Choice:
    try:
        return choices(text)
    except ValueError:
        raise ValueError(f'"{field}" must be one of {", ".join(choices)}') from None


def variant(text: str) -> Variant:
    """Return the variant of this name. This is the only place where storage looks one up.

    A pack's has no words, so that its games can be read whatever has become of it.
    """
    if found := shipped_variants().get(text):
        return found
    if text.startswith(PACK_PREFIX) and is_clean(text):
        from wordle_tui.engine.pack import wordless_language

        return main_variant(wordless_language(text.removeprefix(PACK_PREFIX)))
    raise UnknownVariantError(name("variant", text))


def is_known_variant(text: str) -> bool:
    try:
        variant(text)
    except UnknownVariantError:
        return False
    return True


@lru_cache(maxsize=1024)
def name(field: str, text: str) -> str:
    """Return a person's name in NFC form, checking that it is one short line."""
    # An editor may have written an accent apart from its letter.
    if not is_clean(composed := normalize("NFC", text)):
        raise ValueError(f'"{field}" must be one short line of text')
    return composed


def identifier(field: str, text: str) -> str:
    if not _IDENTIFIER.fullmatch(text):
        raise ValueError(f'"{field}" must be 1 to 64 letters, digits, hyphens or underscores')
    return text


def time(field: str, text: str) -> datetime:
    return parsed(field, text, datetime.fromisoformat, "a time such as 2026-03-04T08:15:00+01:00")


def parsed(field: str, text: str, parse: Callable[[str], T], expected: str) -> T:
    """Return `parse(text)`, or raise an error saying that the field must be `expected`."""
    try:
        return parse(text)
    except ValueError:
        raise ValueError(f'"{field}" must be {expected}') from None


def required(entry: dict[str, Any], key: str, field_type: type[T]) -> T:
    """Return a field of a JSON object, checking that it is there and has the right type."""
    value = optional(entry, key, field_type)
    if value is None:
        raise ValueError(f'"{key}" is missing')
    return value


def optional(entry: dict[str, Any], key: str, field_type: type[T]) -> T | None:
    """Return a field of a JSON object, or None if it is absent, checking its type."""
    value: T | None = entry.get(key)
    # `isinstance` would take true for a number.
    if value is not None and type(value) is not field_type:
        raise ValueError(f'"{key}" must be {_TYPE_NAMES[field_type]}')
    return value
