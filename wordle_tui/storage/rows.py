"""Queries on the tables of records, and undo. Each runs inside its caller's transaction.

A row is a record's fields, then the id of the change that made it, then the id of the import that
brought it to this machine. Either id may be empty. No row is edited or deleted to undo it: a row
counts unless one of its ids has been undone.

Undoing a change holds on every machine, since the undo is exported like any other row. Undoing an
import holds only here, so that it never takes away what the other machine has.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from sqlite3 import Connection
from types import NoneType
from typing import Any, TypeVar

from wordle_tui.storage import fields
from wordle_tui.storage.errors import DamagedError, decoding
from wordle_tui.storage.formats import format_of, table_query
from wordle_tui.storage.records import Change, Undo
from wordle_tui.storage.tables import (
    CHANGES,
    EXPORTED_TABLES,
    TABLES,
    UNDOS,
    Records,
    SqlRow,
    Table,
)
from wordle_tui.text.phrases import plural

T = TypeVar("T")
Rows = Mapping[Table[Any], Sequence[SqlRow]]

_CHANGE_ID, _IMPORT_ID = -2, -1
# SQLite stores a boolean as an integer.
_BOOLEANS = {0: False, 1: True, None: None}


def read_records(db: Connection, table: Table[T], *, ordered: bool = False) -> list[T]:
    """Return a table's records in force, sorted by their columns if `ordered` is set."""
    records = all_records(db, table, ordered=ordered)
    return list(table.drop_superseded(records)) if table.drop_superseded else records


def all_records(db: Connection, table: Table[T], *, ordered: bool = False) -> list[T]:
    """Return a table's records that have not been undone, even those that are superseded."""
    with decoding():
        return list(_decode(table, _live_rows(db, table, ordered=ordered)))


def read_matching(db: Connection, table: Table[T], field: str, values: Collection[str]) -> list[T]:
    """Return the records that are not undone and have one of `values` in a field."""
    condition = f"WHERE {field} IN ({', '.join('?' * len(values))})"
    return _read_selected(db, table, _columns(table), condition, tuple(values))


def read_earliest(db: Connection, table: Table[T], *by_fields: str) -> list[T]:
    """Return each change's earliest record for each value of these fields, unless it is undone."""
    # SQLite takes the other columns from the row that has the minimum.
    columns = _columns(table).replace("stamp", "min(stamp)")
    return _read_selected(db, table, columns, f"GROUP BY {', '.join(by_fields)}, change, import_id")


def portable_rows(db: Connection, table: Table[Any]) -> list[SqlRow]:
    """Return the rows that another machine needs, in an order that is the same on any machine."""
    with decoding():
        rows = _live_rows(db, table, ordered=True)
        return list(dict.fromkeys(checked_row(table, (*row[:_IMPORT_ID], "")) for row in rows))


def readable_rows(db: Connection, table: Table[Any], format_number: int) -> Iterator[SqlRow]:
    """Yield the valid rows of a damaged table, up to its first bad page."""
    for row in _select(db, table, format_number):
        with suppress(DamagedError), decoding():
            yield checked_row(table, _typed(table, row))


def checked_row(table: Table[Any], row: SqlRow) -> SqlRow:
    """Return a row as this release would write it, or raise `ValueError` if it is invalid."""
    values, ids = row[:_CHANGE_ID], row[_CHANGE_ID:]
    for identifier in filter(None, ids):
        fields.identifier("change", identifier)
    try:
        return (*table.to_row(table.from_row(*values)), *ids)
    except fields.UnknownVariantError:
        "".join(map(str, values)).encode()  # SQLite can't store half of a surrogate pair.
        return row


def rows_of(records: Records, change_id: str = "") -> Rows:
    """Convert new records to rows."""
    return {
        table: [(*table.to_row(record), change_id, "") for record in new]
        for table, new in records.items()
    }


def describe_rows(rows: Rows) -> list[str]:
    """Return a count like `3 drills` for each table in use, ignoring renames and deletions."""
    descriptions = []
    for table in EXPORTED_TABLES:
        records = list(_decode(table, rows.get(table, ())))
        in_force = table.drop_superseded(records) if table.drop_superseded else records
        if count := sum(not table.is_deletion(record) for record in in_force):
            descriptions.append(plural(count, table.noun))
    return descriptions


def merge(db: Connection, incoming: Rows) -> Rows:
    """Add the rows that are not here yet, exactly as they are, and return them."""
    added = {}
    for table in filter(incoming.get, TABLES):
        stored = set(_select(db, table, format_of(db)))
        added[table] = [row for row in dict.fromkeys(incoming[table]) if row not in stored]
    _insert(db, added)
    return added


