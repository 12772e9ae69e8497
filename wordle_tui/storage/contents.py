"""Everything in a stats file that can move to another: reading it whole, and merging it in."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection
from typing import NamedTuple, Self

from wordle_tui.engine.record import GameRecord
from wordle_tui.storage import fields, games, rows
from wordle_tui.storage.errors import decoding
from wordle_tui.storage.records import Change, UnknownGame
from wordle_tui.storage.rows import Rows
from wordle_tui.storage.tables import EXPORTED_TABLES, UNKNOWN_GAMES


class Contents(NamedTuple):
    """The games and the rows of the other tables, from a stats file or an export."""

    games: Sequence[GameRecord]
    rows: Rows = {}
    unknown_games: Sequence[UnknownGame] = ()

    @classmethod
    def of(cls, all_games: Iterable[GameRecord | UnknownGame], table_rows: Rows) -> Self:
        """Make the contents from games of known and unknown variants together."""
        mixed = list(all_games)
        known = [game for game in mixed if isinstance(game, GameRecord)]
        return cls(known, table_rows, [game for game in mixed if isinstance(game, UnknownGame)])

    @property
    def game_count(self) -> int:
        return len(self.games) + len(self.unknown_games)

    @property
    def is_empty(self) -> bool:
        return not (self.game_count or any(self.rows.values()))


def read(db: Connection) -> Contents:
    """Return what an export holds, in an order independent of how it was added."""
    found = {table: rows.portable_rows(db, table) for table in EXPORTED_TABLES}
    return Contents(games.all_games(db), found, sorted(_unknown_games(db)))


def merge(
    db: Connection, new: Contents, imported: Change | None = None
) -> tuple[games.MergeReport, Rows]:
    """Merge in all of `new`. Return what became of its games, and the rows that were added.

    `imported` is the change to record, if it comes from an export rather than a backup.
    """
    unknown = set(new.unknown_games) - _unknown_games(db) if new.unknown_games else set()
    rows.merge(db, rows.rows_of({UNKNOWN_GAMES: sorted(unknown)}))
    added = rows.save_import(db, imported, new.rows) if imported else rows.merge(db, new.rows)
    report = games.merge(db, new.games)
    report.added += len(unknown)
    report.skipped += len(new.unknown_games) - len(unknown)
    adopt_games(db)
    return report, added


def adopt_games(db: Connection) -> None:
    """Move to the games table each unknown game whose variant has since been installed."""
    for game in rows.read_records(db, UNKNOWN_GAMES):
        if fields.is_known_variant(game.variant):
            from wordle_tui.storage.game_json import reread  # No first frame needs JSON.

            if record := reread(game):
                games.merge(db, [record])
                db.execute(f"DELETE FROM {UNKNOWN_GAMES.name} WHERE entry = ?", (game.entry,))


def _unknown_games(db: Connection) -> set[UnknownGame]:
    """Return those that were imported, and those played here before their variant went."""
    from wordle_tui.storage.game_json import unknown_game

    with decoding():
        return {*rows.read_records(db, UNKNOWN_GAMES), *map(unknown_game, games.unknown_rows(db))}
