"""The current time and date. No other module reads the clock."""

import os
import sys
import time
from datetime import date, datetime

from wordle_tui.engine.daily import FIRST_DAY, days_since_launch
from wordle_tui.errors import BadInputError


def now() -> datetime:
    _reread_time_zone()
    return datetime.now().astimezone()


def today() -> date:
    return now().date()


def day_number() -> int:
    """Return today's puzzle number, which is zero or less if the clock is before puzzle 1."""
    return days_since_launch(today())


def todays_puzzle() -> int:
    """Return today's puzzle number, or raise `BadInputError` if the clock is before puzzle 1."""
    day = today()
    if day < FIRST_DAY:
        raise BadInputError(
            f"Your clock says {day}, but puzzle 1 is on {FIRST_DAY}. "
            "Set the clock, or run wordle practice."
        )
    return days_since_launch(day)


def _reread_time_zone() -> None:
    """Reload the time zone. The C library caches it, and it may change while the app is open."""
    if sys.platform == "win32":
        import ctypes

        ctypes.cdll.ucrtbase._tzset()
        return
    # glibc reads a file that TZ names, such as :/etc/localtime, again only after TZ has changed.
    if (zone := os.environ.get("TZ", "")).startswith(("/", ":/")):
        os.environ["TZ"] = "UTC0"
        time.tzset()
        os.environ["TZ"] = zone
    time.tzset()
