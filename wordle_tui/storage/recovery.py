"""Creates, backs up, upgrades and restores the stats file. Callers hold the folder's lock.

A new file is always built under another name and then renamed. So no crash leaves half of one,
and an empty stats file can only mean damage.
"""

import os
import shutil
import sqlite3
from itertools import count, product, takewhile
from pathlib import Path

from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import VARIANTS
from wordle_tui.errors import printable
from wordle_tui.storage import games, kept, preferences
from wordle_tui.storage.durable import move_into_place
from wordle_tui.storage.faults import DamagedError, ignoring_damage
from wordle_tui.storage.files import (
    DataFolder,
    attach_reader,
    connect,
    draft_of,
    exists,
    forbids_writing,
    journal_of,
)
from wordle_tui.storage.formats import current_format, format_of, migrate
from wordle_tui.text.phrases import counted


def put_right(folder: DataFolder) -> None:
    """Leave a sound stats file of the current format in place, whatever is there now."""
    if exists(folder.stats) and _is_sound(folder.stats):
        # An upgrade that doesn't fit the file shows that its format's number is damaged.
        with ignoring_damage():
            _upgrade(folder)
            return
    _rebuild(folder)


def back_up(folder: DataFolder) -> None:
    """A file whose structure or streak is damaged is restored, not copied over a good backup."""
    if (draft := _checked_copy(folder)) is None:
        put_right(folder)
        return
    if exists(folder.latest_backup):
        folder.latest_backup.replace(folder.previous_backup)
    move_into_place(draft, folder.latest_backup)


def _upgrade(folder: DataFolder) -> None:
    with connect(folder.stats) as db, db:
        if (version := format_of(db)) < current_format():
            copy = _copy(folder.stats, _backup_draft(folder))
            db.execute("BEGIN IMMEDIATE")
            migrate(db)
            games.settle_again(db)
            # Only now is the format known to be true, and so may an older copy be replaced.
            move_into_place(copy, folder.backups / f"format-{version}.bak")


def _checked_copy(folder: DataFolder) -> Path | None:
    with ignoring_damage():
        draft = _copy(folder.stats, _backup_draft(folder))
        with connect(draft) as db:
            _check_structure(db, draft)
            # Decoding every practice game too would hold up the last row of each game.
            for variant in VARIANTS.values():
                games.results(db, Mode.DAILY, variant)
        return draft
    return None


def _rebuild(folder: DataFolder) -> None:
    from wordle_tui.storage.salvage import salvage

    backups = folder.existing_backups()
    sound = [each for each in backups if _is_sound(each)]
    aside = _unused_name(folder.stats) if exists(folder.stats) else None
    # A rename can't cross file systems, and the stats file or `backups` may be a link to another.
    draft = _cleared(draft_of(folder.real_stats))
    if sound:
        _copy(sound[0], draft)
    with connect(draft, create=True) as db, db:
        db.execute("BEGIN")
        migrate(db)
        for backup in reversed(backups):
            salvage(backup, db, sound=backup in sound)
        newer = aside is not None and salvage(folder.stats, db, sound=False)
        if aside or backups:
            held = len(games.everything(db))
            preferences.add_notice(db, _notice(aside, bool(sound), newer, held))
    for passed_over in takewhile(lambda backup: backup not in sound, backups):
        passed_over.replace(_unused_name(passed_over))
    _replace_stats(folder, draft, aside)


def _replace_stats(folder: DataFolder, draft: Path, aside: Path | None) -> None:
    """The damaged file is copied, not moved, so that a link to it never leads nowhere."""
    stats = folder.real_stats
    # A journal left behind would be replayed into the new file.
    if exists(journal_of(stats)):
        shutil.move(journal_of(stats), journal_of(aside or _unused_name(folder.stats)))
    try:
        if aside:
            with stats.open("rb") as damaged, aside.open("xb") as copy:
                shutil.copyfileobj(damaged, copy)
                copy.flush()
                os.fsync(copy.fileno())
        move_into_place(draft, stats)
    except OSError:
        if aside:  # The damaged file is still in place, and each new try would add a copy.
            aside.unlink(missing_ok=True)
        raise


def _notice(aside: Path | None, restored: bool, newer: bool, held: int) -> str:
    fault = "was damaged" if aside else "was missing"
    if not restored:
        mend, loss = "with no sound backup, it was built anew", "Any other game or guess is lost."
    elif newer:
        mend = "its latest backup was restored"
        loss = "Later guesses were kept where they could be read, but some may be lost."
    else:
        mend = "its latest backup was restored"
        loss = "Any guesses made since that backup, as in an unfinished game, may be lost."
    notice = f"Your stats file {fault}, and {mend}. It holds {counted(held, 'game')}. {loss}"
    return f"{notice} The damaged file is kept as {printable(str(aside))}" if aside else notice


def _is_sound(path: Path) -> bool:
    if forbids_writing(path):
        return False
    with ignoring_damage(), connect(path) as db:
        db.execute("BEGIN")
        _check_structure(db, path)
        games.everything(db)
        for mode, variant in product(Mode, VARIANTS.values()):
            games.results(db, mode, variant)
        kept.everything(db)
        preferences.settings(db)
        preferences.notices(db)
        return True
    return False


def _check_structure(db: sqlite3.Connection, path: Path) -> None:
    attach_reader(db, path)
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
    return _cleared(folder.backups / "draft")


def _cleared(draft: Path) -> Path:
    draft.unlink(missing_ok=True)
    journal_of(draft).unlink(missing_ok=True)
    return draft


def _unused_name(damaged: Path) -> Path:
    names = (damaged.with_name(f"{damaged.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not any(map(os.path.lexists, (name, journal_of(name)))))
