"""The archive in words that a screen reader can speak."""

from itertools import groupby

from wordle_tui.cli.options import flags_for
from wordle_tui.cli.streams import print_out
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.variant import Variant
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.puzzles import archive_days
from wordle_tui.text.phrases import MONTHS


def print_archive(history: History, variant: Variant) -> None:
    """Print a line for each month, naming only the days that were played."""
    played = archive_days(history, variant)
    days = {number: puzzle_date(number) for number in range(1, clock.todays_puzzle() + 1)}
    for (year, month), group in groupby(days, key=lambda n: (days[n].year, days[n].month)):
        numbers = list(group)
        games = [f"{n} {played[n]}" for n in numbers if n in played]
        unplayed = len(numbers) - len(games)
        summary = ", ".join([*games, f"{unplayed} unplayed"] if unplayed else games)
        print_out(f"{MONTHS[month - 1]} {year}, puzzles {numbers[0]} to {numbers[-1]}: {summary}.")
    print_out(f"Play one with wordle archive{flags_for(variant)} and its number or date.")
