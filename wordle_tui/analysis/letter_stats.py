"""Counts of the letters in a list of words, so that advice need assume no language."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache


@dataclass(frozen=True)
class LetterStats:
    """The letter statistics of some words."""

    words: tuple[str, ...]

    @cached_property
    def words_with(self) -> Counter[str]:
        """The number of words that have each letter."""
        return Counter(letter for word in self.words for letter in dict.fromkeys(word))

    @cached_property
    def common_letters(self) -> list[str]:
        """The letters, from the one that most words have to the one that fewest do."""
        return sorted(self.words_with, key=lambda letter: (-self.words_with[letter], letter))

    def count(self, test: Callable[[str], bool]) -> int:
        """Return how many of the words pass `test`."""
        return sum(map(test, self.words))

    def share(self, test: Callable[[str], bool]) -> float:
        """Return the fraction of the words that pass `test`."""
        return self.count(test) / len(self.words)

    def evenness(self, letter: str) -> int:
        """Return how well a letter splits the words: the smaller side, with it or without it."""
        return min(self.words_with[letter], len(self.words) - self.words_with[letter])


@lru_cache(maxsize=256)
def letter_stats(words: tuple[str, ...]) -> LetterStats:
    return LetterStats(words)
