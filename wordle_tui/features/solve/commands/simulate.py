"""The `wordle simulate` command."""

from pathlib import Path

import click

from wordle_tui.cli.history import saved_settings
from wordle_tui.cli.options import FILE, difficulty_options, json_option, variant_options
from wordle_tui.cli.printer import Printer, progress_bar
from wordle_tui.cli.solver_options import advice_words_options, list_options
from wordle_tui.cli.streams import print_json
from wordle_tui.drawing.charts import distribution
from wordle_tui.drawing.parts import lines
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.statistics import summarize
from wordle_tui.engine.variant import LOSS, number_word
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import capitals
from wordle_tui.solver.lists import WordLists
from wordle_tui.storage.atomic_write import check_output_file, write_text
from wordle_tui.text.phrases import plural


@click.command(epilog="Example: wordle simulate --opener salet --strategy optimal --prove")
@click.option("--opener", required=True, metavar="WORD", help="The first guess of every game.")
@click.option(
    "--strategy",
    type=click.Choice(["entropy", "optimal"], case_sensitive=False),
    default="entropy",
    help="The most bits at each turn (the default), or the fewest guesses in all.",
)
@click.option("--prove", is_flag=True, help="Make the optimal search exhaustive.")
@click.option("--tree", type=FILE, metavar="FILE", help="Write each answer's guesses, one a line.")
@difficulty_options
@variant_options(length=False, boards=False)
@list_options("opener")  # The opener gives the word length.
@advice_words_options
@json_option
def simulate(
    opener: str,
    strategy: str,
    prove: bool,
    tree: Path | None,
    difficulty: Difficulty | None,
    lists: WordLists,
    as_json: bool,
) -> None:
    """Play every answer from one opener."""
    opener, difficulty = lists.parse_allowed(opener), difficulty or saved_settings().difficulty
    if prove and strategy != "optimal":
        raise click.UsageError("--prove needs --strategy optimal.")
    if tree:
        _check_tree_file(tree)
    games, total, proven = _play_all(lists, opener, difficulty, strategy, prove)
    if tree:
        write_text(tree, "".join(",".join(games[answer]) + "\n" for answer in sorted(games)))
    variant = lists.variant
    summary = summarize((variant.outcome(len(guesses)) for guesses in games.values()), variant)
    if as_json:
        print_json(
            {
                "opener": opener,
                "games": len(games),
                "total": total,
                "mean": total and total / len(games),
                "distribution": summary.distribution,
                "proven": proven,
            }
        )
        return
    played, limit = plural(len(games), "game"), number_word(variant.rows)
    report = [
        f"{capitals(opener)}, {strategy} play{lists.qualifier}, {difficulty} difficulty: {played}.",
        _total_sentence(total, len(games), strategy, proven, limit),
    ]
    if lost := summary.distribution[LOSS]:
        report.append(f"X: {plural(lost, 'game')} took more than {limit} guesses.")
    printer = Printer()
    bars = distribution(summary, printer.look, min(printer.width, 60), zeros=True)
    printer.print(lines(*report), bars)


def _check_tree_file(tree: Path) -> None:
    """Refuse a `--tree` file that can't be written or is a word list, before a long search."""
    check_output_file(tree)
    given = click.get_current_context().params
    if any(
        given[name] and tree.exists() and tree.samefile(given[name])
        for name in ("answers", "allowed")
    ):
        raise BadInputError(f"{tree} is your word list. Choose another name for --tree.")


def _play_all(
    lists: WordLists, opener: str, difficulty: Difficulty, strategy: str, prove: bool
) -> tuple[dict[str, tuple[str, ...]], int | None, bool]:
    """Play every answer. Return each one's guesses, the total, and whether that is proven.

    The total is None if the optimal search found no way to win every game.
    """
    # Loaded before the bar invites a Ctrl+C, which Python can lose in the middle of an import.
    from wordle_tui.solver.greedy import play_greedily
    from wordle_tui.solver.optimal import solve_opener

    with progress_bar(len(lists.answers)) as on_progress:
        if strategy == "entropy":
            games = play_greedily(lists, opener, difficulty, on_progress)
            return games, sum(map(len, games.values())), False
        solution = solve_opener(lists, opener, difficulty, prove=prove, on_progress=on_progress)
        return solution.games, solution.total, solution.proven


def _total_sentence(total: int | None, games: int, strategy: str, proven: bool, limit: str) -> str:
    """Describe the total of guesses. `limit` is the most that a game allows, such as "six"."""
    if total is None and proven:
        return f"{limit.title()} guesses can't be guaranteed from this opener (proven)."
    if total is None:
        return f"Found no way to guarantee {limit} guesses. Add --prove to be sure."
    figures = f"Total {total:,} guesses, mean {total / games:.4f}"
    if strategy == "entropy":
        return f"{figures}."
    return f"{figures} ({'proven optimal' if proven else 'an estimate: add --prove to be sure'})."
