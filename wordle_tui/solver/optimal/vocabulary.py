"""The words that may be guessed, laid out for NumPy."""

from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from wordle_tui.lexicon import Alphabet
from wordle_tui.solver.optimal.legality import Constraints, Facts, facts_of, satisfying
from wordle_tui.solver.table import PatternTable, letters_of, pattern_table

# For each cache of a vocabulary. Positions in many games share their words and their clues.
_CACHED_BYTES = 12_000_000


class Vocabulary:
    """The words that may be guessed, as arrays. A word's number is its index in `words`."""

    def __init__(self, words: tuple[str, ...], alphabet: Alphabet) -> None:
        self.words, self.alphabet = words, alphabet
        self.numbers = {word: number for number, word in enumerate(words)}
        self.length = len(words[0])
        self.letters = letters_of(words, alphabet)
        # For each letter and word, the places that hold the letter: a bit a place.
        self._places = np.zeros((len(alphabet.letters), len(words)), dtype=np.uint8)
        for place, letters in enumerate(self.letters.T):
            self._places[letters, np.arange(len(words))] |= 1 << place
        self._terms: dict[tuple[int, int], PatternTable] = {}
        self.patterns_against = lru_cache(_CACHED_BYTES // len(words))(self._patterns_against)
        self.legal_words = lru_cache(_CACHED_BYTES // len(words))(self._legal_words)

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.letters, len(self.alphabet.letters))

    def _legal_words(self, constraints: Constraints) -> NDArray[np.bool_]:
        """Return a mask of the words that meet the constraints. It is cached: don't change it."""
        return satisfying(constraints, self.facts)

    def _patterns_against(self, answer: int) -> PatternTable:
        """Return the pattern that each word would get from `answer`.

        This is a column of `pattern_table`, made without the cost of transposing that table.
        """
        first, *rest = (
            self._letter_term(letter, int(self._places[letter, answer]))
            for letter in set(self.letters[answer].tolist())
        )
        return sum(rest, first)

    def _letter_term(self, letter: int, places: int) -> PatternTable:
        """Return what `letter` adds to each word's pattern if the answer has it in `places`."""
        if (letter, places) not in self._terms:
            marks = _single_letter_table(self.length)[:, places]
            self._terms[letter, places] = marks.take(self._places[letter])
        return self._terms[letter, places]


@lru_cache(maxsize=2)
def vocabulary_of(words: tuple[str, ...], alphabet: Alphabet) -> Vocabulary:
    return Vocabulary(words, alphabet)


def _placements(length: int, filler: str) -> list[str]:
    """Return a word with A in each possible set of places, and `filler` in the others."""
    return [
        "".join("a" if places >> place & 1 else filler for place in range(length))
        for places in range(1 << length)
    ]


@cache
def _single_letter_table(length: int) -> PatternTable:
    """Return one letter's marks for every set of places in the guess and in the answer.

    A letter's marks depend on nothing else.
    """
    return pattern_table(_placements(length, "b"), _placements(length, "c"))
