"""The screen for logging a game played at the New York Times."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Self

from rich.text import Text
from textual.app import App

from wordle_tui.drawing.grids import SQUARES, grid
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import button, first_to_fit, heading, note, sections
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Pattern
from wordle_tui.engine.game import NOT_ENOUGH_LETTERS
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import WordleError
from wordle_tui.features.times.times_log import (
    AlreadyLoggedError,
    confirmation_message,
    log_game,
    usual_difficulty,
)
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.play.times import times_puzzle
from wordle_tui.text.games import parse_game
from wordle_tui.text.phrases import format_date, plural, screen_title
from wordle_tui.text.share_reader import find_shares
from wordle_tui.ui import messages
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.form import Field, Form
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.typing.page import TypingPage
from wordle_tui.ui.typing.play_area import BoardState
from wordle_tui.ui.widgets.text import FittedText

DAY = MenuItem("up", "move(-1)", "Day")
HARD = MenuItem("ctrl+l", "hard", "Hard mode", "Hard mode, on or off")
_ADVICE = "Type your guesses. The last is the answer. Then press Enter once more."
_ANSWER_PROMPT = "What was the answer?"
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

    def __init__(self, look: Look) -> None:
        super().__init__(CLASSIC, FittedText(), look)
        self._words: list[str] = []
        # The colours of the player's own share text, if they pasted it.
        self._grid: list[Pattern] = []
        self._puzzle, self._difficulty = times_puzzle(), usual_difficulty(look.settings)

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(current.look)

    @property
    def board_states(self) -> Sequence[BoardState]:
        return [BoardState((), self._words)]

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
            self._puzzle, self._grid = share.puzzle, share.patterns
            self._difficulty = Difficulty.HARD if share.hard else Difficulty.NORMAL
            self.area.message.flash("Now type your guesses")
            self.redraw()
        return share is not None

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
        ready = self._words and not self.area.draft.letters
        log_button = button(
            "Enter Log and review", "submit", look, look.palette.green if ready else None
        )
        parts = heading("A game at the New York Times"), note(day, look), _ADVICE, log_button
        pasted = grid(self._grid, CLASSIC.length, len(self._grid), SQUARES[1], look)
        versions = [sections(*parts), sections(*parts, spaced=False)]
        if self._grid:
            versions.insert(0, sections(*parts[:2], pasted, *parts[2:]))
        return first_to_fit(versions, width, height, centre=True)

    def action_move(self, step: int) -> None:
        self._grid = []
        self._puzzle = max(Series.NYT.first_puzzle, min(self._puzzle + step, times_puzzle()))
        self.redraw()

    def action_hard(self) -> None:
        self._difficulty = Difficulty.NORMAL if self._difficulty.level else Difficulty.HARD
        self.redraw()

    def action_erase(self) -> None:
        if self._words and not self.area.draft.letters:
            self.area.draft = self.area.draft.with_letters(self._words.pop())
        super().action_erase()
        self.redraw()

    async def action_submit(self) -> None:
        draft = self.area.draft
        if draft.complete:
            self._words.append(draft.letters)
            self.area.clear()
        elif draft.letters or not self._words:
            self.area.message.flash(NOT_ENOUGH_LETTERS)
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
                    [Field("Answer")],
                    lambda typed: self._log(*typed),
                    self.look,
                )
            )

    def _log(self, answer: str | None = None) -> None:
        """Log the game, asking first if its rows don't match the pasted grid."""

        def post(agreed: bool | None) -> None:
            if agreed:
                self.app.post_message(messages.LogGame(game, self._puzzle, screen_to_close=self))

        game = parse_game(" ".join(self._words), answer, self._difficulty, CLASSIC)
        pairs = zip_longest((row.pattern for row in game.rows), self._grid)
        mismatches = [
            number for number, (own, pasted) in enumerate(pairs, start=1) if own != pasted
        ]
        if self._grid and mismatches:
            options = [Option("Mend it", False), Option("Log it as it is", True)]
            text = f"Row {mismatches[0]} doesn't match your grid."
            if len(self._words) != len(self._grid):
                text = f"Your grid has {plural(len(self._grid), 'row')}, not {len(self._words)}."
            dialog = Dialog("A slip?", text, options)
            # The form that asked for the answer has yet to close.
            self.app.call_later(self.app.push_screen, dialog, post)
        else:
            post(True)


async def log_and_review(
    app: App[None], history: History, request: messages.LogGame, *, replace: bool = False
) -> None:
    """Save a Times game and open its review. Ask first if its puzzle is logged already."""

    async def replace_if_agreed(agreed: bool | None) -> None:
        if agreed:
            await log_and_review(app, history, request, replace=True)

    try:
        record = log_game(history, request.game, request.puzzle, replace=replace)
    except AlreadyLoggedError as error:
        choices = [Option("Keep that one", False), Option("Replace it", True)]
        await app.push_screen(Dialog("Logged already", str(error), choices), replace_if_agreed)
    except WordleError as error:
        await app.push_screen(Dialog("Not logged", str(error)))
    else:
        app.notify(confirmation_message(history, record), timeout=3, markup=False)
        if request.screen_to_close is app.screen:
            app.pop_screen()
        app.post_message(messages.ShowReview(GameSession(history, record)))
