"""A game being played. The app and line mode are both views of a `GameSession`."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, ParamSpec, Self

from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import GAME_OVER, NOT_ENOUGH_LETTERS, Game, GuessError
from wordle_tui.engine.hints import HintKind, offered_hints
from wordle_tui.engine.merge import reconcile
from wordle_tui.engine.record import Board, GameRecord, Mode, difficulties_for
from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import Definition
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.play.statistics import Statistics, statistics_for
from wordle_tui.text.phrases import format_date, variant_title

P = ParamSpec("P")

BLANK = "_"
CAUGHT_UP = "Caught up with another window"
ALWAYS_NORMAL = "Several boards are always played on normal"


class StaleMoveError(GuessError):
    """A move that was not made, because another window moved first.

    The session has already loaded that window's move.
    """

    def __init__(self) -> None:
        super().__init__(CAUGHT_UP)


class ResultDetails(NamedTuple):
    """The data shown with a finished game's result.

    `meanings` has each answer, in the order of the boards. `statistics` is None if the stats file
    can't be read. `waiting_daily` is a daily that the player could play next.
    """

    meanings: dict[str, Definition | None]
    statistics: Statistics | None
    waiting_daily: GameRecord | None


class GameSession:
    """A game being played, which saves each move to the history.

    `difficulty_flag` is a difficulty for this game alone, in place of the setting.
    """

    def __init__(
        self, history: History, record: GameRecord, difficulty_flag: Difficulty | None = None
    ) -> None:
        self.history = history
        self.record = record
        self.difficulty_flag = difficulty_flag if difficulty_flag in self.difficulties else None
        self._opened_day, self._opened_puzzle = clock.day_number(), record.puzzle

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
        return self.difficulty_flag or self.history.settings.difficulty

    @property
    def guesses(self) -> tuple[str, ...]:
        return self.record.guesses

    @property
    def boards(self) -> tuple[Board, ...]:
        """The game's boards: one, or several."""
        return self.record.boards

    @property
    def game(self) -> Game:
        """The state as a `Game`. Only for a variant with one board."""
        return self._current().game()

    @property
    def offered_hints(self) -> dict[int, HintKind]:
        return offered_hints(self.variant)

    @property
    def mode(self) -> Mode:
        return self.record.mode_on(clock.today())

    @property
    def name(self) -> str:
        """The game's title, such as `Daily 359` or `Four boards · Practice`."""
        return " · ".join(self.names)

    @property
    def names(self) -> list[str]:
        """The parts of `name`. A code gives the answer away, so only a challenge shows its own."""
        if self.mode is Mode.NYT:
            return [f"{self.mode.label} {self.record.puzzle:,}"]
        identifier = self.record.code if self.mode is Mode.CHALLENGE else self.record.puzzle
        name = f"{self.mode.title()} {identifier or ''}".rstrip()
        return [name] if self.variant == CLASSIC else [variant_title(self.variant), name]

    @property
    def date_text(self) -> str:
        if self.mode is Mode.NYT:
            return format_date(Series.NYT.day_of(self.record.puzzle or 0))
        return format_date(puzzle_date(self.record.puzzle)) if self.record.puzzle else ""

    @property
    def flag_warning(self) -> str | None:
        """The warning for a difficulty flag that came after the first guess, or None."""
        if self.difficulty_flag in (None, self.difficulty):
            return None
        return f"Too late for --{self.difficulty_flag}: this game is already {self.difficulty}"

    @property
    def opened_as_daily(self) -> bool:
        """Whether this was the puzzle of the day when it was opened."""
        return self._opened_puzzle == self._opened_day and self.record.mode is not Mode.NYT

    @property
    def past_midnight(self) -> bool:
        """Whether it was opened as the daily, and a newer puzzle is now out."""
        return self.opened_as_daily and self.record.puzzle != clock.day_number()

    @property
    def switched_to_new_day(self) -> bool:
        """Whether a daily with no guess was replaced by the new day's puzzle."""
        return self.record.puzzle != self._opened_puzzle

    @property
    def first_daily_hint(self) -> bool:
        """Whether the next hint would be a daily's first, which marks its share text."""
        return self.mode is Mode.DAILY and not self.record.hints

    def replaces_on_screen(self, shown: Self) -> bool:
        """Return whether this session replaces `shown` instead of opening a new screen.

        The next daily or practice word of the same variant does, and so does the same game. One
        language's main daily also replaces another's.
        """
        dailies = self.opened_as_daily and shown.opened_as_daily
        practice = self.mode is shown.mode is Mode.PRACTICE
        same_series = self.variant.name == shown.variant.name and (dailies or practice)
        main_dailies = dailies and self.variant.is_main and shown.variant.is_main
        return same_series or main_dailies or self.record.slot == shown.record.slot

    def result_details(self) -> ResultDetails:
        statistics = statistics_for(self.history, self.mode, self.variant)
        return ResultDetails(
            {answer: self.variant.lexicon.definition(answer) for answer in self.record.answers},
            None if self.history.store.read_error else statistics,
            puzzles.waiting_daily(self.history, self.record),
        )

    def share_text(self) -> str:
        from wordle_tui.text.share import share_text

        return share_text(self.record, self.history.settings.squares)

    def guess(self, word: str) -> None:
        """Check and save a guess, before any view draws it."""
        self._switch_to_new_day()
        self._advance(self._after_guess(word))

    def refusal(self, word: str) -> str | None:
        """Return the reason that `word` would be refused, or None if it is accepted."""
        try:
            self._after_guess(word)
        except GuessError as error:
            return str(error)
        return None

    def pin(self, move: Callable[P, None]) -> Callable[P, None]:
        """Return `move` tied to the game as it is now, for a question that may stay open.

        Called later, it acts on this game even if a new day's puzzle has replaced it. If another
        window has changed the game meanwhile, it does nothing and raises `StaleMoveError`.
        """
        asked_about = self.record

        def pinned_move(*args: P.args, **kwargs: P.kwargs) -> None:
            self.record = self._latest(asked_about)
            if self.record != asked_about:
                raise StaleMoveError
            move(*args, **kwargs)

        return pinned_move

    @property
    def give_up_warning(self) -> str | None:
        """The warning to confirm before giving up a game that can be played only once."""
        if self.mode is Mode.PRACTICE:
            return None
        streak_length = (
            puzzles.streak_at_stake(self.history, self.record) if self.mode is Mode.DAILY else 0
        )
        language = self.variant.language
        kind = self.variant.name.replace(language.code, language.name, 1)
        label = "streak" if self.variant == CLASSIC else f"{kind} streak"
        streak = f", and ends your {label} of {streak_length:,}" if streak_length else ""
        return f"It counts as a loss{streak}. {self.names[-1]} can't be played again."

    def give_up(self) -> None:
        """End the game as a loss. A practice word with no guess is just replaced."""
        self._refuse_if_over()
        if self.mode is Mode.PRACTICE and not self.record.guesses:
            self.history.games.discard(self.record)
            self.record = puzzles.blank_practice(self.variant)
        else:
            self._advance(self._current().given_up(clock.now()))

    def take_hint(self, kind: HintKind) -> None:
        """Record that a hint was taken. The view then gets its text from `analysis.hints`."""
        self._refuse_if_over()
        if kind not in self.offered_hints.values():
            raise BadInputError("Several boards don't have that hint")
        if self.record.has_hint(kind):
            return
        if kind is HintKind.LETTER and not self.record.has_letter_to_reveal:
            raise BadInputError("You know every letter's place")
        self._advance(self._current().with_hint(kind))

    def set_difficulty(self, difficulty: Difficulty) -> None:
        """Change the difficulty.

        Before the first guess this changes the setting. After it, only this game changes, and only
        to a lower difficulty.
        """
        self._refuse_if_over()
        if difficulty not in self.difficulties:
            raise BadInputError(ALWAYS_NORMAL)
        if not self.record.guesses and len(self.difficulties) > 1:
            self.history.preferences.change("difficulty", difficulty)
        elif self.would_lower(difficulty):
            self._advance(replace(self.record, difficulty=difficulty))
        elif difficulty is not self.difficulty:
            raise BadInputError(f"Too late for {difficulty}: the game has begun")
        self.difficulty_flag = None

    def would_lower(self, difficulty: Difficulty) -> bool:
        """Return whether this lowers a game in progress, which can't be undone."""
        return bool(self.record.guesses) and difficulty.level < self.difficulty.level

    def reload(self) -> bool:
        """Pick up a new day and other windows' moves, and return whether anything changed."""
        before = self.record
        self._switch_to_new_day()
        self.record = self._latest(self.record)
        return self.record != before

    def _latest(self, record: GameRecord) -> GameRecord:
        """Return `record`, or the game that another window has saved in its place."""
        return reconcile(record, self.history.game(record.slot))

    def _refuse_if_over(self) -> None:
        if self.record.over:
            raise GuessError(GAME_OVER)

    def _after_guess(self, word: str) -> GameRecord:
        self._refuse_if_over()
        if len(word.strip()) <= self.variant.length and {BLANK, " "} & set(word.strip()):
            raise GuessError(NOT_ENOUGH_LETTERS)
        return self._current().with_guess(word, clock.now())

    def _current(self) -> GameRecord:
        """Return the record with the difficulty that now applies."""
        return replace(self.record, difficulty=self.difficulty)

    def _switch_to_new_day(self) -> None:
        """Replace an untouched daily from another day, which can't count, with today's."""
        today = clock.day_number()
        untouched = self.record.mode is Mode.DAILY and self.record.untouched
        if untouched and self.record.puzzle != today and today >= 1:
            self.record = puzzles.blank_puzzle(Mode.DAILY, today, self.variant)

    def _advance(self, after: GameRecord) -> None:
        """Save a move. If another window moved first, load its move and raise instead."""
        conflicting = self.history.games.save_move(self.record, after)
        self.record = conflicting or after
        if conflicting:
            raise StaleMoveError
