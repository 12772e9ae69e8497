"""How each numbered puzzle went."""

from typing import NamedTuple

from wordle_tui.engine.record import Mode
from wordle_tui.engine.statistics import LOSS
from wordle_tui.play.history import History

UNFINISHED = "…"


class Entry(NamedTuple):
    """`outcome` may also be `UNFINISHED`. A `late` game was finished, but not as a daily."""

    outcome: str
    late: bool = False

    def __str__(self) -> str:
        words = {UNFINISHED: "unfinished", LOSS: "lost"}.get(self.outcome, f"won in {self.outcome}")
        return f"{words} (late)" if self.late else words


def archive_entries(history: History) -> dict[int, Entry]:
    """An entry for each puzzle begun."""
    found: dict[int | None, Entry] = {}
    for mode in (Mode.DAILY, Mode.ARCHIVE):
        late = mode is Mode.ARCHIVE
        found |= {game.puzzle: Entry(UNFINISHED) for game in history.unfinished(mode)}
        found |= {result.puzzle: Entry(result.outcome, late) for result in history.results(mode)}
    return {puzzle: entry for puzzle, entry in found.items() if puzzle is not None}
