"""How today's dailies stand. None of this reads a word list."""

from typing import NamedTuple

from wordle_tui.engine.record import GameRecord, puzzle_slot
from wordle_tui.engine.variant import VARIANTS, Variant
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History


class Daily(NamedTuple):
    """`game` is None until it is begun. `yesterday` is unfinished, and can still count."""

    variant: Variant
    puzzle: int
    game: GameRecord | None
    streak: int
    yesterday: GameRecord | None

    @property
    def state(self) -> str:
        """`new`, `playing`, `won` or `lost`."""
        return self.game.state if self.game else "new"

    @property
    def over(self) -> bool:
        return self.game is not None and self.game.over

    @property
    def guesses(self) -> int:
        return len(self.game.guesses) if self.game else 0

    @property
    def progress(self) -> str:
        """Such as `not played` or `won 4/6`."""
        if self.game is None or self.state == "new":
            return "not played"
        if self.game.over:
            return f"{self.state} {self.game.outcome}/{self.variant.rows}"
        return f"{self.guesses} of {self.variant.rows} guesses used"


def daily(history: History, variant: Variant) -> Daily:
    puzzle = clock.todays_puzzle()
    return Daily(
        variant,
        puzzle,
        history.game(puzzle_slot(puzzle, variant)),
        history.streaks(variant).current,
        puzzles.unfinished_yesterday(history, variant),
    )


def dailies(history: History) -> list[Daily]:
    """One for each variant, in order. There are none while the clock is before puzzle 1."""
    return [daily(history, each) for each in VARIANTS.values() if clock.day_number() >= 1]


def next_daily(history: History, after: Variant) -> Daily | None:
    """Another daily to finish today: one begun, else one with a streak, else the next listed."""
    every = dailies(history)
    place = list(VARIANTS.values()).index(after)
    left = [each for each in every[place + 1 :] + every[:place] if not each.over]
    return min(left, key=lambda each: (not each.guesses, not each.streak), default=None)
