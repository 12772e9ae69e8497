"""The archive's calendar, for line mode."""

from itertools import groupby

from wordle_tui.cli.streams import say
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.dates import MONTHS
from wordle_tui.play import clock
from wordle_tui.play.archive import archive_entries
from wordle_tui.play.history import History


def list_archive(history: History) -> None:
    """A line for each month, naming only the days that were played."""
    played = archive_entries(history)
    days = {number: puzzle_date(number) for number in range(1, clock.todays_puzzle() + 1)}
    for (year, month), group in groupby(days, key=lambda n: (days[n].year, days[n].month)):
        numbers = list(group)
        games = [f"{n} {played[n]}" for n in numbers if n in played]
        unplayed = len(numbers) - len(games)
        summary = ", ".join(games + [f"{unplayed} unplayed"] * bool(unplayed))
        say(f"{MONTHS[month - 1]} {year}, puzzles {numbers[0]} to {numbers[-1]}: {summary}.")
    say("Play one with wordle archive and its number or date.")
