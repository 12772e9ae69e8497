"""A game being played. The app and line mode are two views of one of these."""

from dataclasses import replace
from typing import NamedTuple, Self

from wordle_tui.engine.board import Board
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import GAME_OVER, NOT_ENOUGH_LETTERS, Game, GuessError
from wordle_tui.engine.merge import latest
from wordle_tui.engine.record import GameRecord, HintKind, Mode, difficulties_for, offered_hints
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import Definition
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import Figures, History
from wordle_tui.text.phrases import spelled, variant_title
from wordle_tui.text.share import share_text

BLANK = "_"
CAUGHT_UP = "Caught up with another window"
ALWAYS_NORMAL = "Several boards are always played on normal"


class OvertakenError(GuessError):
    """Another window moved first. This one has caught up, and its own move was not made."""

    def __init__(self) -> None:
        super().__init__(CAUGHT_UP)


class Ending(NamedTuple):
    """What goes with a result. `figures` is None if the stats file can't be read.

    `meanings` has each answer, in the order of the boards.
    """

    meanings: dict[str, Definition | None]
    figures: Figures | None
    waiting: GameRecord | None


class Play:
    """`asked` is a difficulty for this game alone, in place of the setting."""

    def __init__(
        self, history: History, record: GameRecord, asked: Difficulty | None = None
    ) -> None:
        self.history = history
        self.record = record
        self.asked = asked if asked in self.difficulties else None
        self._opened_on, self._opened_as = clock.day_number(), record.puzzle

    @property
    def variant(self) -> Variant:
        return self.record.variant

    @property
    def difficulties(self) -> list[Difficulty]:
        return difficulties_for(self.variant)

    @property
    def difficulty(self) -> Difficulty:
        if self.record.started or len(self.difficulties) == 1:
            return self.record.difficulty
        return self.asked or self.history.settings.difficulty

    @property
    def guesses(self) -> tuple[str, ...]:
        return self.record.guesses

    @property
    def boards(self) -> tuple[Board, ...]:
        """One, or several."""
        return self.record.boards

    @property
    def game(self) -> Game:
        """For a variant with one board."""
        return self._current().game()

    @property
    def offered_hints(self) -> dict[int, HintKind]:
        return offered_hints(self.variant)

    @property
    def mode(self) -> Mode:
        return self.record.mode_on(clock.today())

    @property
    def name(self) -> str:
        """Such as `Daily 359` or `Four boards · Practice`."""
        return " · ".join(self.names)

    @property
    def names(self) -> list[str]:
        """The parts of `name`. A code gives the answer away, so only a challenge shows its own."""
        if self.mode is Mode.NYT:
            return [f"{self.mode.label} {self.record.puzzle:,}"]
        which = code_for(self.record.answer) if self.mode is Mode.CHALLENGE else self.record.puzzle
        name = f"{self.mode.title()} {which or ''}".rstrip()
        return [name] if self.variant == CLASSIC else [variant_title(self.variant), name]

    @property
    def date_text(self) -> str:
        if self.mode is Mode.NYT:
            return spelled(Series.NYT.day_of(self.record.puzzle or 0))
        return spelled(puzzle_date(self.record.puzzle)) if self.record.puzzle else ""

    @property
    def late_flag(self) -> str | None:
        """What to tell a player who asked for a difficulty after the first guess."""
        if self.asked in (None, self.difficulty):
            return None
        return f"Too late for --{self.asked}: this game is already {self.difficulty}"

    @property
    def opened_as_daily(self) -> bool:
        """Whether this was the puzzle of the day when it was opened."""
        return self._opened_as == self._opened_on and self.record.mode is not Mode.NYT

    @property
    def past_midnight(self) -> bool:
        """Whether it was opened as the daily, and a newer puzzle is now out."""
        return self.opened_as_daily and self.record.puzzle != clock.day_number()

    @property
    def moved_on(self) -> bool:
        """Whether a board with no guess became the new day's."""
        return self.record.puzzle != self._opened_as

    @property
    def first_daily_hint(self) -> bool:
        """Whether a hint would be the one that puts a mark on a daily's share text."""
        return self.mode is Mode.DAILY and not self.record.hints

    def takes_over(self, shown: Self) -> bool:
        """Whether this replaces `shown` on its screen, as the next daily or practice word does."""
        dailies = self.opened_as_daily and shown.opened_as_daily
        practice = self.mode is shown.mode is Mode.PRACTICE
        same_series = self.variant == shown.variant and (dailies or practice)
        return same_series or self.record.slot == shown.record.slot

    def ending(self) -> Ending:
        figures = self.history.figures(self.mode, self.variant)
        return Ending(
            {answer: self.variant.lexicon.definition(answer) for answer in self.record.answers},
            None if self.history.read_fault else figures,
            puzzles.waiting_daily(self.history, self.record),
        )

    def share_text(self) -> str:
        return share_text(self.record, self.history.settings.squares)

    def guess(self, word: str) -> None:
        """Judge a guess and save it, in that order, before any view draws it."""
        self._follow_the_date()
        self._advance(self._after_guess(word))

    def refusal(self, word: str) -> str | None:
        """Why `word` would be refused, if it would."""
        try:
            self._after_guess(word)
        except GuessError as error:
            return str(error)
        return None

    @property
    def giving_up_warning(self) -> str | None:
        """What to ask before giving up a puzzle, which can be played only once."""
        if self.record.puzzle is None:
            return None
        stake = puzzles.streak_at_stake(self.history, self.record) if self.mode is Mode.DAILY else 0
        which = "streak" if self.variant == CLASSIC else f"{self.variant.name} streak"
        streak = f", and ends your {which} of {stake:,}" if stake else ""
        return f"It counts as a loss{streak}. A puzzle can't be played again."

    def give_up(self) -> None:
        """Lose the game. A practice word with no guess is just replaced."""
        self._refuse_if_over()
        if self.mode is Mode.PRACTICE and not self.record.guesses:
            self.history.discard(self.record)
            self.record = puzzles.blank_practice(self.variant)
        else:
            self._advance(self._current().given_up(clock.now()))

    def take_hint(self, kind: HintKind) -> None:
        """Count a hint. The view then gets its text from `coach.hints`."""
        self._refuse_if_over()
        if kind not in self.offered_hints.values():
            raise BadInputError("Several boards don't have that hint")
        self._follow_the_date()
        if self.record.has_hint(kind):
            return
        from wordle_tui.coach.hints import has_letter_to_reveal

        if kind is HintKind.LETTER and not has_letter_to_reveal(self.record):
            raise BadInputError("You know every letter's place")
        self._advance(self._current().with_hint(kind))

    def set_difficulty(self, difficulty: Difficulty) -> None:
        """Before the first guess this changes the setting. After it, only this game, downwards."""
        self._refuse_if_over()
        if difficulty not in self.difficulties:
            raise BadInputError(ALWAYS_NORMAL)
        if not self.record.guesses and len(self.difficulties) > 1:
            self.history.change_setting("difficulty", difficulty)
        elif self.would_lower(difficulty):
            self._advance(replace(self.record, difficulty=difficulty))
        elif difficulty is not self.difficulty:
            raise BadInputError(f"Too late for {difficulty}: the game has begun")
        self.asked = None

    def would_lower(self, difficulty: Difficulty) -> bool:
        """Whether the change could not be undone, and so needs confirming."""
        return bool(self.record.guesses) and difficulty.level < self.difficulty.level

    def catch_up(self) -> bool:
        """Take in a new day and other windows' moves. Returns whether anything changed."""
        before = self.record
        self._follow_the_date()
        self.record = latest(self.record, self.history.game(self.record.slot))
        return self.record != before

    def _refuse_if_over(self) -> None:
        if self.record.over:
            raise GuessError(GAME_OVER)

    def _after_guess(self, word: str) -> GameRecord:
        self._refuse_if_over()
        if len(word.strip()) <= self.variant.length and {BLANK, " "} & set(word.strip()):
            raise GuessError(NOT_ENOUGH_LETTERS)
        return self._current().with_guess(word, clock.now())

    def _current(self) -> GameRecord:
        return replace(self.record, difficulty=self.difficulty)

    def _follow_the_date(self) -> None:
        # A daily with no guess could no longer count as one, so today's takes its place.
        today = clock.day_number()
        waiting = self.record.mode is Mode.DAILY and self.record.untouched
        if waiting and self.record.puzzle != today and today >= 1:
            self.record = puzzles.blank_puzzle(Mode.DAILY, today, self.variant)

    def _advance(self, after: GameRecord) -> None:
        rival = self.history.advance(self.record, after)
        self.record = rival or after
        if rival:
            raise OvertakenError
