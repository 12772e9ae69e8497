"""The part of a review that is cached: its figures, without the sentences."""

import json
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple, Self

from wordle_tui.analysis.mistakes import Mistake

# Raise this with any change to the search, the book or the formulas that changes the scores.
SCORING_VERSION = 5


class Scores(NamedTuple):
    """A game's skill and luck, each from 0 to 99."""

    skill: int
    luck: int


class RowScores(NamedTuple):
    """A row's figures: the candidates before it, the best guess, and its cost with the cause."""

    before: int
    best: str
    cost: float
    cause: Mistake | None


@dataclass(frozen=True)
class GameScores:
    """The figures of a reviewed game. Giving up is one more of its `rows`, after those played."""

    scores: Scores
    par: float
    hint_cost: float
    rows: tuple[RowScores, ...]

    @classmethod
    def from_details(cls, scores: Scores, details: str) -> Self:
        """Rebuild a game's figures from its `scores` and the JSON in `details`."""
        par, hint_cost, rows = json.loads(details)
        row_scores = (
            RowScores(before, best, cost, kind and Mistake(kind))
            for before, best, cost, kind in rows
        )
        return cls(scores, par, hint_cost, tuple(row_scores))

    @property
    def details(self) -> str:
        """Everything except `scores`, as compact JSON."""
        return json.dumps([self.par, self.hint_cost, self.rows], separators=(",", ":"))

    @property
    def choice_cost(self) -> float:
        return fsum(row.cost for row in self.rows)

    @property
    def give_up_cost(self) -> float:
        """The part of `choice_cost` that giving up accounts for."""
        return fsum(row.cost for row in self.rows if row.cause is Mistake.GAVE_UP)
