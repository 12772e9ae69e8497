"""The screen for logging a game played at the New York Times."""

from collections.abc import Sequence

from rich.text import Text

from wordle_tui.drawing.grids import SQUARES, grid
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import button, first_to_fit, heading, note, sections
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import NOT_ENOUGH_LETTERS
from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.times.screens.saving import log_and_review
from wordle_tui.features.times.times_log import times_game_of, usual_difficulty
from wordle_tui.play.history import History
from wordle_tui.play.times import times_puzzle
from wordle_tui.text.games import parse_game
from wordle_tui.text.phrases import format_date, screen_title
from wordle_tui.text.share_reader import find_shares
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.form import Field, Form
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary
from wordle_tui.ui.typing.page import TypingPage
from wordle_tui.ui.typing.play_area import BoardState
from wordle_tui.ui.widgets.text import FittedText

DAY = MenuItem("up", "move(-1)", "Day")
HARD = MenuItem("ctrl+l", "hard", "Hard mode", "Hard mode, on or off")
_ADVICE = "Type your guesses. The last is the answer. Then press Enter once more."
_ANSWER_PROMPT = "What was the answer? If you don't know, leave it empty: there will be no review."
_GLOSSARY = (
    ("Logging a game", _ADVICE),
    (
        "What it is for",
        "Logged games have their own statistics and streak, and count in the league.",
    ),
)


