"""Parsers for a puzzle's number or date, as people type them and spreadsheets save them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise
from typing import TYPE_CHECKING

from wordle_tui.engine.series import Series
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.phrases import MONTHS, format_date

if TYPE_CHECKING:
    from wordle_tui.text.tables import Row

_RELATIVE_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s+")
_NUMBER = re.compile(
    r"(?P<label>((puzzle|daily|archive|wordle tui|wordle|number|no\.?|#) ?)*)"
    r"(?P<digits>[0-9]{1,7}|[1-9][0-9]{0,2}[,.'’ ][0-9]{3})"
)
_NOISE = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b")
_PARTS = re.compile(r"(?<![0-9])(?:[0-9]{4}|[0-9]{1,2})(?![0-9])|[a-z]+")
_SEPARATORS = " ,./-"
_WRAPPING = " .\"'`“”‘’"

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


def parse_puzzle(text: str, today: date, series: Series = Series.DAILY) -> int:
    """Return the number of the puzzle that `text` names, which may lie in the future."""
    typed = _normalise(text)
    if number := _NUMBER.fullmatch(typed):
        puzzle = int(re.sub("[^0-9]", "", number["digits"]))
        # Nobody pads a puzzle's number, but a date such as 0304 has its zero.
        padded = re.fullmatch("(0[0-9])([0-9]{2})([0-9]{2})?", typed)
        if padded and (
            days := _possible_dates(" ".join(padded.groups("")), today, series.first_day)
        ):
            raise _ambiguity_error(text, days, puzzle)
        return series.puzzle_on(series.day_of(puzzle))
    if day := _parse_date(text, today, series.first_day):
        return series.puzzle_on(day)
    example = series.number_on(date(2026, 3, 4))
    raise BadInputError(
        f"{quoted(text)} is not a date or a puzzle number. "
        f"Try 2026-03-04, 4 March, yesterday or {example}."
    )


def parse_day(text: str, today: date) -> date:
    """Parse a date, preferring one on which any Wordle could have been played."""
    if day := _parse_date(text, today, Series.NYT.first_day):
        return day
    raise BadInputError(f"{quoted(text)} is not a date. Try 2026-03-04, 4 March or yesterday.")


def is_day(text: str, today: date) -> bool:
    """Return whether `text` has a day and a month, in any order."""
    return bool(_possible_dates(_NOISE.sub(" ", _normalise(text)), today, Series.NYT.first_day))


def parse_date_column(rows: Sequence["Row"], column: int | None, today: date) -> list[date | None]:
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


def is_date_cell(cell: str) -> bool:
    """Return whether a cell holds a date, in any spelling that `parse_date_column` reads."""
    return bool(_cell_readings(cell))


def _normalise(text: str) -> str:
    return " ".join(text.lower().split()).rstrip(_WRAPPING).lstrip(_WRAPPING.replace(".", ""))


def _parse_date(text: str, today: date, since: date) -> date | None:
    """Return the date that `text` names, or None. Raise `BadInputError` if it is ambiguous."""
    if (typed := _normalise(text)) in _RELATIVE_DAYS:
        return today + timedelta(days=_RELATIVE_DAYS[typed])
    typed = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", typed)
    weekday = _WEEKDAY.match(typed)
    typed = _NOISE.sub(" ", _WEEKDAY.sub("", typed))
    days = _possible_dates(typed, today, since)
    if days and weekday:
        days = _on_weekday(days, weekday[1])
    if len(days) > 1:
        raise _ambiguity_error(text, days)
    return days[0] if days else None


def _ambiguity_error(text: str, days: list[date], puzzle: int | None = None) -> BadInputError:
    meanings, spellings = [format_date(day) for day in days], [str(day) for day in days]
    if puzzle is not None:
        meanings, spellings = [f"puzzle {puzzle}", *meanings], [str(puzzle), *spellings]
    return BadInputError(
        f"{quoted(text)} is ambiguous: it could be {' or '.join(meanings)}. "
        f"Write {' or '.join(spellings)}."
    )


def _on_weekday(days: list[date], name: str) -> list[date]:
    """Return the days that fall on the named weekday, or raise if none does."""
    if found := [day for day in days if _WEEKDAYS[day.weekday()].lower().startswith(name)]:
        return found
    weekday = _WEEKDAYS[days[0].weekday()]
    raise BadInputError(
        f"{format_date(days[0])} is a {weekday}. Check the date, or drop the weekday."
    )


def _possible_dates(typed: str, today: date, since: date) -> list[date]:
    """Return every date that the text could mean, in order."""
    if _PARTS.sub("", typed).strip(_SEPARATORS):
        return []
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
    days = {day for order in orders if (day := _build_date(*order, today=today, since=since))}
    # 26-03-04 may be an ISO date without its century.
    short = re.fullmatch("([0-9]{2})-([0-9]{2})-([0-9]{2})", typed)
    if short and (day := _build_date(f"20{short[1]}", short[2], short[3], today, since)):
        days |= {day} if since <= day <= today else set()
    return sorted({day for day in days if day >= since} or days)


def _build_date(year: str, month: str, day: str, today: date, since: date) -> date | None:
    """Return the date with these parts, or None if it is invalid. `year` may be empty."""
    names = [name for name in MONTHS if len(month) >= 3 and name.lower().startswith(month)]
    try:
        month_and_day = MONTHS.index(names[0]) + 1 if names else int(month), int(day)
        return date(
            int(year) if year else _latest_year(month_and_day, today, since), *month_and_day
        )
    except ValueError:
        return None


def _latest_year(month_and_day: tuple[int, int], today: date, since: date) -> int:
    """Return the latest year in which a month and day came round, but not before `since`'s."""
    still_to_come = month_and_day > (today.month, today.day)
    year = today.year - still_to_come
    if month_and_day == (2, 29):
        year -= year % 4
    return max(since.year, year)


def _cell_readings(cell: str) -> _Readings:
    """Return the dates that a cell could mean."""
    text = _TIME_OF_DAY.sub("", _normalise(cell.lstrip("=")))
    text = _FOREIGN_WEEKDAY.sub("", _WEEKDAY.sub("", text))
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
