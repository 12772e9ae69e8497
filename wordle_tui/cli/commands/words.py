"""`wordle words`."""

from dataclasses import replace

import click

from wordle_tui.cli.solver_options import filter_options, list_options
from wordle_tui.cli.streams import say, warn
from wordle_tui.solver.contradictions import refuse_contradictions
from wordle_tui.solver.filters import Filters, parse_filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import fitting_words
from wordle_tui.text.clues import clues_and_templates


@click.command(epilog="Example: wordle words _IGHT --gray ln")
@click.argument("known", nargs=-1, metavar="[_IGHT|GUESS=PATTERN]...")
@filter_options
@click.option("--rack", metavar="LETTERS", help="Only words made of these letters; ? is a blank.")
@list_options
def words(known: tuple[str, ...], filters: Filters, lists: WordLists) -> None:
    """List allowed words, one a line, familiar ones first."""
    rows, templates = clues_and_templates(known, lists.variant)
    length = lists.variant.length
    greens = parse_filters(length, green=templates).greens
    filters = replace(filters, greens=filters.greens | greens)
    if found := fitting_words(lists.allowed, rows, filters):
        say("\n".join(found))
    else:
        refuse_contradictions(rows, filters, length)
        warn("No word fits.")
