"""Measure memory over hundreds of games and reviews: `python -m benchmarks.memory`. Linux only."""

import re
import tempfile
from pathlib import Path

from benchmarks.measure import FOOTER, Running, on_terminal
from tests.support.sample_history import fill
from tests.support.terminal import WORDLE
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

# Textual keeps the styles of its last thousand widgets, so memory levels only after some 200 games.
_GAMES, _REOPENINGS, _REPORT_INTERVAL = 400, 100, 50
# Neither is an answer, so every game takes three rows.
_OPENING = b"salet\rdrony\r"
_REVIEW, _CLOSE_AND_NEXT, _ESCAPE = b"\x12", b"\x0e", b"\x1b[27u"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        fill(home := Path(name), [])
        history = History(StatsFile(DataFolder(home)))
        history.preferences.change("animations", "off")
        with on_terminal([*WORDLE, "practice"], home) as running:
            running.wait_for(FOOTER)
            for number in range(1, _GAMES + 1):
                running.send(_CLOSE_AND_NEXT + _OPENING)
                while len((game := puzzles.practice(history)).guesses) < len(_OPENING.split()):
                    running.idle(0.05)
                running.send(f"{game.answer}\r".encode())
                _review(running, number, "games")
            for number in range(1, _REOPENINGS + 1):
                running.send(_ESCAPE)
                running.wait_for(b"Share")
                _review(running, number, "more openings of the last review")


def _review(running: Running, number: int, label: str) -> None:
    running.send(_REVIEW)
    running.wait_for(b"You took")
    if not number % _REPORT_INTERVAL:
        status = Path(f"/proc/{running.pid}/status").read_text()
        megabytes = int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024
        print(f"After {number} {label}: {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
