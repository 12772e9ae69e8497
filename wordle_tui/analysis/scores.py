"""The skill and luck scales."""

from collections.abc import Iterable
from statistics import fmean

TOP_SCORE = 99
EVEN_LUCK = 50
# A guess with less skill than this is a mistake.
SOUND_SKILL = 90
# From this skill on, an opener that falls short is still a fair one.
FAIR_OPENER_SKILL = 85


def luck_score(luck_cost: float) -> int:
    """Convert a luck cost to a score. Half a guess, the stake of a coin toss, is 25 points."""
    return min(max(round(EVEN_LUCK * (1 - luck_cost)), 0), TOP_SCORE)


def mean_score(scores: Iterable[int]) -> int:
    """Return the rounded mean. It is unweighted, so that anyone can check it against the rows."""
    return round(fmean(scores))
