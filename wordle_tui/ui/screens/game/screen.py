"""The game screen."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text

from wordle_tui.drawing import panels
from wordle_tui.drawing.keyboard import PATCH_SYMBOLS
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.engine.board import Board
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import HintKind, Mode
from wordle_tui.errors import BadInputError
from wordle_tui.play import puzzles
from wordle_tui.play.play import CAUGHT_UP, Play
from wordle_tui.text.phrases import praise, screen_title
from wordle_tui.ui import commands, messages
from wordle_tui.ui.commands import Command
from wordle_tui.ui.screens.dialog import Dialog
from wordle_tui.ui.screens.game import questions
from wordle_tui.ui.screens.game.layout import Layout
from wordle_tui.ui.screens.game.panel import Panel, Topic
from wordle_tui.ui.screens.game.play_area import Played
from wordle_tui.ui.screens.game.typing_page import TypingPage
from wordle_tui.ui.screens.page import Glossary

HINTS = Command("ctrl+g", "hints", "Hint", "Hints")
DIFFICULTY = Command("ctrl+l", "difficulty", "Difficulty", also="hard ultra mode")
GIVE_UP = Command("", "give_up", "", "Give up")
SHARE = Command("ctrl+s", "share", "Share", "Share the result", also="copy grid")
REVIEW = Command("ctrl+r", "review", "Review", "Review against best play")
RESULT = Command("enter", "submit", "Result", "Show the result")

_GLOSSARY = (
    (
        "Blanks",
        "Space or _ leaves a blank to think with. The arrows or a click go back to fill it.",
    ),
    ("A red row", "It would be refused, and the line under the board says why."),
    ("Hints, Ctrl+G", "They run from a nudge to a letter. Your share text counts them."),
    ("Difficulty, Ctrl+L", "Hard makes you use each green and yellow, and ultra every clue."),
    ("Streak", "The dailies that you have won in a row. Practice and the archive don't touch it."),
    ("The menu, Tab", "Everything is there, giving up too. Type to search it."),
)
_BOARDS_HELP = (
    "Several boards",
    "Each guess goes to every board that is not solved. A key has a patch for each board, from "
    "left to right. With symbols, {} is in place, {} elsewhere and {} absent.".format(
        *PATCH_SYMBOLS.values()
    ),
)


class GameScreen(TypingPage):
    """A game in play or finished. It handles the moves, and chooses what the panel shows."""

    BINDINGS = commands.bindings(
        [HINTS, DIFFICULTY, SHARE, REVIEW],
        space="onward",
        **{str(number): f"hint({number})" for number in range(1, len(HintKind) + 1)},
    )

    def __init__(self, play: Play, look: Look, *, at_launch: bool = False) -> None:
        self._panel, self._at_launch = Panel(play, look), at_launch
        super().__init__(play.variant, self._panel, look)
        self._begin(play)
        if at_launch and not play.record.over and not play.history.welcomed():
            self._panel.topic = Topic.WELCOME

    def on_mount(self) -> None:
        play = self.play
        self._open_panel(self._panel.topic)
        if play.late_flag:
            self.app.push_screen(Dialog("Difficulty", f"{play.late_flag}."))
        if self._at_launch and play.record.over:
            self.app.post_message(messages.Finished(play.record))
        if play.opened_as_daily and self._yesterday and (self._at_launch or not self.over):
            streak = puzzles.streak_at_stake(play.history, self._yesterday)
            self.app.push_screen(
                questions.yesterday(self._yesterday, streak), self._finish_yesterday
            )

    def _finish_yesterday(self, agreed: bool | None) -> None:
        if agreed and self._yesterday:
            self.app.post_message(messages.ShowGame(Play(self.play.history, self._yesterday)))

    def load(self, play: Play) -> None:
        """Switch to a game, unless it is already shown or a practice game is unfinished."""
        if self.play.mode is Mode.PRACTICE and not self.over:
            self.area.message.flash("Finish this word, or give it up")
        elif play.record.slot != self.play.record.slot:
            self._begin(play)
        self.catch_up()

    def _begin(self, play: Play) -> None:
        self.play = play
        self._panel.load(play)
        self.area.clear()
        self._read_history()
        in_view = self._at_launch or not self.places.covers
        self._panel.topic = Topic.RESULT if self.over and in_view else None

    def _read_history(self) -> None:
        """Reload the streak, yesterday's unfinished game and the data for the result card."""
        play = self.play
        self._streak = play.history.streaks(play.variant).current if play.opened_as_daily else None
        self._yesterday = puzzles.unfinished_yesterday(play.history, play.variant)
        self._panel.ending = play.ending() if self.over else None

    @property
    def played(self) -> Sequence[Played]:
        return [Played(board.rows, caption=self._caption(board)) for board in self.play.boards]

    def _caption(self, board: Board) -> str:
        if self.variant.boards == 1:
            return ""
        if board.solved_on:
            return f"Solved in {board.solved_on}"
        return board.answer.upper() if self.over else ""

    @property
    def _layout(self) -> Layout:
        playing = self._panel.topic is Topic.HINTS
        return self.places.while_playing() if playing else self.places

    @property
    def mode(self) -> Mode:
        return self.play.mode

    @property
    def over(self) -> bool:
        return self.play.record.over

    @property
    def _result_ready(self) -> bool:
        """Whether the game is over and its rows have turned, so the result gives nothing away."""
        return self.over and not self.area.turning

    def refusal(self, word: str) -> str | None:
        return self.play.refusal(word)

    def draw(self) -> str:
        play, layout = self.play, self._layout
        self.area.show(self.played, self.over, self.look, layout)
        self.area.show_panel(self._panel.topic is not None)
        self._panel.look = self.look
        self._panel.redraw()
        title = screen_title(play.name, play.difficulty, "" if self.narrow else play.date_text)
        self.title_bar.display = layout.titled
        fallback_title = (
            Text() if layout.titled else Text("  ").join([heading(title), self.aside()])
        )
        self.area.message.rest_on(self._default_message() or fallback_title)
        return title

    def _default_message(self) -> Text | None:
        """Return the text for the message line when no temporary message is showing."""
        record, look = self.play.record, self.look
        if error := self.play.history.fault:
            return Text.assemble((f" Not saving: {error.cause} ", look.style(look.palette.alarm)))
        if not self.over:
            return self.warning() or panels.midnight_notice(self.play, look)
        if self._result_ready and not record.won and self.variant.boards == 1:
            return Text.assemble("The answer was ", heading(record.answer.upper()))
        return None

    def aside(self) -> Text:
        parts = []
        if self.variant.boards > 1 and not self.over:  # There are too many rows to count by eye.
            parts.append(note(f"Guess {self.row + 1} of {self.variant.rows}", self.look))
        if self._streak is not None:
            parts.append(note("Streak ", self.look) + heading(f"{self._streak:,}"))
        return Text("   ").join(parts)

    def footer(self) -> list[Command]:
        other = commands.PRACTICE if self.play.opened_as_daily else commands.DAILY
        own = [item for item in self.own_commands() if item.label and item != commands.YESTERDAY]
        # The result has buttons for them, though a narrow window may have to scroll to those.
        has_buttons = self._panel.topic is Topic.RESULT and not self.narrow
        own = [] if has_buttons or (self.over and self.area.turning) else own
        return [*own, commands.HELP, other, commands.STATISTICS]

    def fixed_footer(self) -> list[Command]:
        covered = self._panel.topic is not None and self._layout.covers
        return [commands.MENU, commands.BACK if covered or not self.is_first else commands.QUIT]

    def own_commands(self) -> list[Command]:
        level = DIFFICULTY._replace(title=f"Difficulty: {self.play.difficulty}")
        own = [SHARE, REVIEW, RESULT] if self.over else [HINTS, level, GIVE_UP]
        offered = {REVIEW: self.play.record.reviewable, level: len(self.play.difficulties) > 1}
        own = [item for item in own if offered.get(item, True)]
        waiting = self._yesterday and self._yesterday.slot != self.play.record.slot
        return [*own, commands.YESTERDAY] if waiting else own

    def glossary(self) -> Glossary:
        return _GLOSSARY if self.variant.boards == 1 else (_BOARDS_HELP, *_GLOSSARY)

    def start_typing(self) -> None:
        if self._panel.topic and (self._panel.topic is not Topic.HINTS or self._layout.covers):
            self._open_panel(None)

    def action_submit(self) -> None:
        play, row, word = self.play, self.row, self.area.draft.letters
        if self.over:
            # Enter only ever opens the result, so a doubled one can't skip it.
            self._open_panel(Topic.RESULT if self._result_ready else self._panel.topic)
        elif self._panel.topic is not None and not word:
            self._open_panel(None)
        elif self._try_move(partial(play.guess, word)):
            if self.over:
                self.app.post_message(messages.Finished(play.record))
            self.area.turn(
                row, last=self.over, praise=praise(play.record) if play.record.won else None
            )
            if self._result_ready:
                self._read_history()
            self._open_panel(Topic.RESULT if self._result_ready else None)
        else:
            self.area.shake(row)
            self.redraw()

    def _try_move(self, move: Callable[[], object]) -> bool:
        """Make a move, and return whether it was allowed. If not, show the reason."""
        try:
            move()
        except BadInputError as error:
            self._after_change()
            self._show_message(str(error))
            return False
        return True

    def _after_change(self) -> None:
        """Update the screen after a change that may have ended the game or altered its rules."""
        if self.over:
            self.area.clear()
            self._read_history()
        elif self.area.draft.complete:
            self.area.refusal = self.refusal(self.area.draft.letters) or ""
        self._open_panel(Topic.RESULT if self.over else self._panel.topic)

    def on_play_area_turned(self) -> None:
        if self._result_ready and not self._panel.ending:
            self._read_history()
        self.redraw()

    def on_play_area_settled(self) -> None:
        if self._result_ready:
            self._open_panel(self._panel.topic or Topic.RESULT)

    def catch_up(self) -> None:
        puzzle = self.play.record.puzzle
        if self.play.catch_up():
            self._after_change()
            self.area.message.flash(CAUGHT_UP if self.play.record.puzzle == puzzle else "")
        if not self.area.turning:
            self._read_history()
        self._open_panel(self._panel.topic)

    def tick(self) -> None:
        if self._panel.topic is Topic.RESULT:
            self._panel.redraw()

    def _open_panel(self, topic: Topic | None) -> None:
        """Show `topic` in the panel, or close the panel if it is None."""
        if topic is not self._panel.topic:
            if self._panel.topic is Topic.WELCOME:
                self.play.history.mark_welcomed()
            self._panel.topic = topic
            self._panel.rewind()
        if topic is Topic.HINTS:
            self._panel.hinted = self.play.record
        elif topic is Topic.RESULT and self.play.record.reviewable:
            self._panel.judged = self.play.record
        self.redraw()

    def action_hints(self) -> None:
        if not self.over:
            self._open_panel(None if self._panel.topic is Topic.HINTS else Topic.HINTS)

    def action_back(self) -> None:
        topic = self._panel.topic
        uncovered = topic is None or (topic is Topic.RESULT and not self.places.covers)
        if uncovered and not self.is_first:
            self.dismiss()
        elif topic is None:
            self.action_clear()
        else:
            self._open_panel(
                Topic.RESULT if self._result_ready and topic is not Topic.RESULT else None
            )

    def action_onward(self) -> None:
        """Go from a finished daily to today's other puzzles, or from any other game to practice."""
        if self._result_ready and self.play.mode is Mode.DAILY:
            self.app.post_message(messages.Open("today"))
        elif self._result_ready:
            self.app.post_message(messages.ShowPractice(self.variant))

    async def action_hint(self, number: int) -> None:
        if self._panel.topic is Topic.HINTS and (kind := self.play.offered_hints.get(number)):
            question = questions.first_hint() if self.play.first_daily_hint else None
            await self._confirm_change(partial(self.play.take_hint, kind), question)

    async def action_difficulty(self) -> None:
        play = self.play

        async def chosen(level: Difficulty | None) -> None:
            if level:
                question = questions.lowering(play, level) if play.would_lower(level) else None
                await self._confirm_change(partial(play.set_difficulty, level), question)

        if not self.over and len(play.difficulties) > 1:
            await self.app.push_screen(questions.difficulty(play), chosen)

    async def action_give_up(self) -> None:
        def give_up() -> None:
            self.play.give_up()
            self.area.clear()
            if self.over:
                self.app.post_message(messages.Finished(self.play.record))
            else:
                self.area.message.flash("Here is another word")

        warning = self.play.giving_up_warning
        await self._confirm_change(give_up, questions.giving_up(warning) if warning else None)

    async def _confirm_change(
        self, change: Callable[[], object], question: Dialog[bool] | None
    ) -> None:
        """Make a change to the game, after the player confirms it if there is a `question`."""

        def answered(agreed: bool | None) -> None:
            if agreed and self._try_move(change):
                self._after_change()

        if question:
            await self.app.push_screen(question, answered)
        else:
            answered(True)

    def action_share(self) -> None:
        if self.over:
            self.app.post_message(messages.Finished(self.play.record))
            self._panel.copy_share_text()
            self._open_panel(Topic.SHARE)
        else:
            self._show_message("Finish the game to share it")

    def action_review(self) -> None:
        if self.play.record.reviewable:
            self.app.post_message(messages.ShowReview(self.play))
        else:
            self._show_message(
                "This game has no review" if self.over else "Finish the game to review it"
            )

    def _show_message(self, message: str) -> None:
        if self._panel.topic and self._layout.covers:  # The line under the board is hidden.
            self.notify(message, timeout=2, markup=False)
        else:
            self.area.message.flash(message)
