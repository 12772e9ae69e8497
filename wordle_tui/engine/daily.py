"""Puzzle numbers, and the answer that belongs to each date."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import islice

from wordle_tui.engine.language import ENGLISH, Language, parse_language
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, Variant, main_variant, variant_for

FIRST_DAY = Series.DAILY.first_day

# Frozen. Each day has six multi-board answers, split between the games of two and four boards.
_WORDS_PER_DAY = 6
_SLICE_BY_BOARDS = {2: slice(0, 2), 4: slice(2, 6)}
# A multi-board answer is never the one-board answer of a day this near.
_DAYS_APART = 30


def puzzle_number(day: date) -> int:
    """Return the number of the puzzle for a calendar date. Raise `ValueError` before puzzle 1."""
    return Series.DAILY.puzzle_on(day)


def days_since_launch(day: date) -> int:
    """Return the day's puzzle number, which is zero or negative before the first puzzle."""
    return Series.DAILY.number_on(day)


def puzzle_date(number: int) -> date:
    """Return the date of a puzzle. Raise `ValueError` if no date has that number."""
    return Series.DAILY.day_of(number)


def daily_answer(day: date, length: int = CLASSIC.length, *, language: str = ENGLISH.code) -> str:
    """Return the answer for a calendar date, the same on every machine and in every release."""
    return puzzle_answer(puzzle_number(day), variant_for(length, 1, parse_language(language)))


def daily_answers(
    day: date, boards: int = CLASSIC.boards, *, language: str = ENGLISH.code
) -> tuple[str, ...]:
    """Return each board's answer for a calendar date, the same on every machine and release."""
    return puzzle_answers(puzzle_number(day), variant_for(None, boards, parse_language(language)))


def puzzle_answers(puzzle: int, variant: Variant) -> tuple[str, ...]:
    """Return the answer of each board of a puzzle."""
    if variant.boards == 1:
        return (puzzle_answer(puzzle, variant),)
    main = main_variant(variant.language)
    cycle, index = divmod(puzzle - 1, _days_per_cycle(main))
    return _multi_board_schedule(main, cycle)[index][_SLICE_BY_BOARDS[variant.boards]]


def puzzle_answer(puzzle: int, variant: Variant) -> str:
    """Return the answer of a puzzle, for a variant with one board."""
    if variant.language.mixes_lengths:
        # With one order for every cycle, a word waits for all the others from any day on.
        schedule = _pack_schedule(variant.language)
        cycle, index = divmod(puzzle - 1, len(schedule))
        return schedule[index][cycle % len(schedule[index])]
    cycle, index = divmod(puzzle - 1, len(variant.lexicon.schedule))
    if cycle:
        return _shuffled_schedule(variant, str(cycle))[index]
    return variant.lexicon.schedule[index]


def time_to_next_puzzle(now: datetime) -> timedelta:
    """Return the real time until the next local midnight.

    A day on which the clocks change lasts 23 or 25 hours.
    """
    midnight = datetime.combine(now.date() + timedelta(days=1), time.min)
    return timedelta(seconds=midnight.timestamp() - now.timestamp())


def _days_per_cycle(main: Variant) -> int:
    # Leave enough spare words for the last day to skip all those that it excludes.
    return (len(main.lexicon.schedule) - (2 * _DAYS_APART + 1)) // _WORDS_PER_DAY


@lru_cache(maxsize=8)
def _multi_board_schedule(main: Variant, cycle: int) -> list[tuple[str, ...]]:
    """Return the multi-board answers for each day of a cycle.

    They are taken in order from the shuffled schedule of the language's `main` variant. A word that
    is its answer within `_DAYS_APART` days is left for a later day.
    """
    unused = list(_shuffled_schedule(main, f"boards {cycle}"))
    days, schedule = _days_per_cycle(main), []
    puzzles = range(cycle * days + 1 - _DAYS_APART, (cycle + 1) * days + 1 + _DAYS_APART)
    one_board = [puzzle_answer(puzzle, main) if puzzle >= 1 else "" for puzzle in puzzles]
    for day in range(days):
        excluded = one_board[day : day + 2 * _DAYS_APART + 1]
        schedule.append(
            tuple(islice((word for word in unused if word not in excluded), _WORDS_PER_DAY))
        )
        for word in schedule[-1]:
            unused.remove(word)
    return schedule


@lru_cache(maxsize=16)
def _pack_schedule(language: Language) -> list[list[str]]:
    """Return a pack's days in their frozen order, each with the answers that take turns on it."""
    from wordle_tui.engine.pack import words_by_daily_key

    words = words_by_daily_key(language)
    return [words[key] for key in _shuffled(words, "pack")]


@lru_cache(maxsize=16)
def _shuffled_schedule(variant: Variant, salt: str) -> list[str]:
    return _shuffled(variant.lexicon.schedule, salt)


def _shuffled(words: Iterable[str], salt: str) -> list[str]:
    from hashlib import sha256  # Slow to import, and the classic game's first six years need none.

    # A hash, unlike `random.shuffle`, gives the same order on every version of Python.
    return sorted(words, key=lambda word: sha256(f"{salt}:{word}".encode()).digest())
