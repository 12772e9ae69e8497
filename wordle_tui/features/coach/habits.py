"""The mistakes that a player makes again and again, and what they cost."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum

from wordle_tui.analysis.costs import format_guesses
from wordle_tui.analysis.game_scores import GameScores, RowScores
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.statistics import Result
from wordle_tui.lexicon import capitals
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import format_date, plural

# The evidence that a habit needs: games played, games it was seen in, and cost per game.
MIN_GAMES_FOR_HABITS = 5
_MIN_GAMES_SEEN = 3
_MIN_COST = 0.005
# A second word is fixed if it follows this many different first rows, in this share of the games.
_FIXED_MIN_FIRST_ROWS = 4
_FIXED_MIN_SHARE = 0.25

ScoredGame = tuple[Result, GameScores]


@dataclass(frozen=True)
class MistakenRow:
    """A row of a game that cost the player something, for a known reason."""

    game: Result
    row_index: int
    scores: RowScores
    kind: Mistake

    @property
    def guess(self) -> str | None:
        """The row's guess, or None if the player gave up instead."""
        return None if self.kind is Mistake.GAVE_UP else self.game.guesses[self.row_index]

    @property
    def earlier(self) -> tuple[Row, ...]:
        return tuple(
            row_for(guess, self.game.answer) for guess in self.game.guesses[: self.row_index]
        )

    @property
    def sentence(self) -> str:
        left = f"with {plural(self.scores.before, 'word')} left"
        if not self.guess:
            played = f"you gave up in row {self.row_index + 1}, {left}"
        elif self.row_index:
            played = f"you played {capitals(self.guess)} in row {self.row_index + 1}, {left}"
        else:
            played = f"you opened with {capitals(self.guess)}"
        better = f"{capitals(self.scores.best)} saves {format_guesses(self.scores.cost)} on average"
        return f"On {format_date(self.game.day)} {played}. {better}."


@dataclass(frozen=True)
class Habit:
    """A kind of mistake that the player keeps making.

    `count` is a number of rows, `cost` is in guesses per game, and `example` is the costliest row.
    """

    kind: Mistake
    count: int
    cost: float
    example: MistakenRow
    advice: str

    @property
    def summary(self) -> str:
        return f"Costs {format_guesses(self.cost, 2)} a game. Seen {plural(self.count, 'time')}."


def find_habits(games: Sequence[ScoredGame], lists: WordLists) -> list[Habit]:
    """Return the habits that have enough evidence, costliest first."""
    if len(games) < MIN_GAMES_FOR_HABITS:
        return []
    by_kind = defaultdict(list)
    for row in mistaken_rows(games):
        by_kind[row.kind].append(row)
    # A guess that is merely weak has nothing in common with the next, so it is no habit.
    by_kind.pop(Mistake.WEAK_GUESS, None)
    habits = []
    for kind, rows in by_kind.items():
        cost = fsum(row.scores.cost for row in rows) / len(games)
        if len({row.game.slot for row in rows}) >= _MIN_GAMES_SEEN and cost >= _MIN_COST:
            # An example's board doesn't show hints, so one without them is clearer.
            worst = max(reversed(rows), key=lambda row: (not row.game.hints, row.scores.cost))
            habits.append(Habit(kind, len(rows), cost, worst, kind.advice(lists)))
    return sorted(habits, key=lambda habit: -habit.cost)


def mistaken_rows(games: Sequence[ScoredGame]) -> Iterator[MistakenRow]:
    """Yield each row whose cost has a cause, under one kind only."""
    fixed = _fixed_second_words([game for game, _ in games])
    for game, game_scores in games:
        for index, row_scores in enumerate(game_scores.rows):
            if index == 1 and row_scores.cost and fixed.intersection(game.guesses[1:2]):
                yield MistakenRow(game, index, row_scores, Mistake.FIXED_SECOND_WORD)
            elif row_scores.cause:
                yield MistakenRow(game, index, row_scores, row_scores.cause)


def _fixed_second_words(games: Sequence[Result]) -> set[str]:
    """Return the words that the player plays second whatever the first row shows."""
    by_second_word = defaultdict(list)
    for game in games:
        if len(game.guesses) > 1:
            by_second_word[game.guesses[1]].append(game)
    return {
        word
        for word, played in by_second_word.items()
        if len(played) >= _FIXED_MIN_SHARE * len(games)
        and len({row_for(game.opener, game.answer) for game in played}) >= _FIXED_MIN_FIRST_ROWS
    }
