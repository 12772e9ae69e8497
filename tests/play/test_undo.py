import json
import shutil

import pytest

from tests.support.games import win_daily

LOG = ("log", "abide", "--on", 9)
CARRY = ("carry-over", "--guesses", "0,0,9,0,0,0,0")


@pytest.fixture
def on(wordle, monkeypatch, tmp_path):
    """Runs a command on the machine of this name."""
    monkeypatch.setattr("wordle_tui.features.times.commands.log.print_review", lambda *_: None)

    def command(machine, *arguments, **options):
        monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / machine))
        return wordle(*arguments, **options)

    return command


def send(on, source, target):
    return on(target, "import", "-", stdin=on(source, "export").out).out


def played(on, machine):
    reports = (on(machine, "stats", "--json", "--mode", mode).out for mode in ("daily", "nyt"))
    return [json.loads(report)["played"] for report in reports]


def test_with_nothing_to_undo_it_exits_1_and_makes_no_file(wordle, home):
    assert wordle("undo").refused(1, "nothing to undo")
    assert not home.exists()


def test_each_undo_goes_one_change_further_back_and_spares_games(on, window, tmp_path):
    win_daily(window(tmp_path / "a"))
    on("a", *LOG)
    on("a", *CARRY)
    assert "wordle undo" in on("a", "carry-over", "--remove").out
    assert "wordle undo" in on("a", "log", "--delete", "--on", 9).out
    for said, counts in [
        ("deleting Times puzzle 9 (28 June 2021)", [1, 1]),
        ("taking the carried figures out of the daily statistics", [10, 1]),
        ("carrying 9 games into the daily statistics", [1, 1]),
        ("logging Times puzzle 9 (28 June 2021)", [1, 0]),
    ]:
        assert on("a", "undo").out == f"Undid {said}.\n"
        assert played(on, "a") == counts
    assert on("a", "undo").refused(1, "nothing to undo")


def test_an_undo_travels_and_an_old_export_does_not_reverse_it(on):
    on("a", *LOG)
    send(on, "a", "b")
    on("b", *CARRY)
    on("a", "undo")
    send(on, "b", "a")
    assert "Took away 1 logged game" in send(on, "a", "b")
    assert played(on, "a") == played(on, "b") == [9, 0]
    assert on("a", "export").out == on("b", "export").out
    on("b", "undo")
    assert played(on, "b") == [9, 1]


def test_an_import_that_removes_says_so_and_can_be_undone_after_damage(on, tmp_path):
    on("a", *LOG)
    send(on, "a", "b")
    on("a", "log", "--delete", "--on", 9)
    assert "wordle undo" in send(on, "a", "b")
    stats = tmp_path / "b" / "stats.sqlite3"
    stats.write_bytes(bytes(4096) + stats.read_bytes()[4096:])
    shutil.rmtree(tmp_path / "b" / "backups")
    assert played(on, "b") == [0, 0]
    assert on("b", "undo").out.startswith("Undid importing the input.")
    assert played(on, "b") == [0, 1]


def test_undoing_an_import_keeps_its_games_and_takes_nothing_from_the_other_machine(
    on, window, tmp_path
):
    win_daily(window(tmp_path / "a"))
    on("a", *LOG)
    send(on, "a", "b")
    send(on, "a", "b")
    on("b", "undo")
    assert on("b", "undo").status == 1
    send(on, "b", "a")
    assert played(on, "b") == [1, 0]
    assert played(on, "a") == [1, 1]
    send(on, "a", "b")
    assert played(on, "b") == [1, 1]


async def test_the_menu_names_the_change_before_it_undoes_it(wordle, window, launch):
    wordle(*CARRY)
    async with launch() as player:
        await player.press("tab", *"undo", "enter")
        assert "Undo carrying 9 games" in player.text
        await player.press("enter")
    assert wordle("undo").status == 1
