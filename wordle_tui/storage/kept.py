"""The tables of every `Kind`. Each function runs inside its caller's transaction."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from sqlite3 import Connection
from types import NoneType
from typing import Any, TypeVar

from wordle_tui.storage.faults import DamagedError, decoding
from wordle_tui.storage.formats import format_of, reader_of
from wordle_tui.storage.kinds import KINDS, Kept, Kind, Row

T = TypeVar("T")

# SQLite keeps a flag as a number.
_FLAGS = {0: False, 1: True, None: None}


def records(db: Connection, kind: Kind[T], *, ordered: bool = False) -> list[T]:
    with decoding():
        return [_record(kind, row) for row in _rows(db, kind, format_of(db), ordered)]


def everything(db: Connection) -> Kept:
    """In an order that does not depend on how they arrived."""
    return {kind: found for kind in KINDS if (found := records(db, kind, ordered=True))}


def readable(db: Connection, kind: Kind[T], number: int) -> Iterator[T]:
    """Those that a damaged table of format `number` gives before its first bad page."""
    for row in _rows(db, kind, number):
        with suppress(DamagedError), decoding():
            yield _record(kind, row)


def add(db: Connection, kind: Kind[T], new: Iterable[T]) -> None:
    """For records that are known to be new, and to put an end to none."""
    places = ", ".join("?" * len(kind.fields))
    insert = f"INSERT INTO {kind.name} ({', '.join(kind.fields)}) VALUES ({places})"
    db.executemany(insert, map(kind.row, new))


def merge(db: Connection, arrivals: Kept) -> Kept:
    """Returns those that were new, and still stand."""
    added = {}
    for kind in KINDS:
        if not any(arrivals.get(each) for each in (kind, *kind.ruled_by)):
            continue
        held = {kind.row(each): each for each in records(db, kind)}
        pooled = held | {kind.row(each): each for each in arrivals.get(kind, ())}
        if kind.standing:
            rulers = [records(db, ruler) for ruler in kind.ruled_by]
            pooled = {kind.row(each): each for each in kind.standing(pooled.values(), *rulers)}
        added[kind] = [each for row, each in pooled.items() if row not in held]
        if held.keys() <= pooled.keys():
            add(db, kind, added[kind])
        else:
            db.execute(f"DELETE FROM {kind.name}")
            add(db, kind, pooled.values())
    return added


def _rows(db: Connection, kind: Kind[Any], number: int, ordered: bool = False) -> Iterable[Row]:
    if (reader := reader_of(kind.name, number)) is None:
        return ()
    columns = ", ".join(kind.fields)
    order = f"ORDER BY {columns}" if ordered else ""
    return db.execute(f"SELECT {columns} FROM ({reader}) {order}")


def _record(kind: Kind[T], row: Row) -> T:
    types, flags = _layout(kind)
    values = list(row)
    for place in flags:
        values[place] = _FLAGS[values[place]]
    if tuple(map(type, values)) not in types:
        raise DamagedError
    return kind.record(*values)


@cache
def _layout(kind: Kind[Any]) -> tuple[set[tuple[type, ...]], list[int]]:
    """The types that a row may have, and the places of its flags."""
    choices = [
        (t, NoneType) if field in kind.nullable else (t,) for field, t in kind.fields.items()
    ]
    return set(product(*choices)), [n for n, t in enumerate(kind.fields.values()) if t is bool]
