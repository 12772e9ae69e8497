"""The `--everyday` and `--any-word` options, which limit the solver's guesses."""

from functools import wraps
from typing import Any

import click

from wordle_tui.cli.options import Callback, with_options
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import WordLists


def advice_words_options(callback: Callback) -> Callback:
    """Add the flags that narrow the command's `lists`. Apply it below `list_options`."""

    @wraps(callback)
    def wrapper(lists: WordLists, everyday: bool, any_word: bool, **options: Any) -> None:
        if everyday and any_word:
            raise click.UsageError("Give only one of --everyday and --any-word.")
        # With neither flag, scripts get the results that they always got.
        for_scripts = options["as_json"] or click.get_current_context().command.name == "simulate"
        if everyday:
            lists = lists.with_advice_words(AdviceWords.EVERYDAY)
        elif not (any_word or for_scripts or lists.custom):
            from wordle_tui.cli.history import saved_settings

            lists = lists.with_advice_words(saved_settings().advice)
        callback(lists=lists, **options)

    return with_options(
        wrapper,
        click.option("--everyday", is_flag=True, help="The solver guesses only everyday words."),
        click.option("--any-word", is_flag=True, help="The solver may guess rare words too."),
    )
