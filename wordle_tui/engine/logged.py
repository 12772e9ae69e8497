"""A game that was played at the New York Times, and typed in here."""

from collections.abc import Iterable
from datetime import UTC, datetime, time
from typing import NamedTuple

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC


class TimesGame(NamedTuple):
    """A game played at the Times.

    If `replaces` is set, it supersedes earlier records for its puzzle. With no guesses, it is a
    deletion.
    """

    timestamp: int
    puzzle: int
    guesses: tuple[str, ...] = ()
    answer: str = ""
    hard: bool = False
    replaces: bool = False

    def game(self) -> GameRecord:
        """Convert to a `GameRecord`. The real times are unknown, so both are noon on its day."""
        noon = datetime.combine(Series.NYT.day_of(self.puzzle), time(12), UTC)
        difficulty = Difficulty.HARD if self.hard else Difficulty.NORMAL
        return GameRecord(
            str(self.timestamp), Mode.NYT, self.puzzle, self.answer, difficulty, self.guesses,
            started=noon, finished=noon,
        )  # fmt: skip

    def check(self) -> None:
        """Raise `ValueError`, with the reason, unless this is a finished game or a deletion."""
        Series.NYT.day_of(self.puzzle)
        if self.replaces and not (self.guesses or self.answer):
            return
        if not all(CLASSIC.is_word(w) and w.islower() for w in (self.answer, *self.guesses)):
            raise ValueError("its answer and guesses must be words of the classic game")
        if len(self.guesses) > CLASSIC.rows or self.answer in self.guesses[:-1]:
            raise ValueError("it has guesses after the game's end")
        if len(self.guesses) < CLASSIC.rows and self.answer not in self.guesses:
            raise ValueError("it is neither won nor lost")


def drop_replaced_games(games: Iterable[TimesGame]) -> list[TimesGame]:
    """Return the records that no later one replaces, oldest first."""
    ordered = sorted(games)
    replacements = {game.puzzle: game for game in ordered if game.replaces}
    return [game for game in ordered if game >= replacements.get(game.puzzle, game)]


def games_that_count(games: Iterable[TimesGame]) -> dict[int, TimesGame]:
    """Return the game that counts for each puzzle, in puzzle order.

    Where two machines logged the same puzzle, the first one logged counts.
    """
    first = {game.puzzle: game for game in reversed(drop_replaced_games(games)) if game.guesses}
    return dict(sorted(first.items()))
