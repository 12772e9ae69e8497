from datetime import date, timedelta
from hashlib import sha256

import pytest

from wordle_tui import daily_answer, daily_answers, puzzle_date, puzzle_number
from wordle_tui.engine.daily import puzzle_answer, time_to_next_puzzle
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
    ("day", "lengths", "boards"),
    [
        (date(2026, 1, 1), "rite office rapidly commuter", "passe every sudsy musty heart spoil"),
        (date(2026, 12, 25), "rent follow officer although", "abide belly apnea south equal crust"),
        (date(2090, 1, 1), "path creamy laundry peaceful", "heady chive puffy donut haven cagey"),
        (date.max, "boon glance keyhole maintain", "funny story debut bogus draft since"),
    ],
)
def test_a_variants_answers_never_change(day, lengths, boards):
    assert [daily_answer(day, length=length) for length in (4, 6, 7, 8)] == lengths.split()
    assert daily_answers(day, boards=2) + daily_answers(day, boards=4) == tuple(boards.split())


def all_boards(puzzle):
    return daily_answers(puzzle_date(puzzle), 2) + daily_answers(puzzle_date(puzzle), 4)


def test_no_answer_of_the_boards_first_ten_years_changes():
    words = " ".join(word for puzzle in range(1, 3654) for word in all_boards(puzzle))
    assert sha256(words.encode()).hexdigest()[:16] == "82ba85d320d038c3"


@pytest.mark.parametrize("first", [1, 2_300, 100_000, puzzle_number(date.max) - 499])
def test_the_boards_keep_away_from_each_other_and_a_month_of_classic_dailies(first):
    for puzzle in range(first, first + 500):
        near = {puzzle_answer(n, CLASSIC) for n in range(max(1, puzzle - 30), puzzle + 31)}
        assert len(set(all_boards(puzzle)) - near) == 6


def test_no_word_comes_twice_on_the_boards_in_the_first_four_hundred_days():
    assert len({word for puzzle in range(1, 401) for word in all_boards(puzzle)}) == 2400


@pytest.mark.parametrize(
    ("ask", "size", "reason"), [(daily_answer, 9, "four to eight"), (daily_answers, 3, "2 or 4")]
)
def test_a_variant_that_does_not_exist_has_no_answer(ask, size, reason):
    with pytest.raises(ValueError, match=reason):
        ask(date(2026, 1, 1), size)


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
