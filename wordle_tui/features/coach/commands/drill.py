"""The `wordle drill` command."""

from functools import partial

import click

from wordle_tui.analysis.score_cache import ScoreCache
from wordle_tui.cli.history import history_for_playing, print_notices
from wordle_tui.cli.launch import launch
from wordle_tui.cli.options import plain_option, variant_options
from wordle_tui.cli.streams import can_run_app
from wordle_tui.features.coach.commands.coach import score_with_progress
from wordle_tui.features.coach.drill_queue import positions_to_drill
from wordle_tui.features.coach.games import reviewable_games
from wordle_tui.features.coach.line_mode import DrillLines
from wordle_tui.features.coach.positions import DRILL_KINDS
from wordle_tui.play.languages import VariantChoice

# Only the latest games are scored here, to start quickly. Older ones count once already scored.
_LATEST_GAMES = 30


@click.command(epilog=f"Kinds: {', '.join(DRILL_KINDS)}.\n\nExample: wordle drill --kind trap")
@click.option(
    "--kind",
    type=click.Choice(DRILL_KINDS, case_sensitive=False),
    metavar="KIND",
    help="Only positions of this kind.",
)
@variant_options(boards=False, pack=False)
@plain_option
def drill(kind: str | None, choice: VariantChoice, plain: bool) -> None:
    """Practise your costliest positions, with each guess graded."""
    with history_for_playing() as history:
        variant = choice.variant_in(history, packs=False)
        print_notices(history)
        latest = reviewable_games(history, variant=variant)[-_LATEST_GAMES:]
        score_with_progress(ScoreCache(history, variant), latest)
        positions = positions_to_drill(history, variant, kind)
        if plain or not can_run_app():
            DrillLines(history).run(positions)
        else:
            from wordle_tui.features.coach.screens.drill import DrillScreen

            launch(history, partial(DrillScreen, history, variant, positions))
