"""The parser for a file's column of dates, in any spelling that a spreadsheet may save."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

from wordle_tui.engine.series import Series
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.dates import LEADING_WEEKDAY, normalise
from wordle_tui.text.phrases import MONTHS
from wordle_tui.text.tables import TableRow

_TIME_OF_DAY = re.compile(r"(?:(?<=\d)t|[ ,]+(?:at )?)\d{1,2}:\d\d.*|(?<=\d{4}) \d\d?\.\d\d.*")
# A spreadsheet stores a date as a count of days, whose fraction is the time.
_SERIAL_DAY, _SERIAL_DAY_ZERO = re.compile(r"([45]\d{4})(?:[.,]\d+)?"), date(1899, 12, 30)
# Each month in English, Spanish, French, German, Portuguese and Dutch.
_MONTH_NAMES = (
    "january enero janvier januar jänner janeiro januari",
    "february febrero février februar fevereiro februari",
    "march marzo mars märz mrz março maart mrt",
    "april abril avril",
    "may mayo mai maio mei",
    "june junio juin juni junho",
    "july julio juillet juli julho",
    "august agosto août augustus",
    "september septiembre septembre setembro",
    "october octubre octobre oktober outubro",
    "november noviembre novembre novembro",
    "december diciembre décembre dezember dezembro",
)
# A weekday in another language is known by the comma after it.
_FOREIGN_WEEKDAY = re.compile(r"^[^\W\d][^\d ]+, ")
# The year of a date that was written without one. It is a leap year, to allow 29 February.
_NO_YEAR = 4

# The dates that a cell could mean, by the order of its parts, such as `dmy`. A cell whose order is
# certain has one date, under an empty key.
_Readings = dict[str, date]


def parse_date_column(
    rows: Sequence[TableRow], column: int | None, today: date
) -> list[date | None]:
    """Return each row's date in a column, or None where the cell is not a date.

    The other rows settle whether the day or the month comes first, and the year where none is
    written. Raise `BadInputError`, naming the line, if they can't settle the order.
    """
    readings = {cell: _cell_readings(cell) for cell in {row.cell(column) for row in rows}}
    last_day = today + timedelta(days=DAYS_AHEAD)
    orders = _likeliest_orders([each for each in readings.values() if set(each) - {""}], last_day)
    days: list[date | None] = []
    for row in rows:
        options = readings[cell := row.cell(column)]
        possible = {options[order] for order in orders & options.keys()} or {*options.values()}
        if len(possible) > 1:
            meanings = " or ".join(f"{day.day} {MONTHS[day.month - 1]}" for day in sorted(possible))
            raise BadInputError(
                f"line {row.line}: {quoted(cell)} could be {meanings}. "
                "Write the dates with the year first, as in 2026-03-04."
            )
        days.append(min(possible, default=None))
    dated = iter(_with_years([day for day in days if day], last_day))
    return [day and next(dated) for day in days]


@lru_cache(maxsize=1 << 10)
def is_date_cell(cell: str) -> bool:
    """Return whether a cell holds a date, in any spelling that `parse_date_column` reads."""
    return bool(_cell_readings(cell))


def could_mean(cell: str, day: date) -> bool:
    """Return whether a cell can be read as `day`, in any order and with or without its year."""
    return not {day, day.replace(year=_NO_YEAR)}.isdisjoint(_cell_readings(cell).values())


def _cell_readings(cell: str) -> _Readings:
    """Return the dates that a cell could mean."""
    text = _TIME_OF_DAY.sub("", normalise(cell.lstrip("=")))
    text = _FOREIGN_WEEKDAY.sub("", LEADING_WEEKDAY.sub("", text))
    if serial := _SERIAL_DAY.fullmatch(text):
        return {"": _SERIAL_DAY_ZERO + timedelta(days=int(serial[1]))}
    numbers = re.findall(r"\d+", re.sub(r"^(20\d\d)(\d\d)(\d\d)$", r"\1-\2-\3", text))
    words = re.findall(r"[^\W\d]{3,}", text)
    months = [n for w in words for n, names in enumerate(_MONTH_NAMES, 1) if f" {w}" in f" {names}"]
    if len(months) != len(words) or any(len(number) not in (1, 2, 4) for number in numbers):
        return {}
    starts_with_year = bool(numbers) and len(numbers[0]) == 4
    if months and len(numbers) in (1, 2):
        numbers.insert(0, str(months[0]))
        orders = {"": "myd" if starts_with_year else "mdy"}
    elif len(numbers) == 3 and starts_with_year:
        orders = {"": "ymd"}
    elif len(numbers) == 3 or re.fullmatch(r"\d\d?[/.-]\d\d?", text):
        may_start_with_year = re.fullmatch(r"\d\d-\d\d-\d\d", text)
        orders = {
            order: order for order in ("dmy", "mdy", "ymd")[: 3 if may_start_with_year else 2]
        }
    else:
        return {}
    readings = {}
    for key, order in orders.items():
        parts = dict(zip(order, map(int, numbers), strict=False))
        year = _NO_YEAR if "y" not in parts else parts["y"] + (2000 if parts["y"] < 100 else 0)
        with suppress(KeyError, ValueError):
            readings[key] = date(year, parts["m"], parts["d"])
    return readings


def _likeliest_orders(cells: list[_Readings], last_day: date) -> set[str]:
    """Return the orders of day, month and year that best fit all the cells of a column."""
    orders = {"dmy", "mdy", "ymd"}
    if not (valid := {order for order in orders if all(order in cell for cell in cells)}):
        return orders
    days = {order: {cell[order] for cell in cells} for order in valid}
    playable = {
        order
        for order in valid
        if all(Series.NYT.first_day <= d <= last_day or d.year == _NO_YEAR for d in days[order])
    } or valid
    # Read the wrong way round, three days running would be the same day of three months.
    return {order for order in playable if _count_next_days(days[order]) >= 2} or playable


def _count_next_days(days: Iterable[date]) -> int:
    """Return how many of the days come directly after another."""
    return sum((later - earlier).days == 1 for earlier, later in pairwise(sorted(days)))


def _with_years(days: list[date], last_day: date) -> list[date]:
    """Give each date that lacks a year the one that puts it nearest to its neighbour.

    If none has a year, they get the latest years in which they have all come round.
    """
    known = next((index for index, day in enumerate(days) if day.year != _NO_YEAR), None)
    if known is not None:
        return _nearest_dates(days[known::-1], days[known])[:0:-1] + _nearest_dates(
            days[known:], days[known]
        )
    for year in range(last_day.year, Series.NYT.first_day.year - 1, -1):
        days_then = _nearest_dates(days, date(year, days[0].month, 1)) if days else []
        if all(day <= last_day for day in days_then):
            return days_then
    return _nearest_dates(days, Series.NYT.first_day)


def _nearest_dates(days: list[date], previous: date) -> list[date]:
    """Return the days, with each missing year chosen to be nearest to the day before it."""
    dated = []
    for day in days:
        options = [day] if day.year != _NO_YEAR else []
        for year in () if options else range(previous.year - 2, previous.year + 3):
            with suppress(ValueError):
                options.append(day.replace(year=year))
        previous = min(((abs(each - previous), each) for each in options), default=(0, day))[1]
        dated.append(previous)
    return dated
