"""Small pieces of English that messages share."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """Such as `1 hint` or `2,315 answers`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str]) -> str:
    """Such as `A, B and C`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def word_list(words: Sequence[str], most: int | None = None) -> str:
    """Such as `LIGHT NIGHT and 6 more`."""
    shown = words[:most]
    more = f" and {len(words) - len(shown):,} more" if len(words) > len(shown) else ""
    return " ".join(shown).upper() + more
