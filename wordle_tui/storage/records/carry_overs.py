"""The record of totals from another Wordle, and the checks on its figures."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.statistics import Summary
from wordle_tui.engine.variant import CLASSIC, number_word
from wordle_tui.errors import BadInputError

MAX_CARRIED_GAMES = 1_000_000


class FigureError(BadInputError):
    """An impossible figure in a carry-over. `figure` is `guesses`, `streak`, `best` or `until`."""

    def __init__(self, figure: str, message: str) -> None:
        super().__init__(message)
        self.figure = figure


class CarryOver(NamedTuple):
    """Totals and a streak from another Wordle, as they stood on the day `until`.

    `guesses` is the number of games with each outcome. If it is empty, the record is a deletion of
    the earlier figures.
    """

    timestamp: int
    series: Series
    until: date
    guesses: tuple[int, ...] = ()
    streak: int = 0
    best: int = 0

    @property
    def summary(self) -> Summary:
        return Summary(dict(zip(CLASSIC.outcomes, self.guesses, strict=True)))

    @property
    def wins(self) -> dict[int, bool]:
        """A win for each day of the streak, by puzzle number, even before the first puzzle."""
        last = self.series.number_on(self.until)
        return dict.fromkeys(range(last - self.streak + 1, last + 1), True)

    def added_to(self, summary: Summary) -> Summary:
        """Return `summary` with these totals added."""
        played, carried = summary.distribution, self.summary.distribution
        return Summary({outcome: games + carried[outcome] for outcome, games in played.items()})

    def check(self) -> None:
        """Raise `FigureError` for the first figure that can't be true."""
        if not (self.guesses or self.streak or self.best):
            return
        if len(self.guesses) != len(CLASSIC.outcomes):
            raise FigureError(
                "guesses",
                f"The guesses need {len(CLASSIC.outcomes)} figures, not {len(self.guesses)}: wins "
                f"in one to {number_word(CLASSIC.rows)}, then losses, which are games less wins.",
            )
        figures = {"guesses": self.guesses, "streak": [self.streak], "best": [self.best]}
        for name, values in figures.items():
            if not all(0 <= value <= MAX_CARRIED_GAMES for value in values):
                raise FigureError(name, f"The {name} must be from 0 to {MAX_CARRIED_GAMES:,}.")
        wins, days = self.summary.won, Series.NYT.number_on(self.until) + 1
        if not self.summary.played:
            raise FigureError(
                "guesses", "The guesses are all 0, so there is nothing to carry over."
            )
        if days < 1:
            raise FigureError("until", f"There was no Wordle on {self.until}. Check the date.")
        for name, label, length in (
            ("streak", "streak", self.streak),
            ("best", "best streak", self.best),
        ):
            prefix = f"A {label} of {length:,} is more than the"
            if length > wins:
                raise FigureError(name, f"{prefix} wins in the guesses, {wins:,}. Check both.")
            if length > days:
                raise FigureError(name, f"{prefix} days since Wordle began, {days:,}. Check it.")
        if self.streak > self.best:
            raise FigureError(
                "best",
                f"The best streak, {self.best:,}, can't be less than the current streak, "
                f"{self.streak:,}. Check both.",
            )


def latest_carry_overs(records: Iterable[CarryOver]) -> list[CarryOver]:
    """Return the latest carry-over of each series. It replaces earlier ones and is never summed."""
    return list({record.series: record for record in sorted(records)}.values())
