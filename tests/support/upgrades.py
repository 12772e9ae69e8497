"""A stress test that kills the upgrade of a format-1 stats file at random moments."""

import os
import random
import shutil
import subprocess
import time
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from tests.support.full_history import history_in
from tests.support.sample_history import fill, sample_games
from tests.support.terminal import WORDLE
from wordle_tui.storage import preferences
from wordle_tui.storage.files import DataFolder, connect, journal_of
from wordle_tui.storage.formats import FORMATS, format_of

_COLUMNS = "id, mode, puzzle, answer, difficulty, guesses, hints, started, finished"


def upgrades(root: Path, count: int) -> Counter[str]:
    """Kill `count` upgrades, and check after each that the history opens unchanged."""
    rng, counts = random.Random(1), Counter[str]()
    expected, old = _build_histories(root)
    for number in range(count):
        home = shutil.copytree(old.path, root / f"upgrade-{number}")
        counts.update(["kills", kill_upgrade(DataFolder(home), rng)])
        assert _contents(home) == expected, f"kill {number} changed the history"
        copy = home / "backups" / "format-1.bak"
        assert _rows(copy) == _rows(old.stats), f"kill {number} spoiled the copy of the old file"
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
    return "during the copy" if draft.exists() else "after the upgrade"


def _build_histories(root: Path) -> tuple[object, DataFolder]:
    """Return a history's expected contents, and a format-1 copy where the wrong rivals count."""
    games = sample_games(date(2026, 7, 1), practice=100)
    rivals = [
        replace(game, id=f"rival-{game.id}", finished=game.finished + timedelta(hours=1))
        for game in games[::10]
        if game.puzzle and game.finished
    ]
    new, old = DataFolder(root / "new"), DataFolder(root / "old")
    fill(new.path, games + rivals)
    history_in(new.path).preferences.change("keyboard", "dvorak")
    old.path.mkdir()
    with connect(old.stats, create=True) as db:
        db.executescript(";".join([*FORMATS[0].upgrade, "PRAGMA user_version = 1"]))
        db.execute("ATTACH ? AS new", (str(new.stats),))
        standing = "row_number() OVER (PARTITION BY slot ORDER BY standing DESC) - 1"
        db.execute(f"INSERT INTO main.games SELECT slot, {standing}, {_COLUMNS} FROM new.games")
        db.execute("INSERT INTO main.settings SELECT * FROM new.settings")
    return _contents(new.path), old


def _contents(home: Path) -> object:
    history = history_in(home)
    return (
        history.games.all_games(),
        history.store.file.read(preferences.settings),
        history.notices.unseen(),
    )


def _rows(path: Path) -> object:
    with connect(path) as db:
        return format_of(db), db.execute("SELECT * FROM games").fetchall()
