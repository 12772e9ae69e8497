"""The formats of the stats file, and the way from each to the next."""

import sqlite3

# Step n turns format n into format n + 1. A released step is never edited: add another.
MIGRATIONS: list[tuple[str, ...]] = [
    (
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
]


def current_format() -> int:
    return len(MIGRATIONS)


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a file up to the current format, wholly or not at all."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[format_of(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {current_format()}")
