"""Everything that a row's sentence may draw on."""

from dataclasses import dataclass

from wordle_tui.coach.judge import Choice
from wordle_tui.coach.mistakes import is_probe
from wordle_tui.coach.scores import luck_score
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.buckets import Bucket, trap_shape
from wordle_tui.solver.lists import WordLists


@dataclass(frozen=True)
class Turn:
    """Unlike the `choice`, its `candidates` and `buckets` hold an answer that is off the list."""

    lists: WordLists
    difficulty: Difficulty
    seconds: float
    answer: str
    row: Row
    choice: Choice
    candidates: tuple[str, ...]
    buckets: tuple[Bucket, ...]
    luck_cost: float

    @property
    def earlier(self) -> tuple[Row, ...]:
        return self.choice.situation.rows

    @property
    def rows_left(self) -> int:
        """This row included."""
        return self.lists.variant.rows - len(self.earlier)

    @property
    def guess(self) -> str:
        return self.row.guess.upper()

    @property
    def best(self) -> str:
        return self.choice.best.guess.upper()

    @property
    def left(self) -> tuple[str, ...]:
        return next(bucket.words for bucket in self.buckets if bucket.pattern == self.row.pattern)

    @property
    def before(self) -> int:
        return len(self.candidates)

    @property
    def after(self) -> int:
        return len(self.left)

    @property
    def luck(self) -> int:
        return luck_score(self.luck_cost)

    @property
    def off_the_list(self) -> bool:
        """Whether the clues had ruled out every listed answer."""
        return self.choice.situation.candidates[0] not in self.lists.answers

    @property
    def is_candidate(self) -> bool:
        return self.row.guess in self.candidates

    @property
    def is_best(self) -> bool:
        return not self.choice.best.beats(self.choice.own)

    @property
    def fits(self) -> bool:
        return all(row.fits(self.row.guess) for row in self.earlier)

    @property
    def is_probe(self) -> bool:
        return not self.fits and is_probe(self.row.guess, self.earlier)

    @property
    def trap(self) -> str | None:
        return trap_shape(self.candidates)
