"""Carrying over the totals and the streak from another Wordle."""

import re
from datetime import date

from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.statistics import carry_over_for, streaks_for
from wordle_tui.storage.records import CarryOver, FigureError
from wordle_tui.storage.tables import CARRY_OVERS
from wordle_tui.text.dates import parse_day
from wordle_tui.text.phrases import format_date, plural

_WHOLE_NUMBER = re.compile(r"-?(\d{1,9}|\d{1,3}[,.'’\s]\d{3})")


def save_carry_over(
    history: History, mode: Mode, guesses: str, streak: str = "", best: str = "", until: str = ""
) -> str:
    """Parse typed figures and save them. Return a message for the user, or raise `FigureError`.

    `guesses` has the wins in each number of guesses and then the losses, separated by commas.
    """
    current = _parse_number("streak", streak or "0")
    parts = guesses.split(",") if "," in guesses else guesses.replace(";", " ").split()
    carried = CarryOver(
        history.store.next_timestamp(),
        _series_of(mode),
        _parse_last_day(until or "yesterday"),
        tuple(_parse_number("guesses", part) for part in parts or [""]),
        current,
        _parse_number("best", best) if best else current,
    )
    carried.check()
    replaced = (
        " They replace the earlier figures." if carry_over_for(history, mode, CLASSIC) else ""
    )
    description = f"carrying {plural(carried.summary.played, 'game')} into {_statistics(mode)}"
    history.store.save_change(description, {CARRY_OVERS: [carried]})
    new_streak = streaks_for(history, CLASSIC, mode).current
    summary = f"{describe_carry_over(carried)}{replaced}"
    return f"{summary} Your {_mode_name(mode)} streak is now {new_streak:,}."


def remove_carry_over(history: History, mode: Mode) -> str:
    """Remove the carried-over figures. Return a message for the user."""
    removal = CarryOver(history.store.next_timestamp(), _series_of(mode), clock.today())
    if not carry_over_for(history, mode, CLASSIC):
        return f"Nothing was carried over into {_statistics(mode)}."
    description = f"taking the carried figures out of {_statistics(mode)}"
    history.store.save_change(description, {CARRY_OVERS: [removal]})
    return f"Took the carried figures out of {_statistics(mode)}."


def describe_carry_over(carried: CarryOver) -> str:
    """Return a sentence that says which part of the statistics was carried over."""
    summary, best = carried.summary, f"a best streak of {carried.best:,}"
    streak = (
        f"a streak of {carried.streak:,} to {format_date(carried.until)}, "
        if carried.streak
        else ""
    )
    return (
        f"Carried over: {plural(summary.played, 'game')}, {summary.won:,} won, {streak}and {best}."
    )


def _statistics(mode: Mode) -> str:
    return f"the {_mode_name(mode)} statistics"


def _mode_name(mode: Mode) -> str:
    return mode.label if mode is Mode.NYT else mode


def _series_of(mode: Mode) -> Series:
    if mode.series is None:
        raise BadInputError(f"Figures can't be carried into {mode}. Choose daily or nyt.")
    return mode.series


def _parse_number(figure: str, text: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(text.strip()):
        raise FigureError(
            figure, f"{quoted(text)} in the {figure} is not a whole number. Check it."
        )
    return int(re.sub(r"[^\d-]", "", text))


def _parse_last_day(text: str) -> date:
    try:
        day = parse_day(text, clock.today())
    except BadInputError as error:
        raise FigureError("until", str(error)) from None
    if day > clock.today():
        raise FigureError(
            "until", f"{format_date(day)} is in the future. Give the day of your last win."
        )
    return day
