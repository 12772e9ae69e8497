"""The drills table. Each function runs inside its caller's transaction."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from wordle_tui.engine.attempt import Attempt
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.variant import VARIANTS
from wordle_tui.storage.faults import DamagedError, decoding

FIRST_FORMAT = 2
_COLUMNS = "played, difficulty, clues, kind, passed, variant"


def everything(db: Connection) -> list[Attempt]:
    """Oldest first, in an order that does not depend on how they arrived."""
    rows = db.execute(f"SELECT {_COLUMNS} FROM drills ORDER BY julianday(played), {_COLUMNS}")
    return [_attempt(*row) for row in rows]


def merge(db: Connection, attempts: Iterable[Attempt]) -> int:
    """Returns how many were new."""
    new = set(map(_row, attempts)).difference(db.execute(f"SELECT {_COLUMNS} FROM drills"))
    db.executemany(f"INSERT INTO drills ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", new)
    return len(new)


def readable(db: Connection) -> Iterator[Attempt]:
    """Those that a damaged table gives before its first bad page."""
    for row in db.execute(f"SELECT {_COLUMNS} FROM drills"):
        with suppress(DamagedError):
            yield _attempt(*row)


def _row(attempt: Attempt) -> tuple[object, ...]:
    clues = " ".join(map(str, attempt.rows))
    played, variant = attempt.played.isoformat(), attempt.variant.name
    return played, attempt.difficulty, clues, attempt.kind, attempt.passed, variant


def _attempt(*row: Any) -> Attempt:
    from wordle_tui.text.clues import parse_clues  # Slow to load, and no first frame needs it.

    played, difficulty, clues, kind, passed, name = row
    with decoding():
        time, variant = datetime.fromisoformat(played), VARIANTS[name]
        rows = tuple(parse_clues(clues, variant))
        attempt = Attempt(time, Difficulty(difficulty), rows, kind, bool(passed), variant)
        attempt.check()
        return attempt
