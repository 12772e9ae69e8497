"""`wordle status`. It runs in shell prompts, so it imports and touches as little as it can."""

import click

from wordle_tui.cli.options import json_option
from wordle_tui.cli.streams import say, say_json
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.record import puzzle_slot
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import open_history


@click.command(epilog="Example: wordle status --json")
@json_option
def status(as_json: bool) -> None:
    """Print one spoiler-free line for a prompt or status bar."""
    puzzle = clock.todays_puzzle()
    history, variant = open_history(passive=True), CLASSIC
    game = history.game(puzzle_slot(puzzle, variant))
    state, guesses = (game.state, len(game.guesses)) if game else ("new", 0)
    streak = history.streaks(variant).current
    yesterday = puzzles.unfinished_yesterday(history, variant)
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
        "playing": f"{guesses} of {variant.rows} guesses used",
        "won": f"won {guesses}/{variant.rows}",
        "lost": f"lost X/{variant.rows}",
    }[state]
    reminder = ", yesterday's is unfinished" if yesterday else ""
    if yesterday and (stake := puzzles.streak_at_stake(history, yesterday)):
        reminder += f" (a streak of {stake} rests on it)"
    say(f"Wordle {puzzle}: {progress}, streak {streak}{reminder}")
