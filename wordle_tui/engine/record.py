"""A game as it is saved: its puzzle, boards, guesses, hints and times."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple, Self

from wordle_tui.engine.codes import code_for, has_codes
from wordle_tui.engine.daily import days_since_launch, puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import GAME_OVER, Game, GuessError
from wordle_tui.engine.hints import Hint, HintKind, offered_hints, revealed_places
from wordle_tui.engine.language import Language
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, Variant, number_word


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


class Mode(StrEnum):
    """Where a game came from. A daily finished too late is an archive game: see `mode_on`."""

    DAILY = "daily"
    ARCHIVE = "archive"
    PRACTICE = "practice"
    CHALLENGE = "challenge"
    NYT = "nyt"

    @property
    def series(self) -> Series | None:
        """The series of puzzles that this mode's streak counts, or None if it has no streak."""
        return Series(self) if self in (Mode.DAILY, Mode.NYT) else None

    @property
    def label(self) -> str:
        return "Times" if self is Mode.NYT else self.title()


def difficulties_for(variant: Variant) -> list[Difficulty]:
    return list(Difficulty) if variant.boards == 1 else [Difficulty.NORMAL]


def modes_for(variant: Variant) -> list[Mode]:
    offered = {Mode.NYT: variant == CLASSIC, Mode.CHALLENGE: has_codes(variant)}
    return [mode for mode in Mode if offered.get(mode, True)]


