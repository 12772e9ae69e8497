"""One game: an answer, six rows, and the refusals that spend none of them."""

from collections.abc import Iterable
from typing import Self

from wordle_tui import lexicon
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, parse_word, score
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import WORD_LENGTH

MAX_ROWS = 6
GAME_OVER = "The game is over"


class GuessError(BadInputError):
    """A guess was refused. The message says why, and no row was spent."""


class Game:
    """A game of Wordle against `answer`, which may be any five letters."""

    def __init__(self, answer: str, difficulty: Difficulty | str = Difficulty.NORMAL) -> None:
        self._answer = parse_word(answer)
        self._difficulty = Difficulty(difficulty)
        self._rows: tuple[Row, ...] = ()

    @classmethod
    def resume(
        cls, answer: str, guesses: Iterable[str], difficulty: Difficulty | str = Difficulty.NORMAL
    ) -> Self:
        """Reopen a game. Its guesses are not judged again, so no later word list can void them."""
        game = cls(answer, difficulty)
        for guess in guesses:
            game._refuse_if_over()
            game._add_row(parse_word(guess))
        return game

    @property
    def answer(self) -> str:
        return self._answer

    @property
    def difficulty(self) -> Difficulty:
        return self._difficulty

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._rows

    @property
    def won(self) -> bool:
        return bool(self._rows) and self._rows[-1].won

    @property
    def over(self) -> bool:
        return self.won or len(self._rows) == MAX_ROWS

    def guess(self, word: str) -> Row:
        """Play `word` and return its row, or raise `GuessError`."""
        self._refuse_if_over()
        word = word.strip().lower()
        if len(word) < WORD_LENGTH:
            raise GuessError("Not enough letters")
        if len(word) > WORD_LENGTH:
            raise GuessError("Too many letters")
        if word != self._answer and not lexicon.is_allowed(word):
            raise GuessError("Not in word list")
        if fault := broken_clue(word, self._rows, self._difficulty):
            raise GuessError(fault)
        return self._add_row(word)

    def _refuse_if_over(self) -> None:
        if self.over:
            raise GuessError(GAME_OVER)

    def _add_row(self, word: str) -> Row:
        row = Row(word, score(word, self._answer))
        self._rows += (row,)
        return row

    def __repr__(self) -> str:
        return f"<Game {self._difficulty}, {len(self._rows)} of {MAX_ROWS} rows>"
