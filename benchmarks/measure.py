"""Timers for whole processes. Cases alternate, so that a change in load affects all alike."""

import compileall
import os
import resource
import select
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

WORDLE = str(Path(sys.executable).with_name("wordle"))
# The last thing that a frame of the game draws.
FOOTER = b"Menu"


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0.0
    output: str = ""
    cpu_seconds: float = 0.0
    """The CPU time, which unlike `seconds` leaves out the wait for a core on a busy machine."""


class Running:
    """A program on a pseudo-terminal, read raw so that the reading costs nothing."""

    def __init__(self, pid: int, terminal: int) -> None:
        self.pid, self._terminal = pid, terminal

    def send(self, keys: bytes) -> None:
        os.write(self._terminal, keys)

    def wait_for(self, marker: bytes) -> None:
        seen = b""
        while marker not in seen:
            if not select.select([self._terminal], [], [], 60)[0]:
                raise TimeoutError(marker)
            seen += os.read(self._terminal, 1 << 16)

    def reply_to(self, keys: bytes, quiet: float = 0.4) -> tuple[int, float, float]:
        """Send keys, and read until there is no output for `quiet` seconds.

        Return the number of bytes read, and the seconds to the first and to the last.
        """
        start, count, read_times = perf_counter(), 0, []
        self.send(keys)
        while select.select([self._terminal], [], [], quiet)[0]:
            count += len(os.read(self._terminal, 1 << 16))
            read_times.append(perf_counter() - start)
        return count, read_times[0], read_times[-1]

    def idle(self, seconds: float) -> None:
        until = perf_counter() + seconds
        while (remaining := until - perf_counter()) > 0:
            if select.select([self._terminal], [], [], remaining)[0]:
                os.read(self._terminal, 1 << 16)


@contextmanager
def on_terminal(
    command: Sequence[str], home: Path, size: tuple[int, int] = (80, 24)
) -> Iterator[Running]:
    master_fd, slave_fd = os.openpty()
    variables = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    variables |= {"COLUMNS": str(size[0]), "LINES": str(size[1])}
    environment = os.environ | variables | {"WORDLE_TUI_HOME": str(home)}
    with subprocess.Popen(
        command, stdin=slave_fd, stdout=slave_fd, stderr=slave_fd, env=environment
    ) as child:
        try:
            yield Running(child.pid, master_fd)
        finally:
            child.kill()
            os.close(master_fd)
            os.close(slave_fd)


def first_frame(command: Sequence[str], home: Path, marker: bytes = FOOTER) -> Cost:
    start, cpu_before = perf_counter(), _cpu_of_children()
    with on_terminal(command, home) as running:
        running.wait_for(marker)
        seconds = perf_counter() - start
    return Cost(seconds, cpu_seconds=_cpu_of_children() - cpu_before)


def whole_run(command: Sequence[str], home: Path | None = None, status: int = 0) -> Cost:
    environment = os.environ | ({"WORDLE_TUI_HOME": str(home)} if home else {})
    with tempfile.TemporaryFile("w+") as output:
        start = perf_counter()
        child = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL, env=environment)
        # Unlike `getrusage`, this gives the peak memory of the one child.
        _, wait_status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(wait_status)
        seconds = perf_counter() - start
        if child.returncode != status:
            raise SystemExit(f"This failed: {' '.join(command)}")
        output.seek(0)
        return Cost(seconds, usage.ru_maxrss / 1024, output.read(), usage.ru_utime + usage.ru_stime)


def compile_as_an_install_does() -> None:
    """Compile the package to bytecode, which a checkout may lack and Python may not write."""
    compileall.compile_dir(Path(__file__).parent.parent / "wordle_tui", quiet=1)


def side_by_side(cases: Mapping[str, Callable[[], Cost]], runs: int) -> dict[str, Cost]:
    """Return the median time and the peak memory of each case, after one run to warm up."""
    compile_as_an_install_does()
    rounds = [{name: case() for name, case in cases.items()} for _ in range(runs + 1)][1:]
    return {
        name: Cost(
            median(costs[name].seconds for costs in rounds),
            max(costs[name].megabytes for costs in rounds),
            cpu_seconds=median(costs[name].cpu_seconds for costs in rounds),
        )
        for name in cases
    }


def report(costs: Mapping[str, Cost]) -> None:
    """Print the costs, with each time also as a multiple of the first."""
    base = next(iter(costs.values())).seconds
    for name, (seconds, megabytes, _, cpu_seconds) in costs.items():
        cpu = f"{cpu_seconds:8.3f} s of CPU" if cpu_seconds else ""
        memory = f"{megabytes:6.0f} MB" if megabytes else ""
        print(f"{name:44}{seconds:8.3f} s{seconds / base:8.2f}x{cpu}{memory}")
    print(flush=True)


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
