"""A history that is reached through links, which may lead to another drive or to nothing."""

import errno
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.games import daily, played, win_daily
from tests.support.terminal import WORDLE
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import puzzles
from wordle_tui.play.statistics import streaks_for

STATS, BACKUP = "stats.sqlite3", "backups/latest.bak"


@pytest.fixture
def drive(window, clock, tmp_path, monkeypatch):
    """Another file system, beside a history with yesterday's win and a guess today."""
    clock("2026-03-03 09:00")
    win_daily(window())
    clock("2026-03-04 09:00")
    daily(window(), "fuzzy")
    (drive := tmp_path / "drive").mkdir()

    def replace(source, target):
        sides = {path.parent.resolve().is_relative_to(drive) for path in (source, target)}
        if len(sides) > 1:
            raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
        return os.replace(source, target)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace)
    return drive


def moved(path, drive):
    path.symlink_to(target := path.rename(drive / "moved"))
    return target


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("name", ["", STATS], ids=["folder", "file"])
@pytest.mark.parametrize("mount_point_stays", [False, True])
def test_a_history_that_is_away_is_neither_empty_nor_damaged(
    drive, wordle, home, tmp_path, name, mount_point_stays
):
    wordle("export", old := tmp_path / "old.json")
    moved(link := home / name, drive)
    away = drive.rename(tmp_path / "away")
    if mount_point_stays:
        drive.mkdir()
    before = tree(tmp_path)
    for command in (["stats"], ["status"], ["export", "--force", old], ["import", old]):
        assert wordle(*command).refused(1, f"{link} is a link to {drive}")
    assert wordle().err.startswith("wordle: Not saving.")
    assert "was not saved" in wordle(stdin="jiffy").err
    assert tree(tmp_path) == before
    away.rename(drive)
    assert "1 of 6 guesses used, streak 1" in wordle("status").out


def test_a_link_above_the_data_folder_may_be_away_too(wordle, tmp_path, monkeypatch):
    (link := tmp_path / "share").symlink_to(tmp_path / "away")
    monkeypatch.setenv("WORDLE_TUI_HOME", str(link / "games" / "wordle"))
    assert wordle("stats").refused(1, f"{link} is a link")


def test_backups_that_are_away_stop_a_restore_but_not_a_game(drive, wordle, window, home):
    moved(home / "backups", drive).rename(drive / "away")
    played(window(), puzzles.challenge(window(), "abide"), "abide")
    assert "backups is a link" in window().notices.unseen()[0]
    (home / STATS).unlink()
    assert wordle("stats").refused(1, "backups is a link")


@pytest.mark.parametrize("name", ["", STATS, "backups"])
def test_a_restore_crosses_drives_and_keeps_the_link(drive, window, home, name):
    moved(home / name, drive)
    (home / STATS).write_bytes(b"garbage")
    win_daily(window())
    assert (streaks_for(window(), CLASSIC), len(window().notices.unseen())) == ((2, 2), 1)
    assert (home / name).is_symlink()
    assert (home / "stats.sqlite3.damaged-1").read_bytes() == b"garbage"


def linked(path, drive):
    (drive / "link").symlink_to(path)
    return drive / "link"


def hard_linked(path, drive):
    (drive / "link").hardlink_to(path)
    return drive / "link"


OTHER_NAMES = {
    "the link": lambda home, drive: moved(home / STATS, drive) and home / STATS,
    "its target": lambda home, drive: moved(home / STATS, drive),
    "its journal": lambda home, drive: f"{moved(home / STATS, drive)}-journal",
    "a link to it": lambda home, drive: linked(home / STATS, drive),
    "a hard link": lambda home, drive: hard_linked(home / STATS, drive),
    "a backup's hard link": lambda home, drive: hard_linked(home / BACKUP, drive),
    "a backup's target": lambda home, drive: moved(home / BACKUP, drive),
    "linked backups": lambda home, drive: moved(home / "backups", drive) / "previous.bak",
    "another letter case": lambda home, drive: home / "Stats.SQLite3",
}


@pytest.mark.parametrize("name_for", OTHER_NAMES.values(), ids=OTHER_NAMES)
@pytest.mark.parametrize("command", ["export --force", "simulate --opener salet --tree"])
def test_no_output_lands_on_the_history(drive, wordle, home, tmp_path, command, name_for):
    name = name_for(home, drive)
    before = tree(tmp_path)
    assert wordle(*command.split(), name).refused(2, "your stats file")
    assert tree(tmp_path) == before


def test_an_export_may_stand_beside_a_linked_stats_file(drive, wordle, home):
    assert wordle("export", f"{moved(home / STATS, drive)}.json").status == 0


@pytest.mark.parametrize(("name", "stream"), [(STATS, "stdout"), (BACKUP, "stderr")])
def test_a_redirection_does_not_land_on_the_history(drive, home, name, stream):
    before = tree(home)
    with (home / name).open("ab") as file:
        assert subprocess.run([*WORDLE, "export"], **{stream: file}).returncode == 2
    assert tree(home) == before
