import json
import os
import subprocess
import sys
from pathlib import Path
from zoneinfo import TZPATH

import pytest

from tests.support.games import played, win_daily
from wordle_tui.play import puzzles


def test_a_game_dated_far_ahead_waits_for_its_day(wordle, window, clock):
    clock("2027-03-04 09:00")
    win_daily(window())
    clock("2026-03-04 09:00")
    figures = json.loads(wordle("stats", "--json").out)
    assert (figures["played"], figures["current_streak"]) == (1, 0)
    played(window(), puzzles.challenge(window(), "abide"), "abide")
    for day, last in [
        ("2026-03-04", "challenge"),
        ("2027-03-01", "challenge"),
        ("2027-03-02", 428),
    ]:
        clock(f"{day} 09:00")
        assert wordle("share", "--last").out.startswith(f"Wordle TUI {last} ")


@pytest.mark.parametrize(
    "journey",
    ["os.environ['TZ'] = east", "os.unlink(link); os.symlink(east, link)"],
    ids=["another name", "another file"],
)
def test_a_running_game_follows_a_change_of_time_zone(tmp_path, journey):
    zones = next(Path(folder) for folder in TZPATH if Path(folder).exists())
    (link := tmp_path / "localtime").symlink_to(zones / "Pacific/Honolulu")
    script = (
        "import os, sys; from wordle_tui.play import clock; link, east = sys.argv[1:]\n"
        f"print(f'{{clock.now():%z}}'); {journey}; print(f'{{clock.now():%z}}')"
    )
    command = [sys.executable, "-c", script, link, zones / "Pacific/Kiritimati"]
    offsets = subprocess.check_output(command, env=os.environ | {"TZ": f":{link}"}, text=True)
    assert offsets.split() == ["-1000", "+1400"]
