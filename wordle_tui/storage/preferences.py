"""The settings and notices tables. Each function runs inside its caller's transaction."""

from sqlite3 import Connection

from wordle_tui.engine.settings import CHOICES, Settings

_WELCOMED = "welcomed"


def settings(db: Connection) -> Settings:
    found = Settings()
    for key, value in db.execute("SELECT key, value FROM settings"):
        # A choice that only a later version knows stays in the file, and reads as the default.
        if value in CHOICES.get(key, ()):
            found = found.changed(key, value)
    return found


def save_setting(db: Connection, key: str, value: str) -> None:
    db.execute("REPLACE INTO settings (key, value) VALUES (?, ?)", (key, value))


def copy_settings(source: Connection, target: Connection) -> None:
    for key, value in source.execute("SELECT key, value FROM settings"):
        if key == _WELCOMED or value in CHOICES.get(key, ()):
            save_setting(target, key, value)


def welcomed(db: Connection) -> bool:
    """Whether the player has seen how to play."""
    return db.execute("SELECT 1 FROM settings WHERE key = ?", (_WELCOMED,)).fetchone() is not None


def mark_welcomed(db: Connection) -> None:
    save_setting(db, _WELCOMED, "yes")


def notices(db: Connection) -> list[str]:
    return [str(message) for (message,) in db.execute("SELECT message FROM notices ORDER BY id")]


def add_notice(db: Connection, message: str) -> None:
    if message not in notices(db):
        db.execute("INSERT INTO notices (message) VALUES (?)", (message,))


def dismiss_notice(db: Connection, message: str) -> None:
    db.execute("DELETE FROM notices WHERE message = ?", (message,))
