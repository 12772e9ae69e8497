import sys

import pytest

from tests.support.games import daily
from tests.support.terminal import WORDLE, Terminal
from wordle_tui.storage.files import data_folder

USUAL, XDG = "Library/Application Support/wordle-tui", "xdg/wordle-tui"


@pytest.fixture
def mac(tmp_path, monkeypatch):
    """The home folder of a Mac on which XDG_DATA_HOME is set."""
    monkeypatch.delenv("WORDLE_TUI_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(sys, "platform", "darwin")
    return tmp_path


@pytest.mark.parametrize(
    ("histories", "used"), [([], USUAL), ([USUAL], USUAL), ([XDG], XDG), ([USUAL, XDG], XDG)]
)
def test_a_mac_has_one_folder_unless_its_history_is_already_elsewhere(mac, window, histories, used):
    for folder in histories:
        daily(window(mac / folder), "crane")
    assert data_folder().path == mac / used


def test_a_mac_with_two_histories_says_how_to_join_them(mac, window, wordle, monkeypatch):
    monkeypatch.setattr("wordle_tui.cli.history.is_terminal", lambda stream: True)
    daily(window(mac / XDG), "crane")
    assert wordle("settings").err == ""
    daily(window(mac / USUAL), "sloth")
    assert f"WORDLE_TUI_HOME='{mac / USUAL}' wordle export | wordle import -" in wordle("stats").err


@pytest.mark.parametrize("command", [[], ["stats"]])
def test_a_folder_on_a_missing_drive_is_named_until_it_has_a_history(
    wordle, tmp_path, monkeypatch, command
):
    monkeypatch.setenv("WORDLE_TUI_HOME", str(folder := tmp_path / "drive" / "wordle"))
    assert f"A new history starts in {folder}" in wordle(*command).err
    wordle(stdin="crane")
    assert wordle(*command).err == ""


def test_the_app_says_that_an_empty_folder_starts_a_new_history(home):
    home.mkdir()  # As a mount point is while its drive is away.
    with Terminal(WORDLE) as terminal:
        terminal.wait_for("A new history in WORDLE_TUI_HOME")
    assert f"A new history starts in {home}".encode() in terminal.output
