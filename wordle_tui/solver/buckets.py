"""Buckets: the groups into which a guess splits the candidates."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import fsum, log2

from wordle_tui.engine.feedback import Pattern, row_for
from wordle_tui.lexicon import capitals


@dataclass(frozen=True)
class Bucket:
    """The candidates that would all give one pattern."""

    pattern: Pattern
    words: tuple[str, ...]
    probability: float

    @property
    def size(self) -> int:
        return len(self.words)

    @property
    def bits(self) -> float:
        """The information gained if this bucket's pattern appears."""
        return log2(1 / self.probability)


def split(guess: str, candidates: Sequence[str]) -> list[Bucket]:
    """Return the buckets that `guess` makes of the candidates, largest first."""
    return buckets_of(candidates, (row_for(guess, word).pattern for word in candidates))


def buckets_of(candidates: Sequence[str], patterns: Iterable[Pattern]) -> list[Bucket]:
    """Group the candidates by pattern, largest bucket first. `patterns` has one for each."""
    words = defaultdict(list)
    for candidate, pattern in zip(candidates, patterns, strict=True):
        words[pattern].append(candidate)
    ordered = sorted(words, key=lambda pattern: (-len(words[pattern]), pattern))
    return [Bucket(key, tuple(words[key]), len(words[key]) / len(candidates)) for key in ordered]


def expected_bits(sizes: Collection[int]) -> float:
    """Return the entropy of buckets of these sizes."""
    count = sum(sizes)
    return fsum(size / count * log2(count / size) for size in sizes)


def typical_words_left(buckets: Sequence[Bucket]) -> float:
    """Return the number of candidates that a guess with these buckets leaves on average."""
    return sum(bucket.size**2 for bucket in buckets) / sum(bucket.size for bucket in buckets)


def trap_shape(candidates: Sequence[str]) -> str | None:
    """Return a shape such as `_IGHT` if three or more candidates differ in one place only."""
    places = [set(letters) for letters in zip(*candidates, strict=True)]
    shape = "".join(min(letters) if len(letters) == 1 else "_" for letters in places)
    return capitals(shape) if len(candidates) > 2 and shape.count("_") == 1 else None
