"""How one guess splits the candidates."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, log2

from wordle_tui.engine.feedback import Pattern, score


@dataclass(frozen=True)
class Bucket:
    """The candidates that would all give one pattern."""

    pattern: Pattern
    words: tuple[str, ...]
    probability: float

    @property
    def bits(self) -> float:
        return log2(1 / self.probability)


def split(guess: str, candidates: Sequence[str]) -> list[Bucket]:
    """The largest bucket first."""
    words = defaultdict(list)
    for candidate in candidates:
        words[score(guess, candidate)].append(candidate)
    ordered = sorted(words, key=lambda pattern: (-len(words[pattern]), pattern))
    return [Bucket(key, tuple(words[key]), len(words[key]) / len(candidates)) for key in ordered]


def expected_bits(buckets: Sequence[Bucket]) -> float:
    return fsum(bucket.probability * bucket.bits for bucket in buckets)
