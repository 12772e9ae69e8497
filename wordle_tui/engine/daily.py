"""Puzzle numbers, and the answer that belongs to each date."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache

from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError

FIRST_DAY = date(2026, 1, 1)
_EVE = FIRST_DAY.toordinal() - 1
_LAST_PUZZLE = date.max.toordinal() - _EVE


def puzzle_number(day: date) -> int:
    """The number of the puzzle for a calendar date. Raises `ValueError` before puzzle 1."""
    number = days_since_launch(day)
    if number < 1:
        raise BadInputError(f"There is no puzzle for {day}: the first is on {FIRST_DAY}.")
    return number


def days_since_launch(day: date) -> int:
    """`puzzle_number`, carried on to zero and below for a date before the first."""
    return day.toordinal() - _EVE


def puzzle_date(number: int) -> date:
    """The date of a puzzle. Raises `ValueError` if no date has that number."""
    if not 1 <= number <= _LAST_PUZZLE:
        raise BadInputError(f"There is no puzzle {number}: they count from 1, on {FIRST_DAY}.")
    return date.fromordinal(_EVE + number)


def daily_answer(day: date) -> str:
    """The answer for a calendar date, the same on every machine and in every release."""
    return puzzle_answer(puzzle_number(day), CLASSIC)


def puzzle_answer(puzzle: int, variant: Variant) -> str:
    schedule = variant.lexicon.schedule
    cycle, place = divmod(puzzle - 1, len(schedule))
    return (_reordered(variant, cycle) if cycle else schedule)[place]


def time_to_next_puzzle(now: datetime) -> timedelta:
    """Real time until the next local midnight, so 23 or 25 hours on a day of a clock change."""
    midnight = datetime.combine(now.date() + timedelta(days=1), time.min)
    return timedelta(seconds=midnight.timestamp() - now.timestamp())


@lru_cache(maxsize=8)
def _reordered(variant: Variant, cycle: int) -> list[str]:
    from hashlib import sha256  # Slow to import, and unused for the first six years.

    # A hash, unlike `random.shuffle`, gives the same order on every version of Python.
    return sorted(
        variant.lexicon.schedule, key=lambda word: sha256(f"{cycle}:{word}".encode()).digest()
    )
