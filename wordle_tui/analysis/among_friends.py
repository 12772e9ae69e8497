"""How the player did among their friends on one puzzle."""

from statistics import fmean

from wordle_tui.engine.difficulty import ordinal
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play.friends import among_friends
from wordle_tui.play.history import History


def describe_rank(history: History, game: GameRecord) -> str:
    """Return a sentence on a finished game's rank among friends, or "" if none played it."""
    # The league holds only the classic daily and the Times's.
    if game.puzzle is None or game.variant != CLASSIC:
        return ""
    series = Series.NYT if game.mode is Mode.NYT else Series.DAILY
    if not (theirs := [share.guesses for share in among_friends(history, series, game.puzzle)]):
        return ""
    own = len(game.guesses) if game.won else game.variant.loss_guesses
    rank = f"{'joint ' if own in theirs else ''}{ordinal(1 + sum(each < own for each in theirs))}"
    return (
        f"Among friends you came {rank} of {len(theirs) + 1:,}. They averaged {fmean(theirs):.1f}."
    )
