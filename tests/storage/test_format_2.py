"""Version 1.1.0 wrote these fixtures, with `python -m scripts.full_history`. They never change."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.support.full_history import FIXTURES
from tests.support.sample_chat import android, season
from wordle_tui.features.coach.drill_queue import drill_results

EXPORT = FIXTURES / "export-2.json"
RECORDS = json.loads(EXPORT.read_text()) | {"version": 3}
VARIANTS = [*(("--length", n) for n in (4, 6, 7, 8)), ("--boards", 2), ("--boards", 4)]


def copy_to(path):
    path.parent.mkdir(parents=True)
    return Path(shutil.copyfile(FIXTURES / "format-2.sqlite3", path))


@pytest.fixture(params=["file", "export"])
def opened(request, home, wordle):
    if request.param == "file":
        copy_to(home / "stats.sqlite3")
    else:
        assert wordle("import", EXPORT).status == 0


def records(wordle):
    """The export, without the record that an upgrade makes of the `name` setting."""
    document = json.loads(wordle("export").out)
    assert [each["value"] for each in document.pop("league_decisions", [])] in ([], ["Zoë"])
    return document


def figures(wordle, *flags):
    stats = json.loads(wordle("stats", "--json", *flags).out)
    return [stats[field] for field in ("played", "won", "current_streak", "max_streak")]


def test_every_record_is_there(opened, wordle):
    assert records(wordle) == RECORDS


def test_games_logged_games_and_carried_totals_count_as_they_did(opened, wordle):
    assert figures(wordle) == [41, 39, 6, 17]
    assert figures(wordle, "--mode", "nyt") == [3, 2, 1, 1]
    assert figures(wordle, "--mode", "archive") == [2, 0, 0, 0]
    assert figures(wordle, "--mode", "practice") == [2, 1, 0, 0]
    assert figures(wordle, "--mode", "challenge") == [1, 1, 0, 0]
    for flags in VARIANTS:
        assert figures(wordle, *flags) == [1, 1, 1, 1]
        assert figures(wordle, "--mode", "archive", *flags) == [1, 0, 0, 0]
        assert "63: 1 of" in wordle("status", *flags).out
    assert wordle("share", 62).out.startswith("Wordle TUI 62 2/6\n")
    assert wordle("share", 13).out == "Wordle TUI archive 13 X/6\n"


@pytest.mark.parametrize(
    ("command", "guesses", "heading"),
    [
        (["archive", 14], "inbox", "Wordle TUI archive 14 2/6 (5 hints)"),
        (
            ["play", "3RYP39QWR9"],
            "planet",
            "Wordle TUI 6-letter challenge 3RYP39QWR9 2/6 (5 hints)",
        ),
        (["practice", "--boards", 2], "tango\nonset", "Wordle TUI 2-board practice 3/7 (3 hints)"),
    ],
)
def test_an_unfinished_game_goes_on_with_its_hints(opened, wordle, command, guesses, heading):
    assert heading in wordle(*command, stdin=guesses).out.splitlines()


def test_the_league_keeps_its_rename_and_its_removal(opened, wordle):
    wordle("settings", "name", "Zoë")
    table = json.loads(wordle("league", "--all", "--series", "nyt", "--json").out)["players"]
    assert [(each["rank"], each["name"], each["played"], each["crowns"]) for each in table] == [
        (1, "Lark", 3, 2),
        (1, "Zoë", 3, 1),
        (3, "Night Owl 🦉", 3, 0),
        (4, "小猫", 3, 0),
    ]


def test_adding_the_chat_again_doubles_nothing(opened, wordle):
    results = wordle("league", "results", "--json").out
    chat = [each for each in season(date(2026, 3, 4), days=2) if each.name != "Café - [work]"]
    added = wordle("league", "add", "-", stdin=android(chat)).out
    assert added.startswith("Added 0 results. 6 were here already.\nThe results go in the group")
    assert wordle("league", "results", "--json").out == results
    assert records(wordle)["league"] == RECORDS["league"]


def test_the_drills_keep_their_grades(opened, window):
    assert [(each.kind, each.passed) for each in drill_results(window())] == [
        ("trap", False),
        ("trap", True),
    ]


def test_the_file_keeps_its_settings_and_its_notice(home, wordle, window):
    copy_to(home / "stats.sqlite3")
    assert dict(line.split()[:2] for line in wordle("settings").out.splitlines()) == {
        "difficulty": "hard",
        "theme": "light",
        "high-contrast": "on",
        "symbols": "on",
        "large-letters": "off",
        "animations": "off",
        "advice": "any-word",
        "keyboard": "dvorak",
        "language": "en",
        "name": "Zoë",
    }
    assert window().preferences.welcomed()
    assert window().notices.unseen() == ["No backup was taken."]


def test_the_file_is_restored_whole_as_a_backup(home, wordle):
    copy_to(home / "backups" / "latest.bak")
    assert records(wordle) == RECORDS


def test_the_file_gives_back_every_record_without_its_first_page(home, wordle):
    stats = copy_to(home / "stats.sqlite3")
    stats.write_bytes(bytes(4096) + stats.read_bytes()[4096:])
    assert records(wordle) == RECORDS


def test_a_name_is_the_same_with_its_accent_written_apart(wordle):
    apart = EXPORT.read_text().replace(r"Caf\u00e9", r"Cafe\u0301")
    assert apart != EXPORT.read_text()
    wordle("import", "-", stdin=apart)
    assert records(wordle) == RECORDS
