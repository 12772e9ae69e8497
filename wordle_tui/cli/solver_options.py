"""Options that the solver's commands share."""

from functools import wraps
from pathlib import Path
from typing import Any

import click

from wordle_tui.cli.options import Callback, with_options
from wordle_tui.cli.streams import tell
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.solver.filters import parse_filters
from wordle_tui.solver.lists import custom_lists
from wordle_tui.text.word_list import read_word_list

FILE = click.Path(path_type=Path)


def list_options(callback: Callback) -> Callback:
    """Gives the command its `lists`."""

    @wraps(callback)
    def wrapper(answers: Path | None, allowed: Path | None, **options: Any) -> None:
        given = (
            read_word_list(path, CLASSIC, tell) if path else None for path in (answers, allowed)
        )
        callback(lists=custom_lists(next(given), next(given), CLASSIC), **options)

    return with_options(
        wrapper,
        click.option("--answers", type=FILE, metavar="FILE", help="Use this list of answers."),
        click.option("--allowed", type=FILE, metavar="FILE", help="Use this list of guesses."),
    )


def filter_options(callback: Callback) -> Callback:
    """Gives the command its `filters`."""

    @wraps(callback)
    def wrapper(**options: Any) -> None:
        names = ("green", "yellow", "gray", "starts", "ends", "rack")
        given = {name: options.pop(name) for name in names if name in options}
        callback(filters=parse_filters(CLASSIC.length, **given), **options)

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
