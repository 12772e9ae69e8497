"""The two series of numbered puzzles that friends compare. Their numbers are never mixed."""

from datetime import date
from enum import StrEnum

from wordle_tui.errors import BadInputError


class Series(StrEnum):
    """A series of daily puzzles: the New York Times's, or this game's classic daily."""

    NYT = "nyt"
    DAILY = "daily"

    @property
    def first_puzzle(self) -> int:
        return _FIRST[self][0]

    @property
    def first_day(self) -> date:
        return _FIRST[self][1]

    def number_on(self, day: date) -> int:
        """Return the day's puzzle number, extrapolated for a date before the first puzzle."""
        return self.first_puzzle + (day - self.first_day).days

    def has(self, puzzle: int) -> bool:
        return puzzle in _PUZZLES[self]

    def puzzle_on(self, day: date) -> int:
        """Return the day's puzzle number. Raise `BadInputError` before the first puzzle."""
        if day < self.first_day:
            raise BadInputError(f"There is no puzzle for {day}: the first is on {self.first_day}.")
        return self.number_on(day)

    def day_of(self, puzzle: int) -> date:
        """Return a puzzle's date. Raise `BadInputError` if there is no such puzzle."""
        first, day = _FIRST[self]
        if not self.has(puzzle):
            raise BadInputError(f"There is no puzzle {puzzle}: they count from {first}, on {day}.")
        return date.fromordinal(day.toordinal() + puzzle - first)


_FIRST = {Series.NYT: (0, date(2021, 6, 19)), Series.DAILY: (1, date(2026, 1, 1))}
_PUZZLES = {series: range(series.first_puzzle, series.number_on(date.max) + 1) for series in Series}
