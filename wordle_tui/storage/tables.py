"""The tables of records beside the games, and the queries that read, add and merge them.

Backups, recovery, export and import all go through `TABLES`. Each query runs inside its caller's
transaction.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import product
from sqlite3 import Connection
from types import NoneType
from typing import Any, Generic, TypeVar

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.storage import fields
from wordle_tui.storage.errors import DamagedError, decoding
from wordle_tui.storage.formats import format_of, table_query
from wordle_tui.storage.records import (
    CarryOver,
    DrillResult,
    LeagueResult,
    PlayerRename,
    TimesGame,
    drop_removed_results,
    drop_replaced_games,
    latest_carry_overs,
)

T = TypeVar("T")
Row = tuple[Any, ...]


@dataclass(frozen=True, eq=False)
class Table(Generic[T]):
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
    to_row: Callable[[T], Row]
    from_row: Callable[..., T]
    nullable: tuple[str, ...] = ()
    drop_superseded: Callable[..., Iterable[T]] | None = None
    depends_on: "tuple[Table[Any], ...]" = ()
    is_deletion: Callable[[T], bool] = lambda _: False


Records = Mapping[Table[Any], Sequence[Any]]


def _drill_to_row(result: DrillResult) -> Row:
    played, clues = result.played.isoformat(), " ".join(map(str, result.rows))
    return played, result.difficulty, clues, result.kind, result.passed, result.variant.name


def _drill_from_row(
    played: str, level: str, clues: str, kind: str, passed: bool, variant_name: str
) -> DrillResult:
    from wordle_tui.text.clues import parse_clues  # Slow to load, and no first frame needs it.

    time, variant = fields.time("played", played), fields.variant(variant_name)
    difficulty = fields.choice("difficulty", level, Difficulty)
    result = DrillResult(
        time, difficulty, tuple(parse_clues(clues, variant)), kind, passed, variant
    )
    result.check()
    return result


def _times_game_to_row(game: TimesGame) -> Row:
    return (
        game.puzzle,
        " ".join(game.guesses),
        game.answer,
        game.hard,
        game.replaces,
        game.timestamp,
    )


def _times_game_from_row(
    puzzle: int, guesses: str, answer: str, hard: bool, replaces: bool, timestamp: int
) -> TimesGame:
    game = TimesGame(timestamp, puzzle, tuple(guesses.split()), answer, hard, replaces)
    game.check()
    return game


def _carry_over_to_row(carry_over: CarryOver) -> Row:
    timestamp, series, until, guesses, streak, best = carry_over
    return series, ",".join(map(str, guesses)), until.isoformat(), streak, best, timestamp


def _carry_over_from_row(
    mode: str, guesses: str, until: str, streak: int, best: int, timestamp: int
) -> CarryOver:
    day = fields.parsed("until", until, date.fromisoformat, "written as in 2026-03-04")
    games = fields.parsed("guesses", guesses, _parse_counts, "written as in 0,3,11,14,7,3,2")
    carry_over = CarryOver(timestamp, fields.choice("mode", mode, Series), day, games, streak, best)
    carry_over.check()
    return carry_over


def _parse_counts(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(","))) if text else ()


def _rename_from_row(sender: str, player: str, timestamp: int) -> PlayerRename:
    return PlayerRename(
        timestamp, fields.name("sender", sender), player and fields.name("player", player)
    )


def _league_result_from_row(series: str, *row: Any) -> LeagueResult:
    *share_fields, sender, account, timestamp = row
    share = Share(fields.choice("series", series, Series), *share_fields)
    share.check()
    account = account and fields.name("account", account)
    return LeagueResult(timestamp, fields.name("sender", sender), account, share)


DRILLS = Table(
    "drills",
    "drill",
    {"played": str, "difficulty": str, "clues": str, "kind": str, "passed": bool, "variant": str},
    _drill_to_row,
    _drill_from_row,
)
TIMES_GAMES = Table(
    "logged",
    "logged game",
    {"puzzle": int, "guesses": str, "answer": str, "hard": bool, "replaces": bool, "stamp": int},
    _times_game_to_row,
    _times_game_from_row,
    drop_superseded=drop_replaced_games,
    is_deletion=lambda game: not game.guesses,
)
CARRY_OVERS = Table(
    "carried",
    "carry-over",
    {"mode": str, "guesses": str, "until": str, "streak": int, "best": int, "stamp": int},
    _carry_over_to_row,
    _carry_over_from_row,
    drop_superseded=latest_carry_overs,
    is_deletion=lambda carry_over: not carry_over.guesses,
)
PLAYER_RENAMES = Table[PlayerRename](
    "league_names",
    "league name",
    {"sender": str, "player": str, "stamp": int},
    lambda rename: (rename.sender, rename.player, rename.timestamp),
    _rename_from_row,
    is_deletion=lambda _: True,
)
LEAGUE_RESULTS = Table[LeagueResult](
    "league",
    "league result",
    {
        "series": str, "puzzle": int, "result": str, "hard": bool, "grid": str,
        "sender": str, "account": str, "stamp": int,
    },
    lambda result: (*result.share, result.sender, result.account, result.timestamp),
    _league_result_from_row,
    nullable=("hard",),
    drop_superseded=drop_removed_results,
    depends_on=(PLAYER_RENAMES,),
)  # fmt: skip
# A table comes after those that it depends on.
TABLES: tuple[Table[Any], ...] = (DRILLS, TIMES_GAMES, CARRY_OVERS, PLAYER_RENAMES, LEAGUE_RESULTS)


# SQLite stores a boolean as an integer.
_BOOLEANS = {0: False, 1: True, None: None}


def read_records(db: Connection, table: Table[T], *, ordered: bool = False) -> list[T]:
    """Return a table's records, sorted by their columns if `ordered` is set."""
    with decoding():
        return [_decode_row(table, row) for row in _select_rows(db, table, format_of(db), ordered)]


