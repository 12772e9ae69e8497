"""Statistics computed from finished games. They are never stored, so they can't go stale."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import Hint
from wordle_tui.engine.variant import LOSS, Variant

# Time zones differ by up to 26 hours. A game dated further ahead than this had a wrong clock.
DAYS_AHEAD = 2


class Result(NamedTuple):
    """The part of a finished game that the statistics need.

    `day` is the day for which it counts. A game that was given up at once has an empty `opener`.
    A Times game that lacks words has no `guesses`, and may have an empty answer.
    """

    slot: str
    puzzle: int | None
    day: date
    opener: str
    answers: tuple[str, ...]
    rows: int
    won: bool
    difficulty: Difficulty = Difficulty.NORMAL
    hints: tuple[Hint, ...] = ()
    guesses: tuple[str, ...] = ()

    @property
    def answer(self) -> str:
        """The answer of a game on one board."""
        (answer,) = self.answers
        return answer

    @property
    def outcome(self) -> str:
        return str(self.rows) if self.won else LOSS

    def guesses_for_mean(self, variant: Variant) -> int:
        """Return the number of guesses to use in a mean that includes losses."""
        return self.rows if self.won else variant.loss_guesses


class Streaks(NamedTuple):
    """The current and the longest run of daily wins."""

    current: int
    best: int


class Summary(NamedTuple):
    """The number of games with each outcome, and the totals that follow from it."""

    distribution: dict[str, int]

    @property
    def played(self) -> int:
        return sum(self.distribution.values())

    @property
    def won(self) -> int:
        return self.played - self.distribution[LOSS]

    @property
    def win_percent(self) -> int:
        """The percentage of games won, rounded, but never up to 100 if there is a loss."""
        if not self.played:
            return 0
        return min(int(100 * self.won / self.played + 0.5), 100 if self.won == self.played else 99)

    @property
    def mean_guesses(self) -> float | None:
        """The mean number of guesses in the games won, or None if there are none."""
        total = sum(int(rows) * games for rows, games in self.distribution.items() if rows != LOSS)
        return total / self.won if self.won else None


def summarize(outcomes: Iterable[str], variant: Variant) -> Summary:
    counts = Counter(outcomes)
    return Summary({outcome: counts[outcome] for outcome in variant.outcomes})


def streaks(won: Mapping[int, bool], today: int) -> Streaks:
    """Return the streaks on the day of puzzle `today`, given whether each daily was `won`.

    `won` has only the finished dailies, by puzzle number.
    """
    current = best = run = 0
    horizon = today + DAYS_AHEAD
    for puzzle in sorted(won):
        run = (run + 1 if puzzle - 1 in won else 1) if won[puzzle] else 0
        best = max(best, run)
        is_last = puzzle == horizon or puzzle + 1 not in won
        if is_last and today - 1 <= puzzle <= horizon:
            current = max(current, run)
    return Streaks(current, best)


def by_opener(results: Iterable[Result], variant: Variant) -> dict[str, Summary]:
    """Return a summary for each opener, the most played first."""
    outcomes = defaultdict(list)
    for result in results:
        if result.opener:
            outcomes[result.opener].append(result.outcome)
    ranked = sorted(outcomes, key=lambda opener: (-len(outcomes[opener]), opener))
    return {opener: summarize(outcomes[opener], variant) for opener in ranked}


def trend_window(games: int) -> int:
    """Return how many games each point of a trend averages. A short history gets fewer."""
    return next((size for size in (100, 50, 30, 20, 10, 5) if games >= 5 * size), 3)


def trend(scores: Sequence[float]) -> list[float]:
    """Return the moving average of `scores`, or an empty list if there are too few for a line."""
    window, totals = trend_window(len(scores)), [0, *accumulate(scores)]
    means = [(end - start) / window for start, end in zip(totals, totals[window:], strict=False)]
    return means if len(means) > 2 else []
