"""One board of a game."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from wordle_tui.engine.feedback import Row, row_for


class Board(NamedTuple):
    """One board of a game. Each guess goes to every board that is not yet solved.

    `number` counts from 1. A solved board's rows stop at the winning row.
    """

    number: int
    answer: str
    rows: tuple[Row, ...]

    @classmethod
    def after(cls, guesses: Sequence[str], number: int, answer: str) -> Self:
        """Return the board as it is after `guesses`."""
        played = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        return cls(number, answer, tuple(row_for(guess, answer) for guess in played))

    @property
    def solved_on(self) -> int | None:
        """The number of the winning row, counting from 1, or None if the board is unsolved."""
        return len(self.rows) if self.rows and self.rows[-1].won else None

    def __repr__(self) -> str:
        return f"<Board {self.number}, {len(self.rows)} rows>"
