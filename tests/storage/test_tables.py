import json
import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.full_history import play_full_history
from wordle_tui.engine.record import Mode
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import WordleError
from wordle_tui.features.league.chats import parse_chats
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.features.times import times_log
from wordle_tui.play.carry_over import remove_carry_over, save_carry_over
from wordle_tui.play.statistics import statistics_for
from wordle_tui.play.undo import undo_last_change
from wordle_tui.storage import contents, rows
from wordle_tui.storage.contents import Contents
from wordle_tui.storage.export_file import export_text, parse_export
from wordle_tui.storage.files import connect
from wordle_tui.storage.formats import current_format
from wordle_tui.storage.records import UnknownGame
from wordle_tui.storage.stats_file import blank_database
from wordle_tui.storage.tables import PLAYER_RENAMES, TABLES

CHANGES = {
    "add A": lambda h: LeagueStore(h).add(parse_chats("Wordle 9 3/6")[0], name="A"),
    "add A again": lambda h: LeagueStore(h).add(
        parse_chats("Wordle 9 5/6\nWordle 10 X/6")[0], name="A"
    ),
    "add B": lambda h: LeagueStore(h).add(
        parse_chats("3/3/26, 7:05 - B: Wordle 9 1/6*\n🟩🟩🟩🟩🟩")[0], group="Friends"
    ),
    "join": lambda h: LeagueStore(h).rename("A", "B"),
    "rename": lambda h: LeagueStore(h).rename("B", "C"),
    "remove A": lambda h: LeagueStore(h).remove("A"),
    "remove B": lambda h: LeagueStore(h).remove("B"),
    "log": lambda h: times_log.log_game(h, TimesGame.from_words(9, ["crane", "abide"], "abide")),
    "replace": lambda h: times_log.log_game(
        h, TimesGame.from_words(9, ["abide"], "abide"), replace=True
    ),
    "delete": lambda h: times_log.delete_game(h, 9),
    "carry": lambda h: save_carry_over(h, [Mode.DAILY], "1,2,3,4,5,6,7", "3"),
    "carry again": lambda h: save_carry_over(h, [Mode.DAILY], "0,0,9,0,0,0,0"),
    "undo": undo_last_change,
    "drop": lambda h: remove_carry_over(h, [Mode.DAILY]),
}
EVERY_KIND = ("add A", "add B", "rename", "log", "carry")


def changed(history, *changes):
    for change in changes:
        CHANGES[change](history)
    return export_text(history.store.read(contents.read))


