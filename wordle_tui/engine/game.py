"""One game: its answer, its rows, and the checks that a guess must pass."""

from collections.abc import Iterable
from typing import Self

from wordle_tui.engine.difficulty import Difficulty, broken_clue, ordinal
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.language import ENGLISH, parse_language
from wordle_tui.engine.variant import Variant, variant_of
from wordle_tui.errors import BadInputError

GAME_OVER = "The game is over"
NOT_ENOUGH_LETTERS = "Not enough letters"


class GuessError(BadInputError):
    """A refused guess. The message says why, and no row was used."""


class Game:
    """A game of Wordle against `answer`, which may be any four to eight letters.

    In a `language` other than English, such as `"es"`, it is any five.
    """

    def __init__(
        self,
        answer: str,
        difficulty: Difficulty | str = Difficulty.NORMAL,
        *,
        language: str = ENGLISH.code,
        variant: Variant | None = None,
    ) -> None:
        self._variant = variant or variant_of(answer, parse_language(language))
        self._answer = self._variant.parse_word(answer)
        self._difficulty = Difficulty(difficulty)
        self._rows: tuple[Row, ...] = ()

    @classmethod
    def resume(
        cls,
        answer: str,
        guesses: Iterable[str],
        difficulty: Difficulty | str = Difficulty.NORMAL,
        *,
        language: str = ENGLISH.code,
        variant: Variant | None = None,
    ) -> Self:
        """Reopen a game. Its guesses are not rechecked, so a later word list can't void them."""
        game = cls(answer, difficulty, language=language, variant=variant)
        for guess in guesses:
            game._refuse_if_over()
            game._add_row(game.variant.parse_word(guess))
        return game

    @property
    def variant(self) -> Variant:
        return self._variant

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
        return self.won or len(self._rows) == self._variant.rows

    def guess(self, word: str) -> Row:
        """Play `word` and return its row, or raise `GuessError`."""
        self._refuse_if_over()
        word = self._variant.alphabet.fold(word)
        if len(word) < self._variant.length:
            raise GuessError(NOT_ENOUGH_LETTERS)
        if len(word) > self._variant.length:
            raise GuessError("Too many letters")
        if word != self._answer and not self._variant.lexicon.allows(word):
            raise GuessError("Not in word list")
        if clue := broken_clue(word, self._rows, self._difficulty):
            subject = "Guess" if clue.place is None else f"{ordinal(clue.place + 1)} letter"
            raise GuessError(f"{subject} {clue.requirement}")
        return self._add_row(word)

    def _refuse_if_over(self) -> None:
        if self.over:
            raise GuessError(GAME_OVER)

    def _add_row(self, word: str) -> Row:
        row = row_for(word, self._answer)
        self._rows += (row,)
        return row

    def __repr__(self) -> str:
        return f"<Game {self._difficulty}, {len(self._rows)} of {self._variant.rows} rows>"
