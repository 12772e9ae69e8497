"""The `wordle stats` command."""

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.options import check_times_variant, json_option, variant_options
from wordle_tui.cli.printer import Printer
from wordle_tui.cli.streams import print_json
from wordle_tui.drawing.charts import distribution
from wordle_tui.drawing.parts import lines
from wordle_tui.engine.record import Mode
from wordle_tui.engine.statistics import Streaks
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play.carry_over import (
    describe_carry_over,
)
from wordle_tui.play.languages import VariantChoice
from wordle_tui.play.statistics import carry_over_for, statistics_for
from wordle_tui.text.phrases import variant_phrase


@click.command(epilog="Example: wordle stats --mode practice")
@click.option(
    "--mode",
    type=click.Choice([str(mode) for mode in Mode], case_sensitive=False),
    default=str(Mode.DAILY),
    help="Each mode has its own statistics.",
)
@variant_options()
@json_option
def stats(mode: str, choice: VariantChoice, as_json: bool) -> None:
    """Show your statistics, daily by default."""
    if mode == Mode.NYT:
        check_times_variant(choice)
    with history_for_command() as history:
        variant = CLASSIC if mode == Mode.NYT else choice.variant_in(history)
        _, summary, daily_streaks = statistics_for(history, Mode(mode), variant)
        carried = carry_over_for(history, Mode(mode), variant)
        has_only_times = not summary.played and variant == CLASSIC and bool(history.times.games())
    streaks = daily_streaks or Streaks(0, 0)
    if as_json:
        print_json(
            {
                "mode": mode,
                "played": summary.played,
                "won": summary.won,
                "current_streak": streaks.current,
                "max_streak": streaks.best,
                "mean_guesses": summary.mean_guesses,
                "distribution": summary.distribution,
            }
            | ({"carried_over": carried.summary.played} if carried else {})
        )
        return
    # A label before each figure reads aloud better than the app's columns.
    figures = [f"Played {summary.played:,}, won {summary.won:,} ({summary.win_percent}%)"]
    if daily_streaks:
        figures.append(f"Current streak {streaks.current:,}, best streak {streaks.best:,}")
    if summary.mean_guesses:
        figures.append(f"Mean guesses {summary.mean_guesses:.2f}")
    if carried:
        figures.append(describe_carry_over(carried))
    if has_only_times:
        figures.append("For your games at the Times, use --mode nyt.")
    printer = Printer(history.settings)
    bars = distribution(summary, printer.look, min(printer.width, 50))
    variant_suffix = "" if variant == CLASSIC else f", {variant_phrase(variant)}"
    printer.print(lines(f"{Mode(mode).label} statistics{variant_suffix}", *figures), bars)
