"""Carrying over the totals and the streak from another Wordle."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.statistics import carry_over_for, streaks_for
from wordle_tui.play.times import puzzle_name, todays_times_puzzle
from wordle_tui.storage.records import CarryOver, FigureError
from wordle_tui.storage.tables import CARRY_OVERS
from wordle_tui.text.dates import parse_day
from wordle_tui.text.phrases import and_list, format_date, plural

_WHOLE_NUMBER = re.compile(r"-?(\d{1,9}|\d{1,3}[,.'’\s]\d{3})")


def save_carry_over(
    history: History, modes: Sequence[Mode], guesses: str, streak: str = "", best: str = "",
    until: str = "",
) -> str:  # fmt: skip
    """Parse typed figures and save them. Return a message for the user, or raise `FigureError`.

    `guesses` has the wins in each number of guesses and then the losses, separated by commas.
    """
    current = _parse_number("streak", streak or "0")
    parts = guesses.split(",") if "," in guesses else guesses.replace(";", " ").split()
    carried = CarryOver(
        history.records.next_timestamp(),
        Series(modes[0]),
        _parse_last_day(until) if until else default_last_day(history, modes),
        tuple(_parse_number("guesses", part) for part in parts or [""]),
        current,
        _parse_number("best", best) if best else current,
    )
    carried.check()
    sentences = [describe_carry_over(carried)]
    if any(carry_over_for(history, mode, CLASSIC) for mode in modes):
        sentences.append("They replace the earlier figures.")
    history.records.save_change(
        f"carrying {plural(carried.summary.played, 'game')} into {_statistics(modes)}",
        {CARRY_OVERS: [carried._replace(series=Series(mode)) for mode in modes]},
    )
    for mode in modes:
        new_streak = streaks_for(history, CLASSIC, mode).current
        is_unclear = mode is Mode.DAILY and history.settings.language != ENGLISH.code
        name = f"{ENGLISH.name} {mode}" if is_unclear else _mode_name(mode)
        sentences.append(f"Your {name} streak is now {new_streak:,}.")
    if Mode.NYT in modes:
        sentences += describe_doubts(history)
    return " ".join(sentences)


def default_last_day(history: History, modes: Sequence[Mode]) -> date:
    """Return the day up to which totals are taken to go: yesterday, or today once it is logged."""
    includes_today = Mode.NYT in modes and todays_times_puzzle() in history.times.games()
    return clock.today() - timedelta(days=0 if includes_today else 1)


def remove_carry_over(history: History, modes: Sequence[Mode]) -> str:
    """Remove the carried-over figures. Return a message for the user."""
    if not (carried := [mode for mode in modes if carry_over_for(history, mode, CLASSIC)]):
        return f"Nothing was carried over into {_statistics(modes)}."
    timestamp = history.records.next_timestamp()
    history.records.save_change(
        f"taking the carried figures out of {_statistics(carried)}",
        {CARRY_OVERS: [CarryOver(timestamp, Series(mode), clock.today()) for mode in carried]},
    )
    return f"Took the carried figures out of {_statistics(carried)}."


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


def describe_doubts(history: History) -> list[str]:
    """Return a sentence for each way in which Times games overrule the figures carried there."""
    if not (carried := carry_over_for(history, Mode.NYT, CLASSIC)):
        return []
    days, games, sentences = carried.wins, history.times.games().values(), []
    if (count := sum(game.day <= carried.until for game in games)) > carried.summary.played:
        sentences.append(
            f"You have {count:,} games up to {format_date(carried.until)}, which is more, so those "
            "are counted in place of the totals."
        )
    if lost := [each for each in games if each.puzzle in days and not (each.won or each.archive)]:
        sentences.append(f"You lost {puzzle_name(lost[-1].puzzle)}, which breaks that streak.")
    return sentences


def _statistics(modes: Sequence[Mode]) -> str:
    return f"the {and_list([_mode_name(mode) for mode in modes])} statistics"


def _mode_name(mode: Mode) -> str:
    return mode.label if mode is Mode.NYT else mode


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
            "until", f"{format_date(day)} is in the future. Give the day of your last game."
        )
    return day
