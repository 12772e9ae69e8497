"""Creation, backup, upgrade and recovery of the stats file. Callers hold the folder's lock.

A new file is always built under another name and then renamed. So no crash leaves half of one,
and an empty stats file can only mean damage.
"""

import os
import shutil
import sqlite3
from contextlib import suppress
from itertools import count, product, takewhile
from pathlib import Path

from wordle_tui.engine.record import Mode
from wordle_tui.errors import printable
from wordle_tui.storage import contents, games, preferences, rows
from wordle_tui.storage.atomic_write import move_into_place
from wordle_tui.storage.errors import FILE_ERRORS, DamagedError, ignoring_damage
from wordle_tui.storage.files import (
    DataFolder,
    connect,
    draft_of,
    exists,
    header_forbids_writing,
    journal_of,
    prepare_connection,
)
from wordle_tui.storage.formats import current_format, format_of, migrate
from wordle_tui.storage.tables import PACKS
from wordle_tui.text.phrases import plural


def repair(folder: DataFolder) -> None:
    """Create, upgrade or rebuild the stats file, so that it is intact and in the current format."""
    if exists(folder.stats) and _is_intact(folder.stats):
        # An upgrade that doesn't fit the file shows that its format's number is damaged.
        with ignoring_damage():
            _upgrade(folder)
            return
    _rebuild(folder)


def back_up(folder: DataFolder) -> None:
    """Back up the stats file, keeping the previous backup too.

    A file whose structure, daily results or packs are damaged is repaired instead, so that it never
    overwrites a good backup.
    """
    if (draft := _checked_copy(folder)) is None:
        repair(folder)
        return
    if exists(folder.latest_backup):
        folder.latest_backup.replace(folder.previous_backup)
    move_into_place(draft, folder.latest_backup)


def _upgrade(folder: DataFolder) -> None:
    """Migrate a file in an older format, keeping a copy of it among the backups."""
    with connect(folder.stats) as db, db:
        if (version := format_of(db)) == current_format():
            return
        copy = _copy(folder.stats, _backup_draft(folder))
        db.execute("BEGIN IMMEDIATE")
        migrate(db)
        games.rerank_slots(db)
        # The migration proved the format number right, so an older copy can be replaced.
        move_into_place(copy, folder.format_backup(version))
    # The old release's last backup may lack its latest settings, and a restore would prefer it.
    with suppress(*FILE_ERRORS):
        back_up(folder)


def _checked_copy(folder: DataFolder) -> Path | None:
    """Copy the stats file to a draft backup and return its path, or None if it is damaged."""
    with ignoring_damage():
        draft = _copy(folder.stats, _backup_draft(folder))
        with connect(draft) as db:
            _check_structure(db, draft)
            # Decoding every practice game too would hold up the last row of each game.
            for variant in games.stored_variants(db):
                games.results(db, Mode.DAILY, variant)
            # A pack is too large to salvage from a damaged file, so the backups must have it whole.
            rows.all_records(db, PACKS)
        return draft
    return None


def _rebuild(folder: DataFolder) -> None:
    """Build a new stats file from the latest intact backup and whatever else can be salvaged."""
    from wordle_tui.storage.salvage import salvage

    backups = folder.existing_backups()
    intact_backups = [backup for backup in backups if _is_intact(backup)]
    damaged_copy = _unused_name(folder.stats) if exists(folder.stats) else None
    # A rename can't cross file systems, and the stats file or `backups` may be a link to another.
    draft = _clear_draft(draft_of(folder.real_stats))
    if intact_backups:
        _copy(intact_backups[0], draft)
    with connect(draft, create=True) as db, db:
        db.execute("BEGIN")
        migrate(db)
        for backup in reversed(backups):
            salvage(backup, db, intact=backup in intact_backups)
        has_newer_guesses = damaged_copy is not None and salvage(folder.stats, db, intact=False)
        if damaged_copy or backups:
            game_count = contents.read(db).game_count
            preferences.add_notice(
                db,
                _recovery_notice(damaged_copy, bool(intact_backups), has_newer_guesses, game_count),
            )
    for damaged_backup in takewhile(lambda backup: backup not in intact_backups, backups):
        damaged_backup.replace(_unused_name(damaged_backup))
    _replace_stats(folder, draft, damaged_copy)


def _replace_stats(folder: DataFolder, draft: Path, damaged_copy: Path | None) -> None:
    """Move `draft` into place, first saving the old file as `damaged_copy` if that is given.

    The old file is copied, not moved, so that a link to it never dangles.
    """
    stats = folder.real_stats
    # A journal left behind would be replayed into the new file.
    if exists(journal_of(stats)):
        shutil.move(journal_of(stats), journal_of(damaged_copy or _unused_name(folder.stats)))
    try:
        if damaged_copy:
            with stats.open("rb") as damaged, damaged_copy.open("xb") as copy:
                shutil.copyfileobj(damaged, copy)
                copy.flush()
                os.fsync(copy.fileno())
        move_into_place(draft, stats)
    except OSError:
        if damaged_copy:  # The damaged file is still in place, and each new try would add a copy.
            damaged_copy.unlink(missing_ok=True)
        raise


def _recovery_notice(
    damaged_copy: Path | None, restored: bool, has_newer_guesses: bool, game_count: int
) -> str:
    problem = "was damaged" if damaged_copy else "was missing"
    if not restored:
        fix, loss = "with no sound backup, it was built anew", "Any other game or guess is lost."
    elif has_newer_guesses:
        fix = "its latest backup was restored"
        loss = "Later guesses were kept where they could be read, but some may be lost."
    else:
        fix = "its latest backup was restored"
        loss = "Any guesses made since that backup, as in an unfinished game, may be lost."
    notice = f"Your stats file {problem}, and {fix}. It holds {plural(game_count, 'game')}. {loss}"
    return (
        f"{notice} The damaged file is kept as {printable(str(damaged_copy))}"
        if damaged_copy
        else notice
    )


def _is_intact(path: Path) -> bool:
    """Return whether the file passes SQLite's integrity check and all its records decode."""
    if header_forbids_writing(path):
        return False
    with ignoring_damage(), connect(path) as db:
        db.execute("BEGIN")
        _check_structure(db, path)
        contents.read(db)
        for mode, variant in product(Mode, games.stored_variants(db)):
            games.results(db, mode, variant)
        rows.undoable_changes(db)
        preferences.settings(db)
        preferences.notices(db)
        return True
    return False


def _check_structure(db: sqlite3.Connection, path: Path) -> None:
    prepare_connection(db, path)
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError


def _copy(source: Path, target: Path) -> Path:
    with connect(source) as original, connect(target, create=True) as copy:
        # `backup` would wait for a lock for ever, so take the lock first.
        original.execute("BEGIN")
        format_of(original)
        original.backup(copy)
    return target


def _backup_draft(folder: DataFolder) -> Path:
    return _clear_draft(folder.backups / "draft")


def _clear_draft(draft: Path) -> Path:
    """Delete any leftover draft and its journal, and return the draft's path."""
    draft.unlink(missing_ok=True)
    journal_of(draft).unlink(missing_ok=True)
    return draft


def _unused_name(damaged: Path) -> Path:
    names = (damaged.with_name(f"{damaged.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not any(map(os.path.lexists, (name, journal_of(name)))))
