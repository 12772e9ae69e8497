"""Brings over the totals and the streak that a player reads off another Wordle."""

import re
from datetime import date

from wordle_tui.engine.carried import Carried, FigureError
from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.stamps import next_stamp
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.storage.kinds import CARRIED
from wordle_tui.text.dates import parse_day
from wordle_tui.text.phrases import counted, spelled

_WHOLE_NUMBER = re.compile(r"-?(\d{1,9}|\d{1,3}[,.'’\s]\d{3})")


def carry_over(
    history: History, mode: Mode, guesses: str, streak: str = "", best: str = "", until: str = ""
) -> str:
    """From figures as they were typed. Returns what to tell the player, or raises `FigureError`.

    `guesses` has the wins in each number of guesses and then the losses, between commas.
    """
    current = _number("streak", streak or "0")
    parts = guesses.split(",") if "," in guesses else guesses.replace(";", " ").split()
    carried = Carried(
        _stamp(history),
        _series(mode),
        _last_day(until or "yesterday"),
        tuple(_number("guesses", part) for part in parts or [""]),
        current,
        _number("best", best) if best else current,
    )
    carried.check()
    replaced = " They replace the earlier figures." if history.carried(mode, CLASSIC) else ""
    history.keep(CARRIED, [carried])
    now = history.streaks(CLASSIC, mode).current
    return f"{carried_note(carried)}{replaced} Your {_name(mode)} streak is now {now:,}."


def remove_carried(history: History, mode: Mode) -> str:
    """Returns what to tell the player."""
    removal = Carried(_stamp(history), _series(mode), clock.today())
    if not history.carried(mode, CLASSIC):
        return f"Nothing was carried over into the {_name(mode)} statistics."
    history.keep(CARRIED, [removal])
    return f"Took the carried figures out of the {_name(mode)} statistics."


def carried_note(carried: Carried) -> str:
    """What part of the statistics was carried over."""
    summary, best = carried.summary, f"a best streak of {carried.best:,}"
    streak = (
        f"a streak of {carried.streak:,} to {spelled(carried.until)}, " if carried.streak else ""
    )
    return (
        f"Carried over: {counted(summary.played, 'game')}, {summary.won:,} won, {streak}and {best}."
    )


def _name(mode: Mode) -> str:
    return mode.label if mode is Mode.NYT else mode


def _series(mode: Mode) -> Series:
    if mode.series is None:
        raise BadInputError(f"Figures can't be carried into {mode}. Choose daily or nyt.")
    return mode.series


def _number(figure: str, text: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(text.strip()):
        raise FigureError(
            figure, f"{quoted(text)} in the {figure} is not a whole number. Check it."
        )
    return int(re.sub(r"[^\d-]", "", text))


def _last_day(text: str) -> date:
    try:
        day = parse_day(text, clock.today())
    except BadInputError as error:
        raise FigureError("until", str(error)) from None
    if day > clock.today():
        raise FigureError(
            "until", f"{spelled(day)} is in the future. Give the day of your last win."
        )
    return day


def _stamp(history: History) -> int:
    return next_stamp(clock.now(), (each.stamp for each in history.kept_for_change(CARRIED)))
