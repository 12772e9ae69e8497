import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from wordle_tui.storage import schema

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def stats(home):
    """A file that version 1.0.0 wrote. Like the export beside it, it is never regenerated."""
    home.mkdir()
    return Path(shutil.copy(FIXTURES / "format-1.sqlite3", home / "stats.sqlite3"))


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return schema.format_of(db)


def test_a_format_1_file_opens_whole(stats, wordle):
    assert wordle("export").out == (FIXTURES / "export-1.json").read_text()
    assert wordle("settings", "keyboard").out == "dvorak\n"


def test_a_version_1_export_imports_whole(wordle):
    assert wordle("import", FIXTURES / "export-1.json").status == 0
    assert wordle("export").out == (FIXTURES / "export-1.json").read_text()


def test_a_migration_keeps_every_game_and_a_copy_of_the_old_file(stats, wordle, monkeypatch, home):
    step = ("ALTER TABLE games ADD COLUMN note TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    assert wordle("status").refused(1, "upgraded")
    assert format_of(stats) == 1
    assert wordle("export").out == (FIXTURES / "export-1.json").read_text()
    assert format_of(stats) == len(schema.MIGRATIONS)
    assert format_of(home / "backups" / "format-1.bak") == 1


def test_a_failed_migration_changes_nothing(stats, wordle, monkeypatch):
    before = stats.read_bytes()
    step = ("DELETE FROM games", "INSERT INTO settings VALUES ('no', NULL)")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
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