@dataclass(frozen=True, slots=True)
class GameRecord:
    """An immutable record of a game, finished or not.

    `started` and `finished` are the local times of the first and last guess, or of giving up.
    """

    id: str
    mode: Mode
    puzzle: int | None
    answers: tuple[str, ...] = field(repr=False)
    difficulty: Difficulty = Difficulty.NORMAL
    guesses: tuple[str, ...] = ()
    hints: tuple[Hint, ...] = ()
    started: datetime | None = None
    finished: datetime | None = None
    variant: Variant = CLASSIC
    gave_up: bool = False

    @property
    def answer(self) -> str:
        """The answer of a game on one board."""
        (answer,) = self.answers
        return answer

    @property
    def boards(self) -> tuple[Board, ...]:
        return tuple(Board.after(self.guesses, *pair) for pair in enumerate(self.answers, start=1))

    @property
    def slot(self) -> str:
        """The key that identifies the puzzle. Of the games that share a slot, only one counts."""
        if self.mode is Mode.NYT:
            return times_slot(self.puzzle or 0)
        if self.puzzle is not None:
            return puzzle_slot(self.puzzle, self.variant)
        if self.mode is Mode.CHALLENGE:
            return challenge_slot(self.answer, self.variant.language)
        return f"practice {self.id}"

    @property
    def code(self) -> str:
        """The challenge code of its answer, or an empty string if its variant has no codes."""
        return code_for(self.answer, self.variant.language) if has_codes(self.variant) else ""

    @property
    def untouched(self) -> bool:
        return not (self.guesses or self.hints or self.gave_up)

    @property
    def over(self) -> bool:
        return self.finished is not None

    @property
    def won(self) -> bool:
        return solves(self.guesses, self.answers)

    @property
    def reviewable(self) -> bool:
        return self.over and bool(self.guesses)

    @property
    def outcome(self) -> str:
        return self.variant.outcome(len(self.guesses), self.won)

    @property
    def state(self) -> str:
        if self.over:
            return "won" if self.won else "lost"
        return "playing" if self.guesses else "new"

    def game(self) -> Game:
        """Convert to a `Game`. The variant must have one board."""
        return self._game_against(self.answer)

    def check(self) -> None:
        """Raise `ValueError`, with the reason, unless this game could really have been played."""
        variant, words = self.variant, (*self.answers, *self.guesses)
        if not all(variant.is_word(word) and word == word.lower() for word in words):
            letters = number_word(variant.length)
            raise ValueError(f"its answer and guesses must be words of {letters} letters")
        if not len(self.answers) == len(set(self.answers)) == variant.boards:
            raise ValueError("it needs a different answer for each of its boards")
        if self.mode is Mode.NYT:
            raise ValueError("a game of the Times belongs among the logged games")
        if self.difficulty not in difficulties_for(variant) or self.mode not in modes_for(variant):
            raise ValueError("several boards are played on normal, and never as a challenge")
        if any(hint.kind not in offered_hints(variant).values() for hint in self.hints):
            raise ValueError("it has a hint that several boards don't offer")
        if len(self.guesses) > variant.rows or solves(self.guesses[:-1], self.answers):
            raise ValueError("it has guesses after the game's end")
        if (self.puzzle is not None) != (self.mode in (Mode.DAILY, Mode.ARCHIVE)):
            raise ValueError("daily and archive games need a puzzle number, and no others have one")
        if self.puzzle is not None:
            puzzle_date(self.puzzle)
        played_out = self.won or len(self.guesses) == variant.rows
        if self.gave_up and played_out:
            raise ValueError("it was given up after its end")
        if (self.started is not None) != bool(self.guesses or self.gave_up):
            raise ValueError("it needs a start time if, and only if, it has a guess")
        if self.over != (played_out or self.gave_up):
            raise ValueError("it needs a finish time if, and only if, it is won or lost")
        if any(time and time.tzinfo is None for time in (self.started, self.finished)):
            raise ValueError("its times need a UTC offset, as in 2026-03-04T08:15:00+01:00")
        if any(not 0 <= hint.after_rows <= len(self.guesses) for hint in self.hints):
            raise ValueError("it has a hint after a row that was never played")

    def mode_on(self, today: date) -> Mode:
        """Return the mode that the game has, or would have if it were finished today."""
        if self.puzzle is None or self.mode is Mode.NYT:
            return self.mode
        first = days_since_launch(self.started.date() if self.started else today)
        last = days_since_launch(self.finished.date() if self.finished else today)
        return Mode.DAILY if first == self.puzzle and last <= self.puzzle + 1 else Mode.ARCHIVE

    def with_guess(self, word: str, now: datetime) -> Self:
        """Return the record after one more guess. Raise `GuessError` if the rules refuse it."""
        if self.won:
            raise GuessError(GAME_OVER)
        unsolved = [answer for answer in self.answers if answer not in self.guesses]
        # Any unsolved board can validate the word, but a board's own answer is always accepted.
        target = next(
            (answer for answer in unsolved if answer == self.variant.alphabet.fold(word)),
            unsolved[0],
        )
        guesses = (*self.guesses, self._game_against(target).guess(word).guess)
        over = solves(guesses, self.answers) or len(guesses) == self.variant.rows
        finished = now if over else None
        played = replace(self, guesses=guesses, started=self.started or now, finished=finished)
        return replace(played, mode=played.mode_on(now.date()))

    def given_up(self, now: datetime) -> Self:
        """Return the record as a loss, with the rows played so far."""
        lost = replace(self, gave_up=True, started=self.started or now, finished=now)
        return replace(lost, mode=lost.mode_on(now.date()))

    def has_hint(self, kind: HintKind) -> bool:
        """Return whether this hint has already been taken, and so is free to see again."""
        if kind is HintKind.REPEATS:
            return any(hint.kind is kind for hint in self.hints)
        return Hint(kind, len(self.guesses)) in self.hints

    def shows_hint(self, kind: HintKind) -> bool:
        """Return whether this hint is on display.

        A revealed letter stays on display, although another can be taken after the next guess.
        """
        if kind is HintKind.LETTER:
            return any(hint.kind is kind for hint in self.hints)
        return self.has_hint(kind)

    @property
    def revealed_places(self) -> list[int]:
        """The places that letter hints gave away, in order, counting from 0."""
        board = self.boards[0]
        return revealed_places(board.answer, board.rows, self.hints)

    @property
    def has_letter_to_reveal(self) -> bool:
        return len(self.with_hint(HintKind.LETTER).revealed_places) > len(self.revealed_places)

    def with_hint(self, kind: HintKind) -> Self:
        if self.has_hint(kind):
            return self
        return replace(self, hints=(*self.hints, Hint(kind, len(self.guesses))))

    def _game_against(self, answer: str) -> Game:
        return Game.resume(answer, self.guesses, self.difficulty, variant=self.variant)


def solves(guesses: Sequence[str], answers: Sequence[str]) -> bool:
    """Return whether `guesses` solve every board."""
    return set(answers).issubset(guesses)


def puzzle_slot(puzzle: int, variant: Variant) -> str:
    return variant.with_name(f"puzzle {puzzle}")


def times_slot(puzzle: int) -> str:
    return f"{Mode.NYT} {puzzle}"


def challenge_slot(answer: str, language: Language) -> str:
    return f"challenge {code_for(answer, language)}"
