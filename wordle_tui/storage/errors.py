"""Storage errors, and how to tell a damaged stats file from one that is only unavailable."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordle_tui.errors import WordleError, printable


class UnavailableError(WordleError):
    """An error for a stats file that can't be used now. It may be intact, so it is left alone."""

    def __init__(self, path: Path, cause: str, advice: str) -> None:
        super().__init__(f"Can't use {printable(str(path))}: {cause}. {advice}.")
        self.cause = cause


class NewerFormatError(WordleError):
    """An error for a stats file that was written by a newer release."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is from a newer version of wordle-tui. Upgrade to use it.")


class DriveMissingError(OSError):
    """An error for a dangling link or a missing drive. The file behind it may be intact."""


class DamagedError(Exception):
    """An error for a file that holds data which no version could have written."""


# Every error that using a file can raise, whether it is damaged or unavailable.
FILE_ERRORS = (sqlite3.Error, OSError, DamagedError, UnicodeDecodeError)
# SQLITE_ERROR is what a missing table or column gives.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_CHECK_FOLDER_ADVICE = "Check its folder, or name another in WORDLE_TUI_HOME"
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33


def is_damage(error: Exception) -> bool:
    return (
        isinstance(error, DamagedError | UnicodeDecodeError) or _sqlite_code(error) in _DAMAGE_CODES
    )


@contextmanager
def ignoring_damage() -> Iterator[None]:
    """Suppress errors caused by a damaged file. Others, such as a lock, still propagate."""
    try:
        yield
    except Exception as error:
        if not is_damage(error):
            raise


@contextmanager
def decoding() -> Iterator[None]:
    """Turn any error in decoding stored values into `DamagedError`.

    SQLite checks its own structure, but not the bytes inside a value.
    """
    try:
        yield
    except (ValueError, TypeError, AttributeError, LookupError):
        raise DamagedError from None


def is_lock(error: Exception) -> bool:
    return _sqlite_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_read_only(error: Exception) -> bool:
    return _sqlite_code(error) == sqlite3.SQLITE_READONLY


def _is_open_elsewhere(error: Exception) -> bool:
    """Return whether Windows refused because another program has the file open.

    It won't move such a file, and reports an attempt to replace one as access denied.
    """
    code, moving = getattr(error, "winerror", None), getattr(error, "filename2", None)
    return code in (_SHARING_VIOLATION, _LOCK_VIOLATION) or bool(code == _ACCESS_DENIED and moving)


def unavailable_error(path: Path, error: Exception) -> UnavailableError:
    """Convert a low-level error into one that gives the player its cause and advice."""
    code = _sqlite_code(error)
    if is_damage(error):
        return UnavailableError(path, "the file is damaged", "Run wordle to restore its backup")
    if isinstance(error, DriveMissingError):
        return UnavailableError(path, printable(str(error)), "Connect its drive, or mend the path")
    if is_lock(error) or _is_open_elsewhere(error):
        return UnavailableError(path, "the file is locked", "Close the program that holds it")
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return UnavailableError(path, "the disk is full", "Free some space")
    if is_read_only(error):
        return UnavailableError(path, "the file is read-only", _CHECK_FOLDER_ADVICE)
    if code == sqlite3.SQLITE_CANTOPEN:
        advice = "Close the program that holds it, or check its permissions"
        return UnavailableError(path, "the file can't be opened", advice)
    cause = getattr(error, "strerror", None) or str(error)
    return UnavailableError(path, cause[:1].lower() + cause[1:], _CHECK_FOLDER_ADVICE)


def _sqlite_code(error: Exception) -> int:
    """Return SQLite's primary result code, without the detail in its higher bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
