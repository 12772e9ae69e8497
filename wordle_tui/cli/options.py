"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.variant import BOARD_COUNTS, CLASSIC, LENGTHS, Variant, variant_for
from wordle_tui.text.paths import parse_path

Callback = Callable[..., None]

_DIFFICULTY_HELP = {
    Difficulty.NORMAL: "Any allowed word may be guessed.",
    Difficulty.HARD: "Greens must stay and yellows be used.",
    Difficulty.ULTRA: "A guess must fit every clue so far.",
}


class FilePath(click.Path):
    """A parameter that is a file's path, however a terminal quoted it. It may be `-`."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return parse_path(str(value))


FILE = FilePath()

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
plain_option = click.option("--plain", is_flag=True, help="Play in line mode, a guess a line.")
length_option = click.option(
    "--length",
    type=click.IntRange(LENGTHS[0], LENGTHS[-1]),
    metavar="N",
    help="Words of this many letters.",
)
boards_flag = click.option(
    "--boards", type=click.Choice(BOARD_COUNTS[1:]), help="This many boards at once."
)


def with_options(callback: Callback, *options: Callable[[Callback], Callback]) -> Callback:
    """Apply decorators as if they were stacked above `callback` in this order."""
    for option in reversed(options):
        callback = option(callback)
    return callback


def difficulty_options(callback: Callback) -> Callback:
    """Add the difficulty flags, and pass the command `difficulty` (None with no flag)."""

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


def variant_options(callback: Callback) -> Callback:
    """Add `--length` and `--boards`, and pass the command `variant` (None with neither)."""

    @wraps(callback)
    def wrapper(length: int | None, boards: int | None, **options: Any) -> None:
        if boards:
            check_boards_difficulty(
                next((d for d in Difficulty if d.level and options.get(d)), None)
            )
        variant = variant_for(length or CLASSIC.length, boards or CLASSIC.boards)
        callback(variant=variant if length or boards else None, **options)

    return with_options(wrapper, length_option, boards_flag)


def check_boards_difficulty(flag: Difficulty | None) -> None:
    """Refuse a difficulty flag that can't go with `--boards`."""
    if flag and flag.level:
        raise click.UsageError(f"Several boards are always played on normal. Drop --{flag}.")


def check_times_variant(variant: Variant) -> None:
    if variant != CLASSIC:
        raise click.UsageError("The Times's games have five letters and one board.")


def flags_for(variant: Variant) -> str:
    """Return the flags that select `variant`, to append to a suggested command."""
    if variant.boards > 1:
        return f" --boards {variant.boards}"
    return "" if variant == CLASSIC else f" --length {variant.length}"


def playing_options(callback: Callback) -> Callback:
    """Add the difficulty flags and `--plain`."""
    return with_options(callback, difficulty_options, plain_option)
