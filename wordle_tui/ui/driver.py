"""Textual's driver for Linux and macOS, adapted for a program that scripts may run."""

import os
import signal
import sys
from contextlib import suppress
from typing import Any

from textual.drivers.linux_driver import LinuxDriver


class PosixDriver(LinuxDriver):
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


def suspend_process_group() -> None:
    """Suspend the whole process group, as the terminal does for Ctrl+Z.

    Textual suspends only this process, which would leave `make play` hanging.
    """
    # One signal stops every process, so `fg` can't arrive before this one has stopped.
    # If there is no shell to resume the job, the system discards the signal.
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    os.killpg(os.getpgrp(), signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, handler)
