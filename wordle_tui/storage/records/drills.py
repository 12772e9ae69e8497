"""The record of a drill."""

import re
from datetime import datetime
from typing import NamedTuple

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.variant import CLASSIC, Variant

_DRILL_KIND = re.compile(r"[a-z-]{1,32}")


class DrillResult(NamedTuple):
    """The result of a drill: whether the first guess after `rows` passed.

    Results never change, so two sets of them merge as a union.
    """

    played: datetime
    difficulty: Difficulty
    rows: tuple[Row, ...]
    kind: str
    passed: bool
    variant: Variant = CLASSIC

    def check(self) -> None:
        """Raise `ValueError`, with the reason, unless this drill could really have been played."""
        if self.played.tzinfo is None:
            raise ValueError("its time needs a UTC offset, as in 2026-03-04T08:15:00+01:00")
        if len(self.rows) >= self.variant.rows or any(row.won for row in self.rows):
            raise ValueError("its clues leave no guess to make")
        if not _DRILL_KIND.fullmatch(self.kind):
            raise ValueError('its "kind" must be 1 to 32 small letters or hyphens')
