"""A game being played. The app and line mode are two views of one of these."""

from dataclasses import replace

from wordle_tui.engine.codes import code_for
from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.dates import spelled
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.game import GAME_OVER, Game, GuessError
from wordle_tui.engine.merge import latest
from wordle_tui.engine.record import GameRecord, HintKind, Mode
from wordle_tui.engine.share import share_text
from wordle_tui.errors import BadInputError
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History

CAUGHT_UP = "Caught up with another window"
_PRAISE = ("Genius", "Magnificent", "Impressive", "Splendid", "Great", "Phew")


class OvertakenError(GuessError):
    """Another window moved first. This one has caught up, and its own move was not made."""

    def __init__(self) -> None:
        super().__init__(CAUGHT_UP)


class Play:
    """`asked` is a difficulty for this game alone, in place of the setting."""

    def __init__(
        self, history: History, record: GameRecord, asked: Difficulty | None = None
    ) -> None:
        self.history = history
        self.record = record
        self.asked = asked

    @property
    def difficulty(self) -> Difficulty:
        if self.record.guesses:
            return self.record.difficulty
        return self.asked or self.history.settings.difficulty

    @property
    def game(self) -> Game:
        return self._current().game()

    @property
    def mode(self) -> Mode:
        return self.record.mode_on(clock.today())

    @property
    def name(self) -> str:
        """Such as `Daily 359`. A code gives the answer away, so only a challenge shows its own."""
        if self.mode is Mode.CHALLENGE:
            return f"Challenge {code_for(self.record.answer)}"
        return f"{self.mode.title()} {self.record.puzzle or ''}".rstrip()

    @property
    def date_text(self) -> str:
        return spelled(puzzle_date(self.record.puzzle)) if self.record.puzzle else ""

    @property
    def praise(self) -> str:
        """For a game that is won."""
        return _PRAISE[len(self.record.guesses) - 1]

    @property
    def late_flag(self) -> str | None:
        """What to tell a player who asked for a difficulty after the first guess."""
        if self.asked in (None, self.difficulty):
            return None
        return f"Too late for --{self.asked}: this game is already {self.difficulty}"

    @property
    def first_daily_hint(self) -> bool:
        """Whether a hint would be the one that puts a mark on a daily's share text."""
        return self.mode is Mode.DAILY and not self.record.hints

    def share_text(self) -> str:
        return share_text(self.record, self.history.settings)

    def guess(self, word: str) -> Row:
        """Judge a guess and save it, in that order, before any view draws it."""
        self._follow_the_date()
        self._advance(self._current().with_guess(word, clock.now()))
        return self.game.rows[-1]

    def take_hint(self, kind: HintKind) -> None:
        """Count a hint. The view then gets its text from `solver.hints`."""
        self._refuse_if_over()
        self._follow_the_date()
        if not self.record.has_hint(kind):
            self._advance(self._current().with_hint(kind))

    def set_difficulty(self, difficulty: Difficulty) -> None:
        """Before the first guess this changes the setting. After it, only this game, downwards."""
        self._refuse_if_over()
        if not self.record.guesses:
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

    def _current(self) -> GameRecord:
        return replace(self.record, difficulty=self.difficulty)

    def _follow_the_date(self) -> None:
        # A daily with no guess could no longer count as one, so today's takes its place.
        today = clock.day_number()
        waiting = self.record.mode is Mode.DAILY and self.record.untouched
        if waiting and self.record.puzzle != today and today >= 1:
            self.record = puzzles.blank_daily(today)

    def _advance(self, after: GameRecord) -> None:
        rival = self.history.advance(self.record, after)
        self.record = rival or after
        if rival:
            raise OvertakenError
