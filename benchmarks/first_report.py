"""Time the coach's first report on a long history, beside an earlier release.

Run `python -m benchmarks.first_report EARLIER [GAMES]`, where EARLIER is that release's `wordle`
program. Linux only. The games are a simulated player's, in hard mode, who mostly opens with STARE.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from time import perf_counter, sleep
from typing import Any, NamedTuple

from benchmarks.measure import compile_as_an_install_does
from tests.support.fallible import ORDINARY, fallible_games
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.solver.lists import shipped_lists

_GAMES = 1571
_THIS_RELEASE = [sys.executable, "-m", "wordle_tui"]


class Run(NamedTuple):
    """A first report's cost, over all of its processes, and the report as JSON."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    report: dict[str, Any]


def main() -> None:
    compile_as_an_install_does()
    count = int(sys.argv[2]) if sys.argv[2:] else _GAMES
    export = _export(fallible_games(shipped_lists(CLASSIC), ORDINARY, count, [Difficulty.HARD]))
    earlier, current = _first_report([sys.argv[1]], export), _first_report(_THIS_RELEASE, export)
    print(f"| {count:,} games | Time | CPU | Peak memory | Cost that habits name |")
    print("|---|--:|--:|--:|--:|")
    for name, (seconds, cpu, megabytes, report) in (("Earlier", earlier), ("This", current)):
        named = sum(habit["cost"] for habit in report["habits"]) / report["choice_cost"]
        share = f"{named:.0%} of {report['choice_cost']:.2f}"
        print(f"| {name} release | {seconds:.1f} s | {cpu:.1f} s | {megabytes:.0f} MB | {share} |")
    print(f"\n{earlier.seconds / current.seconds:.2f} times as fast, on {os.cpu_count()} cores.")


def _export(games: Sequence[GameRecord]) -> str:
    """Return the games as an export of version 1, which every release imports."""
    fields: list[dict[str, object]] = [
        {
            "id": f"{number:016x}",
            "mode": game.mode,
            "puzzle": None,
            "answer": game.answer,
            "difficulty": game.difficulty,
            "guesses": game.guesses,
            "hints": [],
            "started": (played := f"{game.started:%Y-%m-%d}T08:00:00+00:00"),
            "finished": played,
        }
        for number, game in enumerate(games)
    ]
    return json.dumps({"format": "wordle-tui", "version": 1, "games": fields})


def _first_report(program: Sequence[str], export: str) -> Run:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as output:
        # Started in the empty folder, an earlier release can't import this checkout by mistake.
        path = str(Path(__file__).parent.parent) if program is _THIS_RELEASE else ""
        env = os.environ | {"WORDLE_TUI_HOME": home, "PYTHONPATH": path}
        subprocess.run(
            [*program, "import", "-"], input=export.encode(), env=env, cwd=home, check=True,
            stdout=subprocess.DEVNULL,
        )  # fmt: skip
        start, before, peak = perf_counter(), os.times(), 0.0
        with subprocess.Popen(
            [*program, "coach", "--json"],
            stdout=output,
            stderr=subprocess.DEVNULL,
            env=env,
            cwd=home,
        ) as child:
            while child.poll() is None:
                peak = max(peak, _megabytes(child.pid))
                sleep(0.05)
        seconds, after = perf_counter() - start, os.times()
        cpu = after.children_user + after.children_system
        cpu -= before.children_user + before.children_system
        output.seek(0)
        return Run(seconds, cpu, peak, json.load(output))


def _megabytes(pid: int) -> float:
    """Return the resident memory of a process and its children, or 0 if one has just ended."""
    with suppress(OSError):
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = (int(child) for each in lists for child in each.read_text().split())
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20 + sum(map(_megabytes, children))
    return 0.0


if __name__ == "__main__":
    main()
