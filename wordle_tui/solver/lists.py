"""The word lists that the solver assumes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError


@dataclass(frozen=True)
class WordLists:
    """Possible answers and legal guesses, each in order of preference.

    The shipped lists run from the most familiar word; custom ones are alphabetical. Every
    answer is allowed too.
    """

    answers: tuple[str, ...]
    allowed: tuple[str, ...]
    name: str
    variant: Variant

    def parse_allowed(self, text: str) -> str:
        word = self.variant.parse_word(text)
        if word not in self.allowed:
            raise BadInputError(f"{word.upper()} is not on the allowed list. Choose another word.")
        return word

    def __repr__(self) -> str:
        return f"<WordLists {len(self.answers)} answers, {len(self.allowed)} allowed>"


@cache
def shipped_lists(variant: Variant = CLASSIC) -> WordLists:
    lexicon = variant.lexicon
    answers = set(lexicon.answers)
    familiar_first = tuple(word for word in lexicon.allowed if word in answers)
    return WordLists(familiar_first, lexicon.allowed, "wordle-tui's list", variant)


def custom_lists(
    answers: Iterable[str] | None, allowed: Iterable[str] | None, variant: Variant = CLASSIC
) -> WordLists:
    """The given lists, with the shipped one standing in for any that is None."""
    if answers is None and allowed is None:
        return shipped_lists(variant)
    lexicon = variant.lexicon
    name = shipped_lists(variant).name if answers is None else "your list"
    answer_set = set(lexicon.answers if answers is None else answers)
    allowed_set = answer_set.union(lexicon.allowed if allowed is None else allowed)
    return WordLists(tuple(sorted(answer_set)), tuple(sorted(allowed_set)), name, variant)