class LogScreen(TypingPage):
    """A board on which the player types the guesses of a game played at the Times."""

    BINDINGS = bindings([HARD])

    def __init__(self, history: History, puzzle: int, look: Look) -> None:
        super().__init__(CLASSIC, FittedText(), look)
        self._history, self._games = history, history.times.games()
        self._default_difficulty = usual_difficulty(look.settings)
        self._turn_to(puzzle, self._games.get(puzzle))
        known = self._known
        self._words = list(known.guesses) if known and not known.reviewable else []
        self._rows_below: list[str] = []  # These wait while a row above them is mended.

    @property
    def board_states(self) -> Sequence[BoardState]:
        return [BoardState((), self._words)]

    @property
    def mode(self) -> Mode:
        return Mode.NYT

    @property
    def over(self) -> bool:
        return len(self._words) == CLASSIC.rows

    def refusal(self, word: str) -> str | None:
        """Accept every word, since the Times allows some that our list doesn't."""
        return None

    async def handle_share_text(self, text: str) -> bool:
        """Take the day and the difficulty from a Times share, and its grid to check the guesses."""
        shares = (found.parsed for found in find_shares(text))
        share = next((s for s in shares if isinstance(s, Share) and s.series is Series.NYT), None)
        if share:
            self._turn_to(share.puzzle, TimesGame.from_share(share))
            self.area.message.flash("Type your guesses, or press Enter")
            self.redraw()
        return share is not None

    def _turn_to(self, puzzle: int, known: TimesGame | None) -> None:
        """Change the puzzle. `known` is what was logged or pasted for it, to check guesses by."""
        self._puzzle, self._known = puzzle, known
        self._difficulty = self._default_difficulty
        if known and known.hard is not None:
            self._difficulty = known.difficulty

    @property
    def _has_unsaved_paste(self) -> bool:
        return self._known != self._games.get(self._puzzle)

    def footer_items(self) -> list[MenuItem]:
        return [DAY, HARD]

    def own_menu_items(self) -> list[MenuItem]:
        return [HARD]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def draw(self) -> str:
        layout = self.game_layout.while_playing()
        self.area.show(self.board_states, self.over, self.look, layout)
        self.area.show_panel(not layout.covers_boards)
        self.area.panel.show(self._draw_card)
        self.title_bar.display = layout.has_title_bar
        title = screen_title(f"Times {self._puzzle:,}", self._difficulty)
        prompt = "Enter logs it" if self._words else "Type your guesses"
        self.area.message.set_default_text(
            Text(f"{title}: {prompt}" if layout.covers_boards else "")
        )
        return f"Log a game · {title}"

    def _draw_card(self, width: int, height: int) -> Text:
        look, day = self.look, format_date(Series.NYT.day_of(self._puzzle))
        known, ready = self._known, self._words or self._has_unsaved_paste
        label = "Enter Log the score" if ready and not self._words else "Enter Log and review"
        paint = look.palette.green if ready and not self.area.draft.letters else None
        if known:
            day += f" · {known.share().score}{'' if self._has_unsaved_paste else ' is logged'}"
        top = heading("A game at the New York Times"), note(day, look)
        bottom = _ADVICE, button(label, "submit", look, paint)
        versions = [sections(*top, *bottom), sections(*top, *bottom, spaced=False)]
        if known and (patterns := known.share().patterns):
            colours = (grid(patterns, CLASSIC.length, len(patterns), s, look) for s in SQUARES[1:])
            versions[:0] = [sections(*top, each, *bottom) for each in colours]
        return first_to_fit(versions, width, height, centre=True)

    def action_move(self, step: int) -> None:
        puzzle = max(Series.NYT.first_puzzle, min(self._puzzle + step, times_puzzle()))
        self._turn_to(puzzle, self._games.get(puzzle))
        self.redraw()

    def action_hard(self) -> None:
        self._difficulty = Difficulty.NORMAL if self._difficulty.level else Difficulty.HARD
        self._default_difficulty = self._difficulty
        self.redraw()

    def action_erase(self) -> None:
        if self._words and not self.area.draft.letters:
            self.area.draft = self.area.draft.with_letters(self._words.pop())
            self._rows_below = []
        super().action_erase()
        self.redraw()

    async def action_submit(self) -> None:
        draft = self.area.draft
        if draft.complete:
            self._words += [draft.letters, *self._rows_below]
            self._rows_below = []
            self.area.clear()
        elif self._known and self._has_unsaved_paste and not (draft.letters or self._words):
            await log_and_review(self.app, self._history, self._known, self)
        elif draft.letters or not self._words:
            self.area.message.flash(NOT_ENOUGH_LETTERS)
        elif self.over and self._known and not self._known.won and not self._known.reviewable:
            await self._finish(False)
        elif self.over:
            choices = [Option(f"{self._words[-1].upper()} won", True), Option("I lost", False)]
            await self.app.push_screen(
                Dialog("Did you win?", "Every row is used.", choices), self._finish
            )
        else:
            await self._finish(True)
        self.redraw()

    async def _finish(self, won: bool | None) -> None:
        """Log a win, or ask for the answer of a loss. `won` is None if the dialog was closed."""
        if won and self._words[-1] in self._words[:-1]:
            self.area.message.flash("An earlier row has that word")
        elif won:
            self._log()
        elif won is not None:
            await self.app.push_screen(
                Form(
                    "Log a game",
                    _ANSWER_PROMPT,
                    [Field("Answer", value=self._known.answer if self._known else "")],
                    lambda typed: self._log(*typed),
                    self.look,
                )
            )

    def _log(self, answer: str | None = None) -> None:
        """Log the game, asking first if it doesn't match what is known. `answer` may be empty."""

        async def save(agreed: bool | None) -> None:
            if agreed:
                await log_and_review(self.app, self._history, game, self)
            elif (
                agreed is not None and self._known and (row := _first_wrong_row(game, self._known))
            ):
                self._reopen_row(row)

        if answer == "":
            game = TimesGame.from_words(self._puzzle, self._words, "", bool(self._difficulty.level))
        else:
            typed = parse_game(" ".join(self._words), answer, self._difficulty, CLASSIC)
            game = times_game_of(typed, self._puzzle)
        # These wait for the form that asked for the answer to close.
        if self._known and not self._known.reviewable and (slip := _slip(game, self._known)):
            options = [Option("Mend it", False), Option("Log it as it is", True)]
            self.app.call_later(self.app.push_screen, Dialog("A slip?", slip, options), save)
        else:
            self.app.call_later(save, True)

    def _reopen_row(self, number: int) -> None:
        """Put the cursor back in a row, counted from 1."""
        self._words, self._rows_below = self._words[:number], self._words[number:]
        self.area.draft = self.area.draft.with_letters(self._words.pop())
        self.area.message.flash(f"Mend row {number}. The rest are kept")
        self.redraw()


def _slip(typed: TimesGame, known: TimesGame) -> str:
    """Return how a typed game differs from its known score or grid, or an empty string."""
    if typed.outcome != known.outcome:
        return f"Your score was {known.outcome}/{CLASSIC.rows}, not {typed.outcome}/{CLASSIC.rows}."
    row = _first_wrong_row(typed, known)
    return f"Row {row} doesn't match your grid." if row else ""


def _first_wrong_row(typed: TimesGame, known: TimesGame) -> int | None:
    """Return the number of the first row whose colours differ, in two games of one score."""
    if typed.outcome != known.outcome:
        return None
    rows = zip(typed.share().patterns, known.share().patterns, strict=False)
    return next((number for number, (own, shared) in enumerate(rows, 1) if own != shared), None)
