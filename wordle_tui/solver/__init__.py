"""Candidates, rankings and optimal play. Importing the package loads no NumPy."""

from collections.abc import Callable

Cancelled = Callable[[], bool]
"""A callback that slow work polls. The work stops once it returns true."""
