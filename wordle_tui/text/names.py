"""Cleaning and matching of people's names, which may be in any script and hold anything."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import chain, count, filterfalse
from unicodedata import bidirectional, normalize

from wordle_tui.errors import BadInputError, quoted

MAX_NAME_LENGTH = 100
# Direction marks and their like. Joiners stay, since emoji and some scripts are spelled with them.
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Control characters could drive a terminal, and half of a surrogate pair can't be written.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def strip_invisible(text: str) -> str:
    """Remove the invisible marks that chat apps add, and normalise line endings."""
    return _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def clean_line(text: str) -> str:
    """Return text as one line that is safe to print, in Unicode NFC."""
    return normalize("NFC", _UNSAFE.sub("\ufffd", " ".join(strip_invisible(text).split())))


def is_safe(text: str) -> bool:
    """Return whether text has no character that could drive a terminal or reorder its line."""
    return not (_UNSAFE.search(text) or _INVISIBLE.search(text))


def clean_name(text: str) -> str:
    """Return a name as `clean_line` does, cut to the longest allowed. It may be empty."""
    return clean_line(text)[:MAX_NAME_LENGTH].rstrip()


@lru_cache(maxsize=1024)
def is_clean(name: str) -> bool:
    """Return whether a name is not empty and `clean_name` would leave it unchanged."""
    return bool(name) and clean_name(name) == name


def parse_name(text: str) -> str:
    """Clean a typed name, and raise `BadInputError` if it is empty or too long."""
    if len(text.strip()) > MAX_NAME_LENGTH:
        raise BadInputError(
            f"{quoted(text)} is over {MAX_NAME_LENGTH} characters. Shorten the name."
        )
    if not (name := clean_name(text)):
        raise BadInputError("A name can't be empty. Give one.")
    return name


def match_name(name: str, names: Collection[str]) -> str | None:
    """Return the one of `names` that a typed name means. Case counts only to tell two apart."""
    matches = [other for other in names if other.casefold() == name.casefold()]
    return name if name in matches else matches[0] if len(matches) == 1 else None


def unused_name(name: str, is_taken: Callable[[str], bool]) -> str:
    """Return the first of `Name`, `Name (2)`, `Name (3)` and so on that is not taken."""
    stem = name[: MAX_NAME_LENGTH - len(" (999999)")].rstrip()
    numbered = (f"{stem} ({number})" for number in count(2))
    return next(filterfalse(is_taken, chain([name], numbered)))


def bidi_safe(name: str) -> str:
    """Append a left-to-right mark to a right-to-left name.

    Without it, the figures after the name would be displayed on its other side.
    """
    return f"{name}\u200e" if any(bidirectional(char) in ("R", "AL") for char in name) else name
