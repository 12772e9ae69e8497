"""A game played at the New York Times, and how several accounts of one game are combined."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from typing import NamedTuple, Self

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.record import GameRecord, Mode, times_slot
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import CLASSIC, LOSS


class TimesGame(NamedTuple):
    """A finished game at the Times. Only its puzzle and outcome are always known.

    `grid` is as in a `Share`, and is kept only while the words don't give the colours. `hard` is
    None if unknown. An `archive` game was not played on its day, and counts for no streak. A
    `corrected` game is one that the player gave in place of another.
    """

    puzzle: int
    outcome: str
    guesses: tuple[str, ...] = ()
    answer: str = ""
    grid: str = ""
    hard: bool | None = None
    archive: bool = False
    corrected: bool = False

    @classmethod
    def from_words(
        cls, puzzle: int, guesses: Sequence[str], answer: str, hard: bool | None = None
    ) -> Self:
        """Make a game from its guesses. It was lost unless the last of them is `answer`."""
        outcome = CLASSIC.outcome(len(guesses), answer in guesses)
        return cls(puzzle, outcome, tuple(guesses), answer, hard=hard)

    @classmethod
    def from_share(cls, share: Share) -> Self:
        return cls(share.puzzle, share.outcome, grid=share.grid, hard=share.hard)

    @property
    def day(self) -> date:
        return Series.NYT.day_of(self.puzzle)

    @property
    def won(self) -> bool:
        return self.outcome != LOSS

    @property
    def rows(self) -> int:
        return int(self.outcome) if self.won else CLASSIC.rows

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.HARD if self.hard else Difficulty.NORMAL

    @property
    def reviewable(self) -> bool:
        """Whether all its words are known: the guesses and the answer."""
        return bool(self.guesses and self.answer)

    @property
    def fullness(self) -> tuple[bool, bool, bool]:
        """A sort key for how much is known: all the words, then the guesses, then a grid."""
        return self.reviewable, bool(self.guesses), bool(self.grid) and not self.guesses

    def share(self) -> Share:
        """Convert to a `Share`, with a grid if the colours are known."""
        rows = (row_for(guess, self.answer) for guess in self.guesses)
        grid = " ".join(str(row.pattern) for row in rows) if self.reviewable else self.grid
        return Share(Series.NYT, self.puzzle, self.outcome, self.hard, grid)

    def record(self) -> GameRecord | None:
        """Convert to a `GameRecord` that was played at noon, or return None if it lacks words."""
        if not self.reviewable:
            return None
        noon = datetime.combine(self.day, time(12), UTC)
        return GameRecord(
            f"nyt-{self.puzzle}", Mode.NYT, self.puzzle, (self.answer,), self.difficulty,
            self.guesses, started=noon, finished=noon,
        )  # fmt: skip

    def result(self) -> Result:
        """Convert to a `Result`. An unknown word is empty, and so are guesses with no answer."""
        return Result(
            times_slot(self.puzzle), self.puzzle, self.day, "".join(self.guesses[:1]),
            (self.answer,), self.rows, self.won, self.difficulty,
            guesses=self.guesses if self.reviewable else (),
        )  # fmt: skip

    def agrees_with(self, other: Self) -> bool:
        """Return whether both could describe the same game."""
        if self.outcome != other.outcome:
            return False
        if self.answer and other.answer and self.answer != other.answer:
            return False
        if not self.won and (self.answer in other.guesses or other.answer in self.guesses):
            return False
        if self.guesses and other.guesses:
            return self.guesses == other.guesses
        grids = self.share().grid, other.share().grid
        return not all(grids) or grids[0] == grids[1]

    def check(self) -> None:
        """Raise `ValueError`, with the reason, unless a game could have ended this way."""
        Share(Series.NYT, self.puzzle, self.outcome, grid=self.grid).check()
        words = (*self.guesses, self.answer) if self.answer else self.guesses
        if not all(CLASSIC.is_word(word) and word.islower() for word in words):
            raise ValueError("its answer and guesses must be words of the classic game")
        if not self.guesses:
            return
        if len(self.guesses) > CLASSIC.rows or self.answer in self.guesses[:-1]:
            raise ValueError("it has guesses after the game's end")
        solved = self.answer == self.guesses[-1]
        if len(self.guesses) < CLASSIC.rows and not solved:
            raise ValueError("it is neither won nor lost")
        if self.outcome != CLASSIC.outcome(len(self.guesses), solved):
            raise ValueError("its guesses do not agree with its result")


def combine(games: Sequence[TimesGame]) -> TimesGame:
    """Return the one game that counts, of several for the same puzzle.

    It is the fullest, or the first of equals, unless that goes against a correction. Those that
    agree with it fill in what it lacks.
    """
    correction = next((game for game in games if game.corrected), None)
    if correction:
        games = [game for game in games if game.agrees_with(correction)]
    best = max(games, key=lambda game: game.fullness) if len(games) > 1 else games[0]
    for other in games:
        if other != best and other.agrees_with(best):
            best = best._replace(
                answer=best.answer or other.answer,
                grid=best.grid or other.grid,
                hard=other.hard or best.hard,
                archive=best.archive or other.archive,
            )
    if correction:
        hard = best.hard if correction.hard is None else correction.hard
        best = best._replace(hard=hard, corrected=True)
    return best._replace(grid="") if best.grid and best.reviewable else best
