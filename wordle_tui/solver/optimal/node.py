"""A position as the search holds it: the candidates, the legal guesses and the rows left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.grid import Grid
from wordle_tui.solver.optimal.legality import Constraints, constraints_of
from wordle_tui.solver.optimal.redundancy import worth_trying
from wordle_tui.solver.optimal.vocabulary import Vocabulary, vocabulary_of
from wordle_tui.solver.table import Indices, PatternTable, pattern_table

NodeKey = tuple[bytes, int, Constraints]


@dataclass(frozen=True, slots=True)
class Rules:
    """The vocabulary and difficulty, which stay the same through a search."""

    vocabulary: Vocabulary
    difficulty: Difficulty


class Node:
    """A position in the search, whose candidates are some lines of a grid.

    A grid has a line for each candidate and a column for each guess. `lines` are this position's,
    and `count` is how many there are. Nodes with the same key have the same least cost.
    """

    __slots__ = ("constraints", "count", "grid", "key", "lines", "rows_left", "rules")

    def __init__(
        self, rules: Rules, grid: Grid, lines: Indices, rows_left: int, constraints: Constraints
    ) -> None:
        self.rules = rules
        self.grid = grid
        self.lines = lines
        self.count = len(lines)
        self.rows_left = rows_left
        self.constraints = constraints
        self.key: NodeKey = (grid.candidates[lines].tobytes(), rows_left, constraints)

    def candidate_columns(self) -> Indices:
        """Return the columns whose guesses are candidates."""
        return self.grid.candidate_columns[self.lines]

    def candidates(self) -> list[str]:
        words = self.rules.vocabulary.words
        return [words[number] for number in self.grid.candidates[self.lines].tolist()]

    def word(self, column: int) -> str:
        word: str = self.rules.vocabulary.words[self.grid.guesses[column]]
        return word

    def legal(self) -> NDArray[np.bool_]:
        """Return a mask of the columns whose guesses the difficulty accepts."""
        if not self.constraints:
            return np.ones(len(self.grid.guesses), dtype=bool)
        return self.rules.vocabulary.legal_words(self.constraints).take(self.grid.guesses)

    def children(self, guess: str) -> dict[int, "Node"]:
        """Return the node after each pattern but the win. `guess` may be any letters."""
        return dict(
            self._children(guess, pattern_table([guess], self.candidates())[0], larger_than=0)
        )

    def large_children(self, column: int) -> Iterator[tuple[int, "Node"]]:
        """Yield a column's children that have three candidates or more, largest first."""
        patterns = self.grid.table[:, column][self.lines]
        return self._children(self.word(column), patterns, larger_than=2)

    def without_illegal_guesses(self) -> "Node":
        """Return the same position, on a smaller grid if most of this one's guesses are illegal."""
        if self.constraints:
            legal = np.flatnonzero(self.legal())
            if 3 * len(legal) < len(self.grid.guesses):
                return self._on_own_grid(legal)
        return self

    def compacted(self) -> "Node":
        """Return the same position on an indexed grid with no illegal or redundant guesses.

        This pays when many guesses are to be tried.
        """
        letters, wanted = self.rules.vocabulary.letters, self.legal()
        wanted[wanted] = worth_trying(
            letters[self.grid.guesses[wanted]],
            letters[self.grid.candidates[self.lines]],
            self.rules.difficulty,
            len(self.rules.vocabulary.alphabet.letters),
        )
        wanted[self.candidate_columns()] = True
        node = self._on_own_grid(np.flatnonzero(wanted))
        node.grid.build_index()
        return node

    def _children(
        self, guess: str, patterns: PatternTable, larger_than: int
    ) -> Iterator[tuple[int, "Node"]]:
        sizes = np.bincount(patterns)[: self.grid.pattern_count - 1]  # The last pattern is the win.
        difficulty, letters = self.rules.difficulty, self.rules.vocabulary.alphabet.letters
        large = (sizes > larger_than).nonzero()[0]
        for pattern in large[(-sizes[large]).argsort(kind="stable")].tolist():
            constraints = self.constraints | constraints_of(guess, pattern, difficulty, letters)
            lines = self.lines[patterns == pattern]
            yield pattern, Node(self.rules, self.grid, lines, self.rows_left - 1, constraints)

    def _on_own_grid(self, columns: Indices) -> "Node":
        grid = self.grid.subgrid(self.lines, columns)
        return Node(self.rules, grid, np.arange(self.count), self.rows_left, self.constraints)


def root_node(
    lists: WordLists,
    candidates: Sequence[str],
    rows: Sequence[Row],
    difficulty: Difficulty,
    budget: Budget,
) -> Node:
    """Return the node for a game after `rows`. A candidate may be guessed even if unlisted."""
    vocabulary = vocabulary_of(lists.advised, lists.variant.alphabet)
    if unlisted := tuple(word for word in candidates if word not in vocabulary.numbers):
        vocabulary = vocabulary_of(lists.advised + unlisted, vocabulary.alphabet)
    numbers = sorted({vocabulary.numbers[word] for word in candidates})
    budget.spend(15 * len(numbers))
    table = np.array([vocabulary.patterns_against(number) for number in numbers])
    guesses = np.arange(len(vocabulary.words), dtype=np.int32)
    grid = Grid(table, guesses[numbers], guesses, vocabulary.length, budget)
    constraints = 0
    for row in rows:
        constraints |= constraints_of(
            row.guess, row.pattern.code, difficulty, vocabulary.alphabet.letters
        )
    rules = Rules(vocabulary, difficulty)
    return Node(rules, grid, np.arange(len(numbers)), lists.variant.rows - len(rows), constraints)
