"""Tells a damaged stats file from one that is only out of reach."""

import errno
import sqlite3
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


class DamagedError(Exception):
    """The file holds something that no version wrote."""


# SQLITE_ERROR is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_ELSEWHERE = "Check its folder, or name another in WORDLE_TUI_HOME"


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamagedError | UnicodeDecodeError) or _code(error) in _DAMAGE


def is_lock(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def unavailable(path: Path, error: Exception) -> UnavailableError:
    code = _code(error)
    if is_damage(error):
        return UnavailableError(path, "the file is damaged", "Run wordle to restore its backup")
    if is_lock(error):
        return UnavailableError(path, "the file is locked", "Close the program that holds it")
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return UnavailableError(path, "the disk is full", "Free some space")
    if code == sqlite3.SQLITE_READONLY:
        return UnavailableError(path, "the file is read-only", _ELSEWHERE)
    if code == sqlite3.SQLITE_CANTOPEN:
        return UnavailableError(path, "the file can't be opened", _ELSEWHERE)
    cause = getattr(error, "strerror", None) or str(error)
    return UnavailableError(path, cause[:1].lower() + cause[1:], _ELSEWHERE)


def _code(error: Exception) -> int:
    """SQLite's primary result code, without the detail in its higher bits."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
