"""A game that was played at the New York Times, and typed in here."""

from collections.abc import Iterable
from datetime import UTC, datetime, time
from typing import NamedTuple

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC


class Logged(NamedTuple):
    """One that `replaces` puts an end to those before it. With no guesses, it only does that."""

    stamp: int
    puzzle: int
    guesses: tuple[str, ...] = ()
    answer: str = ""
    hard: bool = False
    replaces: bool = False

    def game(self) -> GameRecord:
        """Its times are not known, so they are noon on its day."""
        noon = datetime.combine(Series.NYT.day_of(self.puzzle), time(12), UTC)
        difficulty = Difficulty.HARD if self.hard else Difficulty.NORMAL
        return GameRecord(
            str(self.stamp), Mode.NYT, self.puzzle, self.answer, difficulty, self.guesses,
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


def not_replaced(logs: Iterable[Logged]) -> list[Logged]:
    """Oldest first."""
    ordered = sorted(logs)
    ends = {each.puzzle: each for each in ordered if each.replaces}
    return [each for each in ordered if each >= ends.get(each.puzzle, each)]


def counting(logs: Iterable[Logged]) -> dict[int, Logged]:
    """By puzzle, in order. Where two machines logged one puzzle, the first to do so counts."""
    first = {each.puzzle: each for each in reversed(not_replaced(logs)) if each.guesses}
    return dict(sorted(first.items()))
