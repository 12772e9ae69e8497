"""Options that the solver's commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from wordle_tui.cli.history import saved_language, saved_settings
from wordle_tui.cli.options import (
    FILE,
    Callback,
    given_choice,
    with_options,
)
from wordle_tui.cli.streams import print_notice
from wordle_tui.engine.variant import number_word, variant_for
from wordle_tui.lexicon import AdviceWords
from wordle_tui.play.languages import VariantChoice
from wordle_tui.solver.filters import parse_filters
from wordle_tui.solver.lists import WordLists, custom_lists
from wordle_tui.text.clues import detect_length
from wordle_tui.text.word_list import read_word_list


def list_options(*word_parameters: str) -> Callable[[Callback], Callback]:
    """Return a decorator that adds `--answers` and `--allowed`. Apply it below `variant_options`.

    It passes the command `lists` in place of `choice`. Without `--length`, the word length is that
    of the named parameters' values, or else that of a custom list.
    """

    def decorator(callback: Callback) -> Callback:
        @wraps(callback)
        def wrapper(
            choice: VariantChoice, answers: Path | None, allowed: Path | None, **options: Any
        ) -> None:
            values = [options[name] for name in word_parameters if options[name]]
            texts = [
                text for value in values for text in ([value] if type(value) is str else value)
            ]
            language = saved_language(choice)
            length = choice.length or detect_length(texts, language)
            given: dict[Path | None, set[str]] = {}
            for path in filter(None, (answers, allowed)):
                variant = variant_for(length, 1, language) if length else None
                given[path] = words = read_word_list(path, variant, print_notice, language)
                length = len(min(words))
            variant = variant_for(length, choice.boards or 1, language)
            callback(lists=custom_lists(given.get(answers), given.get(allowed), variant), **options)

        return with_options(
            wrapper,
            click.option("--answers", type=FILE, metavar="FILE", help="Use this list of answers."),
            click.option("--allowed", type=FILE, metavar="FILE", help="Use this list of guesses."),
        )

    return decorator


def note_pack_length(lists: WordLists) -> None:
    """Say which of a pack's lengths the lists have, if the player named none."""
    language, length = lists.variant.language, lists.variant.length
    if language.is_pack and len(language.lexicons) > 1 and not given_choice().length:
        print_notice(
            f"This is for the pack's {number_word(length)}-letter words. For others, add --length."
        )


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
