"""The words that may be guessed, laid out for NumPy."""

from functools import cache, cached_property, lru_cache

import numpy as np

from wordle_tui.lexicon import Alphabet
from wordle_tui.solver.optimal.legality import Facts, facts_of
from wordle_tui.solver.table import PatternTable, letters_of, pattern_table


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

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.letters, len(self.alphabet.letters))

    def patterns_against(self, answer: int, out: PatternTable) -> None:
        """Write to `out` the pattern that each word would get from `answer`.

        This is a column of `pattern_table`, made without the cost of transposing that table.
        """
        out[:] = 0
        for letter in set(self.letters[answer].tolist()):
            out += self._letter_term(letter, int(self._places[letter, answer]))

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
