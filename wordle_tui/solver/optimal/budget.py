"""When a search must stop."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from math import inf
from time import monotonic

from wordle_tui.solver import Cancelled

# Work is counted in steps, each about a microsecond on a desktop. Counting gives the same result on
# every run, and the clock only takes over on a machine that is slow or busy.
_STEPS_A_SECOND = 600_000


class SearchCancelled(Exception):  # noqa: N818 - Being cancelled is no error.
    """The caller no longer wants the result."""


class _OutOfBudgetError(Exception):
    pass


class Budget:
    """Counts the work of a search, and interrupts it."""

    def __init__(self, cancelled: Cancelled | None = None) -> None:
        self._cancelled = cancelled
        self._deadline = self._last_step = inf
        self.restart()

    def restart(self) -> None:
        self._started = monotonic()
        self._steps = 0

    def in_all(self, work: float, clock: float) -> AbstractContextManager[None]:
        """Break off the block after so many seconds in all, of `work` or on the `clock`."""
        return self._until(work * _STEPS_A_SECOND, self._started + clock)

    def further(self, seconds: float) -> AbstractContextManager[None]:
        """Break off the block after `seconds` of work, however long that takes."""
        return self._until(self._steps + seconds * _STEPS_A_SECOND, inf)

    def spend(self, steps: int) -> None:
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
