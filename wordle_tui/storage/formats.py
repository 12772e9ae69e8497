"""The formats of the stats file: how each is made from the last, and how each is read."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import cache
from typing import NamedTuple


class Format(NamedTuple):
    """One version of the stats file's schema.

    `upgrade` makes this format from the one before, and is never edited once released.

    `games_query` selects this format's games with the columns that the code expects today.
    `table_queries` does the same for each other table of records that it adds or changes.
    """

    upgrade: tuple[str, ...]
    games_query: str
    table_queries: Mapping[str, str] = {}


# The tables of records that a board depends on.
CARRY_OVERS_NAME, LEAGUE_DECISIONS_NAME = "carried", "league_decisions"
# Since format 3, every table of records ends with these: see `storage/rows.py`.
_ORIGIN_COLUMNS = ("change TEXT NOT NULL DEFAULT ''", "import_id TEXT NOT NULL DEFAULT ''")
_TABLES_OF_FORMAT_2 = ("drills", "logged", "carried", "league_names", "league")
# The tables that format 3 adds, with their own columns. None of these may be null.
_TABLES_OF_FORMAT_3 = {
    "unknown_games": ("variant TEXT", "entry TEXT"),
    "changes": ("stamp INTEGER", "id TEXT", "description TEXT", "is_import INTEGER"),
    "undone": ("undone TEXT", "stamp INTEGER"),
    "league_chats": (
        "stamp INTEGER", "chat TEXT", "app TEXT", "id TEXT", "title TEXT",
        "has_ids INTEGER", "was_ungrouped INTEGER",
    ),
    "league_decisions": ("stamp INTEGER", "chat TEXT", "action TEXT", "sender TEXT", "value TEXT"),
    "packs": (
        "stamp INTEGER", "checksum INTEGER", "name TEXT", "language TEXT", "letters TEXT",
        "words TEXT", "spellings TEXT", "meanings TEXT", "guesses TEXT",
    ),
}  # fmt: skip


def _create_table(name: str, columns: Iterable[str]) -> str:
    definitions = [*(f"{column} NOT NULL" for column in columns), *_ORIGIN_COLUMNS]
    return f"CREATE TABLE {name} ({', '.join(definitions)})"


# Format n is at index n - 1.
FORMATS = [
    Format(
        upgrade=(
            """CREATE TABLE games (
            slot TEXT NOT NULL,
            standing INTEGER NOT NULL,
            id TEXT NOT NULL,
            mode TEXT NOT NULL,
            puzzle INTEGER,
            answer TEXT NOT NULL,
            difficulty TEXT NOT NULL,
            guesses TEXT NOT NULL,
            hints TEXT NOT NULL,
            started TEXT,
            finished TEXT,
            PRIMARY KEY (slot, standing)
        )""",
            "CREATE INDEX games_by_mode ON games (mode, finished)",
            "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
            "CREATE TABLE notices (id INTEGER PRIMARY KEY, message TEXT NOT NULL)",
        ),
        games_query="SELECT rowid AS saved, *, 'classic' AS variant, 0 AS gave_up FROM games",
    ),
    Format(
        upgrade=(
            "ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic'",
            "ALTER TABLE games ADD COLUMN gave_up INTEGER NOT NULL DEFAULT 0",
            """CREATE TABLE drills (
            played TEXT NOT NULL,
            difficulty TEXT NOT NULL,
            clues TEXT NOT NULL,
            kind TEXT NOT NULL,
            passed INTEGER NOT NULL,
            variant TEXT NOT NULL
        )""",
            """CREATE TABLE logged (
            puzzle INTEGER NOT NULL,
            guesses TEXT NOT NULL,
            answer TEXT NOT NULL,
            hard INTEGER NOT NULL,
            replaces INTEGER NOT NULL,
            stamp INTEGER NOT NULL
        )""",
            """CREATE TABLE carried (
            mode TEXT NOT NULL,
            guesses TEXT NOT NULL,
            until TEXT NOT NULL,
            streak INTEGER NOT NULL,
            best INTEGER NOT NULL,
            stamp INTEGER NOT NULL
        )""",
            """CREATE TABLE league_names (
            sender TEXT NOT NULL,
            player TEXT NOT NULL,
            stamp INTEGER NOT NULL
        )""",
            """CREATE TABLE league (
            series TEXT NOT NULL,
            puzzle INTEGER NOT NULL,
            result TEXT NOT NULL,
            hard INTEGER,
            grid TEXT NOT NULL,
            sender TEXT NOT NULL,
            account TEXT NOT NULL,
            stamp INTEGER NOT NULL
        )""",
        ),
        games_query="SELECT rowid AS saved, * FROM games",
        table_queries={
            table: f"SELECT *, '' AS change, '' AS import_id FROM {table}"
            for table in _TABLES_OF_FORMAT_2
        }
        | {
            "league": "SELECT *, '' AS chat, '' AS change, '' AS import_id FROM league",
            "logged": """SELECT *, '' AS result, '' AS grid, 0 AS archive, '' AS change,
            '' AS import_id FROM logged""",
        },
    ),
    Format(
        upgrade=(
            "ALTER TABLE logged ADD COLUMN result TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE logged ADD COLUMN grid TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE logged ADD COLUMN archive INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE league ADD COLUMN chat TEXT NOT NULL DEFAULT ''",
            *(
                f"ALTER TABLE {table} ADD COLUMN {column}"
                for table in _TABLES_OF_FORMAT_2
                for column in _ORIGIN_COLUMNS
            ),
            *(_create_table(*table) for table in _TABLES_OF_FORMAT_3.items()),
            # With this, one sender's results can be found without reading everyone's.
            "CREATE INDEX senders ON league (sender, account, chat, change, import_id, stamp)",
            """INSERT INTO league_decisions (stamp, chat, action, sender, value)
            SELECT 0, '', 'your-name', '', value FROM settings WHERE key = 'name'""",
        ),
        games_query="SELECT rowid AS saved, * FROM games",
        table_queries={
            table: f"SELECT * FROM {table}"
            for table in (*_TABLES_OF_FORMAT_2, *_TABLES_OF_FORMAT_3)
        },
    ),
]


def current_format() -> int:
    return len(FORMATS)


def format_of(db: sqlite3.Connection) -> int:
    """Return the format number in the file's header."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def create_games_view(db: sqlite3.Connection, number: int) -> None:
    """Create the temporary view `stored`, through which all games are read, for a format."""
    db.execute(f"CREATE TEMP VIEW stored AS {FORMATS[number - 1].games_query}")


