"""Options that several commands share."""

import shlex
from collections.abc import Callable
from functools import wraps
from itertools import compress
from pathlib import Path
from typing import Any

import click

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.language import BOARD_COUNTS, ENGLISH, LANGUAGES, LENGTHS, Language
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play.languages import VariantChoice
from wordle_tui.text.paths import parse_path

Callback = Callable[..., None]

_DIFFICULTY_HELP = {
    Difficulty.NORMAL: "Any allowed word may be guessed.",
    Difficulty.HARD: "Greens must stay and yellows be used.",
    Difficulty.ULTRA: "As hard, and grays must go and yellows move.",
}


class FilePath(click.Path):
    """A parameter that is a file's path, however a terminal quoted it. It may be `-`."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return parse_path(str(value))


class WholeNumber(click.types.IntParamType):
    """A number within limits. Unlike `click.IntRange`, it doesn't state them as `4<=x<=8`."""

    def __init__(self, least: int, most: int | None = None) -> None:
        self._least, self._most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number: int = super().convert(value, param, ctx)
        if number < self._least:
            self.fail(f"{number} is too small. The least is {self._least:,}.", param, ctx)
        if self._most is not None and number > self._most:
            self.fail(f"{number} is too large. The most is {self._most:,}.", param, ctx)
        return number


FILE = FilePath()

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
plain_option = click.option("--plain", is_flag=True, help="Play in line mode, a guess a line.")
_language_option = click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    metavar="CODE",
    help=f"The words' language: {', '.join(LANGUAGES)}.",
)
_pack_option = click.option("--pack", metavar="NAME", help="The words of one of your packs.")
_length_option = click.option(
    "--length",
    type=WholeNumber(LENGTHS[0], LENGTHS[-1]),
    metavar="N",
    help=f"Words of this many letters, from {LENGTHS[0]} to {LENGTHS[-1]}.",
)
_boards_option = click.option(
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


def variant_options(
    *, length: bool = True, boards: bool = True, pack: bool = True
) -> Callable[[Callback], Callback]:
    """Return a decorator that adds `--language`, `--pack`, `--length` and `--boards`.

    It passes the command `choice`, whose `variant_in(history)` fills in the player's defaults.
    With `--mode nyt` the language is English, whatever the setting.
    """
    optional = compress((_pack_option, _length_option, _boards_option), (pack, length, boards))
    flags = [_language_option, *optional]

    def decorator(callback: Callback) -> Callback:
        @wraps(callback)
        def wrapper(**options: Any) -> None:
            choice = _checked_choice()
            others = {name: value for name, value in options.items() if name not in choice._fields}
            callback(choice=choice, **others)

        return with_options(wrapper, *flags)

    return decorator


def _checked_choice() -> VariantChoice:
    """Return the running command's choice, or raise if it clashes with itself or another option."""
    choice, given = given_choice(), click.get_current_context().params
    if choice.pack is not None and choice.language:
        raise click.UsageError("Give only one of --language and --pack.")
    if choice.pack is not None and choice.boards:
        raise click.UsageError("A pack is played on one board. Drop --boards.")
    strict = [difficulty for difficulty in Difficulty if difficulty.level and given.get(difficulty)]
    if choice.boards and strict:
        raise click.UsageError(f"Several boards are always played on normal. Drop --{strict[0]}.")
    if given.get("mode") != Mode.NYT:
        return choice
    if choice.language not in (None, ENGLISH.code):
        raise click.UsageError("The Times's games are in English. Drop --language.")
    return choice._replace(language=ENGLISH.code)


def given_choice() -> VariantChoice:
    """Return what the running command's `variant_options` were given."""
    return VariantChoice(*map(click.get_current_context().params.get, VariantChoice._fields))


def check_times_variant(choice: VariantChoice) -> None:
    """Refuse a pack, a length or a number of boards that doesn't fit the Times's games."""
    if choice.pack is not None:
        raise click.UsageError("The Times's games have its own words. Drop --pack.")
    if choice.boards or choice.length not in (None, CLASSIC.length):
        raise click.UsageError("The Times's games have five letters and one board.")


def flags_for(variant: Variant, in_use: Language = ENGLISH) -> str:
    """Return the flags that select `variant` for a player who has the language `in_use`."""
    if variant.language.is_pack:
        return (
            "" if variant.language.code == in_use.code else f" {pack_flag(variant.language.name)}"
        )
    language = "" if variant.language == in_use else f" --language {variant.language.code}"
    if variant.boards > 1:
        return f"{language} --boards {variant.boards}"
    return language if variant.is_main else f"{language} --length {variant.length}"


def pack_flag(name: str) -> str:
    """Return the flag that selects a pack, with the name quoted so that a shell leaves it alone."""
    return f"--pack {name if name.isalnum() else shlex.quote(name)}"


def playing_options(callback: Callback) -> Callback:
    """Add the difficulty flags and `--plain`."""
    return with_options(callback, difficulty_options, plain_option)
