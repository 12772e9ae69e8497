"""A moment in a game: the candidates, the legal guesses and the rows left."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import ALL_GREEN, Row
from wordle_tui.engine.game import MAX_ROWS
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.cost import LOSS, UNBOUNDED
from wordle_tui.solver.optimal.grid import Grid, Indices
from wordle_tui.solver.optimal.legality import Demands, demands_of, meeting
from wordle_tui.solver.optimal.redundancy import worth_trying
from wordle_tui.solver.optimal.vocabulary import Vocabulary, vocabulary_of
from wordle_tui.solver.table import Table, pattern_table

WIN = ALL_GREEN.code

Key = tuple[tuple[int, ...], int, Demands]


@dataclass(frozen=True, slots=True)
class Rules:
    """What stays the same through a search."""

    vocabulary: Vocabulary
    difficulty: Difficulty


class Position:
    """Some lines of a grid. Positions with the same key have the same least cost."""

    __slots__ = ("demands", "grid", "key", "lines", "rows_left", "rules")

    def __init__(
        self, rules: Rules, grid: Grid, lines: list[int], rows_left: int, demands: Demands
    ) -> None:
        self.rules = rules
        self.grid = grid
        self.lines = lines
        self.rows_left = rows_left
        self.demands = demands
        self.key: Key = (itemgetter(*lines)(grid.candidates), rows_left, demands)

    def candidates(self) -> list[str]:
        words = self.rules.vocabulary.words
        return [words[self.grid.candidates[line]] for line in self.lines]

    def word(self, column: int) -> str:
        return self.rules.vocabulary.words[self.grid.guesses[column]]

    def buckets(self, column: int) -> dict[int, list[int]]:
        """The lines that a guess leaves unsolved, by pattern."""
        return self._by_pattern(self.grid.table[:, column].take(self.lines))

    def outcomes(self, guess: str) -> dict[int, "Position"]:
        """Where any five letters would leave the game, by pattern, short of winning it."""
        buckets = self._by_pattern(pattern_table([guess], self.candidates())[0])
        return {pattern: self.after(guess, pattern, lines) for pattern, lines in buckets.items()}

    def after(self, guess: str, pattern: int, lines: list[int]) -> "Position":
        demands = self.demands
        if self.rules.difficulty is not Difficulty.NORMAL:
            demands |= demands_of(guess, pattern, self.rules.difficulty)
        return Position(self.rules, self.grid, lines, self.rows_left - 1, demands)

    def _by_pattern(self, patterns: Table) -> dict[int, list[int]]:
        buckets = defaultdict(list)
        for line, pattern in zip(self.lines, patterns.tolist(), strict=True):
            buckets[pattern].append(line)
        buckets.pop(WIN, None)
        return buckets

    def guess_floors(self) -> NDArray[np.int64]:
        """For each column, a floor on the cost of guessing it. With two rows left it is exact."""
        count, lines = len(self.lines), np.array(self.lines)
        buckets = self.grid.bucket_counts(lines).astype(np.int64)
        # All n take this guess, and a bucket of m at least 2m - 1 more: 3n - k for k buckets.
        floors = 3 * count - buckets
        # The all-green bucket takes no more, not one.
        floors[self.grid.own_columns[lines]] -= 1
        if self.rows_left == 2:
            floors += (count - buckets) * LOSS  # The last row wins for one word of each bucket.
        floors[buckets == 1] = UNBOUNDED  # It spends a row, and frees no guess.
        if self.demands:
            floors[~self._legal()] = UNBOUNDED
        return floors

    def floor(self) -> int:
        count, lines = len(self.lines), np.array(self.lines)
        buckets = self.grid.bucket_counts(lines)
        if self.demands:
            buckets *= self._legal()
        most = int(buckets.max())
        bonus = int(buckets[self.grid.own_columns[lines]].max()) == most
        return 3 * count - most - bonus + (count - most) * LOSS * (self.rows_left == 2)

    def without_illegal_guesses(self) -> "Position":
        """The same position, on a smaller grid if most of this one's guesses are illegal."""
        if self.demands:
            legal = self._legal().nonzero()[0]
            if 3 * len(legal) < len(self.grid.guesses):
                return self._on_own_grid(legal)
        return self

    def focused(self) -> "Position":
        """The same position, made ready for thousands of guesses to be tried."""
        letters, grid = self.rules.vocabulary.letters, self.grid
        legal = self._legal()
        keep = legal.copy()
        keep[legal] = worth_trying(
            letters[grid.guesses[legal]],
            letters[grid.guesses[grid.own_columns[self.lines]]],
            self.rules.difficulty,
        )
        keep[grid.own_columns[self.lines]] = True
        position = self._on_own_grid(keep.nonzero()[0])
        position.grid.index_clashes()
        return position

    def _legal(self) -> NDArray[np.bool_]:
        return meeting(self.demands, self.rules.vocabulary.facts).take(self.grid.guesses)

    def _on_own_grid(self, columns: Indices) -> "Position":
        grid = self.grid.part(np.array(self.lines), columns)
        lines = list(range(len(self.lines)))
        return Position(self.rules, grid, lines, self.rows_left, self.demands)


def position_of(
    lists: WordLists,
    candidates: Sequence[str],
    rows: Sequence[Row],
    difficulty: Difficulty,
    budget: Budget,
) -> Position:
    """Where a game stands. A candidate may always be guessed, on the lists or not."""
    vocabulary = vocabulary_of(lists.allowed)
    if strangers := tuple(word for word in candidates if word not in vocabulary.numbers):
        vocabulary = Vocabulary(lists.allowed + strangers)
    numbers = sorted({vocabulary.numbers[word] for word in candidates})
    table = np.empty((len(numbers), len(vocabulary.words)), dtype=np.uint8)
    for number, line in zip(numbers, table, strict=True):
        budget.spend(15)
        vocabulary.patterns_against(number, out=line)
    grid = Grid(table, np.array(numbers), np.arange(len(vocabulary.words)), budget)
    demands = 0
    for row in rows:
        demands |= demands_of(row.guess, row.pattern.code, difficulty)
    rules = Rules(vocabulary, difficulty)
    return Position(rules, grid, list(range(len(numbers))), MAX_ROWS - len(rows), demands)
