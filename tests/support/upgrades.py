"""A stress test that kills the upgrade of an older format's stats file at random moments."""

import os
import random
import shutil
import subprocess
import time
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from tests.support.full_history import FIXTURES, history_in
from tests.support.sample_history import fill, sample_games
from tests.support.terminal import WORDLE
from wordle_tui.storage import contents, preferences
from wordle_tui.storage.files import DataFolder, connect, journal_of
from wordle_tui.storage.formats import format_of

_COLUMNS = "id, mode, puzzle, answer, difficulty, guesses, hints, started, finished"


def upgrades(root: Path, count: int, old_format: int) -> Counter[str]:
    """Kill `count` upgrades, and check after each that the history opens unchanged."""
    rng, counts = random.Random(1), Counter[str]()
    _build_history(old := DataFolder(root / "old"), old_format)
    expected = _contents(shutil.copytree(old.path, root / "undisturbed"))
    for number in range(count):
        home = shutil.copytree(old.path, root / f"upgrade-{number}")
        counts.update([f"kills of format {old_format}", kill_upgrade(DataFolder(home), rng)])
        assert _contents(home) == expected, f"kill {number} changed the history"
        copy = DataFolder(home).format_backup(old_format)
        assert _dump(copy) == _dump(old.stats), f"kill {number} spoiled the copy of the old file"
        shutil.rmtree(home)
    return counts


def kill_upgrade(folder: DataFolder, rng: random.Random) -> str:
    """Kill one upgrade, and return the stage that it had reached, judged by the files left."""
    draft, journal = folder.backups / "draft", journal_of(folder.stats)
    # Waiting for a sign of the upgrade aims the kill on a machine of any speed.
    trigger_file = rng.choice((draft, journal, journal))
    environment = os.environ | {"WORDLE_TUI_HOME": str(folder.path)}
    with subprocess.Popen([*WORDLE, "stats"], env=environment, stdout=subprocess.DEVNULL) as game:
        while game.poll() is None and not trigger_file.exists():
            time.sleep(0.0001)
        time.sleep(rng.uniform(0, rng.choice((0.002, 0.02))))
        game.kill()
    if journal.exists():
        return "in the transaction"
    return "after the upgrade" if any(folder.backups.glob("format-*")) else "during the copy"


def _build_history(folder: DataFolder, old_format: int) -> None:
    """Add half a year of games to an old format's fixture. Among rivals, the wrong ones count."""
    games = sample_games(date(2026, 7, 1), practice=100)
    rivals = [
        replace(game, id=f"rival-{game.id}", finished=game.finished + timedelta(hours=1))
        for game in games[::10]
        if game.puzzle and game.finished
    ]
    more = DataFolder(folder.path.with_name("more"))
    fill(more.path, games + rivals)
    folder.path.mkdir()
    shutil.copyfile(FIXTURES / f"format-{old_format}.sqlite3", folder.stats)
    with connect(folder.stats) as db:
        db.execute("ATTACH ? AS more", (str(more.stats),))
        db.execute(
            f"""INSERT INTO main.games (slot, standing, {_COLUMNS})
            SELECT slot, row_number() OVER (PARTITION BY slot ORDER BY standing DESC) - 1,
            {_COLUMNS} FROM more.games WHERE slot NOT IN (SELECT slot FROM main.games)"""
        )


def _contents(home: Path) -> object:
    history = history_in(home)
    return (
        history.store.file.read(contents.read),
        history.store.file.read(preferences.settings),
        history.notices.unseen(),
    )


def _dump(path: Path) -> object:
    with connect(path) as db:
        return format_of(db), list(db.iterdump())
