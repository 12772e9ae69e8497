"""The contents of a classic game's share text: its puzzle, its score and its colours."""

import re
from datetime import date
from functools import cache
from typing import NamedTuple

from wordle_tui.engine.feedback import Mark, Pattern
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, LOSS

_MARKS = dict(zip("BYG", Mark, strict=True))
_OUTCOMES = CLASSIC.outcomes
_WIN = "G" * CLASSIC.length
_MISS = f"(?!{_WIN})[BYG]{{{CLASSIC.length}}}"

PuzzleKey = tuple[Series, int]


class Share(NamedTuple):
    """A parsed share text.

    `hard` is None if the text doesn't say. `grid` is like `BBYBG GGGGG`, or empty.
    """

    series: Series
    puzzle: int
    outcome: str
    hard: bool | None = None
    grid: str = ""

    @property
    def puzzle_key(self) -> PuzzleKey:
        """Which puzzle it is for. A number alone doesn't tell, since each series has its own."""
        return self.series, self.puzzle

    @property
    def day(self) -> date:
        return self.series.day_of(self.puzzle)

    @property
    def won(self) -> bool:
        return self.outcome != LOSS

    @property
    def guesses(self) -> int:
        return int(self.outcome) if self.won else CLASSIC.loss_guesses

    @property
    def score(self) -> str:
        """The score as it is shared, such as `3/6*`."""
        return f"{self.outcome}/{CLASSIC.rows}{'*' if self.hard else ''}"

    @property
    def patterns(self) -> list[Pattern]:
        return [Pattern(map(_MARKS.__getitem__, row)) for row in self.grid.split()]

    def grid_agrees(self) -> bool:
        """Return whether the grid is possible for the outcome."""
        return bool(_grid_regex(self.series, self.outcome).fullmatch(self.grid))

    def check(self) -> None:
        """Raise `ValueError`, with the reason, unless a game could have ended this way."""
        if not self.series.has(self.puzzle):
            raise ValueError(f"there is no puzzle {self.puzzle}")
        if self.outcome not in _OUTCOMES:
            raise ValueError(f"its result must be one of {', '.join(_OUTCOMES)}")
        if self.grid != "" and not self.grid_agrees():
            raise ValueError("its grid does not agree with its result")


@cache
def _grid_regex(series: Series, outcome: str) -> re.Pattern[str]:
    """Return a regex that matches every grid with this outcome."""
    if outcome != LOSS:
        return re.compile(f"(?:{_MISS} ){{{int(outcome) - 1}}}{_WIN}")
    # Our daily can be given up before its last row, but the Times's can't.
    fewest = 1 if series is Series.DAILY else CLASSIC.rows
    return re.compile(f"(?:{_MISS} ){{{fewest - 1},{CLASSIC.rows - 1}}}{_MISS}")
