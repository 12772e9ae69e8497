"""The settings and notices tables. Each function runs inside its caller's transaction."""

from sqlite3 import Connection

from wordle_tui.storage.formats import LEAGUE_DECISIONS_NAME, has_rows

_WELCOMED = "welcomed"


def settings(db: Connection) -> dict[str, str]:
    return {str(key): str(value) for key, value in db.execute("SELECT key, value FROM settings")}


def settings_in_force(db: Connection) -> dict[str, str]:
    """Return the saved settings. Renaming yourself in the league changes `name`, until undone."""
    if not has_rows(db, LEAGUE_DECISIONS_NAME):
        return settings(db)
    from wordle_tui.storage.records import Action
    from wordle_tui.storage.rows import read_matching
    from wordle_tui.storage.tables import LEAGUE_DECISIONS

    made_here = read_matching(db, LEAGUE_DECISIONS, "import_id", [""])
    names = [each.value for each in sorted(made_here) if each.action is Action.YOUR_NAME]
    return settings(db) | ({"name": names[-1]} if names else {})


def save_setting(db: Connection, key: str, value: str) -> None:
    db.execute("REPLACE INTO settings (key, value) VALUES (?, ?)", (key, value))


def welcomed(db: Connection) -> bool:
    """Return whether the player has been shown how to play."""
    return _WELCOMED in settings(db)


def mark_welcomed(db: Connection) -> None:
    save_setting(db, _WELCOMED, "yes")


def notices(db: Connection) -> list[str]:
    return [str(message) for (message,) in db.execute("SELECT message FROM notices ORDER BY id")]


def add_notice(db: Connection, message: str) -> None:
    if message not in notices(db):
        db.execute("INSERT INTO notices (message) VALUES (?)", (message,))


def dismiss_notice(db: Connection, message: str) -> None:
    db.execute("DELETE FROM notices WHERE message = ?", (message,))