def all_records(db: Connection) -> Records:
    """Return the records of every table, in an order independent of how they were added."""
    return {table: found for table in TABLES if (found := read_records(db, table, ordered=True))}


def readable_records(db: Connection, table: Table[T], format_number: int) -> Iterator[T]:
    """Yield the valid records of a damaged table, up to its first bad page."""
    for row in _select_rows(db, table, format_number):
        with suppress(DamagedError), decoding():
            yield _decode_row(table, row)


def insert(db: Connection, table: Table[T], new: Iterable[T]) -> None:
    """Insert records that are known to be new and to supersede no others."""
    placeholders = ", ".join("?" * len(table.fields))
    insert = f"INSERT INTO {table.name} ({', '.join(table.fields)}) VALUES ({placeholders})"
    db.executemany(insert, map(table.to_row, new))


def merge(db: Connection, incoming: Records) -> Records:
    """Merge records into their tables. Return those that were new and are not superseded."""
    added = {}
    for table in TABLES:
        if not any(incoming.get(source) for source in (table, *table.depends_on)):
            continue
        stored = {table.to_row(record): record for record in read_records(db, table)}
        merged = stored | {table.to_row(record): record for record in incoming.get(table, ())}
        if table.drop_superseded:
            dependencies = [read_records(db, other) for other in table.depends_on]
            merged = {
                table.to_row(record): record
                for record in table.drop_superseded(merged.values(), *dependencies)
            }
        added[table] = [record for row, record in merged.items() if row not in stored]
        if stored.keys() <= merged.keys():
            insert(db, table, added[table])
        else:
            db.execute(f"DELETE FROM {table.name}")
            insert(db, table, merged.values())
    return added


def _select_rows(
    db: Connection, table: Table[Any], format_number: int, ordered: bool = False
) -> Iterable[Row]:
    if (query := table_query(table.name, format_number)) is None:
        return ()
    columns = ", ".join(table.fields)
    order = f"ORDER BY {columns}" if ordered else ""
    return db.execute(f"SELECT {columns} FROM ({query}) {order}")


def _decode_row(table: Table[T], row: Row) -> T:
    types, boolean_indices = _row_types(table)
    values = list(row)
    for index in boolean_indices:
        values[index] = _BOOLEANS[values[index]]
    if tuple(map(type, values)) not in types:
        raise DamagedError
    return table.from_row(*values)


@cache
def _row_types(table: Table[Any]) -> tuple[set[tuple[type, ...]], list[int]]:
    """Return the tuples of types that a row may have, and the indices of its boolean columns."""
    choices = [
        (field_type, NoneType) if field in table.nullable else (field_type,)
        for field, field_type in table.fields.items()
    ]
    return set(product(*choices)), [n for n, t in enumerate(table.fields.values()) if t is bool]
