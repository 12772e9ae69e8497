"""The `wordle words` command."""

from dataclasses import replace

import click

from wordle_tui.cli.options import variant_options
from wordle_tui.cli.solver_options import filter_options, list_options, note_pack_length
from wordle_tui.cli.streams import print_err, print_out
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.contradictions import check_consistency
from wordle_tui.solver.filters import Filters, parse_filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import fitting_words
from wordle_tui.text.clues import clues_and_templates


@click.command(epilog="Example: wordle words _IGHT --gray ln")
@click.argument("known", nargs=-1, metavar="[_IGHT|GUESS=PATTERN]...")
@click.option("--rack", metavar="LETTERS", help="Only words made of these letters; ? is a blank.")
@click.option("--everyday", is_flag=True, help="Only words that an ordinary player knows.")
@click.option("--all", "show_all", is_flag=True, help="List offensive words too.")
@variant_options(boards=False)
@list_options("known", "green")
@filter_options
def words(
    known: tuple[str, ...], filters: Filters, everyday: bool, show_all: bool, lists: WordLists
) -> None:
    """List allowed words, one a line, familiar ones first."""
    rows, templates = clues_and_templates(known, lists.variant)
    greens = parse_filters(lists.variant, green=templates).greens
    filters = replace(filters, greens=filters.greens | greens)
    pool = lists.with_advice_words(AdviceWords.EVERYDAY).advised if everyday else lists.allowed
    found = fitting_words(pool, rows, filters)
    if not known:
        note_pack_length(lists)
    if shown := [word for word in found if show_all or word not in lists.withheld]:
        print_out("\n".join(shown))
    elif found:
        print_err("Only offensive words fit. Add --all to list them.")
    else:
        check_consistency(rows, filters, lists.variant)
        print_err("No word fits.")
