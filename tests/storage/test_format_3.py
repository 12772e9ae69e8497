"""Version 2.0.0 wrote these fixtures, with `python -m scripts.full_history`. They never change."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.full_history import FIXTURES
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.variant import shipped_variants
from wordle_tui.play import settings
from wordle_tui.storage import export_file, formats
from wordle_tui.storage.files import connect
from wordle_tui.storage.records import Action

EXPORT = FIXTURES / "export-3.json"
RECORDS = json.loads(EXPORT.read_text()) | {"version": export_file.VERSION}


def copy_to(path):
    path.parent.mkdir(parents=True)
    return Path(shutil.copyfile(FIXTURES / "format-3.sqlite3", path))


@pytest.fixture(params=["file", "export"])
def opened(request, home, wordle):
    if request.param == "file":
        copy_to(home / "stats.sqlite3")
    else:
        assert wordle("import", EXPORT).status == 0


def records(wordle):
    return json.loads(wordle("export").out)


def figures(wordle, language, *flags):
    stats = json.loads(wordle("stats", "--json", "--language", language, *flags).out)
    return [stats[field] for field in ("played", "won", "current_streak", "max_streak")]


def test_the_latest_fixture_holds_every_kind_of_thing_that_is_stored(tmp_path):
    with connect(
        Path(shutil.copy(FIXTURES / f"format-{formats.current_format()}.sqlite3", tmp_path))
    ) as db:

        def values(query):
            return {value for (value,) in db.execute(query)}

        tables = values("SELECT name FROM sqlite_master WHERE type = 'table'")
        assert [table for table in tables if not values(f"SELECT 1 FROM {table}")] == []
        assert values("SELECT variant FROM games") > set(shipped_variants())
        assert values("SELECT action FROM league_decisions") == set(Action)
        assert values("SELECT key FROM settings") >= set(settings.KEYS)
        hints = " ".join(values("SELECT hints FROM games"))
        assert [kind for kind in HintKind if kind not in hints] == []


def test_every_record_is_there(opened, wordle):
    assert records(wordle) == RECORDS


def test_games_times_games_and_carried_totals_count_as_they_did(opened, wordle):
    assert figures(wordle, "en") == [41, 39, 6, 17]
    assert figures(wordle, "en", "--mode", "nyt") == [27, 24, 1, 9]
    for language in ("es", "fr", "de", "pt", "nl"):
        assert figures(wordle, language) == figures(wordle, language, "--boards", 4) == [1] * 4
        assert figures(wordle, language, "--mode", "archive") == [1, 0, 0, 0]
        assert figures(wordle, language, "--mode", "challenge") == [1, 1, 0, 0]


def test_packs_keep_their_words_and_their_games(opened, wordle):
    assert json.loads(wordle("pack", "--json").out) == [
        {"name": "Birds", "words": 2},
        {"name": "Clase", "words": 2},
    ]
    assert wordle("share", "--pack", "Мова").out.startswith("Wordle TUI pack Мова 63 1/6\n")
    # This game was begun before its word left the pack.
    resumed = wordle("practice", "--pack", "Birds", "--normal", stdin="wren")
    assert "practice 1/6 (1 hint)" in resumed.out


@pytest.mark.parametrize(
    ("group", "puzzle", "results"),
    [
        ("Family", 1718, {"Mum": "4", "Sam": "2", "Sam (2)": "6", "Zo": "2"}),
        ("Wordle", 1718, {"Lark": "2", "Night Owl 🦉": "3", "Zoë": "2", "小猫": "4"}),
        ("Friends", 1600, {"Alice": "3"}),
    ],
)
def test_each_group_keeps_who_is_who(opened, wordle, group, puzzle, results):
    found = json.loads(wordle("league", "results", "--group", group, "--json").out)
    assert {each["name"]: each["result"] for each in found if each["puzzle"] == puzzle} == results


def test_the_file_keeps_its_settings_its_notice_and_what_can_be_undone(home, wordle, window):
    copy_to(home / "stats.sqlite3")
    assert [wordle("settings", key).out for key in ("language", "name")] == ["es\n", "Zoë\n"]
    assert window().notices.unseen() == ["No backup was taken."]
    assert wordle("undo").out.startswith("Undid adding 4 results")


def test_the_file_is_restored_whole_as_a_backup(home, wordle):
    copy_to(home / "backups" / "latest.bak")
    assert records(wordle) == RECORDS


def test_the_file_gives_back_every_record_without_its_first_page(home, wordle):
    stats = copy_to(home / "stats.sqlite3")
    stats.write_bytes(bytes(4096) + stats.read_bytes()[4096:])
    assert records(wordle) == RECORDS