def pooled(texts):
    with blank_database() as db:
        for text in texts:
            contents.merge(db, parse_export(text))
        return export_text(contents.read(db))


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(st.integers(0, 2), st.sampled_from(list(CHANGES))), min_size=5, max_size=9)
)
def test_machines_merge_to_the_same_in_any_order(window, clock, tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("machines")
    machines = [window(folder / str(number)) for number in range(3)]
    start = parse_export(changed(machines[0], "add A", "add B", "log", "carry"))
    machines[1].records.merge(start)
    for number, (machine, change) in enumerate(steps):
        clock(f"2026-03-04T09:0{number // 2}")
        with suppress(WordleError):
            changed(machines[machine], change)
    exports = [changed(machine) for machine in machines]
    (whole,) = {pooled(order) for order in permutations(exports)}
    assert pooled([exports[2], pooled(exports[:2]), whole, *exports]) == whole


def test_an_old_export_undoes_no_later_change(wordle, window, clock):
    old = changed(window(), *EVERY_KIND)
    clock("2026-03-01T09:00")  # Even with the clock set back.
    new = changed(window(), "remove A", "replace", "carry again")
    assert wordle("import", "-", stdin=old).out.startswith("Already here")
    assert changed(window()) == new
    names = [name for name, _ in LeagueStore(window()).league().results]
    assert (names, statistics_for(window(), Mode.DAILY, CLASSIC).summary.played) == (
        ["C", "You"],
        9,
    )


def test_the_first_machine_to_log_a_puzzle_counts_until_it_is_replaced(window, clock, tmp_path):
    here, there = window(), window(tmp_path / "there")
    first = parse_export(changed(there, "log"))
    clock("2026-03-04T10:00")
    changed(here, "replace")
    here.records.merge(first)
    assert here.game("nyt 9").outcome == "2"
    there.records.merge(parse_export(changed(here, "replace")))
    assert there.times.games()[9].outcome == "1"


@pytest.mark.parametrize("backups", [True, False])
@pytest.mark.parametrize("start", [0, 100])
def test_every_kind_outlives_a_damaged_header(wordle, window, home, start, backups):
    before, stats = changed(window(), *EVERY_KIND), home / "stats.sqlite3"
    data = stats.read_bytes()
    stats.write_bytes(data[:start] + b"\xff" * 100 + data[start + 100 :])
    if not backups:
        shutil.rmtree(home / "backups")
    outcome = wordle("export")
    assert outcome.out == before
    assert "damaged" in outcome.err


def test_a_damaged_value_is_restored_from_the_backup(wordle, window, home):
    before, stats = changed(window(), *EVERY_KIND), home / "stats.sqlite3"
    stats.write_bytes(stats.read_bytes().replace(b"GGGGG", b"GG?GG"))
    outcome = wordle("export")
    assert outcome.out == before
    assert "damaged" in outcome.err


def test_no_page_of_one_table_can_pass_for_another(window, tmp_path):
    play_full_history(history := window(), window(tmp_path / "elsewhere"))
    old_names = {PLAYER_RENAMES: [("Sam", "Samuel", 1, "", "")]}
    undo_last_change(history)
    history.records.merge(Contents([], old_names, [UnknownGame("x", '{"variant": "x"}')]))
    with connect(history.store.file.folder.stats) as db:
        for one, other in permutations(TABLES, 2):
            # SQLite drops the values that a table has no column for, and fills in those it lacks.
            width = len(other.fields) + 2
            stored = db.execute(f"SELECT * FROM {one.name}").fetchall()
            assert stored, f"the full history needs a row of {one.name}"
            with closing(sqlite3.connect(":memory:")) as host:
                names = [column[1] for column in db.execute(f"PRAGMA table_info({other.name})")]
                host.execute(f"CREATE TABLE {other.name} ({','.join(names)})")
                insert = f"INSERT INTO {other.name} VALUES ({','.join('?' * width)})"
                host.executemany(insert, [(*row, *[""] * width)[:width] for row in stored])
                assert not list(rows.readable_rows(host, other, current_format())), one.name


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("league", {"result": "7"}, "league result 1 is wrong"),
        ("league", {"grid": "BBBBB"}, "grid does not agree"),
        ("league", {"sender": "\x1b[2J"}, '"sender" must be one short line'),
        ("league", {"series": "daily", "puzzle": 0}, "no puzzle 0"),
        ("league", {"stamp": 2**63}, '"stamp" is out of range'),
        ("league_decisions", {"value": None}, '"value" is missing'),
        ("league_decisions", {"action": "correct"}, "written as in nyt 1718 3"),
        ("league", {"chat": "pasted:pasted:"}, '"chat" must be'),
        ("league_chats", {"title": "a\nb"}, '"title" must be one short line'),
        ("logged", {"guesses": "crane"}, "neither won nor lost"),
        ("logged", {"hard": 1}, "true or false"),
        ("carried", {"streak": 99}, "more than the wins"),
        ("carried", {"until": "soon"}, '"until" must be written as'),
    ],
)
def test_a_bad_record_is_refused_with_its_fault(wordle, window, tmp_path, kind, change, cause):
    document = json.loads(changed(window(tmp_path / "there"), *EVERY_KIND))
    document[kind][0] |= change
    assert wordle("import", "-", stdin=json.dumps(document)).refused(2, cause)
    assert window().store.read(contents.read).is_empty
