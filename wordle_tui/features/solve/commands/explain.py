"""The `wordle explain` command."""

import click

from wordle_tui.cli.options import json_option, variant_options
from wordle_tui.cli.printer import Printer
from wordle_tui.cli.solver_options import filter_options, list_options
from wordle_tui.cli.streams import print_json, print_out
from wordle_tui.drawing.bucket_chart import bucket_chart, bucket_summary
from wordle_tui.solver.buckets import expected_bits, split
from wordle_tui.solver.filters import Filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import find_position
from wordle_tui.text.clues import parse_clues


@click.command(epilog="Example: wordle explain sloth crane=BBYBG")
@click.argument("word")
@click.argument("clues", nargs=-1, metavar="[GUESS=PATTERN]...")
@variant_options(length=False, boards=False)
@list_options("word", "clues", "green")
@filter_options
@json_option
def explain(
    word: str, clues: tuple[str, ...], filters: Filters, lists: WordLists, as_json: bool
) -> None:
    """Draw how a guess splits the candidates into buckets."""
    guess = lists.variant.parse_word(word)
    position = find_position(lists, parse_clues(" ".join(clues), lists.variant), filters)
    buckets = split(guess, position.candidates)
    if as_json:
        fields = [
            {
                "pattern": str(bucket.pattern),
                "count": bucket.size,
                "probability": bucket.probability,
                "bits": bucket.bits,
            }
            for bucket in buckets
        ]
        print_json(
            {
                "word": guess,
                "bits": expected_bits([bucket.size for bucket in buckets]),
                "buckets": fields,
            }
        )
        return
    if not position.answers:
        print_out(position.summary)
    if buckets:
        printer = Printer()
        # The summary comes last, where a long chart leaves it on the screen.
        chart = bucket_chart(guess, buckets, printer.look, printer.width)
        printer.print(chart, bucket_summary(guess, buckets))
