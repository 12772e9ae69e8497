"""The skill and luck scales, and the formatting of costs in guesses."""

from collections.abc import Iterable, Sequence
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
    taken: float, par: float, choice_cost: float, *, hint_cost: float = 0.0, decimals: int = 1
) -> str:
    """Describe what choices, hints and luck cost.

    Luck absorbs the rounding, so the figures add up as shown.
    """
    choices, hints = round(choice_cost, decimals), round(hint_cost, decimals)
    luck = round(round(taken, decimals) - round(par, decimals) - choices - hints, decimals)
    cost = format_guesses(choices, decimals) if choices else "next to nothing"
    parts = [f"Your choices cost {cost if choice_cost else 'nothing'}"]
    if hints:
        effect = "hints saved you" if hints < 0 else "what the hints showed added"
        parts.append(f"{effect} {abs(hints):.{decimals}f}")
    amount = f"{abs(luck):.{decimals}f}" if choices else format_guesses(abs(luck), decimals)
    outcome = f"{'cost' if luck > 0 else 'saved you'} {amount}" if luck else "evened out"
    return f"{', '.join(parts)}, and luck {outcome}."


def describe_long_run(
    average: float,
    rows: int,
    *,
    without: Sequence[str] = (),
    unfinished: bool = False,
    decimals: int = 1,
) -> str:
    """Describe the `average` that the rows played lead to, on a board with this many `rows`.

    `without` names what the average leaves out, such as hints.
    """
    luck = f"With even luck and no {' or '.join(without)}" if without else "With even luck"
    if round(average, decimals) > rows:
        return f"{luck}, play like this runs out of rows."
    if unfinished:
        return f"{luck}, a start like this averages {average:.{decimals}f} if played out well."
    return f"{luck}, play like this averages {average:.{decimals}f}."
