"""What a key and a turning row send to the terminal: `python -m benchmarks.repaint`. Linux only."""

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
    cases = {"One-widget Textual app": _opened(_ONE_WIDGET, (80, 24), "off")}
    for width, height in ((80, 24), (120, 40)):
        for animations in ("on", "off"):
            name = f"{width}x{height}, animations {animations}"
            cases[name] = _opened(_GAME, (width, height), animations)
    with ExitStack() as stack:
        apps = [stack.enter_context(case) for case in cases.values()]
        keys, turns = [], []
        # Each key goes to every app in turn, so that a change in the load hits all alike.
        for guess in _GUESSES:
            keys += [[app.reply_to(bytes([letter])) for app in apps] for letter in guess]
            turns.append([app.reply_to(b"\r")[0] for app in apps])
    print(f"{'':38}{'A key':>9}{'First byte':>12}{'Last byte':>11}{'A turn':>9}")
    for column, name in enumerate(cases):
        sent, first, last = map(median, zip(*(key[column] for key in keys), strict=True))
        times = f"{1000 * first:9.1f} ms{1000 * last:8.1f} ms"
        turn = median(row[column] for row in turns)
        print(f"{name:38}{sent / 1000:6.2f} KB{times}{turn / 1000:6.1f} KB")


@contextmanager
def _opened(command: Sequence[str], size: tuple[int, int], animations: str) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), [])
        History(StatsFile(DataFolder(Path(folder)))).change_setting("animations", animations)
        with on_terminal(command, Path(folder), size) as running:
            running.wait_for(FOOTER)
            running.idle(1)
            yield running


if __name__ == "__main__":
    main()
