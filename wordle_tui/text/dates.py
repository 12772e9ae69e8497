"""Parsers for a date or a puzzle's number that a player types."""

import re
from datetime import date, timedelta

from wordle_tui.engine.series import Series
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.phrases import MONTHS, format_date

_RELATIVE_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
LEADING_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s+")
_NUMBER = re.compile(
    r"(?P<label>((puzzle|daily|archive|wordle tui|wordle|number|no\.?|#) ?)*)"
    r"(?P<digits>[0-9]{1,7}|[1-9][0-9]{0,2}[,.'’ ][0-9]{3})"
)
_NOISE = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b")
_PARTS = re.compile(r"(?<![0-9])(?:[0-9]{4}|[0-9]{1,2})(?![0-9])|[a-z]+")
_SEPARATORS = " ,./-"
_WRAPPING = " .\"'`“”‘’"


def parse_puzzle(text: str, today: date, series: Series = Series.DAILY) -> int:
    """Return the number of the puzzle that `text` names, which may lie in the future."""
    typed = normalise(text)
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
    return bool(_possible_dates(_NOISE.sub(" ", normalise(text)), today, Series.NYT.first_day))


def normalise(text: str) -> str:
    """Return a date in lower case, with single spaces and no quotation marks or full stop."""
    return " ".join(text.lower().split()).rstrip(_WRAPPING).lstrip(_WRAPPING.replace(".", ""))


def _parse_date(text: str, today: date, since: date) -> date | None:
    """Return the date that `text` names, or None. Raise `BadInputError` if it is ambiguous."""
    if (typed := normalise(text)) in _RELATIVE_DAYS:
        return today + timedelta(days=_RELATIVE_DAYS[typed])
    typed = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", typed)
    weekday = LEADING_WEEKDAY.match(typed)
    typed = _NOISE.sub(" ", LEADING_WEEKDAY.sub("", typed))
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
