"""The part of a review that is cached: its figures, without the sentences."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum
from typing import TYPE_CHECKING, NamedTuple, Self

from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.scores import mean_score

if TYPE_CHECKING:
    from wordle_tui.analysis.review import RowReview

# Raise this with any change to the search, the book or the formulas that changes the scores.
SCORING_VERSION = 1


class Scores(NamedTuple):
    """A game's skill and luck, each from 0 to 99."""

    skill: int
    luck: int


class RowScores(NamedTuple):
    """A row's figures: the candidates before it, the best guess, and its cost and mistake."""

    before: int
    best: str
    cost: float
    mistake: Mistake | None


@dataclass(frozen=True)
class GameScores:
    """The figures of a reviewed game.

    `luck_cost` is the sum over the rows, so it leaves out the cost of giving up.
    """

    scores: Scores
    par: float
    luck_cost: float
    rows: tuple[RowScores, ...]

    @classmethod
    def from_reviews(cls, reviews: Iterable["RowReview"]) -> Self:
        rows = list(reviews)
        return cls(
            Scores(mean_score(row.skill for row in rows), mean_score(row.luck for row in rows)),
            rows[0].facts.choice.situation.expected_guesses,
            fsum(row.luck_cost for row in rows),
            tuple(RowScores(row.before, row.best, row.choice_cost, row.mistake) for row in rows),
        )

    @classmethod
    def from_details(cls, scores: Scores, details: str) -> Self:
        """Rebuild a game's figures from its `scores` and the JSON in `details`."""
        par, luck_cost, rows = json.loads(details)
        row_scores = (
            RowScores(before, best, cost, kind and Mistake(kind))
            for before, best, cost, kind in rows
        )
        return cls(scores, par, luck_cost, tuple(row_scores))

    @property
    def details(self) -> str:
        """Everything except `scores`, as compact JSON."""
        return json.dumps([self.par, self.luck_cost, self.rows], separators=(",", ":"))

    @property
    def choice_cost(self) -> float:
        return fsum(row.cost for row in self.rows)
