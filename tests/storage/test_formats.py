import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.support.full_history import FIXTURES
from tests.support.games import ANSWER, MISSES
from wordle_tui.storage import formats, games
from wordle_tui.storage.stats_file import blank_database

EXPORTED = (FIXTURES / "export-1.json").read_text().replace('"version": 1', '"version": 3')


@pytest.fixture
def stats(home):
    """A file that version 1.0.0 wrote. Like the export beside it, it is never regenerated."""
    home.mkdir()
    return Path(shutil.copy(FIXTURES / "format-1.sqlite3", home / "stats.sqlite3"))


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return formats.format_of(db)


def schema_of(db):
    definitions = db.execute("SELECT name, ifnull(sql, '') FROM sqlite_master")
    return formats.format_of(db), {name: sql.split() for name, sql in definitions}


@pytest.mark.parametrize("number", range(1, len(list(FIXTURES.glob("*.sqlite3"))) + 1))
def test_each_released_format_is_still_made_as_its_fixture_was(number, monkeypatch, tmp_path):
    monkeypatch.setattr(formats, "FORMATS", formats.FORMATS[:number])
    fixture = shutil.copy(FIXTURES / f"format-{number}.sqlite3", tmp_path)
    with blank_database() as today, closing(sqlite3.connect(fixture)) as released:
        assert schema_of(today) == schema_of(released)


def test_a_format_1_file_opens_whole(stats, wordle):
    assert wordle("export").out == EXPORTED
    assert wordle("settings", "keyboard").out == "dvorak\n"


@pytest.fixture
def rivals(stats):
    """Two games at one puzzle, of which 1.0.0 counted the one that started first."""
    with closing(sqlite3.connect(stats)) as db, db:
        db.execute("DELETE FROM games")
        for standing, guesses, started, finished in [
            (0, ["crane", ANSWER], "06", "08"),
            (1, MISSES, "07", "07"),
        ]:
            times = [f"2026-03-04T{hour}:00:00+00:00" for hour in (started, finished)]
            values = "'puzzle 63', ?, ?, 'daily', 63, ?, 'normal', ?, '', ?, ?"
            db.execute(
                f"INSERT INTO games VALUES ({values})",
                (standing, started, ANSWER, " ".join(guesses), *times),
            )


def test_an_upgrade_lets_the_game_that_finished_first_count(rivals, wordle):
    assert "63 X/6" in wordle("share").out


def test_an_upgrade_that_is_cut_short_is_done_again_whole(rivals, wordle, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(games, "rerank_slots", Mock(side_effect=OSError("cut short")))
        assert wordle("share").refused(1, "cut short")
    assert "63 X/6" in wordle("share").out


def test_a_damaged_format_number_does_not_cost_the_copy_of_the_old_file(stats, wordle, home):
    wordle("settings", "theme", "light")
    copy = (home / "backups" / "format-1.bak").read_bytes()
    with closing(sqlite3.connect(stats)) as db:
        db.execute("PRAGMA user_version = 1")
    assert "was damaged" in wordle("stats").err
    assert (home / "backups" / "format-1.bak").read_bytes() == copy


def test_a_version_1_export_imports_whole(wordle):
    assert wordle("import", FIXTURES / "export-1.json").status == 0
    assert wordle("export").out == EXPORTED


@pytest.fixture
def add_format(monkeypatch):
    """A later format, whose reader is of no use on a format-1 file."""

    def add(*upgrade):
        reader = f"SELECT * FROM ({formats.FORMATS[-1].games_query}) WHERE note IS NULL"
        later = formats.Format(("ALTER TABLE games ADD COLUMN note TEXT", *upgrade), reader)
        monkeypatch.setattr(formats, "FORMATS", [*formats.FORMATS, later])

    return add


def test_a_migration_keeps_every_game_and_a_copy_of_the_old_file(stats, wordle, add_format, home):
    add_format()
    assert wordle("export").out == EXPORTED
    assert format_of(stats) == formats.current_format()
    assert format_of(home / "backups" / "format-1.bak") == 1


def test_status_reads_an_older_format_and_leaves_it_as_it_is(stats, wordle, add_format):
    before, line = stats.read_bytes(), wordle("status")
    add_format()
    assert (wordle("status"), stats.read_bytes()) == (line, before)
    assert line.status == 0
    assert "not played, streak 0" not in line.out


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data + b"torn",
        lambda data: data[:60] + bytes(4) + data[64:],
        lambda data: bytes(4096) + data[4096:],
    ],
    ids=["a torn page", "no format number", "no first page"],
)
def test_a_damaged_format_1_file_gives_back_every_game_under_a_later_format(
    stats, wordle, add_format, damage
):
    add_format()
    stats.write_bytes(damage(stats.read_bytes()))
    outcome = wordle("export")
    assert outcome.out == EXPORTED
    assert "damaged" in outcome.err
    assert wordle("settings", "keyboard").out == "dvorak\n"


def test_a_format_1_backup_is_restored_under_a_later_format(stats, wordle, add_format, home):
    add_format()
    (home / "backups").mkdir()
    stats.rename(home / "backups" / "latest.bak")
    assert wordle("export").out == EXPORTED


@pytest.mark.parametrize("lost", [[], ["latest.bak", "previous.bak"]])
def test_all_that_was_upgraded_survives_the_loss_of_the_file(stats, wordle, home, lost):
    (backups := home / "backups").mkdir()
    with closing(sqlite3.connect(shutil.copy(stats, backups / "latest.bak"))) as db, db:
        db.execute("DELETE FROM games WHERE finished IS NULL")
        db.execute("UPDATE settings SET value = 'azerty' WHERE key = 'keyboard'")
    wordle("stats")
    for path in (stats, *(backups / name for name in lost)):
        path.unlink()
    assert wordle("export").out == EXPORTED
    assert wordle("settings", "keyboard").out == "dvorak\n"


def test_a_failed_migration_changes_nothing(stats, wordle, add_format):
    before = stats.read_bytes()
    add_format("DELETE FROM games", "INSERT INTO settings VALUES ('no', NULL)")
    assert wordle("stats").status == 1
    assert stats.read_bytes() == before


@pytest.mark.parametrize(
    "command", [["--plain"], ["stats"], ["status"], ["settings", "theme", "light"]]
)
def test_a_newer_file_is_refused_untouched(stats, wordle, home, command):
    with closing(sqlite3.connect(stats)) as db:
        db.execute("PRAGMA user_version = 99")
    before = stats.read_bytes()
    assert wordle(*command, stdin="crane\n").refused(1, "newer version", "Upgrade")
    assert (stats.read_bytes(), list(home.iterdir())) == (before, [stats])


@pytest.mark.parametrize("name", ["a b", "100%", "what?", "#1", "it's", "données"])
def test_any_folder_name_will_do(wordle, monkeypatch, tmp_path, name):
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / name))
    wordle(stdin="crane\n")
    assert (tmp_path / name / "stats.sqlite3").exists()
    assert "1 of 6" in wordle("status").out
