"""What a player of several boards faces before a row, and what the strategy makes of it."""

from dataclasses import dataclass
from functools import cached_property

from wordle_tui.engine.feedback import Row
from wordle_tui.solver.multi_board import Boards, Candidates


@dataclass(frozen=True)
class BoardsSituation:
    """The boards in play before a row, by their numbers from 1, and the strategy's guess there."""

    candidates: dict[int, Candidates]
    clues: dict[int, tuple[Row, ...]]
    rows_played: int
    rows_left: int
    best: str
    """The strategy's guess, or an empty string once the game is over."""
    expected_guesses: float
    """The estimated length of the whole game if the strategy plays on from here."""

    @cached_property
    def boards(self) -> Boards:
        return tuple(self.candidates.values())

    @property
    def is_lost(self) -> bool:
        """Whether there are fewer rows left than boards to solve."""
        return self.rows_left < len(self.candidates)

    @property
    def sure_words(self) -> dict[int, str]:
        """The only candidate of each board that has just one."""
        return {number: words[0] for number, words in self.candidates.items() if len(words) == 1}

    def boards_for(self, word: str) -> list[int]:
        """Return the boards that `word` could solve, which all have the same candidates."""
        return [number for number, words in self.candidates.items() if word in words]

    def odds_one_in(self, word: str) -> int | None:
        """Return the n of a word's 1 in n chance on each board it could solve, or None if none."""
        return next((len(words) for words in self.boards if word in words), None)
