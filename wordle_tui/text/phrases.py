"""Small pieces of English that messages share."""

from collections.abc import Sequence

from wordle_tui.engine.game import Game
from wordle_tui.engine.record import HintKind

HINT_QUESTIONS = {
    HintKind.REPEATS: "Does a letter repeat?",
    HintKind.COUNT: "How many words are left?",
    HintKind.GUESS: "What is a good next guess?",
    HintKind.CANDIDATES: "Which words are left?",
    HintKind.LETTER: "What is one of the letters?",
}
LETTERS_ARE_A_TO_Z = "Letters are A to Z. Check your keyboard's layout."
_PRAISE = ("Genius", "Magnificent", "Impressive", "Splendid", "Great")


def praise(game: Game) -> str:
    """For a game that is won."""
    rows, variant = len(game.rows), game.variant
    return "Phew" if rows == variant.rows else _PRAISE[rows - variant.boards]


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
