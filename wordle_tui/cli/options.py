"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from wordle_tui.engine.difficulty import Difficulty

Callback = Callable[..., None]

_DIFFICULTY_HELP = {
    Difficulty.NORMAL: "Any allowed word may be guessed.",
    Difficulty.HARD: "Greens must stay and yellows be used.",
    Difficulty.ULTRA: "A guess must fit every clue so far.",
}

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def with_options(callback: Callback, *options: Callable[[Callback], Callback]) -> Callback:
    for option in reversed(options):
        callback = option(callback)
    return callback


def difficulty_options(callback: Callback) -> Callback:
    """Gives the command a `difficulty`, which is None if no flag was given."""

    @wraps(callback)
    def wrapper(**options: Any) -> None:
        chosen = [difficulty for difficulty in Difficulty if options.pop(difficulty)]
        if len(chosen) > 1:
            raise click.UsageError(f"Give only one of --{chosen[0]} and --{chosen[1]}.")
        callback(difficulty=chosen[0] if chosen else None, **options)

    flags = (
        click.option(f"--{d}", is_flag=True, help=text) for d, text in _DIFFICULTY_HELP.items()
    )
    return with_options(wrapper, *flags)


def playing_options(callback: Callback) -> Callback:
    plain = click.option("--plain", is_flag=True, help="Play in line mode, a guess a line.")
    return with_options(callback, difficulty_options, plain)
