"""Scoring of games for a command, with a progress bar."""

from collections.abc import Sequence

from wordle_tui.cli.streams import print_err
from wordle_tui.engine.statistics import Result
from wordle_tui.play.judgements import ScoreCache


def score_with_progress(score_cache: ScoreCache, games: Sequence[Result]) -> None:
    """Score the games that are not scored yet, showing a progress bar."""
    if not (pending := score_cache.pending(games)):
        return

    from wordle_tui.cli.printer import progress_bar

    try:
        with progress_bar(len(pending), "games") as on_progress:
            for progress in score_cache.score_games(pending):
                on_progress(*progress)
    except KeyboardInterrupt:
        print_err("wordle: Stopped. The games judged so far are kept for next time.")
        raise
