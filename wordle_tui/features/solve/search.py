"""The solver screen's search, from the clues to what the screen shows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.errors import BadInputError
from wordle_tui.features.solve.suggestions import reason_to_play
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.position import Position, find_positions

if TYPE_CHECKING:
    from wordle_tui.solver.entropy import Suggestion

_MAX_SUGGESTIONS = 50


class SolverQuery(NamedTuple):
    """The solver's input, with the rows of each board. A change to it starts a new search."""

    lists: WordLists
    boards: tuple[tuple[Row, ...], ...]
    difficulty: Difficulty
    optimal: bool


class SolverResult(NamedTuple):
    """The solver's output. The first suggestion is the guess to play, for `reason`.

    There is a position for each board, or none while working or if the clues have an `error`.
    """

    query: SolverQuery | None = None
    positions: tuple[Position, ...] = ()
    suggestions: "tuple[Suggestion, ...]" = ()
    reason: str = ""
    notes: tuple[str, ...] = ()
    error: str = ""

    def listed_board(self, chosen: int) -> int | None:
        """Return the board whose words to list: the chosen one, or else the first in play."""
        in_play = [board for board, position in enumerate(self.positions) if position.in_play]
        return chosen if chosen in in_play else min(in_play, default=None)


def search(query: SolverQuery, cancelled: Cancelled) -> Iterator[SolverResult]:
    """Yield the suggestions, and then those led by the best play if it was asked for.

    This runs in a thread, so the first import of NumPy happens there too.
    """
    from wordle_tui.solver.advice import advise_boards, describe_plan, optimal_plan
    from wordle_tui.solver.entropy import assess

    if cancelled():  # A burst of keys asks for a search at each, and only the last one matters.
        return
    try:
        positions = find_positions(query.lists, query.boards, query.difficulty)
    except BadInputError as error:
        yield SolverResult(query, error=str(error))
        return

    def result(suggestions: "list[Suggestion]", *notes: str | None) -> SolverResult:
        reason = reason_to_play(suggestions[0], positions) if suggestions else ""
        return SolverResult(
            query, positions, tuple(suggestions), reason, tuple(filter(None, notes))
        )

    advice, position = advise_boards(positions, _MAX_SUGGESTIONS), positions[0]
    suggestions = advice.useful_suggestions
    if not (query.optimal and suggestions and len(positions) == 1):
        yield result(suggestions, advice.warning)
        return
    yield result(suggestions, advice.warning, "Searching for the best play...")
    if plan := optimal_plan(position, cancelled):
        others = [suggestion for suggestion in suggestions if suggestion.word != plan.guess]
        best = assess([plan.guess], position.candidates)
        yield result([*best, *others], describe_plan(plan, position))
