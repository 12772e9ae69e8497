"""Creates, backs up, upgrades and restores the stats file. Callers hold the folder's lock.

A new file is always built under another name and then renamed. So no crash leaves half of one,
and an empty stats file can only mean damage.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, product
from pathlib import Path

from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import VARIANTS
from wordle_tui.errors import printable
from wordle_tui.storage import games, preferences
from wordle_tui.storage.faults import DamagedError, is_damage
from wordle_tui.storage.files import DataFolder, attach_reader, connect, exists
from wordle_tui.storage.formats import current_format, format_of, migrate, read_as
from wordle_tui.text.phrases import counted


def put_right(folder: DataFolder) -> None:
    """Leave a sound stats file of the current format in place, whatever is there now."""
    if not (exists(folder.stats) and _is_sound(folder.stats)):
        _rebuild(folder)
    with connect(folder.stats) as db:
        if (version := format_of(db)) < current_format():
            _copy(folder.stats, _draft(folder)).replace(folder.backups / f"format-{version}.bak")
            migrate(db)


def back_up(folder: DataFolder) -> None:
    """A file whose structure or streak is damaged is restored, not copied over a good backup."""
    if (draft := _checked_copy(folder)) is None:
        put_right(folder)
        return
    if exists(folder.latest_backup):
        folder.latest_backup.replace(folder.previous_backup)
    draft.replace(folder.latest_backup)


def _checked_copy(folder: DataFolder) -> Path | None:
    with _ignoring_damage():
        draft = _copy(folder.stats, _draft(folder))
        with connect(draft) as db:
            _check_structure(db, draft)
            # Decoding every practice game too would hold up the last row of each game.
            for variant in VARIANTS.values():
                games.results(db, Mode.DAILY, variant)
        return draft
    return None


def _rebuild(folder: DataFolder) -> None:
    backups = folder.existing_backups()
    backup = next(filter(_is_sound, backups), None)
    aside = _unused_name(folder.stats) if exists(folder.stats) else None
    draft = _copy(backup, _draft(folder)) if backup else _draft(folder)
    with connect(draft, create=True) as db:
        migrate(db)
        read_as(db, current_format())
        with db:
            db.execute("BEGIN")
            for source in filter(exists, [*reversed(backups), folder.stats]):
                _salvage(source, db)
            if aside or backups:
                kept = len(games.everything(db))
                preferences.add_notice(db, _notice(aside, backup is not None, kept))
    for passed_over in backups[: backups.index(backup) if backup else None]:
        passed_over.replace(_unused_name(passed_over))
    # A journal left behind would be replayed into the new file.
    if exists(_journal(folder.stats)):
        _journal(folder.stats).replace(_journal(aside or _unused_name(folder.stats)))
    if aside:
        folder.stats.replace(aside)
    draft.replace(folder.stats)


def _notice(aside: Path | None, restored: bool, kept: int) -> str:
    fault = "was damaged" if aside else "was missing"
    mend = (
        "its latest backup was restored" if restored else "with no sound backup, it was built anew"
    )
    notice = f"Your stats file {fault}, and {mend}. It holds {counted(kept, 'game')}."
    return f"{notice} The damaged file is kept as {printable(str(aside))}" if aside else notice


def _is_sound(path: Path) -> bool:
    with _ignoring_damage(), connect(path) as db:
        db.execute("BEGIN")
        _check_structure(db, path)
        games.everything(db)
        for mode, variant in product(Mode, VARIANTS.values()):
            games.results(db, mode, variant)
        preferences.settings(db)
        preferences.notices(db)
        return True
    return False


def _check_structure(db: sqlite3.Connection, path: Path) -> None:
    attach_reader(db, path)
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError


def _salvage(path: Path, target: sqlite3.Connection) -> None:
    """Merge in whatever can still be read, from both ends of the table."""
    found: list[GameRecord] = []
    # The format's number may be among the damage, so each reader has a turn, from the newest.
    for number in range(current_format(), 0, -1):
        for newest_first in (True, False):
            with _ignoring_damage(), connect(path) as db:
                read_as(db, number)
                for game in games.readable(db, newest_first=newest_first):
                    found.append(game)
        if found:
            break
    games.merge(target, found)
    with _ignoring_damage(), connect(path) as db:
        for key, value in preferences.settings(db).items():
            preferences.save_setting(target, key, value)


@contextmanager
def _ignoring_damage() -> Iterator[None]:
    """Any other fault, such as a lock, still stops the work."""
    try:
        yield
    except Exception as error:
        if not is_damage(error):
            raise


def _copy(source: Path, target: Path) -> Path:
    with connect(source) as original, connect(target, create=True) as copy:
        # `backup` would wait for a lock for ever, so take the lock first.
        original.execute("BEGIN")
        format_of(original)
        original.backup(copy)
    return target


def _draft(folder: DataFolder) -> Path:
    draft = folder.backups / "draft"
    draft.unlink(missing_ok=True)
    _journal(draft).unlink(missing_ok=True)
    return draft


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _unused_name(damaged: Path) -> Path:
    names = (damaged.with_name(f"{damaged.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not exists(name) and not exists(_journal(name)))
