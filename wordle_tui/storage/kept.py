"""Queries on any `Table`. Each function runs in its caller's transaction."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from sqlite3 import Connection
from types import NoneType
from typing import Any

from wordle_tui.storage.faults import DamagedError, decoding
from wordle_tui.storage.formats import format_of, table_query
from wordle_tui.storage.kinds import TABLES, Records, Row, T, Table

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


def add(db: Connection, table: Table[T], new: Iterable[T]) -> None:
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
            add(db, table, added[table])
        else:
            db.execute(f"DELETE FROM {table.name}")
            add(db, table, merged.values())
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