def table_query(table: str, number: int) -> str | None:
    """Return the query that reads `table` in format `number`, or None if it has no such table."""
    queries = (
        schema.table_queries[table]
        for schema in reversed(FORMATS[:number])
        if table in schema.table_queries
    )
    return next(queries, None)


def has_rows(db: sqlite3.Connection, table: str) -> bool:
    """Return whether a table of records has any row, even one that is undone.

    Most are empty for most players, and this shows it without loading the code that reads them.
    """
    query = table_query(table, format_of(db))
    return query is not None and db.execute(f"{query} LIMIT 1").fetchone() is not None


def migrate(db: sqlite3.Connection) -> None:
    """Upgrade a file to the current format and create its view, in the caller's transaction."""
    for later in FORMATS[format_of(db) :]:
        for statement in later.upgrade:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {current_format()}")
    create_games_view(db, current_format())


def create_blank(db: sqlite3.Connection) -> None:
    """Give a new database the current format. This is `migrate`, but quicker when repeated."""
    db.executescript(_schema(tuple(each.upgrade for each in FORMATS)))
    db.execute(f"PRAGMA user_version = {current_format()}")
    create_games_view(db, current_format())


@cache
def _schema(upgrades: tuple[tuple[str, ...], ...]) -> str:
    """Return a script that makes the tables as `upgrades` leave them, with no slow ALTER TABLE."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(statement for upgrade in upgrades for statement in upgrade))
        return ";".join(sql for (sql,) in db.execute("SELECT sql FROM sqlite_master") if sql)
