"""Progress on standard error: a bar on a terminal, and an occasional line anywhere else."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from wordle_tui.cli.streams import warn

_SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int, int], None]]:
    """Yields the function to call with the answers done and the answers in all."""
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield _line_reporter()
        return

    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
    with progress.Progress(
        "Answers", *columns, console=Console(stderr=True), transient=True, refresh_per_second=5
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, _: bar.update(task, completed=done)


def _line_reporter() -> Callable[[int, int], None]:
    last = monotonic()

    def report(done: int, total: int) -> None:
        nonlocal last
        if monotonic() - last >= _SECONDS_BETWEEN_LINES:
            last = monotonic()
            warn(f"{done:,} of {total:,} answers done")

    return report
