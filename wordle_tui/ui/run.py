"""Runs the app until the player quits, or a signal ends it."""

import asyncio
import os
import signal
import sys
from functools import partial

from wordle_tui.play.history import History
from wordle_tui.text.share import share_text
from wordle_tui.ui.app import PageFactory, WordleApp

_SECONDS_BETWEEN_LOOKS = 1


def run_app(history: History, first_page: PageFactory) -> list[str]:
    """Returns the share texts to leave in the scrollback."""
    app = WordleApp(history, first_page)
    asyncio.run(_run_until_signalled(app, history))
    if app.crash:
        raise app.crash
    return [share_text(record, history.settings.squares) for record in app.finished.values()]


async def _run_until_signalled(app: WordleApp, history: History) -> None:
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            stop = partial(app.exit, return_code=128 + number)
            asyncio.get_running_loop().add_signal_handler(number, stop)
        asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, _hang_up, history)
        _watch_for_hang_up(history)
    await app.run_async()
    if app.return_code and not app.crash:
        app.crash = SystemExit(app.return_code)


def _watch_for_hang_up(history: History) -> None:
    """A terminal can go away without a signal, and Textual would then read from it for ever."""
    if not os.isatty(sys.stdin.fileno()):
        _hang_up(history)
    asyncio.get_running_loop().call_later(_SECONDS_BETWEEN_LOOKS, _watch_for_hang_up, history)


def _hang_up(history: History) -> None:
    """The terminal is gone, and Textual would wait for ever to restore it."""
    try:
        history.retry_saving()
    finally:
        os._exit(128 + signal.SIGHUP)
