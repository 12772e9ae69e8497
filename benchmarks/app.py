"""Measure start-up, the statistics screen, memory and idle CPU.

Run `python -m benchmarks.app`. Linux only.
"""

import os
import re
import sys
import tempfile
from datetime import timedelta
from pathlib import Path
from time import perf_counter

from benchmarks.measure import (
    FOOTER,
    WORDLE,
    Cost,
    first_frame,
    on_terminal,
    report,
    side_by_side,
    whole_run,
)
from tests.support.sample_history import fill, sample_games
from wordle_tui.engine.daily import FIRST_DAY
from wordle_tui.play import clock

_RUNS = 31
_IDLE_SECONDS = 10
_BASELINE_APP = [sys.executable, str(Path(__file__).with_name("one_widget.py"))]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        new, empty, today_only, full, full_with_today = (
            Path(name) / str(number) for number in range(5)
        )
        fill(empty, [])
        ten_years = sample_games(FIRST_DAY + timedelta(days=3653), practice=20_000)
        fill(full, [game for game in ten_years if game.puzzle != clock.todays_puzzle()])
        fill(today_only, [game for game in ten_years if game.puzzle == clock.todays_puzzle()])
        fill(full_with_today, ten_years)
        starts = {
            "One-widget Textual app": lambda: first_frame(_BASELINE_APP, new),
            "First frame, empty history": lambda: first_frame([WORDLE], empty),
            "First frame, first run": lambda: first_frame([WORDLE], new),
            "First frame, ten years": lambda: first_frame([WORDLE], full),
            "First frame, today finished": lambda: first_frame([WORDLE], today_only),
            "First frame, ten years, today finished": lambda: first_frame(
                [WORDLE], full_with_today
            ),
            "wordle status": lambda: Cost(whole_run([WORDLE, "status"], empty).seconds),
            "wordle status, ten years": lambda: Cost(whole_run([WORDLE, "status"], full).seconds),
        }
        report(side_by_side(starts, _RUNS))
        screens = {
            "Statistics of ten years of dailies": lambda: _time_statistics([WORDLE], full),
            "Statistics of 20,000 practice games": lambda: _time_statistics(
                [WORDLE, "practice"], full
            ),
        }
        report(side_by_side(screens, _RUNS // 3))
        print(f"Idle CPU of the one-widget app: {_idle_cpu_fraction(_BASELINE_APP, new):.2%}")
        print(f"Idle CPU of a board: {_idle_cpu_fraction([WORDLE], empty):.2%}")
        print(f"Peak memory over a game: {_memory_of_a_game(empty):.0f} MB")
        print(f"Peak memory over a game, ten years: {_memory_of_a_game(full):.0f} MB")


def _time_statistics(command: list[str], home: Path) -> Cost:
    with on_terminal(command, home) as running:
        running.wait_for(FOOTER)
        running.idle(0.3)
        start = perf_counter()
        running.send(b"\x14")
        running.wait_for(b"twelve")
        return Cost(perf_counter() - start)


def _idle_cpu_fraction(command: list[str], home: Path) -> float:
    def cpu_seconds(pid: int) -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with on_terminal(command, home) as running:
        running.idle(3)
        before = cpu_seconds(running.pid)
        running.idle(_IDLE_SECONDS)
        return (cpu_seconds(running.pid) - before) / _IDLE_SECONDS


def _memory_of_a_game(home: Path) -> float:
    with on_terminal([WORDLE, "practice"], home) as running:
        running.wait_for(FOOTER)
        for _ in range(6):
            running.send(b"salet\r")
            running.idle(1)
        running.wait_for(b"Hard luck")
        status = Path(f"/proc/{running.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


if __name__ == "__main__":
    main()
