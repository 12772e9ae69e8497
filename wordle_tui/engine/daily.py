"""Puzzle numbers, and the answer that belongs to each date."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import islice

from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, Variant, variant_for

FIRST_DAY = Series.DAILY.first_day

# Frozen. Each day has a hand of words, and these are the ones for each number of boards.
_HAND = 6
_PARTS_OF_A_HAND = {2: slice(0, 2), 4: slice(2, 6)}
_DAYS_APART = 30


def puzzle_number(day: date) -> int:
    """The number of the puzzle for a calendar date. Raises `ValueError` before puzzle 1."""
    return Series.DAILY.puzzle_on(day)


def days_since_launch(day: date) -> int:
    """`puzzle_number`, carried on to zero and below for a date before the first."""
    return Series.DAILY.number_on(day)


def puzzle_date(number: int) -> date:
    """The date of a puzzle. Raises `ValueError` if no date has that number."""
    return Series.DAILY.day_of(number)


def daily_answer(day: date, length: int = CLASSIC.length) -> str:
    """The answer for a calendar date, the same on every machine and in every release."""
    return puzzle_answer(puzzle_number(day), variant_for(length))


def daily_answers(day: date, boards: int = CLASSIC.boards) -> tuple[str, ...]:
    """The answer of each board for a calendar date, as lasting as `daily_answer`."""
    return puzzle_answers(puzzle_number(day), variant_for(boards=boards))


def puzzle_answers(puzzle: int, variant: Variant) -> tuple[str, ...]:
    if variant.boards == 1:
        return (puzzle_answer(puzzle, variant),)
    cycle, place = divmod(puzzle - 1, _days_in_a_deal())
    return _hands(cycle)[place][_PARTS_OF_A_HAND[variant.boards]]


def puzzle_answer(puzzle: int, variant: Variant) -> str:
    """For a variant with one board."""
    schedule = variant.lexicon.schedule
    cycle, place = divmod(puzzle - 1, len(schedule))
    return (_reordered(variant, str(cycle)) if cycle else schedule)[place]


def time_to_next_puzzle(now: datetime) -> timedelta:
    """Real time until the next local midnight, so 23 or 25 hours on a day of a clock change."""
    midnight = datetime.combine(now.date() + timedelta(days=1), time.min)
    return timedelta(seconds=midnight.timestamp() - now.timestamp())


def _days_in_a_deal() -> int:
    # Enough words stay in the deck for the last hand to pass over all that are barred.
    return (len(CLASSIC.lexicon.schedule) - (2 * _DAYS_APART + 1)) // _HAND


@lru_cache(maxsize=8)
def _hands(cycle: int) -> list[tuple[str, ...]]:
    """The classic schedule, shuffled and dealt. A word near its own daily waits in the deck."""
    deck, days, hands = list(_reordered(CLASSIC, f"boards {cycle}")), _days_in_a_deal(), []
    puzzles = range(cycle * days + 1 - _DAYS_APART, (cycle + 1) * days + 1 + _DAYS_APART)
    classic = [puzzle_answer(puzzle, CLASSIC) if puzzle >= 1 else "" for puzzle in puzzles]
    for day in range(days):
        barred = classic[day : day + 2 * _DAYS_APART + 1]
        hands.append(tuple(islice((word for word in deck if word not in barred), _HAND)))
        for word in hands[-1]:
            deck.remove(word)
    return hands


@lru_cache(maxsize=16)
def _reordered(variant: Variant, salt: str) -> list[str]:
    from hashlib import sha256  # Slow to import, and the classic game's first six years need none.

    # A hash, unlike `random.shuffle`, gives the same order on every version of Python.
    return sorted(
        variant.lexicon.schedule, key=lambda word: sha256(f"{salt}:{word}".encode()).digest()
    )
