import re
import subprocess
import sys

import pytest

from tests.support.games import win_daily
from tests.support.terminal import WORDLE, Terminal

DEPTHS = {b"2": "true colour", b"5": "256"}


@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"TERM": "screen", "STY": "1.pts-0"}, "256"),
        ({"TERM": "screen.xterm-256color"}, "256"),
        ({"TERM": "screen-256color", "TMUX": "socket"}, "true colour"),
        ({"TERM": "xterm", "COLORTERM": ""}, None),
        *[
            ({"TERM": name, "COLORTERM": ""}, "true colour")
            for name in ("xterm-ghostty", "alacritty", "foot", "wezterm")
        ],
    ],
    ids=str,
)
def test_a_chart_gets_the_colours_that_the_terminal_has(window, environment, depth):
    win_daily(window())
    with Terminal((*WORDLE, "stats"), environment) as terminal:
        terminal.finish()
    assert depths(terminal) == ({depth} if depth else set())


def test_the_app_gets_256_colours_in_gnu_screen_and_clears_up_after_itself():
    with Terminal((*WORDLE, "practice"), {"TERM": "screen", "STY": "1.pts-0"}) as terminal:
        terminal.wait_for("Practice")
        terminal.send("\x03")
        terminal.finish()
    assert depths(terminal) == {"256"}
    assert b"\x1b[J" in terminal.output.rpartition(b"\x1b[?1049l")[2]


def depths(terminal):
    return {DEPTHS[kind] for kind in re.findall(rb"[\[;][34]8;([25]);", terminal.output)}


def test_a_dumb_terminal_is_not_asked_to_copy(window):
    win_daily(window())
    with Terminal((*WORDLE, "share", "63", "--copy"), {"TERM": "dumb"}) as terminal:
        terminal.finish()
    assert b"63 1/6" in terminal.output
    assert b"\x1b" not in terminal.output


def test_the_windows_run_says_what_it_needs():
    command = [sys.executable, "-m", "scripts.windows"]
    done = subprocess.run(command, env={"PATH": "/nowhere"}, capture_output=True, text=True)
    assert done.returncode == 1
    assert [line.split()[0] for line in done.stderr.splitlines()] == ["Wine", "micromamba"]
