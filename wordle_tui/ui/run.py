"""Runs the app until the player quits, or a signal ends it."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from functools import partial

from wordle_tui.ui.base_app import BaseApp

_SECONDS_BETWEEN_CHECKS = 1


def run_app(app: BaseApp, on_hang_up: Callable[[], None]) -> None:
    """Run `app`, and raise whatever crashed it. `on_hang_up` runs if the terminal goes away."""
    asyncio.run(_run_with_signals(app, partial(_hang_up, on_hang_up)))
    if app.crash:
        raise app.crash


async def _run_with_signals(app: BaseApp, hang_up: Callable[[], None]) -> None:
    if sys.platform != "win32":
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, partial(app.exit, return_code=128 + number))
        loop.add_signal_handler(signal.SIGHUP, hang_up)
        _watch_for_hang_up(hang_up)
    await app.run_async()
    if app.return_code and not app.crash:
        app.crash = SystemExit(app.return_code)


def _watch_for_hang_up(hang_up: Callable[[], None]) -> None:
    """Poll for a terminal that went away without a signal, which Textual would read for ever."""
    if not os.isatty(sys.stdin.fileno()):
        hang_up()
    asyncio.get_running_loop().call_later(_SECONDS_BETWEEN_CHECKS, _watch_for_hang_up, hang_up)


def _hang_up(on_hang_up: Callable[[], None]) -> None:
    """Exit at once, since Textual would wait for ever to restore a terminal that is gone."""
    try:
        on_hang_up()
    finally:
        os._exit(128 + signal.SIGHUP)
