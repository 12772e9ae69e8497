"""Candidates, rankings and optimal play. Importing the package loads no NumPy."""

from collections.abc import Callable

Cancelled = Callable[[], bool]
"""Asked now and then during slow work, which stops once it is true."""
