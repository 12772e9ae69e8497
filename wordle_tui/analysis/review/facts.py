"""The facts about a row that its review is written from."""

from dataclasses import dataclass

from wordle_tui.analysis.mistakes import is_probe
from wordle_tui.analysis.scorer import Choice
from wordle_tui.analysis.scores import luck_score
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.buckets import Bucket, trap_shape
from wordle_tui.solver.lists import WordLists


@dataclass(frozen=True)
class RowFacts:
    """The facts about one played row.

    Unlike those of `choice`, its `candidates` and `buckets` include an answer that is off the
    answer list.
    """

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
        """The number of rows left, including this one."""
        return self.lists.variant.rows - len(self.earlier)

    @property
    def guess(self) -> str:
        """The guess, in capitals."""
        return self.row.guess.upper()

    @property
    def best(self) -> str:
        """The best guess, in capitals."""
        return self.choice.best.guess.upper()

    @property
    def left(self) -> tuple[str, ...]:
        """The candidates left after this row."""
        return next(bucket.words for bucket in self.buckets if bucket.pattern == self.row.pattern)

    @property
    def before(self) -> int:
        """The number of candidates before this row."""
        return len(self.candidates)

    @property
    def after(self) -> int:
        """The number of candidates after this row."""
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
        """Whether the guess fits every earlier clue."""
        return all(row.fits(self.row.guess) for row in self.earlier)

    @property
    def is_probe(self) -> bool:
        return not self.fits and is_probe(self.row.guess, self.earlier)

    @property
    def trap(self) -> str | None:
        """The shape that the candidates share if they form a trap, or else None."""
        return trap_shape(self.candidates)
