"""Background work that must not delay typing or quitting."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Event, Thread
from typing import TypeVar

from textual.widget import Widget
from textual.worker import WorkType

from wordle_tui.solver import Cancelled

T = TypeVar("T")

# Workers pause while a key is being handled. Competing for the GIL would make it many times slower.
no_key_waiting = Event()
no_key_waiting.set()


def run_in_background(
    owner: Widget,
    group: str,
    work: Callable[[Cancelled], Iterator[T]],
    on_result: Callable[[T], None],
) -> None:
    """Run `work` in a thread, and call `on_result` on the app's thread with each value it yields.

    The work is cancelled by newer work in the same `group`, or when `owner` is removed.
    """
    loop, stopped = asyncio.get_running_loop(), Event()
    results = asyncio.Queue[tuple[T] | Exception | None]()

    def send(result: tuple[T] | Exception | None) -> None:
        with suppress(RuntimeError):  # The app has ended.
            loop.call_soon_threadsafe(results.put_nowait, result)

    def cancelled() -> bool:
        no_key_waiting.wait()
        return stopped.is_set()

    def produce() -> None:
        try:
            for result in work(cancelled):
                if cancelled():
                    break
                send((result,))
        except Exception as error:
            send(error)
        send(None)

    async def deliver() -> None:
        # Python would wait at exit for one of Textual's thread workers, however long it took.
        Thread(target=produce, daemon=True).start()
        try:
            while (result := await results.get()) is not None:
                if isinstance(result, Exception):
                    raise result
                on_result(*result)
        finally:
            stopped.set()

    worker: WorkType[None] = deliver
    owner.run_worker(worker, group=group, exclusive=True)


def copy(owner: Widget, text: str, notify: Callable[[str], None]) -> None:
    """Copy `text` by OSC 52 and through the system clipboard, and `notify` of the outcome."""
    from wordle_tui.play.clipboard import copy_report, copy_to_system

    def work(_: Cancelled) -> Iterator[str]:
        yield copy_report(copy_to_system(text))

    notify("Copying...")
    owner.app.copy_to_clipboard(text)
    run_in_background(owner, "copy", work, notify)
