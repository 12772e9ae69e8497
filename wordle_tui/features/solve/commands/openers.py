"""The `wordle openers` command."""

import click

from wordle_tui.cli.options import WholeNumber, json_option, variant_options
from wordle_tui.cli.solver_options import advice_words_options, list_options, note_pack_length
from wordle_tui.cli.streams import print_json, print_out
from wordle_tui.features.solve.suggestions import legend, suggestion_heading, suggestion_line
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import plural

_DEFAULT_TOP = 20


@click.command(epilog="Example: wordle openers adieu slate")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option(
    "--top",
    type=WholeNumber(1),
    metavar="N",
    help=f"How many to show ({_DEFAULT_TOP}; all in JSON).",
)
@variant_options(boards=False)
@list_options("words")
@advice_words_options
@json_option
def openers(words: tuple[str, ...], top: int | None, lists: WordLists, as_json: bool) -> None:
    """Rank all openers by entropy, or compare the ones given."""
    from wordle_tui.solver.entropy import assess, rank

    chosen = {lists.parse_allowed(word) for word in words}
    advised = set(lists.advised)
    ranks, ahead = {}, 0
    # A word that was asked for is ranked among the advised ones, and moves none of them down.
    for word in rank([*lists.advised, *sorted(chosen - advised)], lists.answers):
        ranks[word] = ahead + 1
        ahead += word in advised
    limit = top or (None if chosen or as_json else _DEFAULT_TOP)
    shown = assess([word for word in ranks if not chosen or word in chosen][:limit], lists.answers)
    if as_json:
        print_json([vars(opener) | {"rank": ranks[opener.word]} for opener in shown])
        return
    note_pack_length(lists)
    label = "everyday openers" if lists.advice_words is AdviceWords.EVERYDAY else "openers"
    print_out(f"Of {len(advised):,} {label}, against {plural(len(lists.answers), 'answer')}:\n")
    rows = (f"{ranks[opener.word]:6,}  {suggestion_line(opener)}" for opener in shown)
    print_out("\n".join([f"  Rank  {suggestion_heading(lists.variant.length)}", *rows, legend()]))
