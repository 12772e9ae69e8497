import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from tests.support.games import ANSWER, MISSES, daily, played, win_daily
from tests.support.sample_history import fill, sample_games
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import puzzles
from wordle_tui.play.statistics import streaks_for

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
    "a win undone": lambda data: data.replace(b"fuzzy stove", b"fuzzy stave"),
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
    assert outcome.status == 0
    assert "Current streak 2" in outcome.out
    assert "was damaged, and its latest backup was restored" in outcome.err
    assert (home / "stats.sqlite3.damaged-1").read_bytes() == damaged


def test_a_second_damaged_file_does_not_replace_the_first(stats, window, home):
    for garbage in (b"first", b"second"):
        stats.write_bytes(garbage)
        window()
    assert [path.read_bytes() for path in sorted(home.glob("*damaged*"))] == [b"first", b"second"]


def test_a_missing_file_is_restored(stats, window):
    stats.unlink()
    assert streaks_for(window(), CLASSIC) == (2, 2)
    assert "was missing" in window().notices.unseen()[0]


def test_a_damaged_backup_gives_way_to_the_one_before(stats, window, home):
    for path in (stats, home / "backups" / "latest.bak"):
        path.write_bytes(b"garbage")
    assert len(window().results(Mode.DAILY, CLASSIC)) == 1


def test_with_no_backup_the_player_is_still_told(window, home):
    daily(window(), "fuzzy")
    (home / "stats.sqlite3").write_bytes(b"")
    assert "no sound backup" in window().notices.unseen()[0]


def test_readable_games_newer_than_the_backup_are_kept(stats, window, clock):
    clock("2026-03-06 09:00")
    daily(window(), "vivid")
    stats.write_bytes(DAMAGE["not a time"](stats.read_bytes()))
    assert streaks_for(window(), CLASSIC) == (2, 2)
    assert daily(window()).record.guesses == ("vivid",)


@pytest.mark.parametrize(
    ("start", "garbage"),
    [
        (0, b"x" * 16),
        (0, bytes(100)),
        (16, b"\x07"),
        (63, b"\x01"),
        (48, b"A" * 16),
        (0, b"\xff" * 4096),
    ],
    ids=["name", "header", "page size", "format number", "absurd number", "first page"],
)
@pytest.mark.parametrize("backed_up", [True, False])
def test_guesses_and_settings_outlive_a_damaged_header(window, home, start, garbage, backed_up):
    if backed_up:
        played(window(), puzzles.challenge(window(), "abide"), "abide")
    daily(window(), *MISSES[:5])
    window().preferences.change("keyboard", "dvorak")
    with (home / "stats.sqlite3").open("r+b") as file:
        file.seek(start)
        file.write(garbage)
    assert daily(window()).record.guesses == tuple(MISSES[:5])
    assert window().settings.keyboard == "dvorak"


@pytest.mark.parametrize("names", [["stats.sqlite3"], ["stats.sqlite3", "backups/latest.bak"]])
def test_a_header_that_forbids_writing_is_damage(stats, window, home, clock, names):
    for name in names:
        with (home / name).open("r+b") as file:
            file.seek(18)
            file.write(b"\x41")
    clock("2026-03-06 09:00")
    assert win_daily(window()).history.store.error is None
    assert streaks_for(window(), CLASSIC) == (3, 3)
    assert "was damaged" in window().notices.unseen()[0]


def test_games_outlive_the_page_that_leads_to_them(window, home, clock):
    clock("2026-12-01 09:00")
    fill(home, sample_games(date(2026, 12, 1)))
    daily(window(), "fuzzy")
    before, data = window().games.all_games(), (home / "stats.sqlite3").read_bytes()
    shutil.rmtree(home / "backups")
    (home / "stats.sqlite3").write_bytes(data[:4096] + bytes(4096) + data[8192:])
    assert window().games.all_games() == before


def test_the_notice_says_that_guesses_may_be_lost(stats, window, clock):
    clock("2026-03-06 09:00")
    daily(window(), *MISSES[:5])
    stats.write_bytes(b"garbage")
    assert "guesses made since that backup" in window().notices.unseen()[0]


@pytest.mark.parametrize("code", [5, 32])
def test_a_file_that_windows_will_not_replace_is_called_held(stats, wordle, monkeypatch, code):
    def refuse(source, target):
        error = PermissionError(13, "Access is denied", source, None, target)
        error.winerror = code
        raise error

    stats.write_bytes(b"garbage")
    monkeypatch.setattr(Path, "replace", refuse)
    assert wordle("stats").refused(1, "Close the program that holds it")
    assert (stats.read_bytes(), list(stats.parent.glob("*damaged*"))) == (b"garbage", [])


