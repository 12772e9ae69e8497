"""The game screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError
from wordle_tui.features.game.screens import captions, game_items
from wordle_tui.features.game.screens.game_items import DIFFICULTY, HINTS, ONWARD, REVIEW, SHARE
from wordle_tui.features.game.screens.panel import Panel, Topic
from wordle_tui.play import puzzles
from wordle_tui.play.languages import language_to_offer
from wordle_tui.play.session import CAUGHT_UP, GameSession
from wordle_tui.play.statistics import streaks_for
from wordle_tui.text.phrases import praise, screen_title
from wordle_tui.ui import menu_items, messages
from wordle_tui.ui.menu_items import MenuItem
from wordle_tui.ui.page import Glossary
from wordle_tui.ui.typing.layout import Layout, uncover_boards
from wordle_tui.ui.typing.page import TypingPage
from wordle_tui.ui.typing.play_area import BoardState

if TYPE_CHECKING:
    from wordle_tui.features.game.screens.dialogs import GameDialogs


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
        if self._at_launch and self.over:
            self._announce_finish()
        if session.flag_warning:
            self._dialogs.warn_of_late_flag()
        if not session.opened_as_daily:
            return
        is_newcomer = self._panel.topic is Topic.WELCOME and self.variant == CLASSIC
        if is_newcomer and (language := language_to_offer(session.history)):
            self._dialogs.offer_language(language)
        if self._yesterday and (self._at_launch or not self.over):
            self._dialogs.offer_yesterday(self._yesterday)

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
            BoardState(board.rows, caption=captions.board_caption(record, board), hinted=hinted)
            for board in record.boards
        ]

    @property
    def _dialogs(self) -> "GameDialogs":
        from wordle_tui.features.game.screens.dialogs import GameDialogs

        return GameDialogs(self.app, self.session, self._make_move)

    @property
    def _panel_layout(self) -> Layout:
        """The layout while the panel is open."""
        return uncover_boards(self.game_layout, self.variant, self.look, *self.app.size)

    @property
    def _layout(self) -> Layout:
        """The layout now. The keyboard stays with the hints where there is room for both."""
        layout = self._panel_layout if self._panel.topic else self.game_layout
        has_keyboard = self._panel.topic is Topic.HINTS and not self.game_layout.covers_boards
        return layout.while_playing() if has_keyboard else layout

    @property
    def _boards_covered(self) -> bool:
        return self._panel.topic is not None and self._layout.covers_boards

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
        message = self._default_message()
        if not (message or layout.has_title_bar):
            message = Text("  ").join([heading(title), self.title_right()])
        self.area.message.set_default_text(message or Text())
        return title

    def _default_message(self) -> Text | None:
        """Return the text for the message line when no temporary message is showing."""
        look = self.look
        if error := self.session.history.store.error:
            return Text.assemble((f" Not saving: {error.cause} ", look.style(look.palette.alarm)))
        if self._panel.topic is Topic.WELCOME and self._starts_new_history:
            return note("A new history in WORDLE_TUI_HOME", look)
        if not self.over:
            return self.refusal_warning() or captions.midnight_notice(self.session, look)
        return captions.missed_answer(self.session.record) if self._result_ready else None

    def title_right(self) -> Text:
        return captions.title_figures(self.session.record, self._streak, self.look)

    def footer_items(self) -> list[MenuItem]:
        if self._is_first_run and not self.over:  # The rest is on the menu, and can wait.
            return [HINTS, menu_items.HELP] if self.row else [menu_items.HELP]
        other = menu_items.PRACTICE if self.session.opened_as_daily else menu_items.DAILY
        usual = [menu_items.HELP, other, menu_items.STATISTICS]
        # The result has buttons for its items, though a small window may have to scroll to those.
        has_buttons = self._panel.topic is Topic.RESULT and not self._boards_covered
        if has_buttons or (self.over and self.area.is_turning):
            return usual
        own = [item for item in game_items.items_for(self.session) if item.key]
        # After the first guess, the difficulty can only be lowered.
        return [*(item for item in own if not (self.row and item.key == DIFFICULTY.key)), *usual]

    def fixed_footer_items(self) -> list[MenuItem]:
        can_go_back = self._boards_covered or not self.is_first
        return [menu_items.OPEN_MENU, menu_items.BACK if can_go_back else menu_items.QUIT]

    def own_menu_items(self) -> list[MenuItem]:
        own = game_items.items_for(self.session)
        waiting = self._yesterday and self._yesterday.slot != self.session.record.slot
        return [*own, menu_items.YESTERDAY] if waiting else own

    def glossary(self) -> Glossary:
        return game_items.glossary_for(self.variant)

    def start_typing(self) -> None:
        keeps_hints = self._panel.topic is Topic.HINTS and not self.game_layout.covers_boards
        if self._panel.topic and not keeps_hints:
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
                self._announce_finish()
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

    def _make_move(self, move: Callable[[], object]) -> bool:
        """Try a move other than a guess, and update the screen if it was allowed."""
        if allowed := self._try_move(move):
            self._after_change()
        return allowed

    def _announce_finish(self) -> None:
        self.app.post_message(messages.GameFinished(self.session.record))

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
        if self._panel.topic is Topic.SHARE:  # The clipboard may change meanwhile.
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
        self._panel.open(topic)
        self.redraw()

    def action_hints(self) -> None:
        if not self.over:
            self._open_panel(None if self._panel.topic is Topic.HINTS else Topic.HINTS)

    def action_back(self) -> None:
        topic = self._panel.topic
        uncovered = topic is None or (topic is Topic.RESULT and not self._boards_covered)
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
        if self._result_ready and game_items.leads_to_other_dailies(self.session.record):
            self.app.post_message(messages.OpenScreen(menu_items.TODAY))
        elif self._result_ready:
            self.app.post_message(messages.ShowPractice(self.variant))

    async def action_hint(self, number: int) -> None:
        if self.session.past_midnight:  # A blank board moves on first, as it does for a guess.
            self.reload()
        if self._panel.topic is Topic.HINTS and (kind := self.session.offered_hints.get(number)):
            await self._dialogs.take_hint(kind)

    async def action_difficulty(self) -> None:
        if not self.over and len(self.session.difficulties) > 1:
            await self._dialogs.choose_difficulty()

    async def action_give_up(self) -> None:
        def give_up() -> None:
            self.session.give_up()
            self.area.clear()
            if self.over:
                self._announce_finish()
            else:
                self.area.message.flash("Here is another word")

        await self._dialogs.confirm_giving_up(give_up)

    def action_share(self) -> None:
        if self.over:
            self._announce_finish()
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
        if self._boards_covered:  # The line under the board is hidden.
            self.notify(message, timeout=2, markup=False)
        else:
            self.area.message.flash(message)
