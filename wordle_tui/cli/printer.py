"""Rich output for the commands: charts, with symbols where there is no colour, and progress."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType

from wordle_tui.cli.history import saved_settings
from wordle_tui.cli.streams import print_err, print_out
from wordle_tui.cli.terminal import is_terminal, supports_escapes
from wordle_tui.drawing.look import Look, depth_of
from wordle_tui.play.settings import Settings

if TYPE_CHECKING:
    from wordle_tui.analysis.review import Review

_SECONDS_BETWEEN_PROGRESS_LINES = 5


class Printer:
    """A printer of Rich text to standard output, with the width and look that suit it."""

    def __init__(self, settings: Settings | None = None) -> None:
        # A pipe is left to Rich, which knows FORCE_COLOR.
        plain = is_terminal(sys.stdout) and not supports_escapes(sys.stdout)
        self._console = console = Console(highlight=False, color_system=None if plain else "auto")
        self.width = max(40, min(console.width, 80))
        depth = depth_of(console.color_system, console.no_color)
        self.look = Look(settings or saved_settings(), depth)

    def print(self, *parts: RenderableType) -> None:
        """Print the parts with a blank line between them."""
        with self._console.capture() as captured:
            for part in parts:
                self._console.print(part, markup=False, emoji=False, width=self.width)
                self._console.line()
        print_out("\n".join(line.rstrip() for line in captured.get().splitlines()[:-1]))


@contextmanager
def progress_bar(total: int, unit: str = "answers") -> Iterator[Callable[[int, int], None]]:
    """Show progress on standard error: a bar on a terminal, or else an occasional line.

    Yields a function to call with the number done and the total.
    """
    if not supports_escapes(sys.stderr):
        yield _line_reporter(unit)
        return

    from rich import progress

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
    with progress.Progress(
        unit.title(), *columns, console=Console(stderr=True), transient=True, refresh_per_second=5
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, _: bar.update(task, completed=done)


def _line_reporter(unit: str) -> Callable[[int, int], None]:
    last = monotonic()

    def report(done: int, total: int) -> None:
        nonlocal last
        if monotonic() - last >= _SECONDS_BETWEEN_PROGRESS_LINES:
            last = monotonic()
            print_err(f"{done:,} of {total:,} {unit} done")

    return report


def print_review(result: "Review", rank_sentence: str = "") -> None:
    """Print a game's review, with any sentence on its rank among friends."""
    from wordle_tui.drawing.review import review_report

    printer = Printer()
    printer.print(*review_report(result, printer.look, printer.width, rank_sentence))
