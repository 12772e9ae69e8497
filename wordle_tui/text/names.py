"""People's names, which may be in any script and hold anything."""

import re
from collections.abc import Collection
from functools import lru_cache
from unicodedata import bidirectional, normalize

from wordle_tui.errors import BadInputError, quoted

LONGEST_NAME = 100
# Direction marks and their like. Joiners stay, since emoji and some scripts are spelled with them.
_UNSEEN = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Control characters could drive a terminal, and half of a surrogate pair can't be written.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def visible(text: str) -> str:
    """Without the unseen marks that chat apps add, and with one kind of line ending."""
    return _UNSEEN.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def clean_name(text: str) -> str:
    """One line that is safe to print, and the same however a phone encoded it. It may be empty."""
    name = _UNSAFE.sub("\ufffd", " ".join(visible(text).split()))
    return normalize("NFC", name)[:LONGEST_NAME].rstrip()


@lru_cache(maxsize=1024)
def is_clean(name: str) -> bool:
    return bool(name) and clean_name(name) == name


def parse_name(text: str) -> str:
    if len(text.strip()) > LONGEST_NAME:
        raise BadInputError(f"{quoted(text)} is over {LONGEST_NAME} characters. Shorten the name.")
    if not (name := clean_name(text)):
        raise BadInputError("A name can't be empty. Give one.")
    return name


def name_among(name: str, names: Collection[str]) -> str | None:
    """The one of `names` that a typed name means. Letter case counts only to tell two apart."""
    alike = [each for each in names if each.casefold() == name.casefold()]
    return name if name in alike else alike[0] if len(alike) == 1 else None


def in_line(name: str) -> str:
    """A right-to-left name would pull the figures after it to its other side. A mark stops that."""
    return f"{name}\u200e" if any(bidirectional(char) in ("R", "AL") for char in name) else name
