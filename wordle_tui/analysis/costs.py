"""The wording of costs, which are in guesses."""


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


def describe_costs(
    choice_cost: float, luck_cost: float, hint_cost: float, decimals: int = 1
) -> str:
    """Describe what choices, hints and luck cost. `luck_cost` includes `hint_cost`."""
    choices, hints = round(choice_cost, decimals), round(hint_cost, decimals)
    luck = round(luck_cost - hint_cost, decimals)
    cost = format_guesses(choices, decimals) if choice_cost else "nothing"
    parts = [f"Your choices cost {cost}"]
    if hints:
        effect = "hints saved you" if hints < 0 else "what the hints showed added"
        parts.append(f"{effect} {abs(hints):.{decimals}f}")
    amount = f"{abs(luck):.{decimals}f}" if choices else format_guesses(abs(luck), decimals)
    outcome = f"{'cost' if luck > 0 else 'saved you'} {amount}" if luck else "evened out"
    return f"{', '.join(parts)}, and luck {outcome}."
