"""Parsers for stored fields. Each raises a `ValueError` that names the field if it is invalid."""

from collections.abc import Callable
from datetime import datetime
from enum import StrEnum
from typing import TypeVar
from unicodedata import normalize

from wordle_tui.engine.variant import VARIANTS, Variant
from wordle_tui.text.names import is_clean

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)


def choice(field: str, text: str, choices: type[Choice]) -> Choice:
    try:
        return choices(text)
    except ValueError:
        raise ValueError(f'"{field}" must be one of {", ".join(choices)}') from None


def variant(text: str) -> Variant:
    if text not in VARIANTS:
        raise ValueError(f'"variant" must be one of {", ".join(VARIANTS)}')
    return VARIANTS[text]


def name(field: str, text: str) -> str:
    """Return a person's name in NFC form, checking that it is one short line."""
    # An editor may have written an accent apart from its letter.
    if not is_clean(composed := normalize("NFC", text)):
        raise ValueError(f'"{field}" must be one short line of text')
    return composed


def time(field: str, text: str) -> datetime:
    return parsed(field, text, datetime.fromisoformat, "a time such as 2026-03-04T08:15:00+01:00")


def parsed(field: str, text: str, parse: Callable[[str], T], expected: str) -> T:
    """Return `parse(text)`, or raise an error saying that the field must be `expected`."""
    try:
        return parse(text)
    except ValueError:
        raise ValueError(f'"{field}" must be {expected}') from None
