"""The tables of records that are stored beside the games.

`TABLES` is the only list of them. Backups, recovery, export and import all go through it.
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
    """A table of records that are never edited, so that two sets of them merge as a union.

    `name` names both the SQL table and its list in an export, and `fields` are the columns of both.
    Recovery tries every page as every table, so no table's column types may be a prefix of
    another's.

    `to_row` and `from_row` convert a record, and `from_row` raises `ValueError` for an invalid row.
    `drop_superseded` takes all the records, then those of each table in `depends_on`, and returns
    the ones still in force. `is_deletion` is true of a record that only removes or renames others.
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


def _drill_to_row(result: Attempt) -> Row:
    played, clues = result.played.isoformat(), " ".join(map(str, result.rows))
    return played, result.difficulty, clues, result.kind, result.passed, result.variant.name


def _drill_from_row(
    played: str, level: str, clues: str, kind: str, passed: bool, variant_name: str
) -> Attempt:
    from wordle_tui.text.clues import parse_clues  # Slow to load, and no first frame needs it.

    time, variant = fields.time("played", played), fields.variant(variant_name)
    difficulty = fields.choice("difficulty", level, Difficulty)
    result = Attempt(time, difficulty, tuple(parse_clues(clues, variant)), kind, passed, variant)
    result.check()
    return result


def _times_game_to_row(game: Logged) -> Row:
    return game.puzzle, " ".join(game.guesses), game.answer, game.hard, game.replaces, game.stamp


def _times_game_from_row(
    puzzle: int, guesses: str, answer: str, hard: bool, replaces: bool, timestamp: int
) -> Logged:
    game = Logged(timestamp, puzzle, tuple(guesses.split()), answer, hard, replaces)
    game.check()
    return game


def _carry_over_to_row(carry_over: Carried) -> Row:
    timestamp, series, until, guesses, streak, best = carry_over
    return series, ",".join(map(str, guesses)), until.isoformat(), streak, best, timestamp


def _carry_over_from_row(
    mode: str, guesses: str, until: str, streak: int, best: int, timestamp: int
) -> Carried:
    day = fields.parsed("until", until, date.fromisoformat, "written as in 2026-03-04")
    games = fields.parsed("guesses", guesses, _parse_counts, "written as in 0,3,11,14,7,3,2")
    carry_over = Carried(timestamp, fields.choice("mode", mode, Series), day, games, streak, best)
    carry_over.check()
    return carry_over


def _parse_counts(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(","))) if text else ()


def _rename_from_row(sender: str, player: str, timestamp: int) -> Naming:
    return Naming(
        timestamp, fields.name("sender", sender), player and fields.name("player", player)
    )


def _league_result_from_row(series: str, *row: Any) -> Posting:
    *share_fields, sender, account, timestamp = row
    share = Share(fields.choice("series", series, Series), *share_fields)
    share.check()
    account = account and fields.name("account", account)
    return Posting(timestamp, fields.name("sender", sender), account, share)


DRILLS = Kind(
    "drills",
    "drill",
    {"played": str, "difficulty": str, "clues": str, "kind": str, "passed": bool, "variant": str},
    _drill_to_row,
    _drill_from_row,
)
LOGGED = Kind(
    "logged",
    "logged game",
    {"puzzle": int, "guesses": str, "answer": str, "hard": bool, "replaces": bool, "stamp": int},
    _times_game_to_row,
    _times_game_from_row,
    standing=not_replaced,
    is_note=lambda game: not game.guesses,
)
CARRIED = Kind(
    "carried",
    "carry-over",
    {"mode": str, "guesses": str, "until": str, "streak": int, "best": int, "stamp": int},
    _carry_over_to_row,
    _carry_over_from_row,
    standing=latest_carried,
    is_note=lambda carry_over: not carry_over.guesses,
)
NAMINGS = Kind[Naming](
    "league_names",
    "league name",
    {"sender": str, "player": str, "stamp": int},
    lambda rename: (rename.sender, rename.player, rename.stamp),
    _rename_from_row,
    is_note=lambda _: True,
)
POSTINGS = Kind[Posting](
    "league",
    "league result",
    {
        "series": str, "puzzle": int, "result": str, "hard": bool, "grid": str,
        "sender": str, "account": str, "stamp": int,
    },
    lambda result: (*result.share, result.sender, result.account, result.stamp),
    _league_result_from_row,
    nullable=("hard",),
    standing=not_removed,
    ruled_by=(NAMINGS,),
)  # fmt: skip
# A table comes after those that it depends on.
KINDS: tuple[Kind[Any], ...] = (DRILLS, LOGGED, CARRIED, NAMINGS, POSTINGS)
