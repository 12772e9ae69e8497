from datetime import date

import pytest

from wordle_tui import puzzle_number
from wordle_tui.errors import BadInputError
from wordle_tui.text.dates import parse_puzzle

TODAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    "text",
    [
        "63", "#63", "2026-03-04", "2026/3/4", "2026.03.04", "20260304", "4 March 2026", "Mar 4",
        "march 4th, 2026", "4th of March", "Wed 4 Mar", "Wednesday, March 4, 2026", "04-Mar-26",
        "063", "0063", "puzzle #63", "No. 63", "63.", "`2026-03-04`", "26-03-04", "Wed 3/4",
    ],
)  # fmt: skip
def test_a_date_is_read_as_people_write_it(text):
    assert parse_puzzle(text, TODAY) == 63


@pytest.mark.parametrize("text", ["1,013", "#1,013", "1.013", "1 013", "1\u202f013", "1'013"])
def test_a_number_may_have_its_thousands_marked(text):
    assert parse_puzzle(text, date(2029, 1, 1)) == 1013


@pytest.mark.parametrize(
    ("text", "today", "meant"),
    [
        ("Yesterday", TODAY, date(2026, 12, 24)),
        ("25/03/2026", TODAY, date(2026, 3, 25)),
        ("03/25/2026", TODAY, date(2026, 3, 25)),
        ("04/04/2026", TODAY, date(2026, 4, 4)),
        ("Dec 30", date(2027, 1, 2), date(2026, 12, 30)),
        ("Dec 30", TODAY, date(2026, 12, 30)),
        ("Feb 29", date(2029, 6, 1), date(2028, 2, 29)),
    ],
)
def test_a_date_with_one_reading_is_taken(text, today, meant):
    assert parse_puzzle(text, today) == puzzle_number(meant)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("03/04/2026", "ambiguous: it could be 4 March 2026 or 3 April 2026"),
        ("3/4", "ambiguous"),
        ("0304", "ambiguous: it could be puzzle 304 or 4 March 2026 or 3 April 2026"),
        ("0325", "ambiguous: it could be puzzle 325 or 25 March 2026"),
        ("030426", "ambiguous"),
        ("1,0013", "not a date"),
        ("March 004", "not a date"),
        ("Monday 4 March", "4 March 2026 is a Wednesday"),
        ("2026-02-30", "not a date"),
        ("soon", "not a date"),
        ("March 2026", "not a date"),
        ("²", "not a date"),
        ("0", "count from 1"),
        ("9999999", "no puzzle"),
        ("2025-12-31", "the first is on 2026-01-01"),
    ],
)
def test_any_other_date_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadInputError, match=reason):
        parse_puzzle(text, TODAY)
