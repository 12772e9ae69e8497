"""Everything that a row's sentence may draw on."""

from dataclasses import dataclass

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.game import MAX_ROWS
from wordle_tui.solver.buckets import trap_shape
from wordle_tui.solver.review.verdict import Verdict

_LUCKY = 80
_UNLUCKY = 20


@dataclass(frozen=True)
class Turn:
    row: Row
    earlier: tuple[Row, ...]
    difficulty: Difficulty
    candidates: tuple[str, ...]
    left: tuple[str, ...]
    answer_is_listed: bool
    verdict: Verdict
    luck: int

    @property
    def guess(self) -> str:
        return self.row.guess.upper()

    @property
    def best(self) -> str:
        return self.verdict.best.guess.upper()

    @property
    def before(self) -> int:
        return len(self.candidates)

    @property
    def after(self) -> int:
        return len(self.left)

    @property
    def rows_left(self) -> int:
        """This row included."""
        return MAX_ROWS - len(self.earlier)

    @property
    def is_candidate(self) -> bool:
        return self.row.guess in self.candidates

    @property
    def is_best(self) -> bool:
        return self.guess == self.best

    @property
    def is_lucky(self) -> bool:
        return self.luck >= _LUCKY

    @property
    def is_unlucky(self) -> bool:
        return self.luck <= _UNLUCKY

    @property
    def best_fits(self) -> bool:
        return all(row.fits(self.verdict.best.guess) for row in self.earlier)

    @property
    def ignored_clue(self) -> str | None:
        """Why the guess could not be the answer, if the rows above it showed that."""
        fault = broken_clue(self.row.guess, self.earlier, Difficulty.ULTRA)
        return fault and "the " + fault.replace("Guess", "answer")

    @property
    def trap(self) -> str | None:
        return trap_shape(self.candidates)
