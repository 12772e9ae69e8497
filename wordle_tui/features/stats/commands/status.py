"""The `wordle status` command.

It runs in shell prompts, so it imports and touches as little as it can.
"""

import click

from wordle_tui.cli.options import json_option, variant_options
from wordle_tui.cli.streams import print_json, print_out
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.play import puzzles, today
from wordle_tui.play.history import open_history


@click.command(epilog="Example: wordle status --json")
@variant_options
@json_option
def status(variant: Variant | None, as_json: bool) -> None:
    """Print one spoiler-free line for a prompt or status bar."""
    history = open_history(read_only=True)
    daily = today.daily(history, variant or CLASSIC)
    puzzle, streak, yesterday = daily.puzzle, daily.streak, daily.yesterday
    if as_json:
        print_json(
            {
                "puzzle": puzzle,
                "date": str(puzzle_date(puzzle)),
                "state": daily.state,
                "guesses": daily.guesses,
                "current_streak": streak,
                "yesterday_unfinished": yesterday is not None,
            }
        )
        return
    reminder = ", yesterday's is unfinished" if yesterday else ""
    if yesterday and (stake := puzzles.streak_at_stake(history, yesterday)):
        reminder += f" (a streak of {stake} rests on it)"
    name = daily.variant.with_name(str(puzzle))
    print_out(f"Wordle {name}: {daily.progress}, streak {streak}{reminder}")
