"""When a search must stop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic

# Work is counted in steps, each about a microsecond on a desktop. Counting gives the same result on
# every run, and the clock only takes over on a machine that is slow or busy.
_STEPS_A_SECOND = 600_000


class SearchCancelled(Exception):  # noqa: N818 - Being cancelled is no error.
    """The caller no longer wants the result."""


class _OutOfBudgetError(Exception):
    pass


class Budget:
    """Counts the work of a search, and interrupts it."""

    def __init__(self, cancelled: Callable[[], bool] | None = None) -> None:
        self._cancelled = cancelled
        self._started = monotonic()
        self._steps = 0
        self._deadline = self._last_step = inf

    @contextmanager
    def limited(self, seconds: float, *, in_all: bool = False) -> Iterator[None]:
        """Break off the block after `seconds`, from now or else `in_all` the budget's life."""
        self._deadline = (self._started if in_all else monotonic()) + seconds
        self._last_step = (0 if in_all else self._steps) + seconds * _STEPS_A_SECOND
        with suppress(_OutOfBudgetError):
            yield
        self._deadline = self._last_step = inf

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._cancelled and self._cancelled():
            raise SearchCancelled
        if self._steps > self._last_step or monotonic() > self._deadline:
            raise _OutOfBudgetError
