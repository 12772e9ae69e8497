"""A driver that runs a command in a real pseudo-terminal and reads its screen."""

import os
import re
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from time import monotonic
from typing import Self

import pexpect
import pyte

from wordle_tui.drawing.palette import Depth, palette_for
from wordle_tui.play.settings import Settings

WORDLE = (sys.executable, "-m", "wordle_tui")
# Requests about the keyboard protocol and terminal modes, which pyte would print.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>][0-9]*u|\x1b\[\?[0-9]+\$p")


def _restore_default_signals() -> None:
    """Restore the default handling of signals that `nohup` or a background run ignores."""
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(
        self,
        command: Sequence[str],
        environment: Mapping[str, str] | None = None,
        size: tuple[int, int] = (80, 24),
        *,
        emulated: bool = True,
    ) -> None:
        """Start the command. `emulated=False` skips the slow screen emulation."""
        self.output, self._emulated = b"", emulated
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        variables = {
            **os.environ,
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            **(environment or {}),
        }
        self.child = pexpect.spawn(
            command[0],
            list(command[1:]),
            env=variables,
            dimensions=size[::-1],
            preexec_fn=_restore_default_signals,
        )
        self.child.delaybeforesend = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.child.close(force=True)

    @property
    def text(self) -> str:
        return "\n".join(self._screen.display)

    def rows_turned(self) -> int:
        """Count the lines with a letter on a clue's colour. The board is left of column 36."""
        palette = palette_for(Settings(), Depth.TRUE)
        fills = {paint.fill.lstrip("#") for paint in (palette.gray, palette.yellow, palette.green)}
        lines = (self._screen.buffer[y] for y in range(self._screen.lines))
        return sum(
            any(line[x].data.isalpha() and line[x].bg in fills for x in range(36)) for line in lines
        )

    def send(self, keys: str | bytes) -> None:
        self.child.send(keys)

    def resize(self, width: int, height: int) -> None:
        self._screen.resize(height, width)
        self.child.setwinsize(height, width)

    def read(self, seconds: float) -> None:
        """Take in the next output, waiting at most `seconds` for it."""
        with suppress(pexpect.TIMEOUT):
            data = self.child.read_nonblocking(1 << 16, seconds)
            self.output += data
            if self._emulated:
                self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", data))

    def idle(self, seconds: float) -> None:
        until = monotonic() + seconds
        while monotonic() < until:
            self.read(max(0, until - monotonic()))

    def wait_for(self, wanted: str | Callable[[], bool], seconds: float = 60) -> None:
        deadline = monotonic() + seconds
        while not (wanted in self.text if isinstance(wanted, str) else wanted()):
            if monotonic() > deadline:
                raise TimeoutError(f"never saw {wanted!r} in:\n{self.text}")
            self.read(0.05)

    def finish(self) -> int | None:
        """Read to the end of the output, and return the exit status."""
        with suppress(pexpect.EOF):
            self.wait_for(lambda: False)
        status: int | None = self.child.wait()
        return status
