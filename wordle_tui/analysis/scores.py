"""The skill and luck scales, and the formatting of costs in guesses."""

from collections.abc import Iterable
from statistics import fmean

TOP_SCORE = 99
EVEN_LUCK = 50
# A guess below SOUND_SKILL may be a mistake, and one below WEAK_SKILL always is.
SOUND_SKILL = 90
WEAK_SKILL = 80


def luck_score(luck_cost: float) -> int:
    """Convert a luck cost to a score. Half a guess, the stake of a coin toss, is 25 points."""
    return min(max(round(EVEN_LUCK * (1 - luck_cost)), 0), TOP_SCORE)


def mean_score(scores: Iterable[int]) -> int:
    """Return the rounded mean. It is unweighted, so that anyone can check it against the rows."""
    return round(fmean(scores))


def format_guesses(guesses: float, decimals: int = 1) -> str:
    """Format a number of guesses, such as `0.3 of a guess` or `1.2 guesses`.

    A number that would round to zero gets one more decimal.
    """
    if guesses in (0.25, 0.75):  # Common with four words left, and half way between two tenths.
        decimals = 2
    figure = round(guesses, decimals) or round(guesses, decimals + 1)
    if figure == 1:
        return "a whole guess"
    if not figure:
        return "next to nothing"
    text = f"{figure:.{decimals}f}" if round(guesses, decimals) else f"{figure}"
    return f"{text} of a guess" if figure < 1 else f"{text} guesses"


def cost_breakdown(
    taken: float, par: float, choice_cost: float, *, stopped: bool, decimals: int = 1
) -> str:
    """Describe what choices and luck cost. Luck absorbs the rounding, so the figures add up."""
    choices = round(choice_cost, decimals)
    rest = round(round(taken, decimals) - round(par, decimals) - choices, decimals)
    cause = "luck and stopping early" if stopped else "luck"
    if choices:
        lead = f"Your choices cost {format_guesses(choices, decimals)}"
        luck = f"{'another' if rest > 0 else 'saved you'} {abs(rest):.{decimals}f}"
    else:
        lead = f"Your choices cost {'next to nothing' if choice_cost else 'nothing'}"
        luck = f"{'cost' if rest > 0 else 'saved you'} {format_guesses(abs(rest), decimals)}"
    return f"{lead}, and {cause} {luck if rest else 'evened out'}."
