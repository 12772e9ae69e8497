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
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s+")
_NUMBER = re.compile(
    r"(?P<label>((puzzle|daily|archive|wordle tui|number|no\.?|#) ?)*)"
    r"(?P<digits>[0-9]{1,7}|[1-9][0-9]{0,2}[,.'’ ][0-9]{3})"
)
_NOISE = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b")
_PARTS = re.compile(r"(?<![0-9])(?:[0-9]{4}|[0-9]{1,2})(?![0-9])|[a-z]+")
_SEPARATORS = " ,./-"
_WRAPPING = " .\"'`“”‘’"


def parse_puzzle(text: str, today: date) -> int:
    """The number of the puzzle that `text` names, which may lie in the future."""
    typed = " ".join(text.lower().split()).rstrip(_WRAPPING).lstrip(_WRAPPING.replace(".", ""))
    if typed in _DAYS_AWAY:
        return puzzle_number(today + timedelta(days=_DAYS_AWAY[typed]))
    if number := _NUMBER.fullmatch(typed):
        puzzle = int(re.sub("[^0-9]", "", number["digits"]))
        # Nobody pads a puzzle's number, but a date such as 0304 has its zero.
        padded = re.fullmatch("(0[0-9])([0-9]{2})([0-9]{2})?", typed)
        if padded and (days := _readings(" ".join(padded.groups("")), today)):
            raise _ambiguous(text, days, puzzle)
        return puzzle_number(puzzle_date(puzzle))
    typed = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", typed)
    weekday = _WEEKDAY.match(typed)
    typed = _NOISE.sub(" ", _WEEKDAY.sub("", typed))
    days = [] if _PARTS.sub("", typed).strip(_SEPARATORS) else _readings(typed, today)
    if not days:
        raise BadInputError(
            f"{quoted(text)} is not a date or a puzzle number. "
            "Try 2026-03-04, 4 March, yesterday or 63."
        )
    if weekday:
        days = _on_weekday(days, weekday[1])
    if len(days) > 1:
        raise _ambiguous(text, days)
    return puzzle_number(days[0])


def spelled(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def _ambiguous(text: str, days: list[date], puzzle: int | None = None) -> BadInputError:
    meanings, spellings = [spelled(day) for day in days], [str(day) for day in days]
    if puzzle is not None:
        meanings, spellings = [f"puzzle {puzzle}", *meanings], [str(puzzle), *spellings]
    return BadInputError(
        f"{quoted(text)} is ambiguous: it could be {' or '.join(meanings)}. "
        f"Write {' or '.join(spellings)}."
    )


def _on_weekday(days: list[date], name: str) -> list[date]:
    if found := [day for day in days if _WEEKDAYS[day.weekday()].lower().startswith(name)]:
        return found
    weekday = _WEEKDAYS[days[0].weekday()]
    raise BadInputError(f"{spelled(days[0])} is a {weekday}. Check the date, or drop the weekday.")


def _readings(typed: str, today: date) -> list[date]:
    """Every date that the text could mean, in order."""
    match _PARTS.findall(typed):
        case [year, month, day] if len(year) == 4 and year.isdigit():
            orders = [(year, month, day)]
        case [first, second, year] if len(year) in (2, 4) and year.isdigit():
            year = year if len(year) == 4 else f"20{year}"
            orders = [(year, first, second), (year, second, first)]
        case [first, second] if not re.search("[0-9]{4}", typed):
            orders = [("", first, second), ("", second, first)]
        case _:
            orders = []
    days = {day for order in orders if (day := _date(*order, today=today))}
    # 26-03-04 may be an ISO date without its century.
    short = re.fullmatch("([0-9]{2})-([0-9]{2})-([0-9]{2})", typed)
    if short and (day := _date(f"20{short[1]}", short[2], short[3], today)):
        days |= {day} if FIRST_DAY <= day <= today else set()
    return sorted({day for day in days if day >= FIRST_DAY} or days)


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
