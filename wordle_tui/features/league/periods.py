"""The weeks and months that a league table can cover."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from wordle_tui.text.phrases import MONTHS, format_date


class Span(StrEnum):
    """The length of a period."""

    WEEK = "week"
    MONTH = "month"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Period:
    """A week, a month or all time, from `first` to `last` inclusive."""

    span: Span
    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    @property
    def title(self) -> str:
        """The period in words, such as `March 2026` or `2 to 8 March 2026`."""
        if self.span is Span.ALL:
            return "All time"
        if self.span is Span.MONTH:
            return f"{MONTHS[self.first.month - 1]} {self.first.year}"
        differing = 1 + (self.first.month != self.last.month) + (self.first.year != self.last.year)
        return (
            f"{' '.join(format_date(self.first).split()[:differing])} to {format_date(self.last)}"
        )


def period_of(span: Span, day: date, back: int = 0) -> Period:
    """Return the period that contains `day`, or the one `back` periods before it.

    A week runs from Monday to Sunday.
    """
    if span is Span.WEEK:
        monday = day - timedelta(weeks=back, days=day.weekday())
        return Period(span, monday, monday + timedelta(weeks=1, days=-1))
    if span is Span.MONTH:
        year, index = divmod(day.year * len(MONTHS) + day.month - 1 - back, len(MONTHS))
        first = date(year, index + 1, 1)
        return Period(span, first, first.replace(day=monthrange(year, first.month)[1]))
    return Period(span, date.min, date.max)
