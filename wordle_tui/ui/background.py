"""Work that must not hold up typing."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from textual.widget import Widget
from textual.worker import get_current_worker

from wordle_tui.play.clipboard import copy_report, copy_to_system

T = TypeVar("T")
Cancelled = Callable[[], bool]


def in_background(
    owner: Widget, group: str, work: Callable[[Cancelled], Iterator[T]], take: Callable[[T], None]
) -> None:
    """Run `work` in a thread, and call `take` on the app's thread with each thing it yields.

    Newer work in the same group cancels it, and so does the removal of its owner.
    """

    def run() -> None:
        worker = get_current_worker()

        def deliver(result: T) -> None:
            if not worker.is_cancelled and owner.is_attached:
                take(result)

        for result in work(lambda: worker.is_cancelled):
            if worker.is_cancelled:
                return
            owner.call_later(deliver, result)

    owner.run_worker(run, group=group, exclusive=True, thread=True)


def copy(owner: Widget, text: str, tell: Callable[[str], None]) -> None:
    """Copy by OSC 52 and through the system clipboard, and `tell` the player how it went."""

    def work(_: Cancelled) -> Iterator[str]:
        yield copy_report(copy_to_system(text))

    tell("Copying...")
    owner.app.copy_to_clipboard(text)
    in_background(owner, "copy", work, tell)
