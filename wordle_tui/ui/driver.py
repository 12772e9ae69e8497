"""Textual's terminal driver for this system, with our changes to it."""

import os
import re
import signal
import sys
from contextlib import suppress
from typing import Any

_KITTY_KEYBOARD_ON = re.compile(r"\x1b\[>\d+u")

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as _SystemDriver
else:
    from textual.drivers.linux_driver import LinuxDriver

    class _SystemDriver(LinuxDriver):
        """A driver that draws on standard output and ignores input that is not UTF-8."""

        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            # Textual draws on standard error, so `wordle 2>log` would show nothing.
            self._file = sys.__stdout__

        def run_input_thread(self) -> None:
            # Skip bytes that are not UTF-8, such as é from a Latin-1 terminal.
            while not self.exit_event.is_set():
                with suppress(UnicodeDecodeError):
                    super().run_input_thread()


class TerminalDriver(_SystemDriver):
    """A driver that never switches on the kitty keyboard protocol.

    Under that protocol some terminals lose accents, and Ctrl+C on a Hebrew or Arabic layout.
    """

    def write(self, data: str) -> None:
        # TEXTUAL_DISABLE_KITTY_KEY won't do: on Windows the protocol stays on, but is not parsed.
        if not _KITTY_KEYBOARD_ON.fullmatch(data):
            super().write(data)


def suspend_process_group() -> None:
    """Suspend the whole process group, as the terminal does for Ctrl+Z.

    Textual suspends only this process, which would leave `make play` hanging.
    """
    # One signal stops every process, so `fg` can't arrive before this one has stopped.
    # If there is no shell to resume the job, the system discards the signal.
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    os.killpg(os.getpgrp(), signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, handler)
