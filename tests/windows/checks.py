"""What `make windows` runs. It needs a Windows Python, so its name keeps it out of `make test`."""

import asyncio
import json
import os
import subprocess
import sys
from codecs import BOM_UTF8
from datetime import date
from functools import partial
from subprocess import DEVNULL, PIPE

import pyperclip
import pytest

from wordle_tui import daily_answer

WORDLE = (sys.executable, "-P", "-m", "wordle_tui")
ANSWER = daily_answer(date.today())  # noqa: DTZ011
# Runs a command in this process's console, and prints what that console then shows.
IN_A_CONSOLE = """
import ctypes, msvcrt, os, subprocess, sys
keys, console = os.open("CONIN$", os.O_RDWR), os.open("CONOUT$", os.O_RDWR)
handle = ctypes.c_void_p(msvcrt.get_osfhandle(console))
assert ctypes.windll.kernel32.SetConsoleMode(handle, 3)  # No virtual terminal.
subprocess.run(sys.argv[1:], stdin=keys, stdout=console, stderr=console, check=True)
text, count = ctypes.create_unicode_buffer(4001), ctypes.c_ulong()
ctypes.windll.kernel32.ReadConsoleOutputCharacterW(handle, text, 4000, 0, ctypes.byref(count))
print(ascii(text.value))
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLE_TUI_HOME", str(folder := tmp_path / "my données"))
    return folder


def wordle(*arguments, typed=b"", **streams):
    streams = {"stdout": PIPE, "stderr": PIPE} | (streams or {"input": typed})
    done = subprocess.run([*WORDLE, *map(str, arguments)], timeout=120, **streams)
    texts = ((data or b"").decode(errors="replace") for data in (done.stdout, done.stderr))
    done.stdout, done.stderr = texts
    return done


def figures():
    return json.loads(wordle("stats", "--json").stdout)


@pytest.fixture
def won():
    return wordle(typed=f"salet\r\n{ANSWER}\r\n".encode())


def test_line_mode_plays_and_saves_a_game(won):
    assert won.returncode == 0
    assert won.stderr == ""
    assert "Magnificent" in won.stdout
    assert "won 2/6, streak 1" in wordle("status").stdout


def test_guesses_may_begin_with_a_utf_8_mark():
    assert "Row 1, SALET" in wordle(typed=BOM_UTF8 + b"salet\r\n").stdout


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("--version", "wordle-tui"),
        ("archive", "unplayed"),
        ("challenge abide", "XCXT2PC"),
        ("play XCXT2PC", "Challenge"),
        ("stats", "Played 0"),
        ("settings", "qwerty"),
        ("solve crane=BBYBG sloth=BBBBB --optimal", "ABIDE"),
        ("words ?IGHT", "light"),
        ("openers salet", "SALET"),
        ("explain sloth crane=BBYBG", "bits"),
        ("simulate --opener salet", "mean"),
        ("review --guesses crane,abide", "ABIDE"),
    ],
)
def test_a_command_runs(command, shown):
    done = wordle(*command.split())
    assert done.returncode == 0
    assert shown in done.stdout
    assert "\x1b" not in done.stdout


def test_the_default_folder_is_in_local_app_data(monkeypatch):
    monkeypatch.delenv("WORDLE_TUI_HOME")
    from wordle_tui.storage.files import data_folder

    assert data_folder().path.parent.samefile(os.environ["LOCALAPPDATA"])


def test_an_export_that_powershell_saved_can_be_piped_in(won, tmp_path, monkeypatch):
    export = wordle("export").stdout.encode("utf-16")
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    assert wordle("import", "-", typed=export).stdout.startswith("Added 1 game")


@pytest.mark.parametrize("name", ["STATS.SQLITE3", "stats.sqlite3.", "Backups/Latest.bak"])
def test_an_export_lands_on_the_history_by_no_spelling(won, home, name):
    assert wordle("export", "--force", home / name).returncode == 2
    assert figures()["won"] == 1


def test_a_drive_that_is_away_is_not_an_empty_history(monkeypatch):
    monkeypatch.setenv("WORDLE_TUI_HOME", "Q:\\wordle")
    done = wordle("stats")
    assert done.returncode == 1
    assert "Connect its drive" in done.stderr


def test_a_restore_waits_for_the_program_that_holds_the_file(won, home):
    with (home / "stats.sqlite3").open("r+b", 0) as held:
        held.write(bytes(100))
        done = wordle("stats")
    assert done.returncode == 1
    assert "Close the program that holds it" in done.stderr
    assert "backup was restored" in wordle("stats").stderr
    assert (figures()["current_streak"], len(list(home.glob("*damaged*")))) == (1, 1)


def test_nul_is_no_keyboard():
    assert wordle("practice", stdin=DEVNULL, stdout=DEVNULL).returncode == 0
    assert wordle("practice", stdin=DEVNULL).stderr == ""


def test_a_notice_sent_to_nul_is_told_again(won, home):
    (home / "stats.sqlite3").write_bytes(b"garbage")
    wordle("stats", stderr=DEVNULL)
    assert "was damaged" in wordle("stats").stderr


def test_the_clipboard_gets_the_squares(won):
    assert "Copied" in wordle("share", "--copy").stderr
    assert pyperclip.paste().endswith("🟩🟩🟩🟩🟩")


@pytest.mark.parametrize(("command", "shown"), [("stats", "Played 1"), ("share --copy", "2/6")])
def test_a_classic_console_gets_no_escapes(won, command, shown):
    screen = subprocess.check_output(
        [sys.executable, "-c", IN_A_CONSOLE, *WORDLE, *command.split()],
        creationflags=subprocess.CREATE_NO_WINDOW,
        text=True,
    )
    assert shown in screen, screen
    assert "\\x1b" not in screen, screen


def test_the_app_plays_and_saves_a_game():
    from wordle_tui.app import WordleApp
    from wordle_tui.features.game.screens.game import GameScreen
    from wordle_tui.play import puzzles
    from wordle_tui.play.history import open_history
    from wordle_tui.play.session import GameSession

    async def play():
        history = open_history(keep_unsaved=True)
        game = GameSession(history, puzzles.daily(history))
        app = WordleApp(history, partial(GameScreen, game, at_launch=True))
        async with app.run_test() as pilot, asyncio.timeout(120):
            await pilot.press(*"salet", "enter", *ANSWER, "enter")
            while "Magnificent" not in app.export_screenshot():
                await pilot.pause(0.2)

    asyncio.run(play())
    assert figures()["distribution"]["2"] == 1
