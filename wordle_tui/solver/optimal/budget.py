"""Limits on a search's work and time, and its cancellation."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from math import inf
from time import monotonic

from wordle_tui.solver import Cancelled

# Work is counted in steps, each about a microsecond on a desktop. Counting gives the same result on
# every run, and the clock only takes over on a machine that is slow or busy.
_STEPS_PER_SECOND = 600_000


class SearchCancelled(Exception):  # noqa: N818 - Being cancelled is no error.
    """The error raised when the caller no longer wants the result."""


class _OutOfBudgetError(Exception):
    """The signal that unwinds a search to the block whose limit it has passed."""


class Budget:
    """A counter of a search's work, which interrupts the search at a limit."""

    def __init__(self, cancelled: Cancelled | None = None) -> None:
        self._cancelled = cancelled
        self._deadline = self._last_step = inf
        self.restart()

    def restart(self) -> None:
        self._started = monotonic()
        self._steps = 0

    def limit_total(self, work: float, clock: float) -> AbstractContextManager[None]:
        """Limit a block to `work` seconds of counted work and `clock` seconds of real time.

        Both are measured from the last restart. At either limit, the block ends silently.
        """
        return self._until(work * _STEPS_PER_SECOND, self._started + clock)

    def limit_next(self, seconds: float) -> AbstractContextManager[None]:
        """Limit a block to `seconds` more of counted work, however long that really takes."""
        return self._until(self._steps + seconds * _STEPS_PER_SECOND, inf)

    def spend(self, steps: int) -> None:
        """Count some work, and raise if the search is cancelled or past its limit."""
        self._steps += steps
        if self._cancelled and self._cancelled():
            raise SearchCancelled
        if self._steps > self._last_step or monotonic() > self._deadline:
            raise _OutOfBudgetError

    @contextmanager
    def _until(self, last_step: float, deadline: float) -> Iterator[None]:
        self._last_step, self._deadline = last_step, deadline
        with suppress(_OutOfBudgetError):
            yield
        self._last_step = self._deadline = inf
