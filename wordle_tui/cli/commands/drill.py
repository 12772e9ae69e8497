"""The `wordle drill` command."""

from functools import partial

import click

from wordle_tui.cli.drill_lines import DrillLines
from wordle_tui.cli.history import history_for_playing, print_notices
from wordle_tui.cli.judging import score_with_progress
from wordle_tui.cli.options import plain_option
from wordle_tui.cli.streams import on_terminal
from wordle_tui.coach.exercises import DRILL_KINDS
from wordle_tui.play.drill import drills_for
from wordle_tui.play.judgements import ScoreCache, finished_games

# Only the latest games are scored here, to start quickly. Older ones count once already scored.
_LATEST_GAMES = 30


@click.command(epilog=f"Kinds: {', '.join(DRILL_KINDS)}.\n\nExample: wordle drill --kind trap")
@click.option(
    "--kind",
    type=click.Choice(DRILL_KINDS, case_sensitive=False),
    metavar="KIND",
    help="Only positions of this kind.",
)
@plain_option
def drill(kind: str | None, plain: bool) -> None:
    """Practise your costliest positions, with each guess graded."""
    with history_for_playing() as history:
        print_notices(history)
        score_with_progress(ScoreCache(history), finished_games(history)[-_LATEST_GAMES:])
        positions = drills_for(history, kind)
        if plain or not on_terminal():
            DrillLines(history).run(positions)
        else:
            from wordle_tui.cli.launch import launch
            from wordle_tui.ui.screens.game.drill import DrillScreen

            launch(history, partial(DrillScreen, history, positions))
