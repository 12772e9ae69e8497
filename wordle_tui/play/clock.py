"""The one place that reads the time."""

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
    """Today's puzzle number, carried on to zero and below if the clock is before puzzle 1."""
    return days_since_launch(today())


def todays_puzzle() -> int:
    day = today()
    if day < FIRST_DAY:
        raise BadInputError(
            f"Your clock says {day}, but puzzle 1 is on {FIRST_DAY}. "
            "Set the clock, or run wordle practice."
        )
    return days_since_launch(day)


def _reread_time_zone() -> None:
    """The C library reads it once, and the app may stay open for a whole journey."""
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
