from datetime import date, timedelta

import pytest

from wordle_tui import daily_answer, puzzle_date, puzzle_number
from wordle_tui.engine.daily import time_to_next_puzzle
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import clock as real_clock


def test_puzzles_count_from_the_first_of_january_2026():
    assert (puzzle_number(date(2026, 1, 1)), puzzle_number(date(2026, 12, 25))) == (1, 359)
    assert puzzle_date(359) == date(2026, 12, 25)


def test_there_is_no_answer_before_puzzle_one():
    with pytest.raises(ValueError, match="2026-01-01"):
        daily_answer(date(2025, 12, 31))


def test_each_cycle_uses_the_whole_schedule_in_a_new_order():
    size = len(CLASSIC.lexicon.schedule)
    first, second = (
        [daily_answer(puzzle_date(n + 1 + c * size)) for n in range(size)] for c in (0, 1)
    )
    assert len(set(first)) == size
    assert sorted(first) == sorted(second)
    assert first != second


def test_a_dates_answer_never_changes():
    days = [date(2026, 1, 1), date(2026, 3, 4), date(2090, 1, 1), date(9999, 12, 31)]
    assert [daily_answer(day) for day in days] == ["belch", "stove", "sedan", "delay"]


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("America/New_York", "2026-03-08", 23),
        ("America/New_York", "2026-11-01", 25),
        ("Europe/Rome", "2026-03-29", 23),
        ("Europe/Rome", "2026-10-25", 25),
        ("Australia/Lord_Howe", "2026-04-05", 24.5),
        ("Australia/Lord_Howe", "2026-10-04", 23.5),
    ],
)
def test_a_clock_change_keeps_one_puzzle_a_date_and_a_true_countdown(clock, zone, day, hours):
    for offset in (-1, 0, 1):
        each = date.fromisoformat(day) + timedelta(offset)
        for time, left in (("00:30", (24 if offset else hours) - 0.5), ("23:30", 0.5)):
            clock(f"{each} {time}", zone)
            assert real_clock.todays_puzzle() == puzzle_number(each)
            assert time_to_next_puzzle(real_clock.now()) == timedelta(hours=left)
