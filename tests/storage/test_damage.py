import sqlite3
from contextlib import closing

import pytest

from tests.helpers import daily, win_daily
from wordle_tui.engine.record import Mode

DAMAGE = {
    "cut short": lambda data: data[: len(data) // 2],
    "last page cut": lambda data: data[:-10],
    "garbage": lambda data: b"not a database " * 500,
    "one byte": lambda data: b"x",
    "empty": lambda data: b"",
    "pages overwritten": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "schema overwritten": lambda data: data.replace(
        b"CREATE TABLE games", b"CREATE TA\xff\xffE games"
    ),
    "not text": lambda data: data.replace(b"fuzzy", b"f\xff\xffzy"),
    "not a time": lambda data: data.replace(b"2026-03-04T", b"2026-13-04T"),
}


@pytest.fixture
def stats(window, clock, home):
    """A file with a streak of two."""
    win_daily(window(), "fuzzy")
    clock("2026-03-05 09:00")
    win_daily(window())
    return home / "stats.sqlite3"


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_backup_restored(stats, wordle, home, damage):
    stats.write_bytes(damaged := damage(stats.read_bytes()))
    outcome = wordle("stats")
    assert (outcome.status, "Current streak 2" in outcome.out) == (0, True)
    assert "was damaged, and its latest backup was restored" in outcome.err
    assert (home / "stats.sqlite3.damaged-1").read_bytes() == damaged


def test_a_second_damaged_file_does_not_replace_the_first(stats, window, home):
    for garbage in (b"first", b"second"):
        stats.write_bytes(garbage)
        window()
    assert [path.read_bytes() for path in sorted(home.glob("*damaged*"))] == [b"first", b"second"]


def test_a_missing_file_is_restored(stats, window):
    stats.unlink()
    assert window().streaks() == (2, 2)
    assert "was missing" in window().notices()[0]


def test_a_damaged_backup_gives_way_to_the_one_before(stats, window, home):
    for path in (stats, home / "backups" / "latest.bak"):
        path.write_bytes(b"garbage")
    assert len(window().results(Mode.DAILY)) == 1


def test_with_no_backup_the_player_is_still_told(window, home):
    daily(window(), "fuzzy")
    (home / "stats.sqlite3").write_bytes(b"")
    assert "no backup" in window().notices()[0]


def test_readable_games_newer_than_the_backup_are_kept(stats, window, clock):
    clock("2026-03-06 09:00")
    daily(window(), "vivid")
    stats.write_bytes(DAMAGE["not a time"](stats.read_bytes()))
    assert window().streaks() == (2, 2)
    assert daily(window()).record.guesses == ("vivid",)


def test_damage_in_mid_game_loses_no_row(stats, window, clock):
    clock("2026-03-06 09:00")
    play = daily(window(), "vivid")
    stats.write_bytes(b"garbage")
    play.guess("jiffy")
    assert daily(window()).record.guesses == ("vivid", "jiffy")


def test_the_notice_waits_until_it_has_been_seen(stats, wordle):
    stats.write_bytes(b"garbage")
    assert "damaged" in wordle("export").err
    assert "damaged" in wordle("--plain").err
    assert wordle("--plain").err == ""


def test_status_repairs_nothing(stats, wordle, home):
    stats.write_bytes(b"garbage")
    assert wordle("status").refused(1, "damaged", "Run wordle")
    assert (stats.read_bytes(), list(home.glob("*damaged*"))) == (b"garbage", [])


def test_a_locked_file_is_not_a_damaged_one(stats, wordle, home, monkeypatch):
    monkeypatch.setattr("wordle_tui.storage.stats_file.PATIENCE_SECONDS", 0.01)
    with closing(sqlite3.connect(stats)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert wordle("stats").refused(1, "locked")
        assert wordle("status").refused(1, "locked")
    assert list(home.glob("*damaged*")) == []
    assert "Current streak 2" in wordle("stats").out


def test_an_unreadable_file_is_not_a_damaged_one(wordle, home):
    (home / "stats.sqlite3").mkdir(parents=True)
    assert wordle("stats").refused(1, "can't be opened")
    assert [path.name for path in home.iterdir()] == ["stats.sqlite3"]