def test_every_write_is_flushed_all_the_way(window, home, monkeypatch):
    flushes = []

    class Watched(sqlite3.Connection):
        def close(self):
            with suppress(sqlite3.DatabaseError):
                pragmas = ("synchronous", "fullfsync")
                if self.execute("PRAGMA database_list").fetchone()[2]:
                    flushes.append([self.execute(f"PRAGMA {p}").fetchone()[0] for p in pragmas])
            super().close()

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Watched))
    win_daily(window())
    assert (home / "backups" / "latest.bak").exists()
    assert set(map(tuple, flushes)) == {(3, 1)}


def test_damage_in_mid_game_loses_no_row(stats, window, clock):
    clock("2026-03-06 09:00")
    session = daily(window(), "vivid")
    stats.write_bytes(b"garbage")
    session.guess("jiffy")
    assert daily(window()).record.guesses == ("vivid", "jiffy")


def test_the_notice_waits_until_it_has_been_on_a_terminal(stats, wordle, monkeypatch):
    stats.write_bytes(b"garbage")
    assert "damaged" in wordle("export").err
    assert wordle("--plain").err.count("was damaged") == 1
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "damaged" in wordle("stats", "--json").err
    assert wordle("stats", "--json").err == ""


def test_a_damaged_streak_is_never_copied_over_a_good_backup(stats, window, home):
    window().preferences.change("keyboard", "dvorak")
    stats.write_bytes(stats.read_bytes().replace(b"fuzzy", b"fu@zy"))
    for word in ("abide", "crane", "slate"):
        played(window(), puzzles.challenge(window(), word), word)
    assert (streaks_for(window(), CLASSIC), window().settings.keyboard) == ((2, 2), "dvorak")
    assert len(window().results(Mode.CHALLENGE, CLASSIC)) == 3


def test_todays_guesses_survive_a_bad_page_among_older_games(window, home, clock):
    clock("2026-12-01 09:00")
    fill(home, old := sample_games(date(2026, 12, 1)))
    daily(window(), "fuzzy")
    data = (home / "stats.sqlite3").read_bytes()
    page = data.rindex(old[100].id.encode()) // 4096 * 4096
    (home / "stats.sqlite3").write_bytes(data[:page] + b"\xff" * 4096 + data[page + 4096 :])
    assert len(window().results(Mode.DAILY, CLASSIC)) == len(old)
    assert (len(window().notices.unseen()), daily(window()).record.guesses) == (1, ("fuzzy",))


def test_garbage_in_the_lock_file_does_not_stop_a_restore(stats, window, home):
    for path in (stats, home / "backups" / "lock"):
        path.write_bytes(b"garbage" * 100)
    assert streaks_for(window(), CLASSIC) == (2, 2)


def test_a_backup_that_fails_is_reported(stats, window, home):
    (home / "backups" / "draft").mkdir()
    played(window(), puzzles.challenge(window(), "abide"), "abide")
    assert "No backup was taken" in window().notices.unseen()[0]


@pytest.mark.parametrize("replay", [[ANSWER], MISSES])
def test_a_locked_file_buys_no_second_try(window, home, monkeypatch, replay):
    monkeypatch.setattr("wordle_tui.storage.stats_file.TIMEOUT_SECONDS", 0.01)
    daily(window(), "crane")
    with closing(sqlite3.connect(home / "stats.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        blind = daily(window(), *replay)
    blind.history.store.retry_writes()
    assert daily(window()).record.guesses == ("crane",)
    assert "does not count" in window().notices.unseen()[0]
    assert blind.history.results(Mode.DAILY, CLASSIC) == []


def test_status_repairs_nothing(stats, wordle, home):
    stats.write_bytes(b"garbage")
    assert wordle("status").refused(1, "damaged", "Run wordle")
    assert (stats.read_bytes(), list(home.glob("*damaged*"))) == (b"garbage", [])


def test_a_locked_file_is_not_a_damaged_one(stats, wordle, home, monkeypatch):
    monkeypatch.setattr("wordle_tui.storage.stats_file.TIMEOUT_SECONDS", 0.01)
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


def test_a_changed_setting_outlives_damage(stats, wordle):
    wordle("settings", "keyboard", "dvorak")
    stats.write_bytes(b"garbage")
    assert wordle("settings", "keyboard").out == "dvorak\n"
