"""Errors whose message is written for the player: one line, the cause and then the mend."""

# The most characters taken from a line of input or a paste.
MAX_TYPED = 1000
_LONGEST_QUOTE = 40


class WordleError(Exception):
    """Something could not be done."""


class BadInputError(WordleError, ValueError):
    """What the player typed or supplied cannot be used."""


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """A user's text as it appears inside a message."""
    ellipsis = "..." if len(text) > _LONGEST_QUOTE else ""
    return f"'{printable(text[:_LONGEST_QUOTE])}{ellipsis}'"
