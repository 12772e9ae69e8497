"""Everything that a row's sentence may draw on."""

from dataclasses import dataclass

from wordle_tui.coach.review.verdict import Verdict
from wordle_tui.engine.difficulty import Difficulty, broken_clue, ordinal
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.buckets import Bucket, trap_shape

_LUCKY = 80
_UNLUCKY = 20


@dataclass(frozen=True)
class Turn:
    row: Row
    earlier: tuple[Row, ...]
    difficulty: Difficulty
    candidates: tuple[str, ...]
    buckets: list[Bucket]
    left: tuple[str, ...]
    rows_left: int
    """This row included."""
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
        if clue := broken_clue(self.row.guess, self.earlier, Difficulty.ULTRA):
            subject = "answer" if clue.place is None else f"{ordinal(clue.place)} letter"
            return f"the {subject} {clue.demand}"
        return None

    @property
    def trap(self) -> str | None:
        return trap_shape(self.candidates)
