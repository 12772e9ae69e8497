"""The words that may be guessed, laid out for NumPy."""

from functools import cache, cached_property, lru_cache
from string import ascii_lowercase

import numpy as np

from wordle_tui.solver.optimal.legality import Facts, facts_of
from wordle_tui.solver.table import Table, letters_of, pattern_table


class Vocabulary:
    """A word's number is its place in `words`."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words
        self.numbers = {word: number for number, word in enumerate(words)}
        self.length = len(words[0])
        self.letters = letters_of(words, self.length)
        # For each letter and word, the places that hold the letter: a bit a place.
        self._places = np.zeros((len(ascii_lowercase), len(words)), dtype=np.uint8)
        for place, letters in enumerate(self.letters.T):
            self._places[letters, np.arange(len(words))] |= 1 << place
        self._shares: dict[tuple[int, int], Table] = {}

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.letters)

    def patterns_against(self, answer: int, out: Table) -> None:
        """Write the pattern that each word would get from `answer`.

        This is a column of `pattern_table`, made without the cost of turning that table round.
        """
        out[:] = 0
        for letter in set(self.letters[answer].tolist()):
            out += self._share(letter, int(self._places[letter, answer]))

    def _share(self, letter: int, places: int) -> Table:
        """What `letter` adds to each word's pattern, where the answer has it in `places`."""
        if (letter, places) not in self._shares:
            marks = _one_letter(self.length)[:, places]
            self._shares[letter, places] = marks.take(self._places[letter])
        return self._shares[letter, places]


@lru_cache(maxsize=2)
def vocabulary_of(words: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(words)


def _placings(length: int, filler: str) -> list[str]:
    """A in every set of places, with `filler` in the others."""
    return [
        "".join("a" if places >> place & 1 else filler for place in range(length))
        for places in range(1 << length)
    ]


@cache
def _one_letter(length: int) -> Table:
    """A letter's marks depend only on its places in the guess and in the answer."""
    return pattern_table(_placings(length, "b"), _placings(length, "c"))
