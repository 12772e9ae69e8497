"""The `wordle stats` command."""

from collections.abc import Iterator

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.options import check_times_variant, json_option, variant_options
from wordle_tui.cli.printer import Printer
from wordle_tui.cli.streams import print_json, print_notice
from wordle_tui.drawing.charts import distribution
from wordle_tui.drawing.parts import lines
from wordle_tui.engine.record import Mode
from wordle_tui.engine.statistics import Streaks
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play.carry_over import describe_carry_over
from wordle_tui.play.languages import VariantChoice
from wordle_tui.play.statistics import Statistics, carry_over_for, statistics_for
from wordle_tui.storage.records import CarryOver
from wordle_tui.text.phrases import variant_phrase


@click.command(epilog="Example: wordle stats --mode practice")
@click.option(
    "--mode",
    type=click.Choice(Mode, case_sensitive=False),
    default=Mode.DAILY,
    help="Each mode has its own statistics.",
)
@variant_options()
@json_option
def stats(mode: Mode, choice: VariantChoice, as_json: bool) -> None:
    """Show your statistics, daily by default."""
    if mode is Mode.NYT:
        check_times_variant(choice)
    with history_for_command() as history:
        variant = CLASSIC if mode is Mode.NYT else choice.variant_in(history)
        statistics = statistics_for(history, mode, variant)
        carried = carry_over_for(history, mode, variant)
        if as_json:
            print_json(_fields(mode, statistics, carried))
            return
        name = "" if variant == CLASSIC else f", {variant_phrase(variant)}"
        printer = Printer(history.settings)
        printer.print(
            lines(f"{mode.label} statistics{name}", *_figures(statistics, carried)),
            distribution(statistics.summary, printer.look, min(printer.width, 50), zeros=True),
        )
        has_no_daily = (mode, variant) == (Mode.DAILY, CLASSIC) and not statistics.summary.played
        if has_no_daily and statistics_for(history, Mode.NYT, CLASSIC).summary.played:
            print_notice("For your games at the Times, use --mode nyt.")


def _fields(mode: Mode, statistics: Statistics, carried: CarryOver | None) -> dict[str, object]:
    summary, streaks = statistics.summary, statistics.streaks or Streaks(0, 0)
    return {
        "mode": mode,
        "played": summary.played,
        "won": summary.won,
        "current_streak": streaks.current,
        "max_streak": streaks.best,
        "mean_guesses": summary.mean_guesses,
        "distribution": summary.distribution,
        **({"carried_over": carried.summary.played} if carried else {}),
    }


def _figures(statistics: Statistics, carried: CarryOver | None) -> Iterator[str]:
    """Yield the figures as lines. A label before each reads aloud better than the app's columns."""
    _, summary, streaks = statistics
    yield f"Played {summary.played:,}, won {summary.won:,} ({summary.win_percent}%)"
    if streaks:
        yield f"Current streak {streaks.current:,}, best streak {streaks.best:,}"
    if summary.mean_guesses:
        yield f"Mean guesses {summary.mean_guesses:.2f}"
    if carried:
        yield describe_carry_over(carried)
