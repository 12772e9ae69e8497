"""Every kind of record that is kept beside the games.

`KINDS` is the one list of them. Backups, recovery, export and import all go through it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, TypeVar

from wordle_tui.engine.attempt import Attempt
from wordle_tui.engine.carried import Carried, latest_carried
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.logged import Logged, not_replaced
from wordle_tui.engine.postings import Naming, Posting, not_removed
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.storage import fields

T = TypeVar("T")
Row = tuple[Any, ...]


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """Records that are never edited, so that two sets of them merge by pooling.

    `name` is that of its table and of its list in an export, and `fields` are the columns of both.
    Recovery tries every page as every table, so no kind's types may begin as another's do.

    `record` makes one from a row, or raises `ValueError`. `standing` is given them all, and then
    those of the kind that they are `ruled_by`, and drops the spent. One that `is_note` only tells
    what became of others.
    """

    name: str
    noun: str
    fields: Mapping[str, type]
    row: Callable[[T], Row]
    record: Callable[..., T]
    nullable: tuple[str, ...] = ()
    standing: Callable[..., Iterable[T]] | None = None
    ruled_by: "tuple[Kind[Any], ...]" = ()
    is_note: Callable[[T], bool] = lambda _: False


Kept = Mapping[Kind[Any], Sequence[Any]]


def _attempt_row(attempt: Attempt) -> Row:
    played, clues = attempt.played.isoformat(), " ".join(map(str, attempt.rows))
    return played, attempt.difficulty, clues, attempt.kind, attempt.passed, attempt.variant.name


def _attempt(played: str, level: str, clues: str, kind: str, passed: bool, name: str) -> Attempt:
    from wordle_tui.text.clues import parse_clues  # Slow to load, and no first frame needs it.

    time, variant = fields.time("played", played), fields.variant(name)
    difficulty = fields.choice("difficulty", level, Difficulty)
    attempt = Attempt(time, difficulty, tuple(parse_clues(clues, variant)), kind, passed, variant)
    attempt.check()
    return attempt


def _logged_row(log: Logged) -> Row:
    return log.puzzle, " ".join(log.guesses), log.answer, log.hard, log.replaces, log.stamp


def _logged(
    puzzle: int, guesses: str, answer: str, hard: bool, replaces: bool, stamp: int
) -> Logged:
    logged = Logged(stamp, puzzle, tuple(guesses.split()), answer, hard, replaces)
    logged.check()
    return logged


def _carried_row(carried: Carried) -> Row:
    stamp, series, until, guesses, streak, best = carried
    return series, ",".join(map(str, guesses)), until.isoformat(), streak, best, stamp


def _carried(mode: str, guesses: str, until: str, streak: int, best: int, stamp: int) -> Carried:
    day = fields.parsed("until", until, date.fromisoformat, "written as in 2026-03-04")
    games = fields.parsed("guesses", guesses, _figures, "written as in 0,3,11,14,7,3,2")
    carried = Carried(stamp, fields.choice("mode", mode, Series), day, games, streak, best)
    carried.check()
    return carried


def _figures(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(","))) if text else ()


def _naming(sender: str, player: str, stamp: int) -> Naming:
    return Naming(stamp, fields.name("sender", sender), player and fields.name("player", player))


def _posting(series: str, *row: Any) -> Posting:
    *result, sender, account, stamp = row
    share = Share(fields.choice("series", series, Series), *result)
    share.check()
    account = account and fields.name("account", account)
    return Posting(stamp, fields.name("sender", sender), account, share)


DRILLS = Kind(
    "drills",
    "drill",
    {"played": str, "difficulty": str, "clues": str, "kind": str, "passed": bool, "variant": str},
    _attempt_row,
    _attempt,
)
LOGGED = Kind(
    "logged",
    "logged game",
    {"puzzle": int, "guesses": str, "answer": str, "hard": bool, "replaces": bool, "stamp": int},
    _logged_row,
    _logged,
    standing=not_replaced,
    is_note=lambda logged: not logged.guesses,
)
CARRIED = Kind(
    "carried",
    "carry-over",
    {"mode": str, "guesses": str, "until": str, "streak": int, "best": int, "stamp": int},
    _carried_row,
    _carried,
    standing=latest_carried,
    is_note=lambda carried: not carried.guesses,
)
NAMINGS = Kind[Naming](
    "league_names",
    "league name",
    {"sender": str, "player": str, "stamp": int},
    lambda naming: (naming.sender, naming.player, naming.stamp),
    _naming,
    is_note=lambda _: True,
)
POSTINGS = Kind[Posting](
    "league",
    "league result",
    {
        "series": str, "puzzle": int, "result": str, "hard": bool, "grid": str,
        "sender": str, "account": str, "stamp": int,
    },
    lambda posting: (*posting.share, posting.sender, posting.account, posting.stamp),
    _posting,
    nullable=("hard",),
    standing=not_removed,
    ruled_by=(NAMINGS,),
)  # fmt: skip
# A kind comes after any that rules it.
KINDS: tuple[Kind[Any], ...] = (DRILLS, LOGGED, CARRIED, NAMINGS, POSTINGS)
