"""Small pieces of English that messages share."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.variant import Variant, number_word
from wordle_tui.lexicon import Alphabet, capitals

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
HINT_QUESTIONS = {
    HintKind.REPEATS: "Does a letter repeat?",
    HintKind.COUNT: "How many words are left?",
    HintKind.GUESS: "What is a good next guess?",
    HintKind.CANDIDATES: "Which words are left?",
    HintKind.LETTER: "What is one of the letters?",
}
DIFFICULTY_RULES = (
    "Hard: keep each green and use each yellow. Ultra: also drop each gray and move each yellow."
)
# How each shipped language's spellings become tiles, by language code.
SPELLING_RULES = {
    "es": "Accents don't count, but Ñ is a letter.",
    "fr": "Accents don't count. Ç is C, and Œ is OE.",
    "de": "Ä, Ö, Ü and ß take two tiles: AE, OE, UE and SS.",
    "pt": "Accents and Ç are added for you once a row is played.",
    "nl": "Accents don't count. IJ takes two tiles.",
}
NATIVE_NAMES = {
    "es": "Español", "fr": "Français", "de": "Deutsch", "pt": "Português", "nl": "Nederlands",
}  # fmt: skip
_PRAISE = ("Genius", "Magnificent", "Impressive", "Splendid", "Great")


def variant_title(variant: Variant) -> str:
    """Return a title such as `Classic`, `Four boards`, `Spanish` or `Spanish, four boards`."""
    language, shape = variant.language, shape_title(variant)
    if language == ENGLISH:
        return shape
    return language.name if variant.is_main else f"{language.name}, {shape.lower()}"


def variant_phrase(variant: Variant) -> str:
    """Return a variant's title as it stands inside a sentence."""
    return variant_title(variant).lower() if variant.language == ENGLISH else variant_title(variant)


def shape_title(variant: Variant) -> str:
    """Return a variant's title among those of its language, such as `Classic` or `Six letters`."""
    if variant.boards > 1:
        return f"{number_word(variant.boards).title()} boards"
    is_classic = variant.is_main and not variant.language.is_pack
    return "Classic" if is_classic else f"{number_word(variant.length).title()} letters"


def screen_title(name: str, difficulty: Difficulty, *details: str) -> str:
    """Return a title such as `Daily 63 · Hard · 4 March 2026`. Normal difficulty is left out."""
    level = "" if difficulty is Difficulty.NORMAL else difficulty.title()
    return " · ".join(filter(None, [name, level, *details]))


def praise(game: GameRecord) -> str:
    """Return the word of praise for a won game, such as `Splendid`."""
    rows, variant = len(game.guesses), game.variant
    return "Phew" if rows == variant.rows else _PRAISE[rows - variant.boards]


def plural(count: int, noun: str, plural_noun: str | None = None) -> str:
    """Return a count with its noun, such as `1 hint` or `2,315 answers`."""
    return f"{count:,} {noun if count == 1 else plural_noun or noun + 's'}"


def and_list(items: Sequence[str], conjunction: str = "and") -> str:
    """Join items as in `A, B and C`."""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def format_date(day: date) -> str:
    """Format a date as in `4 March 2026`."""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def word_list(words: Sequence[str], limit: int | None = None) -> str:
    """Return up to `limit` words in capitals, such as `LIGHT NIGHT and 6 more`."""
    shown = words[:limit]
    more = f" and {len(words) - len(shown):,} more" if len(words) > len(shown) else ""
    return capitals(" ".join(shown)) + more


def open_button_label(state: str) -> str:
    """Return the label of the button that opens a game in this state."""
    return {"new": "Play", "playing": "Resume"}.get(state, "Open")


def foreign_letter_advice(text: str, alphabet: Alphabet) -> str:
    """Return what to tell a player who typed a letter that has no tile, or an empty string."""
    if alphabet.spells("".join(filter(str.isalpha, alphabet.fold(text)))):
        return ""
    return f"Letters are {alphabet.description}. Check your keyboard's layout."


class MenuSection(StrEnum):
    """A section's heading. The help and the menu both list them in this order."""

    PLAY = "Play"
    TRACK = "See how you're doing"
    IMPROVE = "Get better"
    FRIENDS = "Play with friends"
    SOLVE = "Solve any Wordle"
    SET_UP = "Settings and more"
