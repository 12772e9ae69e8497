"""Reads a puzzle's number or date as people write it."""

import re
from datetime import date, timedelta

from wordle_tui.engine.daily import FIRST_DAY, puzzle_date, puzzle_number
from wordle_tui.errors import BadInputError, quoted

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_DAYS_AWAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s+")
_NOISE = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b")
_PARTS = re.compile(r"[0-9]{1,4}(?![0-9])|[a-z]+")
_SEPARATORS = " \t,./-"


def parse_puzzle(text: str, today: date) -> int:
    """The number of the puzzle that `text` names, which may lie in the future."""
    typed = text.strip().lower()
    if typed in _DAYS_AWAY:
        return puzzle_number(today + timedelta(days=_DAYS_AWAY[typed]))
    if number := re.fullmatch(r"#?([0-9]{1,7})", typed):
        return puzzle_number(puzzle_date(int(number[1])))
    typed = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", typed)
    typed = _NOISE.sub(" ", _WEEKDAY.sub("", typed))
    readings = set() if _PARTS.sub("", typed).strip(_SEPARATORS) else _readings(typed, today)
    if not readings:
        raise BadInputError(
            f"{quoted(text)} is not a date or a puzzle number. "
            "Try 2026-03-04, 4 March, yesterday or 63."
        )
    if len(readings) > 1:
        first, second = sorted(readings)
        raise BadInputError(
            f"{quoted(text)} is ambiguous: it could be {spelled(first)} or {spelled(second)}. "
            f"Write {first} or {second}."
        )
    return puzzle_number(readings.pop())


def spelled(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def _readings(typed: str, today: date) -> set[date]:
    """Every date that the text could mean."""
    match _PARTS.findall(typed):
        case [year, month, day] if len(year) == 4 and year.isdigit():
            orders = [(year, month, day)]
        case [first, second, year] if len(year) in (2, 4) and year.isdigit():
            year = year if len(year) == 4 else f"20{year}"
            orders = [(year, first, second), (year, second, first)]
        case [first, second]:
            orders = [("", first, second), ("", second, first)]
        case _:
            orders = []
    return {day for order in orders if (day := _date(*order, today=today))}


def _date(year: str, month: str, day: str, today: date) -> date | None:
    names = [name for name in MONTHS if len(month) >= 3 and name.lower().startswith(month)]
    try:
        month_and_day = MONTHS.index(names[0]) + 1 if names else int(month), int(day)
        return date(int(year) if year else _latest_year(month_and_day, today), *month_and_day)
    except ValueError:
        return None


def _latest_year(month_and_day: tuple[int, int], today: date) -> int:
    """A date without a year means the last time that it came round."""
    still_to_come = month_and_day > (today.month, today.day)
    year = today.year - still_to_come
    if month_and_day == (2, 29):
        year -= year % 4
    return max(FIRST_DAY.year, year)
