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

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read just the scores from `GameScores.to_text`, which is quicker than reading it all."""
        skill, luck, _ = text.split(" ", 2)
        return cls(int(skill), int(luck))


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
    def from_text(cls, text: str) -> Self:
        """Read what `to_text` wrote."""
        par, hint_cost, rows = json.loads(text.rpartition(" ")[2])
        row_scores = (
            RowScores(before, best, cost, kind and Mistake(kind))
            for before, best, cost, kind in rows
        )
        return cls(Scores.from_text(text), par, hint_cost, tuple(row_scores))

    def to_text(self) -> str:
        """Return the form that is cached: the skill, the luck, and the rest as compact JSON."""
        rest = json.dumps([self.par, self.hint_cost, self.rows], separators=(",", ":"))
        return f"{self.scores.skill} {self.scores.luck} {rest}"

    @property
    def choice_cost(self) -> float:
        return fsum(row.cost for row in self.rows)

    @property
    def give_up_cost(self) -> float:
        """The part of `choice_cost` that giving up accounts for."""
        return fsum(row.cost for row in self.rows if row.cause is Mistake.GAVE_UP)
