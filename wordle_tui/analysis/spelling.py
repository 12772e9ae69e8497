"""What a list of answers shows about its language, so that advice need assume none."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

# After the true vowels, the count of a letter's consonant neighbours falls well below this share.
_MIN_VOWEL_STRENGTH = 0.1
_MIN_WORDS_FOR_VOWELS = 500


@dataclass(frozen=True)
class Spelling:
    """The letter statistics of some words."""

    words: tuple[str, ...]

    @cached_property
    def holders(self) -> Counter[str]:
        """The number of words that have each letter."""
        return Counter(letter for word in self.words for letter in dict.fromkeys(word))

    @cached_property
    def common_letters(self) -> list[str]:
        """The letters, from the one that most words have to the one that fewest do."""
        return sorted(self.holders, key=lambda letter: (-self.holders[letter], letter))

    @cached_property
    def vowels(self) -> frozenset[str]:
        """The letters that alternate with the rest, as Sukhotin's algorithm finds them.

        Too few words give none, since a common consonant could then pass for a vowel.
        """
        if len(self.words) < _MIN_WORDS_FOR_VOWELS:
            return frozenset()
        pairs = Counter(
            pair for word in self.words for pair in pairwise(word) if len(set(pair)) > 1
        )
        letters = self.common_letters
        touching = {a: {b: pairs[a, b] + pairs[b, a] for b in letters} for a in letters}
        # A letter's strength is its consonant neighbours less its vowel neighbours.
        strength = {letter: sum(touching[letter].values()) for letter in letters}
        least, vowels = _MIN_VOWEL_STRENGTH * max(strength.values()), set()
        while strength[vowel := max(strength, key=strength.__getitem__)] > least:
            vowels.add(vowel)
            strength = {
                letter: value - 2 * touching[letter][vowel]
                for letter, value in strength.items()
                if letter != vowel
            }
        return frozenset(vowels)

    def count(self, test: Callable[[str], bool]) -> int:
        """Return how many of the words pass `test`."""
        return sum(map(test, self.words))

    def share(self, test: Callable[[str], bool]) -> float:
        """Return the fraction of the words that pass `test`."""
        return self.count(test) / len(self.words)

    def evenness(self, letter: str) -> int:
        """Return how well a letter splits the words: the smaller side, with it or without it."""
        return min(self.holders[letter], len(self.words) - self.holders[letter])


@lru_cache(maxsize=256)
def spelling_of(words: tuple[str, ...]) -> Spelling:
    return Spelling(words)