def save_import(db: Connection, change: Change, incoming: Rows) -> Rows:
    """Add another machine's new rows, and return them. Those brought in make one change."""
    added = {}
    for table in filter(incoming.get, TABLES):
        with decoding():
            stored = {row[:_IMPORT_ID] for row in _live_rows(db, table)}
        undone, import_id = _undone_ids(db), change.id if table.brought_in else ""
        added[table] = [
            (*row, import_id)
            for row in dict.fromkeys(row[:_IMPORT_ID] for row in incoming[table])
            if row not in stored and row[-1] not in undone
        ]
        _insert(db, {table: added[table]})
    if any(rows for table, rows in added.items() if table.brought_in):
        _insert(db, rows_of({CHANGES: [change]}))
    return added


def save_change(db: Connection, change: Change, records: Records) -> None:
    """Add the records that make up a change."""
    _insert(db, rows_of({**records, CHANGES: [change]}, change.id))


def undoable_changes(db: Connection) -> list[Change]:
    """Return this machine's changes that have not been undone, oldest first."""
    undone = _undone_ids(db)
    return sorted(change for change in read_records(db, CHANGES) if change.id not in undone)


def undo_last_change(db: Connection, timestamp: int) -> Change | None:
    """Undo this machine's latest change and return it, or return None if there is none."""
    if not (changes := undoable_changes(db)):
        return None
    change = changes[-1]
    # The undo of an import is filed under that import, so that it isn't exported either.
    import_id = change.id if change.is_import else ""
    _insert(db, {UNDOS: [(*UNDOS.to_row(Undo(timestamp, change.id)), "", import_id)]})
    return change


def last_timestamp(db: Connection) -> int:
    """Return the latest timestamp in any table, or 0."""
    stamped = [table.name for table in TABLES if "stamp" in table.fields]
    queries = (f"SELECT ifnull(max(stamp), 0) FROM {name}" for name in stamped)
    with decoding():
        return max(int(db.execute(query).fetchone()[0]) for query in queries)


def _undone_ids(db: Connection) -> set[str]:
    """Return the ids of the changes and imports that are undone.

    An undo that came in an import no longer holds once that import is undone.
    """
    undos = [(row[0], row[_IMPORT_ID]) for row in _select(db, UNDOS, format_of(db))]
    undone_imports = {undone for undone, import_id in undos if undone == import_id}
    return undone_imports | {
        undone for undone, import_id in undos if import_id not in undone_imports
    }


def _live_rows(db: Connection, table: Table[Any], *, ordered: bool = False) -> list[SqlRow]:
    """Return the rows that have not been undone."""
    return _without_undone(db, table, _select(db, table, format_of(db), ordered))


def _without_undone(db: Connection, table: Table[Any], rows: Iterable[SqlRow]) -> list[SqlRow]:
    undone = _undone_ids(db)
    return [_typed(table, row) for row in rows if undone.isdisjoint(row[_CHANGE_ID:])]


def _read_selected(
    db: Connection, table: Table[T], columns: str, clause: str, parameters: SqlRow = ()
) -> list[T]:
    if (query := table_query(table.name, format_of(db))) is None:
        return []
    with decoding():
        rows = db.execute(f"SELECT {columns} FROM ({query}) {clause}", parameters)
        return list(_decode(table, _without_undone(db, table, rows)))


def _select(
    db: Connection, table: Table[Any], format_number: int, ordered: bool = False
) -> Iterable[SqlRow]:
    if (query := table_query(table.name, format_number)) is None:
        return ()
    order = f"ORDER BY {_columns(table)}" if ordered else ""
    return db.execute(f"SELECT {_columns(table)} FROM ({query}) {order}")


def _insert(db: Connection, new: Rows) -> None:
    for table, rows in new.items():
        placeholders = ", ".join("?" * (len(table.fields) + 2))
        insert = f"INSERT INTO {table.name} ({_columns(table)}) VALUES ({placeholders})"
        db.executemany(insert, rows)


def _columns(table: Table[Any]) -> str:
    return ", ".join([*table.fields, "change", "import_id"])


def _decode(table: Table[T], rows: Iterable[SqlRow]) -> Iterator[T]:
    """Yield each row's record, passing over those of an unknown variant."""
    for row in rows:
        try:
            yield table.from_row(*row[:_CHANGE_ID])
        except fields.UnknownVariantError:
            continue


def _typed(table: Table[Any], row: SqlRow) -> SqlRow:
    """Return a row with its booleans restored, or raise `DamagedError` if a type is wrong."""
    types, boolean_indices = _row_types(table)
    values = list(row)
    for index in boolean_indices:
        values[index] = _BOOLEANS[values[index]]
    if tuple(map(type, values)) not in types:
        raise DamagedError
    return tuple(values)


@cache
def _row_types(table: Table[Any]) -> tuple[set[tuple[type, ...]], list[int]]:
    """Return the tuples of types that a row may have, and the indices of its boolean columns."""
    choices = [
        (field_type, NoneType) if field in table.nullable else (field_type,)
        for field, field_type in table.fields.items()
    ]
    booleans = [index for index, each in enumerate(table.fields.values()) if each is bool]
    return set(product(*choices, [str], [str])), booleans
