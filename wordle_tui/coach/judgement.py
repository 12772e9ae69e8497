"""As much of a review as is worth keeping: the figures, and none of the sentences."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum
from typing import TYPE_CHECKING, NamedTuple, Self

from wordle_tui.coach.mistakes import Mistake
from wordle_tui.coach.scores import overall

if TYPE_CHECKING:
    from wordle_tui.coach.review import RowReview

# Raise this with any change to the search, the book or the formulas that changes a judgement.
METHOD = 1


class Scores(NamedTuple):
    skill: int
    luck: int


class RowJudgement(NamedTuple):
    before: int
    best: str
    cost: float
    mistake: Mistake | None


@dataclass(frozen=True)
class Judgement:
    """`luck_cost` sums the rows, so it leaves out what giving up cost."""

    scores: Scores
    par: float
    luck_cost: float
    rows: tuple[RowJudgement, ...]

    @classmethod
    def of(cls, reviews: Iterable["RowReview"]) -> Self:
        rows = list(reviews)
        return cls(
            Scores(overall(row.skill for row in rows), overall(row.luck for row in rows)),
            rows[0].turn.choice.situation.outlook,
            fsum(row.luck_cost for row in rows),
            tuple(RowJudgement(row.before, row.best, row.choice_cost, row.mistake) for row in rows),
        )

    @classmethod
    def from_details(cls, scores: Scores, details: str) -> Self:
        par, luck_cost, rows = json.loads(details)
        judged = (
            RowJudgement(n, best, cost, kind and Mistake(kind)) for n, best, cost, kind in rows
        )
        return cls(scores, par, luck_cost, tuple(judged))

    @property
    def details(self) -> str:
        """All but the scores, as text."""
        return json.dumps([self.par, self.luck_cost, self.rows], separators=(",", ":"))

    @property
    def choice_cost(self) -> float:
        return fsum(row.cost for row in self.rows)
