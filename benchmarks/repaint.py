"""What a key and a turning row send to the terminal: `python -m benchmarks.repaint`. Linux only."""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from benchmarks.measure import FOOTER, WORDLE, Running, compile_as_an_install_does, on_terminal
from scripts.sample_history import fill
from wordle_tui.engine.codes import code_for
from wordle_tui.play.history import History
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

_GUESSES = (b"crane", b"moist", b"bulky", b"wager", b"shred")
_ONE_WIDGET = [sys.executable, str(Path(__file__).with_name("one_widget.py"))]
_GAME = [WORDLE, "play", code_for("abide")]


def main() -> None:
    compile_as_an_install_does()
    print(f"{'':38}{'A key':>9}{'First byte':>12}{'Last byte':>11}{'A turn':>9}")
    _measure("One-widget Textual app", _ONE_WIDGET, (80, 24), "off")
    for size in ((80, 24), (120, 40)):
        for animations in ("on", "off"):
            _measure("{}x{}, animations ".format(*size) + animations, _GAME, size, animations)


def _measure(name: str, command: Sequence[str], size: tuple[int, int], animations: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), [])
        History(StatsFile(DataFolder(Path(folder)))).change_setting("animations", animations)
        with on_terminal(command, Path(folder), size) as running:
            running.wait_for(FOOTER)
            running.idle(1)
            keys, turns = zip(*(_play(running, guess) for guess in _GUESSES), strict=True)
    sent, first, last = map(median, zip(*(key for row in keys for key in row), strict=True))
    times = f"{1000 * first:9.1f} ms{1000 * last:8.1f} ms"
    print(f"{name:38}{sent / 1000:6.2f} KB{times}{median(turns) / 1000:6.1f} KB", flush=True)


def _play(running: Running, guess: bytes) -> tuple[list[tuple[int, float, float]], int]:
    keys = [running.reply_to(bytes([letter])) for letter in guess]
    return keys, running.reply_to(b"\r")[0]


if __name__ == "__main__":
    main()
