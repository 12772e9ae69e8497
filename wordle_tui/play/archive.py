"""How the player stands on each numbered puzzle."""

from wordle_tui.engine.record import Mode
from wordle_tui.engine.statistics import LOSS
from wordle_tui.play.history import History

UNFINISHED = "…"


def standings(history: History) -> dict[int, str]:
    """For each puzzle begun, its outcome or `UNFINISHED`."""
    found: dict[int | None, str] = {}
    for mode in (Mode.DAILY, Mode.ARCHIVE):
        found |= {game.puzzle: UNFINISHED for game in history.unfinished(mode)}
        found |= {result.puzzle: result.outcome for result in history.results(mode)}
    return {puzzle: standing for puzzle, standing in found.items() if puzzle is not None}


def standing_text(standing: str | None) -> str:
    words = {None: "unplayed", UNFINISHED: "unfinished", LOSS: "lost"}
    return words.get(standing, f"won in {standing}")
