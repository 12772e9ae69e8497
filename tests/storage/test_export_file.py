import itertools
import json

import pytest

from tests.support.games import ANSWER, MISSES, daily, played, win_daily
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import puzzles
from wordle_tui.play.statistics import streaks_for
from wordle_tui.storage import games
from wordle_tui.storage.contents import Contents
from wordle_tui.storage.export_file import export_text, parse_export


@pytest.fixture
def machine(window, tmp_path):
    return lambda name: window(tmp_path / name)


def exported(history):
    return export_text(Contents(history.store.file.read(games.all_games)))


def merged(history, *texts):
    for text in texts:
        history.store.file.write(games.merge, parse_export(text).games)
    return history


@pytest.fixture
def export(machine, clock, tmp_path):
    """A file from a machine that won puzzles 63 and 64."""
    win_daily(machine("a"), "fuzzy")
    clock("2026-03-05 09:00")
    win_daily(machine("a"))
    path = tmp_path / "games.json"
    path.write_text(exported(machine("a")))
    return path


def test_two_machines_make_one_streak_and_a_second_import_changes_nothing(
    export, wordle, window, clock
):
    clock("2026-03-06 09:00")
    win_daily(window())
    assert wordle("import", export).out == "Added 2 games, updated 0, skipped 0 already here.\n"
    once = wordle("export").out
    assert wordle("import", export).out == "Added 0 games, updated 0, skipped 2 already here.\n"
    assert (wordle("export").out, streaks_for(window(), CLASSIC)) == (once, (3, 3))


def test_the_game_that_finished_first_counts_in_any_order(machine, clock):
    clock("2026-03-04 07:00")
    daily(machine("early but unfinished"), "vivid")
    clock("2026-03-04 17:00", "Asia/Tokyo")
    daily(machine("lost at eight"), *MISSES)
    clock("2026-03-04 09:00")
    win_daily(machine("won at nine"))
    texts = [exported(machine(n)) for n in ("early but unfinished", "lost at eight", "won at nine")]
    orders = enumerate(itertools.permutations(texts))
    results = [merged(machine(str(number)), *order) for number, order in orders]
    assert len({exported(history) for history in results}) == 1
    assert len(json.loads(exported(results[0]))["games"]) == 3
    assert [result.outcome for result in results[0].results(daily(results[0]).mode, CLASSIC)] == [
        "X"
    ]


@pytest.mark.parametrize("shared_first_row", [False, True])
def test_a_game_begun_earlier_and_won_later_does_not_undo_a_loss(machine, clock, shared_first_row):
    daily(machine("a"), "crane")
    if shared_first_row:
        merged(machine("b"), exported(machine("a")))
    clock("2026-03-04 10:00")
    daily(machine("b"), *MISSES[shared_first_row:])
    clock("2026-03-04 11:00")
    win_daily(machine("a"))
    for here, there in ("ba", "ab"):
        assert daily(merged(machine(here), exported(machine(there)))).record.state == "lost"


def test_an_import_gives_no_rows_back(machine, clock):
    daily(machine("a"), "crane")
    clock("2026-03-04 10:00")
    daily(machine("b"), *MISSES[:5])
    assert len(daily(merged(machine("b"), exported(machine("a")))).record.guesses) == 5


def test_an_empty_history_does_not_replace_an_export_with_games(export, wordle):
    before = export.read_text()
    assert wordle("export", export, "--force").refused(1, "has no games")
    assert export.read_text() == before


def test_a_history_that_an_undo_emptied_replaces_its_own_export(wordle, tmp_path):
    wordle("carry-over", "--guesses", "0,3,11,14,7,3,2")
    assert wordle("export", path := tmp_path / "games.json").err.startswith("Exported 1 carry")
    wordle("undo")
    assert wordle("export", path, "--force").status == 0
    assert "undone" in path.read_text()


def test_a_game_carried_on_elsewhere_is_updated_and_a_fork_is_kept(machine):
    daily(machine("a"), "fuzzy")
    begun = exported(machine("a"))
    win_daily(merged(machine("b"), begun))
    report = machine("a").store.file.write(games.merge, parse_export(exported(machine("b"))).games)
    assert report == games.MergeReport(updated=1)
    daily(merged(machine("c"), begun), "vivid")
    report = machine("a").store.file.write(games.merge, parse_export(exported(machine("c"))).games)
    assert report == games.MergeReport(added=1, set_aside=1)
    assert daily(merged(machine("a"), begun)).record.guesses == ("fuzzy", ANSWER)


def test_an_export_hides_unfinished_answers_and_still_restores_their_games(machine):
    history = machine("a")
    daily(history, "fuzzy")
    played(history, puzzles.challenge(history, "abide")).take_hint(HintKind.REPEATS)
    text = exported(history)
    assert ANSWER not in text
    assert "abide" not in text
    assert merged(machine("b"), text).store.file.read(games.all_games) == history.store.file.read(
        games.all_games
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_that_an_editor_saved_again_is_accepted(export, wordle, encoding):
    text = json.dumps(json.loads(export.read_text()), indent=4, sort_keys=True)
    export.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert wordle("import", export).out.startswith("Added 2 games")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"guesses": ["cran"]}, "five letters"),
        ({"guesses": ["fuzzy"]}, "finish time"),
        ({"guesses": MISSES * 2}, "after the game's end"),
        ({"answer": "zzzzz"}, "not that of puzzle 64"),
        ({"puzzle": True}, "whole number"),
        ({"puzzle": None}, "puzzle number"),
        ({"mode": "weekly"}, "daily, archive, practice, challenge"),
        ({"started": "2026-03-05T09:00"}, "UTC offset"),
        ({"started": "yesterday"}, "must be a time"),
        ({"id": "\x1b[2J"}, "\\x1b[2J"),
    ],
)
def test_a_bad_record_is_named_and_nothing_changes(export, wordle, home, changes, reason):
    document = json.loads(export.read_text())
    document["games"][1] |= changes
    export.write_text(json.dumps(document))
    assert wordle("import", export).refused(2, "game 2", reason, "Nothing was imported")
    assert not home.exists()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "Give an export"),
        (b'{"format": "wordle-tui",\n"version": }', "line 2"),
        (b'["wordle-tui"]', "not a wordle-tui export"),
        (b'{"format": "wordle-tui", "version": 4}', "newer version"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" + b"[]," * 2_000_000 + b"[]]", "too many values"),
        (b'{"version": ' + b"1" * 5000, "number too long"),
        (b"SQLite format 3\0", "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_export_is_refused(wordle, tmp_path, content, reason):
    (path := tmp_path / "file").write_bytes(content)
    assert wordle("import", path).refused(2, reason)


def test_an_export_can_be_piped_in(export, wordle):
    assert wordle("import", "-", stdin="").refused(2, "The input", "Nothing was imported")
    assert wordle("import", "-", stdin=export.read_text()).out.startswith("Added 2 games")


def test_an_endless_file_is_refused_at_the_limit(wordle):
    assert wordle("import", "/dev/zero").refused(2, "64 MB")


def test_export_overwrites_only_when_told_to_and_never_the_stats_file(wordle, window, home):
    win_daily(window())
    (path := home / "notes.txt").write_text("mine")
    assert wordle("export", path).refused(2, "already exists", "--force")
    assert wordle("export", home / "stats.sqlite3", "--force").refused(2, "your stats file")
    assert wordle("export", home / "no" / "file").refused(2, "no folder")
    assert path.read_text() == "mine"
    assert wordle("export", path, "--force").status == 0
    assert path.read_text() == wordle("export").out
