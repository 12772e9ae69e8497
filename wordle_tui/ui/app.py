"""Wires the screens together."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen

from wordle_tui.drawing.look import Look, depth_of
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError, WordleError
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.play import GameSession
from wordle_tui.ui import commands, messages
from wordle_tui.ui.base_app import BaseApp
from wordle_tui.ui.screens.dialog import Dialog, Option
from wordle_tui.ui.screens.game.screen import GameScreen
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.theme import theme_for

if TYPE_CHECKING:
    from wordle_tui.ui.places import Places

_OF_ONE_VARIANT = ("archive", "statistics", "solver")

PageFactory = Callable[[Look], Page]


class WordleApp(BaseApp):
    TITLE = "Wordle TUI"
    CSS_PATH = "app.tcss"
    BINDINGS = commands.bindings(
        [*chain(*commands.PLACES.values()), commands.YESTERDAY], **{"ctrl+z": "suspend_process"}
    )

    history_state: var[object] = var(None, init=False)

    def __init__(self, history: History, first_page: PageFactory) -> None:
        super().__init__()
        # The last game of each mode and variant whose share text is to be left in the scrollback.
        self.finished: dict[tuple[Mode, Variant], GameRecord] = {}
        self._history, self._first_page = history, first_page
        self.set_reactive(WordleApp.history_state, history.state())
        # Assigning the theme would have Textual parse its stylesheets a second time.
        self.set_reactive(App.theme, self._take_look())
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Screen[None]:
        return self._first_page(self.look)

    def on_mount(self) -> None:
        self.set_interval(1, self._tick)
        self._tell_notices()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # A dialog is answered before anything else opens.
        return action in ("quit", "suspend_process") or isinstance(self.screen, Page)

    async def action_menu(self) -> None:
        async def run(action: str | None) -> None:
            if action:
                await self.run_action(action, page)

        if isinstance(page := self.screen, Page):
            from wordle_tui.ui.screens.menu import Menu

            await self.push_screen(Menu(page.menu_items()), run)

    def action_open(self, place: str) -> None:
        self.post_message(messages.Open(place))

    async def action_daily(self) -> None:
        try:
            self._play(puzzles.daily(self._history))
        except BadInputError as error:
            await self.push_screen(Dialog("No puzzle today", str(error)))

    def action_yesterday(self) -> None:
        if game := puzzles.unfinished_yesterday(self._history, self._page.variant):
            self._play(game)

    def action_practice(self) -> None:
        self.post_message(messages.ShowPractice(self._page.variant))

    def action_drills(self) -> None:
        from wordle_tui.play.drill import drills_for

        self.post_message(messages.ShowDrills(drills_for(self._history)))

    async def route_share_text(self, text: str) -> bool:
        from wordle_tui.text.share_reader import classify_paste
        from wordle_tui.ui.pastes import offer_for

        def chosen(message: Message | None) -> None:
            if message:
                self.post_message(message)

        if not (kind := classify_paste(text)):
            return False
        if self.screen is self._page and not await self._page.handle_share_text(text):
            await self.push_screen(offer_for(text, kind, self._history), chosen)
        return True

    async def on_open(self, message: messages.Open) -> None:
        page, new_page = self._page, self._places.named(message.place, self._page)

        def is_open(screen: Screen[Any]) -> bool:
            """A screen is reused only if it is of the same variant, and the help only on top."""
            if not isinstance(screen, Page) or type(screen) is not new_page.func:
                return False
            if message.place == "help":
                return screen is page
            return screen.variant == page.variant or message.place not in _OF_ONE_VARIANT

        if not self._return_to(is_open):
            await self.push_screen(new_page(self.look))
        if message.pasted:
            await self._page.handle_share_text(message.pasted)

    async def on_log_game(self, message: messages.LogGame, replace: bool = False) -> None:
        from wordle_tui.play import logbook

        async def answered(agreed: bool | None) -> None:
            if agreed:
                await self.on_log_game(message, replace=True)

        try:
            record = logbook.log_game(self._history, message.game, message.puzzle, replace=replace)
        except logbook.AlreadyLoggedError as error:
            choices = [Option("Keep that one", False), Option("Replace it", True)]
            await self.push_screen(Dialog("Logged already", str(error), choices), answered)
        except WordleError as error:
            await self.push_screen(Dialog("Not logged", str(error)))
        else:
            self.notify(
                logbook.confirmation_message(self._history, record), timeout=3, markup=False
            )
            if message.closing is self.screen:
                self.pop_screen()
            self.post_message(messages.ShowReview(GameSession(self._history, record)))

    async def on_show_game(self, message: messages.ShowGame) -> None:
        await self._show_game(message.session)

    async def on_show_board(self, message: messages.ShowBoard) -> None:
        await self.push_screen(GameScreen(message.session, self.look))

    async def on_show_practice(self, message: messages.ShowPractice) -> None:
        record = puzzles.practice(self._history, variant=message.variant)
        await self._show_game(GameSession(self._history, record))

    async def on_show_review(self, message: messages.ShowReview) -> None:
        from wordle_tui.ui.screens.review import ReviewScreen

        await self.push_screen(ReviewScreen(message.session, message.row, self.look))

    async def on_show_drills(self, message: messages.ShowDrills) -> None:
        from wordle_tui.ui.screens.game.drill import DrillScreen

        await self.push_screen(DrillScreen(self._history, message.exercises, self.look))

    def on_game_finished(self, message: messages.GameFinished) -> None:
        self.finished[message.record.mode, message.record.variant] = message.record

    def on_settings_changed(self) -> None:
        self.theme = self._take_look()
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.look = self.look

    def watch_history_state(self) -> None:
        """It is a new day, or another window has written to the stats file."""
        self._history.reload_settings()
        self.on_settings_changed()
        if isinstance(self.screen, Page):
            self.screen.reload()
        self._tell_notices()

    @property
    def _page(self) -> Page:
        """The one in view, under any dialog."""
        return next(each for each in reversed(self.screen_stack) if isinstance(each, Page))

    @cached_property
    def _places(self) -> "Places":
        from wordle_tui.ui.places import Places

        return Places(self._history)

    def _play(self, record: GameRecord) -> None:
        self.post_message(messages.ShowGame(GameSession(self._history, record)))

    async def _show_game(self, session: GameSession) -> None:
        """Today's puzzle and practice each keep to one screen. Any other game gets its own."""
        screen = self._return_to(
            lambda s: isinstance(s, GameScreen) and session.replaces_on_screen(s.session)
        )
        if isinstance(screen, GameScreen):
            screen.load(session)
        else:
            await self.push_screen(GameScreen(session, self.look))

    def _return_to(self, wanted: Callable[[Screen[Any]], bool]) -> Screen[Any] | None:
        """Reusing an open screen keeps what was typed there, and keeps the stack short."""
        found = next(filter(wanted, reversed(self.screen_stack)), None)
        while found is not None and self.screen is not found:
            self.pop_screen()
        return found

    def _take_look(self) -> str:
        """Follow the settings, and return the name of the theme that goes with them."""
        self.look = Look(self._history.settings, depth_of(self.console.color_system, self.no_color))
        self.register_theme(theme := theme_for(self.look))
        return theme.name

    def _tick(self) -> None:
        """Looks at the clock rather than setting an alarm, which a sleeping laptop would miss."""
        if self.screen_stack and isinstance(page := self.screen, Page):
            if self._history.read_fault:
                self._history.reload_settings()  # Any read will tell whether the file is back.
            self.history_state = self._history.state()
            page.tick()

    def _tell_notices(self) -> None:
        def seen(notice: str, _: None) -> None:
            self._history.dismiss_notice(notice)

        for notice in self._history.notices():
            self.push_screen(Dialog[None]("Your stats file", notice), partial(seen, notice))
