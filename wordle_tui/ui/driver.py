"""Textual's driver for Linux and macOS, made to suit a program that is run from scripts too."""

import os
import signal
import sys
from contextlib import suppress
from typing import Any

from textual.drivers.linux_driver import LinuxDriver


class PosixDriver(LinuxDriver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Textual draws on standard error, so `wordle 2>log` would show nothing.
        self._file = sys.__stdout__

    def run_input_thread(self) -> None:
        # A byte that is not UTF-8, such as é from a Latin-1 terminal, is one more key to ignore.
        while not self.exit_event.is_set():
            with suppress(UnicodeDecodeError):
                super().run_input_thread()


def stop_whole_job() -> None:
    """Do what the terminal does for Ctrl+Z. Textual stops only us, and `make play` would hang."""
    # One signal stops all, so `fg` can't come before our stop. With no shell, the system drops it.
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    os.killpg(os.getpgrp(), signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, handler)
