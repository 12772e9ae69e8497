"""The `wordle carry-over` command."""

import click

from wordle_tui.cli.history import history_for_command
from wordle_tui.cli.streams import print_out
from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.play.carry_over import remove_carry_over, save_carry_over
from wordle_tui.play.statistics import carry_over_for
from wordle_tui.play.undo import UNDO_ADVICE
from wordle_tui.storage.records import FigureError


@click.command(
    "carry-over", epilog="Example: wordle carry-over --guesses 0,3,11,14,7,3,2 --streak 5 --best 17"
)
@click.option("--guesses", default="", metavar="N,N,...", help="Wins in one to six, then losses.")
@click.option("--streak", default="", metavar="N", help="Your current streak there.")
@click.option("--best", default="", metavar="N", help="Your best streak there.")
@click.option(
    "--until",
    default="",
    metavar="DATE",
    help="The day of their last game. Yesterday if none, or today if it is logged for nyt.",
)
@click.option(
    "--mode",
    type=click.Choice(Series, case_sensitive=False),
    default=Series.DAILY,
    help="The statistics to add them to. Daily if none.",
)
@click.option("--remove", is_flag=True, help="Take the carried figures away.")
def carry_over(mode: Series, remove: bool, **figures: str) -> None:
    """Bring over your totals and streak from another Wordle."""
    if remove and any(figures.values()):
        raise click.UsageError("Give --remove or figures, not both.")
    if not (remove or figures["guesses"]):
        raise click.UsageError("Give --guesses, such as 0,3,11,14,7,3,2, or --remove.")
    with history_for_command() as history:
        advice = f" {UNDO_ADVICE}" if carry_over_for(history, Mode(mode), CLASSIC) else ""
        if remove:
            print_out(remove_carry_over(history, [Mode(mode)]) + advice)
            return
        try:
            print_out(save_carry_over(history, [Mode(mode)], **figures) + advice)
        except FigureError as error:
            raise BadInputError(f"--{error.figure}: {error}") from None
