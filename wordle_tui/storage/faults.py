"""Tells a damaged stats file from one that is only out of reach."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordle_tui.errors import WordleError, printable


class UnavailableError(WordleError):
    """The stats file can't be used just now. It may be sound, so it is left alone."""

    def __init__(self, path: Path, cause: str, mend: str) -> None:
        super().__init__(f"Can't use {printable(str(path))}: {cause}. {mend}.")
        self.cause = cause


class NewerFormatError(WordleError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is from a newer version of wordle-tui. Upgrade to use it.")


class AwayError(OSError):
    """A link leads nowhere, or a drive is not there. What lies beyond it may be whole."""


class DamagedError(Exception):
    """The file holds something that no version wrote."""


# All that using a file can raise, whether it is damaged or out of reach.
FAULTS = (sqlite3.Error, OSError, DamagedError, UnicodeDecodeError)
# SQLITE_ERROR is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_ELSEWHERE = "Check its folder, or name another in WORDLE_TUI_HOME"
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamagedError | UnicodeDecodeError) or _code(error) in _DAMAGE


@contextmanager
def ignoring_damage() -> Iterator[None]:
    """Any other fault, such as a lock, still stops the work."""
    try:
        yield
    except Exception as error:
        if not is_damage(error):
            raise


@contextmanager
def decoding() -> Iterator[None]:
    """SQLite checks its own structure, but not the bytes inside a value."""
    try:
        yield
    except (ValueError, TypeError, AttributeError, LookupError):
        raise DamagedError from None


def is_lock(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_read_only(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_READONLY


def _is_held(error: Exception) -> bool:
    """Windows won't move a file that is open elsewhere, and denies access to replace one."""
    code, moving = getattr(error, "winerror", None), getattr(error, "filename2", None)
    return code in (_SHARING_VIOLATION, _LOCK_VIOLATION) or bool(code == _ACCESS_DENIED and moving)


def unavailable(path: Path, error: Exception) -> UnavailableError:
    code = _code(error)
    if is_damage(error):
        return UnavailableError(path, "the file is damaged", "Run wordle to restore its backup")
    if isinstance(error, AwayError):
        return UnavailableError(path, printable(str(error)), "Connect its drive, or mend the path")
    if is_lock(error) or _is_held(error):
        return UnavailableError(path, "the file is locked", "Close the program that holds it")
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return UnavailableError(path, "the disk is full", "Free some space")
    if is_read_only(error):
        return UnavailableError(path, "the file is read-only", _ELSEWHERE)
    if code == sqlite3.SQLITE_CANTOPEN:
        mend = "Close the program that holds it, or check its permissions"
        return UnavailableError(path, "the file can't be opened", mend)
    cause = getattr(error, "strerror", None) or str(error)
    return UnavailableError(path, cause[:1].lower() + cause[1:], _ELSEWHERE)


def _code(error: Exception) -> int:
    """SQLite's primary result code, without the detail in its higher bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
