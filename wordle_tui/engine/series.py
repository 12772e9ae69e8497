"""The two runs of numbered puzzles that friends compare. Their numbers are never mixed."""

from datetime import date
from enum import StrEnum

from wordle_tui.errors import BadInputError


class Series(StrEnum):
    """The New York Times's puzzles, and our classic daily."""

    NYT = "nyt"
    DAILY = "daily"

    @property
    def first_puzzle(self) -> int:
        return _FIRST[self][0]

    @property
    def first_day(self) -> date:
        return _FIRST[self][1]

    def number_on(self, day: date) -> int:
        """The day's puzzle number, carried on backwards for a date before the first."""
        return self.first_puzzle + (day - self.first_day).days

    def has(self, puzzle: int) -> bool:
        return puzzle in _PUZZLES[self]

    def puzzle_on(self, day: date) -> int:
        if day < self.first_day:
            raise BadInputError(f"There is no puzzle for {day}: the first is on {self.first_day}.")
        return self.number_on(day)

    def day_of(self, puzzle: int) -> date:
        first, day = _FIRST[self]
        if not self.has(puzzle):
            raise BadInputError(f"There is no puzzle {puzzle}: they count from {first}, on {day}.")
        return date.fromordinal(day.toordinal() + puzzle - first)


_FIRST = {Series.NYT: (0, date(2021, 6, 19)), Series.DAILY: (1, date(2026, 1, 1))}
_PUZZLES = {each: range(each.first_puzzle, each.number_on(date.max) + 1) for each in Series}
