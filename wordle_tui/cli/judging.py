"""Judges games for a command, with a bar to show how far it is."""

from collections.abc import Sequence

from wordle_tui.cli.streams import warn
from wordle_tui.engine.statistics import Result
from wordle_tui.play.judgements import Judgements


def judge_with_progress(judgements: Judgements, games: Sequence[Result]) -> None:
    if not (pending := judgements.pending(games)):
        return

    from wordle_tui.cli.printer import progress_bar

    try:
        with progress_bar(len(pending), "games") as on_progress:
            for progress in judgements.judge(pending):
                on_progress(*progress)
    except KeyboardInterrupt:
        warn("wordle: Stopped. The games judged so far are kept for next time.")
        raise
