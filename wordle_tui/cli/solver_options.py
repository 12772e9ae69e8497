"""Options that the solver's commands share."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from wordle_tui.cli.history import saved_settings
from wordle_tui.cli.options import (
    FILE,
    Callback,
    boards_flag,
    check_boards_difficulty,
    with_options,
)
from wordle_tui.cli.streams import print_notice
from wordle_tui.engine.variant import CLASSIC, Variant, variant_for, variant_of
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.filters import parse_filters
from wordle_tui.solver.lists import WordLists, custom_lists
from wordle_tui.text.clues import detect_variant
from wordle_tui.text.word_list import read_word_list


def length_from(*names: str) -> Callable[[Callback], Callback]:
    """Return a decorator that passes the word length to `list_options`, applied below it.

    The length is that of `--length` if given, or else that of the named parameters' values.
    """

    def decorator(callback: Callback) -> Callback:
        @wraps(callback)
        def wrapper(length: int | None = None, **options: Any) -> None:
            values = [options[name] for name in names if options[name]]
            texts = [
                text for value in values for text in ([value] if type(value) is str else value)
            ]
            callback(variant=variant_for(length) if length else detect_variant(texts), **options)

        return wrapper

    return decorator


def list_options(callback: Callback) -> Callback:
    """Add `--answers` and `--allowed`, and pass the command `lists`.

    If nothing else has set the word length, a custom list sets it.
    """

    @wraps(callback)
    def wrapper(
        answers: Path | None, allowed: Path | None, variant: Variant | None = None, **options: Any
    ) -> None:
        given: dict[Path | None, set[str]] = {}
        for path in filter(None, (answers, allowed)):
            given[path] = words = read_word_list(path, variant, print_notice)
            variant = variant_of(min(words))
        callback(
            lists=custom_lists(given.get(answers), given.get(allowed), variant or CLASSIC),
            **options,
        )

    return with_options(
        wrapper,
        click.option("--answers", type=FILE, metavar="FILE", help="Use this list of answers."),
        click.option("--allowed", type=FILE, metavar="FILE", help="Use this list of guesses."),
    )


def boards_option(callback: Callback) -> Callback:
    """Add `--boards`, which sets the variant of `lists`. Apply it below `list_options`."""

    @wraps(callback)
    def wrapper(lists: WordLists, boards: int | None, **options: Any) -> None:
        if boards:
            check_boards_difficulty(options["difficulty"])
            lists = replace(lists, variant=variant_for(lists.variant.length, boards))
        callback(lists=lists, **options)

    return boards_flag(wrapper)


def filter_options(callback: Callback) -> Callback:
    """Add the letter filters, and pass the command `filters`. Apply it below `list_options`."""

    @wraps(callback)
    def wrapper(**options: Any) -> None:
        names = ("green", "yellow", "gray", "starts", "ends", "rack")
        given = {name: options.pop(name) for name in names if name in options}
        callback(filters=parse_filters(options["lists"].variant, **given), **options)

    yellow = "Letters it has, each with any place it is not in."
    gray = "Letters it lacks, or has no more of."
    return with_options(
        wrapper,
        click.option("--green", multiple=True, metavar="_IGHT", help="Letters in their places."),
        click.option("--yellow", multiple=True, metavar="a2,e", help=yellow),
        click.option("--gray", "--grey", multiple=True, metavar="xyz", help=gray),
        click.option("--starts", metavar="LETTERS", help="How it starts."),
        click.option("--ends", metavar="LETTERS", help="How it ends."),
    )


def advice_words_options(callback: Callback) -> Callback:
    """Add the flags that narrow the command's `lists`. Apply it below `list_options`."""

    @wraps(callback)
    def wrapper(lists: WordLists, everyday: bool, any_word: bool, **options: Any) -> None:
        if everyday and any_word:
            raise click.UsageError("Give only one of --everyday and --any-word.")
        if everyday:
            lists = lists.with_advice_words(AdviceWords.EVERYDAY)
        elif not (any_word or lists.custom):
            lists = lists.with_advice_words(saved_settings().advice)
        callback(lists=lists, **options)

    return with_options(
        wrapper,
        click.option("--everyday", is_flag=True, help="The solver guesses only everyday words."),
        click.option("--any-word", is_flag=True, help="The solver may guess rare words too."),
    )
