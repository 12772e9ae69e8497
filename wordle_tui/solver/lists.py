"""The word lists that the solver assumes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Self
from zlib import crc32

from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.variant import CLASSIC, Variant, number_word
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import AdviceWords, capitals
from wordle_tui.text.phrases import plural

_PACK_LIST = "the pack's list"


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
    advice_words: AdviceWords = AdviceWords.ANY_WORD
    withheld: frozenset[str] = frozenset()
    """Legal guesses that the solver never names."""
    custom: bool = False

    @cached_property
    def advised(self) -> tuple[str, ...]:
        """The words that the solver may guess, besides any candidate."""
        if self.advice_words is AdviceWords.ANY_WORD:
            return tuple(word for word in self.allowed if word not in self.withheld)
        known = self.variant.lexicon.everyday.union(self.answers)
        return tuple(filter(known.__contains__, self.allowed))

    @cached_property
    def fingerprint(self) -> str:
        """A checksum of everything in the lists that could change the solver's choice of guess."""
        text = " ".join([*self.answers, "|", *self.advised])
        return f"{crc32(text.encode()):08x}"

    @property
    def qualifier(self) -> str:
        """The text to append to a claim that holds only for everyday words, or an empty string."""
        return " with everyday words" if self.advice_words is AdviceWords.EVERYDAY else ""

    @property
    def answers_phrase(self) -> str:
        """The answers as a review names them, such as `your list of 5 answers`."""
        variant, count = self.variant, len(self.answers)
        if self.name == _PACK_LIST and len(variant.answer_lexicons) > 1:
            word = f"{number_word(variant.length)}-letter word"
            return f"the pack's only {word}" if count == 1 else f"the pack's {plural(count, word)}"
        return f"{self.name} of {plural(count, 'answer')}"

    def with_advice_words(self, advice_words: AdviceWords) -> Self:
        return replace(self, advice_words=advice_words)

    def parse_allowed(self, text: str) -> str:
        """Parse a word, and raise `BadInputError` unless it is on the allowed list."""
        word = self.variant.parse_word(text)
        # A pack may accept any letters, and so guesses that are on no list.
        if word not in self.allowed and (self.custom or not self.variant.lexicon.allows(word)):
            raise BadInputError(
                f"{capitals(word)} is not on the allowed list. Choose another word."
            )
        return word

    def __repr__(self) -> str:
        return f"<WordLists {len(self.answers)} answers, {len(self.allowed)} allowed>"


@cache
def shipped_lists(
    variant: Variant = CLASSIC, advice_words: AdviceWords = AdviceWords.ANY_WORD
) -> WordLists:
    """Return the built-in lists for a variant, most familiar word first."""
    lexicon = variant.lexicon
    # Frequency alone puts some names and jargon above plain plurals.
    allowed = tuple(sorted(lexicon.allowed, key=lexicon.everyday.__contains__, reverse=True))
    answers = tuple(filter(set(lexicon.answers).__contains__, allowed))
    return WordLists(
        answers, allowed, _list_name(variant), variant, advice_words, lexicon.offensive
    )


def _list_name(variant: Variant) -> str:
    if (language := variant.language).is_pack:
        return _PACK_LIST
    return "wordle-tui's list" if language == ENGLISH else f"wordle-tui's {language.name} list"


def custom_lists(
    answers: Iterable[str] | None, allowed: Iterable[str] | None, variant: Variant = CLASSIC
) -> WordLists:
    """Return lists of the given words, using the shipped list for either that is None."""
    if answers is None and allowed is None:
        return shipped_lists(variant)
    lexicon = variant.lexicon
    answer_set = set(lexicon.answers if answers is None else answers)
    allowed_set = answer_set.union(lexicon.allowed if allowed is None else allowed)
    return WordLists(
        answers=tuple(sorted(answer_set)),
        allowed=tuple(sorted(allowed_set)),
        name=_list_name(variant) if answers is None else "your list",
        variant=variant,
        withheld=lexicon.offensive - answer_set if allowed is None else frozenset(),
        custom=True,
    )
