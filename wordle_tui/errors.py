"""Errors that are shown to the player, and the limits and quoting that make their input safe.

An error's message is one line: the cause, then how to fix it.
"""

# The most characters taken from a line of input or a paste.
MAX_INPUT_LENGTH = 1000
_MAX_QUOTE_LENGTH = 40


class WordleError(Exception):
    """The base class of errors that are shown to the player."""


class BadInputError(WordleError, ValueError):
    """An error in what the player typed or supplied."""


def printable(text: str) -> str:
    """Escape control characters, so that a user's text cannot control the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """Quote a user's text for a message, escaping it and truncating it if it is long."""
    ellipsis = "..." if len(text) > _MAX_QUOTE_LENGTH else ""
    return f"'{printable(text[:_MAX_QUOTE_LENGTH])}{ellipsis}'"
