"""When a search must stop."""

from collections.abc import Callable
from math import inf
from time import monotonic

# Work is counted in steps of about a microsecond on a desktop. Counting gives the same result on
# every run, and the clock only takes over on a machine that is slow or busy.
_STEPS_A_SECOND = 600_000


class SearchCancelled(Exception):  # noqa: N818 - Being cancelled is no error.
    """The caller no longer wants the result."""


class OutOfBudgetError(Exception):
    """The search has used all the work or time that it was given."""


class Budget:
    """An allowance of work, with a deadline behind it. It is unlimited until `limit` is called."""

    def __init__(self, cancelled: Callable[[], bool] | None = None) -> None:
        self._cancelled = cancelled
        self.steps = 0
        self.restart()

    def restart(self) -> None:
        """Lift any limit, and measure the next one from now."""
        self._start_time, self._start_steps = monotonic(), self.steps
        self._deadline = self._last_step = inf

    def limit(self, seconds: float) -> None:
        self._deadline = self._start_time + seconds
        self._last_step = self._start_steps + seconds * _STEPS_A_SECOND

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self._cancelled and self._cancelled():
            raise SearchCancelled
        if self.steps > self._last_step or monotonic() > self._deadline:
            raise OutOfBudgetError
