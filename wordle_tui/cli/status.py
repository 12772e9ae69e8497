"""`wordle status`. It runs in shell prompts, so it imports and touches as little as it can."""

import click

from wordle_tui.cli.options import json_option
from wordle_tui.cli.streams import say, say_json
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.game import MAX_ROWS
from wordle_tui.engine.record import puzzle_slot
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.storage.files import data_folder
from wordle_tui.storage.stats_file import StatsFile


@click.command(epilog="Example: wordle status --json")
@json_option
def status(as_json: bool) -> None:
    """Print one spoiler-free line for a prompt or status bar."""
    puzzle = clock.todays_puzzle()
    history = History(StatsFile(data_folder(), passive=True))
    game = history.game(puzzle_slot(puzzle))
    state, guesses = (game.state, len(game.guesses)) if game else ("new", 0)
    streak = history.streaks().current
    yesterday = puzzles.unfinished_yesterday(history, puzzle_date(puzzle))
    if as_json:
        say_json(
            {
                "puzzle": puzzle,
                "date": str(puzzle_date(puzzle)),
                "state": state,
                "guesses": guesses,
                "current_streak": streak,
                "yesterday_unfinished": yesterday is not None,
            }
        )
        return
    progress = {
        "new": "not played",
        "playing": f"{guesses} of {MAX_ROWS} guesses used",
        "won": f"won {guesses}/{MAX_ROWS}",
        "lost": f"lost X/{MAX_ROWS}",
    }[state]
    reminder = ", yesterday's is unfinished" if yesterday else ""
    if yesterday and (stake := puzzles.streak_at_stake(history, yesterday)):
        reminder += f" (a streak of {stake} rests on it)"
    say(f"Wordle {puzzle}: {progress}, streak {streak}{reminder}")
