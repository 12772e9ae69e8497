"""What a guess does to a list of words, from the pattern table, since a review asks often."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

from wordle_tui.engine.feedback import Row
from wordle_tui.solver.table import pattern_table


def fitting(words: Sequence[str], rows: Sequence[Row]) -> list[str]:
    for row in rows:
        words = list(compress(words, pattern_table([row.guess], words)[0] == row.pattern.code))
    return list(words)


def buckets_of(guess: str, candidates: Sequence[str]) -> Counter[int]:
    """How many candidates give each pattern."""
    return Counter(pattern_table([guess], candidates)[0].tolist())
