"""The `wordle status` command.

It runs in shell prompts, so it imports and touches as little as it can.
"""

import click

from wordle_tui.cli.options import check_times_variant, json_option, variant_options
from wordle_tui.cli.streams import print_json, print_out
from wordle_tui.engine.series import Series
from wordle_tui.play import puzzles, today
from wordle_tui.play.history import History, open_history
from wordle_tui.play.languages import VariantChoice


@click.command(epilog="Example: wordle status --json")
@click.option(
    "--mode",
    type=click.Choice(Series, case_sensitive=False),
    help="With nyt, whether today's game at the Times is logged.",
)
@variant_options()
@json_option
def status(mode: Series | None, choice: VariantChoice, as_json: bool) -> None:
    """Print one spoiler-free line for a prompt or status bar."""
    history = open_history(read_only=True)
    if mode is Series.NYT:
        check_times_variant(choice)
        times = today.times_status(history)
        if as_json:
            _print_fields(Series.NYT, times, yesterday_unfinished=False)
        else:
            print_out(f"Times {times.puzzle:,}: {times.progress}, streak {times.streak}")
        return
    daily = today.daily(history, choice.variant_in(history))
    if as_json:
        _print_fields(Series.DAILY, daily, yesterday_unfinished=daily.yesterday is not None)
    else:
        print_out(_daily_line(history, daily))


def _daily_line(history: History, daily: today.DailyStatus) -> str:
    reminder = ", yesterday's is unfinished" if daily.yesterday else ""
    if daily.yesterday and (stake := puzzles.streak_at_stake(history, daily.yesterday)):
        reminder += f" (a streak of {stake} rests on it)"
    name = daily.variant.with_name(str(daily.puzzle))
    return f"Wordle {name}: {daily.progress}, streak {daily.streak}{reminder}"


def _print_fields(
    series: Series, status: today.DailyStatus | today.TimesStatus, *, yesterday_unfinished: bool
) -> None:
    print_json(
        {
            "puzzle": status.puzzle,
            "date": str(series.day_of(status.puzzle)),
            "state": status.state,
            "guesses": status.guesses,
            "current_streak": status.streak,
            "yesterday_unfinished": yesterday_unfinished,
        }
    )
