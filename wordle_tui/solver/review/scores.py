"""The formulas for skill and luck."""

from collections.abc import Mapping, Sequence

from wordle_tui.engine.feedback import ALL_GREEN
from wordle_tui.solver.optimal import Plan

TOP_SCORE = 99
_EVEN_LUCK = 50


def skill_of(own: Plan, best: Plan, candidates: int) -> int:
    """The top score, less the share of a guess thrown away and the share of the wins given up."""
    if not best.beats(own):
        return TOP_SCORE
    wasted = min(max((own.effort - best.effort) / candidates, 0), 1)
    return round(TOP_SCORE * (1 - wasted) * own.wins / best.wins)


def luck_of(pattern: int, buckets: Mapping[int, int]) -> int:
    """The percentage of candidates that would have left more words, with half of those that tie."""
    left = {code: 0 if code == ALL_GREEN.code else size for code, size in buckets.items()}
    worse = sum(size for code, size in buckets.items() if left[code] > left[pattern])
    same = sum(size for code, size in buckets.items() if left[code] == left[pattern])
    return min(round(100 * (worse + same / 2) / sum(buckets.values())), TOP_SCORE)


def overall_luck(lucks: Sequence[int]) -> int:
    """Even luck, moved by half of each row's distance from it. A lone row speaks for itself.

    The plain mean would average about 54, since a lucky game has fewer rows to share the credit.
    """
    if len(lucks) == 1:
        return lucks[0]
    luck = round(_EVEN_LUCK + sum(luck - _EVEN_LUCK for luck in lucks) / 2)
    return min(max(luck, 0), TOP_SCORE)
