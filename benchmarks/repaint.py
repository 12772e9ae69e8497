"""Measure the output and latency of a key press and of a row's reveal.

Run `python -m benchmarks.repaint`. Linux only.
"""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.measure import FOOTER, WORDLE, Running, compile_as_an_install_does, on_terminal
from tests.support.sample_history import fill
from wordle_tui.engine.codes import code_for
from wordle_tui.play.history import History
from wordle_tui.storage.files import DataFolder
from wordle_tui.storage.stats_file import StatsFile

_GUESSES = (b"crane", b"moist", b"bulky", b"wager", b"shred")
_ONE_WIDGET = [sys.executable, str(Path(__file__).with_name("one_widget.py"))]
_GAME = [WORDLE, "play", code_for("abide")]


def main() -> None:
    compile_as_an_install_does()
    cases = {"One-widget Textual app": _running_app(_ONE_WIDGET, (80, 24), "off")}
    for width, height in ((80, 24), (120, 40)):
        for animations in ("on", "off"):
            name = f"{width}x{height}, animations {animations}"
            cases[name] = _running_app(_GAME, (width, height), animations)
    with ExitStack() as stack:
        apps = [stack.enter_context(case) for case in cases.values()]
        keys, reveals = [], []
        # Each key goes to every app in turn, so that a change in the load hits all alike.
        for guess in _GUESSES:
            keys += [[app.reply_to(bytes([letter])) for app in apps] for letter in guess]
            reveals.append([app.reply_to(b"\r")[0] for app in apps])
    print(f"{'':38}{'A key':>9}{'First byte':>12}{'Last byte':>11}{'A turn':>9}")
    for column, name in enumerate(cases):
        sent, first, last = map(median, zip(*(key[column] for key in keys), strict=True))
        times = f"{1000 * first:9.1f} ms{1000 * last:8.1f} ms"
        reveal = median(row[column] for row in reveals)
        print(f"{name:38}{sent / 1000:6.2f} KB{times}{reveal / 1000:6.1f} KB")


@contextmanager
def _running_app(
    command: Sequence[str], size: tuple[int, int], animations: str
) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), [])
        History(StatsFile(DataFolder(Path(folder)))).preferences.change("animations", animations)
        with on_terminal(command, Path(folder), size) as running:
            running.wait_for(FOOTER)
            running.idle(1)
            yield running


if __name__ == "__main__":
    main()
