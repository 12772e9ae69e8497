"""The game screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.keyboard import PATCH_SYMBOLS
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.language import ENGLISH, Language
from wordle_tui.engine.record import Board, GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError
from wordle_tui.features.game.screens import panel_cards
from wordle_tui.features.game.screens.game_items import (
    DIFFICULTY,
    GIVE_UP,
    HINTS,
    ONWARD,
    RESULT,
    REVIEW,
    SHARE,
    leads_to_other_dailies,
)
from wordle_tui.features.game.screens.panel import Panel, Topic
from wordle_tui.lexicon import capitals
from wordle_tui.play import puzzles
from wordle_tui.play.languages import language_to_offer
from wordle_tui.play.session import CAUGHT_UP, GameSession
from wordle_tui.play.statistics import streaks_for
from wordle_tui.text.phrases import DIFFICULTY_RULES, praise, screen_title
from wordle_tui.ui import menu_items, messages
from wordle_tui.ui.menu_items import MenuItem
from wordle_tui.ui.page import Glossary
from wordle_tui.ui.typing.layout import Layout, uncover_boards
from wordle_tui.ui.typing.page import TypingPage
from wordle_tui.ui.typing.play_area import BoardState

if TYPE_CHECKING:
    from wordle_tui.ui.dialog import Dialog

_GLOSSARY = (
    ("The menu, Tab", "Lists all that you can do, with its key. Type to search it."),
    ("Hints, Ctrl+G", "They run from a nudge to a letter. Your share text counts them."),
    ("Difficulty, Ctrl+L", DIFFICULTY_RULES),
    ("Streak", "The dailies that you have won in a row. Practice and the archive don't touch it."),
    ("A red row", "The game won't take that word. The line under the board says why."),
    (
        "Blanks",
        "Space or _ leaves a blank to think with. The arrows or a click go back to fill it.",
    ),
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

    HELP_HAS_RULES = True
    BINDINGS = menu_items.bindings(
        [HINTS, DIFFICULTY, SHARE, REVIEW, ONWARD],
        **{str(number): f"hint({number})" for number in range(1, len(HintKind) + 1)},
    )

    def __init__(self, session: GameSession, look: Look, *, at_launch: bool = False) -> None:
        self._panel, self._at_launch = Panel(session, look), at_launch
        super().__init__(session.variant, self._panel, look)
        self._starts_new_history = session.history.store.file.folder.starts_new_history
        self._begin(session)
        self._is_first_run = at_launch and not session.history.preferences.welcomed()
        if self._is_first_run and not session.record.over:
            self._panel.topic = Topic.WELCOME

    def on_mount(self) -> None:
        session = self.session
        if self._panel.topic:
            self._open_panel(self._panel.topic)
        if session.flag_warning:
            from wordle_tui.features.game.screens import dialogs

            self.app.push_screen(dialogs.flag_dialog(session.flag_warning))
        if self._panel.topic is Topic.WELCOME and session.opened_as_daily:
            self._offer_language()
        if self._at_launch and session.record.over:
            self.app.post_message(messages.GameFinished(session.record))
        if session.opened_as_daily and self._yesterday and (self._at_launch or not self.over):
            from wordle_tui.features.game.screens import dialogs

            streak = puzzles.streak_at_stake(session.history, self._yesterday)
            self.app.push_screen(
                dialogs.yesterday_dialog(self._yesterday, streak),
                partial(self._resume_game, self._yesterday),
            )

    def _offer_language(self) -> None:
        """Ask a newcomer at the English daily whether to play in their locale's language."""

        def chosen(language: Language | None) -> None:
            self.app.post_message(messages.ChangeLanguage(language or ENGLISH))

        if self.variant == CLASSIC and (offered := language_to_offer(self.session.history)):
            from wordle_tui.features.game.screens import dialogs

            self.app.push_screen(dialogs.language_dialog(offered), chosen)

    def _resume_game(self, record: GameRecord, agreed: bool | None) -> None:
        if agreed:
            session = GameSession(self.session.history, record)
            session.reload()
            self.app.post_message(messages.ShowGame(session))

    def load(self, session: GameSession) -> None:
        """Switch to a game, unless it is already shown or a practice game is unfinished."""
        if self.session.mode is Mode.PRACTICE and not self.over:
            self.area.message.flash("Finish this word, or give it up")
        elif session.record.slot != self.session.record.slot:
            self._begin(session)
        self.reload()

    def _begin(self, session: GameSession) -> None:
        self.session = session
        self._panel.load(session)
        self.area.clear()
        self._read_history()
        in_view = self._at_launch or not self._panel_layout.covers_boards
        welcome = Topic.WELCOME if self._panel.topic is Topic.WELCOME and not self.over else None
        self._panel.topic = Topic.RESULT if self.over and in_view else welcome

    def _read_history(self) -> None:
        """Reload the streak, yesterday's unfinished game and the data for the result card."""
        session = self.session
        self._streak = (
            streaks_for(session.history, session.variant).current
            if session.opened_as_daily
            else None
        )
        self._yesterday = puzzles.unfinished_yesterday(session.history, session.variant)
        self._panel.details = session.result_details() if self.over else None

    @property
    def variant(self) -> Variant:
        return self.session.variant

    @property
    def board_states(self) -> Sequence[BoardState]:
        record = self.session.record
        hinted = {place: record.answer[place] for place in record.revealed_places}
        return [
            BoardState(board.rows, caption=self._caption(board), hinted=hinted)
            for board in record.boards
        ]

    def _caption(self, board: Board) -> str:
        if self.variant.boards == 1:
            return ""
        if board.solved_on:
            return f"Solved in {board.solved_on}"
        return self._spelled(board.answer) if self.over else ""

    def _spelled(self, word: str) -> str:
        return capitals(self.variant.lexicon.with_accents(word))

    @property
    def _panel_layout(self) -> Layout:
        """The layout while the panel is open."""
        return uncover_boards(self.game_layout, self.variant, self.look, *self.app.size)

    @property
    def _layout(self) -> Layout:
        layout = self._panel_layout if self._panel.topic else self.game_layout
        has_keyboard = self._panel.topic is Topic.HINTS and not self.game_layout.covers_boards
        return layout.while_playing() if has_keyboard else layout

    @property
    def mode(self) -> Mode:
        return self.session.mode

    @property
    def over(self) -> bool:
        return self.session.record.over

    @property
    def _result_ready(self) -> bool:
        """Whether the game is over and its rows have turned, so the result gives nothing away."""
        return self.over and not self.area.is_turning

    def refusal(self, word: str) -> str | None:
        return self.session.refusal(word)

    def draw(self) -> str:
        session, layout = self.session, self._layout
        self.area.change_variant(self.variant)
        self.area.show(self.board_states, self.over, self.look, layout)
        self.area.show_panel(self._panel.topic is not None)
        self._panel.look = self.look
        self._panel.redraw()
        title = screen_title(
            session.name, session.difficulty, "" if self.is_narrow else session.date_text
        )
        self.title_bar.display = layout.has_title_bar
        fallback_title = (
            Text()
            if layout.has_title_bar
            else Text("  ").join([heading(title), self.title_right()])
        )
        self.area.message.set_default_text(self._default_message() or fallback_title)
        return title

    def _default_message(self) -> Text | None:
        """Return the text for the message line when no temporary message is showing."""
        record, look = self.session.record, self.look
        if error := self.session.history.store.error:
            return Text.assemble((f" Not saving: {error.cause} ", look.style(look.palette.alarm)))
        if self._panel.topic is Topic.WELCOME and self._starts_new_history:
            return note("A new history in WORDLE_TUI_HOME", look)
        if not self.over:
            return self.refusal_warning() or panel_cards.midnight_notice(self.session, look)
        if self._result_ready and not record.won and self.variant.boards == 1:
            return Text.assemble("The answer was ", heading(self._spelled(record.answer)))
        return None

    def title_right(self) -> Text:
        parts = []
        if self.variant.boards > 1 and not self.over:  # There are too many rows to count by eye.
            parts.append(note(f"Guess {self.row + 1} of {self.variant.rows}", self.look))
        if self._streak is not None:
            parts.append(note("Streak ", self.look) + heading(f"{self._streak:,}"))
        return Text("   ").join(parts)

    def footer_items(self) -> list[MenuItem]:
        if self._is_first_run and not self.over:  # The rest is on the menu, and can wait.
            return [HINTS, menu_items.HELP] if self.row else [menu_items.HELP]
        other = menu_items.PRACTICE if self.session.opened_as_daily else menu_items.DAILY
        hidden = {menu_items.YESTERDAY.action, GIVE_UP.action}
        if self.row:  # From now on, the difficulty can only be lowered.
            hidden.add(DIFFICULTY.action)
        own = [item for item in self.own_menu_items() if item.action not in hidden]
        # The result has buttons for them, though a small window may have to scroll to those.
        has_buttons = self._panel.topic is Topic.RESULT and not self._layout.covers_boards
        own = [] if has_buttons or (self.over and self.area.is_turning) else own
        return [*own, menu_items.HELP, other, menu_items.STATISTICS]

    def fixed_footer_items(self) -> list[MenuItem]:
        covered = self._panel.topic is not None and self._layout.covers_boards
        return [
            menu_items.OPEN_MENU,
            menu_items.BACK if covered or not self.is_first else menu_items.QUIT,
        ]

    def own_menu_items(self) -> list[MenuItem]:
        level = DIFFICULTY._replace(title=f"Difficulty: {self.session.difficulty}")
        own = [SHARE, REVIEW, RESULT] if self.over else [HINTS, level, GIVE_UP]
        offered = {
            REVIEW: self.session.record.reviewable,
            level: len(self.session.difficulties) > 1,
        }
        own = [item for item in own if offered.get(item, True)]
        waiting = self._yesterday and self._yesterday.slot != self.session.record.slot
        return [*own, menu_items.YESTERDAY] if waiting else own

    def glossary(self) -> Glossary:
        return _GLOSSARY if self.variant.boards == 1 else (_BOARDS_HELP, *_GLOSSARY)

    def start_typing(self) -> None:
        if self._panel.topic and (
            self._panel.topic is not Topic.HINTS or self.game_layout.covers_boards
        ):
            self._open_panel(None)

    def action_submit(self) -> None:
        session, row, word = self.session, self.row, self.area.draft.letters
        if self.over:
            # Enter only ever opens the result, so a doubled one can't skip it.
            self._open_panel(Topic.RESULT if self._result_ready else self._panel.topic)
        elif self._panel.topic is not None and not word:
            self._open_panel(None)
        elif self._try_move(partial(session.guess, word)):
            if self.over:
                self.app.post_message(messages.GameFinished(session.record))
            self.area.turn_row(
                row, last=self.over, praise=praise(session.record) if session.record.won else None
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
        if self._result_ready and not self._panel.details:
            self._read_history()
        self.redraw()

    def on_play_area_settled(self) -> None:
        if self._result_ready:
            self.area.message.flash("")  # The result repeats the praise.
            self._open_panel(self._panel.topic or Topic.RESULT)

    def on_screen_suspend(self) -> None:
        if self._panel.topic is Topic.SHARE:  # Its word on the clipboard would go stale.
            self._open_panel(Topic.RESULT)

    def reload(self) -> None:
        puzzle = self.session.record.puzzle
        if self.session.reload():
            self._after_change()
            self.area.message.flash(CAUGHT_UP if self.session.record.puzzle == puzzle else "")
        if not self.area.is_turning:
            self._read_history()
        self._open_panel(self._panel.topic)

    def tick(self) -> None:
        if self._panel.topic is Topic.RESULT:
            self._panel.redraw()

    def _open_panel(self, topic: Topic | None) -> None:
        """Show `topic` in the panel, or close the panel if it is None."""
        if topic is not self._panel.topic:
            if self._panel.topic is Topic.WELCOME:
                self.session.history.preferences.mark_welcomed()
            self._panel.topic = topic
            self._panel.scroll_to_top()
        if topic is Topic.HINTS:
            self._panel.hints_for = self.session.record
        elif topic is Topic.RESULT and self.session.record.reviewable:
            self._panel.scores_for = self.session.record
        self.redraw()

    def action_hints(self) -> None:
        if not self.over:
            self._open_panel(None if self._panel.topic is Topic.HINTS else Topic.HINTS)

    def action_back(self) -> None:
        topic = self._panel.topic
        uncovered = topic is None or (topic is Topic.RESULT and not self._layout.covers_boards)
        if uncovered and not self.is_first:
            self.dismiss()
        elif topic is None:
            self.action_clear()
        else:
            self._open_panel(
                Topic.RESULT if self._result_ready and topic is not Topic.RESULT else None
            )

    def action_onward(self) -> None:
        """Go from a finished daily to today's other puzzles, if there are any, or to practice."""
        if self._result_ready and leads_to_other_dailies(self.session.record):
            self.app.post_message(messages.OpenScreen(menu_items.TODAY))
        elif self._result_ready:
            self.app.post_message(messages.ShowPractice(self.variant))

    async def action_hint(self, number: int) -> None:
        from wordle_tui.features.game.screens import dialogs

        if self.session.past_midnight:  # A blank board moves on first, as it does for a guess.
            self.reload()
        if self._panel.topic is Topic.HINTS and (kind := self.session.offered_hints.get(number)):
            question = dialogs.first_hint_dialog() if self.session.first_daily_hint else None
            await self._confirm_change(partial(self.session.take_hint, kind), question)

    async def action_difficulty(self) -> None:
        from wordle_tui.features.game.screens import dialogs

        session = self.session

        check_unchanged = session.pin(lambda: None)

        async def chosen(level: Difficulty | None) -> None:
            if level and self._try_move(check_unchanged):
                question = (
                    dialogs.lower_difficulty_dialog(session, level)
                    if session.would_lower(level)
                    else None
                )
                await self._confirm_change(partial(session.set_difficulty, level), question)

        if not self.over and len(session.difficulties) > 1:
            await self.app.push_screen(dialogs.difficulty_dialog(session), chosen)

    async def action_give_up(self) -> None:
        from wordle_tui.features.game.screens import dialogs

        def give_up() -> None:
            self.session.give_up()
            self.area.clear()
            if self.over:
                self.app.post_message(messages.GameFinished(self.session.record))
            else:
                self.area.message.flash("Here is another word")

        warning = self.session.give_up_warning
        await self._confirm_change(give_up, dialogs.give_up_dialog(warning) if warning else None)

    async def _confirm_change(
        self, change: Callable[[], None], question: "Dialog[bool] | None"
    ) -> None:
        """Make a change to the game, after the player confirms it if there is a `question`."""
        change = self.session.pin(change)

        def answered(agreed: bool | None) -> None:
            if agreed and self._try_move(change):
                self._after_change()

        if question:
            await self.app.push_screen(question, answered)
        else:
            answered(True)

    def action_share(self) -> None:
        if self.over:
            self.app.post_message(messages.GameFinished(self.session.record))
            self._panel.copy_share_text()
            self._open_panel(Topic.SHARE)
        else:
            self._show_message("Finish the game to share it")

    def action_review(self) -> None:
        if self.session.record.reviewable:
            self.app.post_message(messages.ShowReview(self.session))
        else:
            self._show_message(
                "This game has no review" if self.over else "Finish the game to review it"
            )

    def _show_message(self, message: str) -> None:
        if self._panel.topic and self._layout.covers_boards:  # The line under the board is hidden.
            self.notify(message, timeout=2, markup=False)
        else:
            self.area.message.flash(message)
