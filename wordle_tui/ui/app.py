"""Wires the screens together."""

import sys
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App, SystemCommand
from textual.driver import Driver
from textual.screen import Screen
from textual.worker import WorkerFailed

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.errors import MAX_TYPED, BadInputError
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.play.play import Play
from wordle_tui.ui import commands
from wordle_tui.ui.drawing.look import Look, depth_of
from wordle_tui.ui.screens.dialog import Choice, Dialog
from wordle_tui.ui.screens.game import GameScreen
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.theme import theme_for

if TYPE_CHECKING:
    from wordle_tui.ui.clue_grid import ClueGrid


class WordleApp(App[None], inherit_bindings=False):
    TITLE = "Wordle TUI"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    BINDINGS = commands.bindings(
        [*commands.PLACES, commands.QUIT], **{"ctrl+y": "yesterday", "ctrl+z": "suspend_process"}
    )

    def __init__(self, history: History, first_screen: Callable[[], Page]) -> None:
        super().__init__()
        self.history = history
        self.crash: BaseException | None = None
        # The last game of each mode whose share text is to be left in the scrollback.
        self.finished: dict[Mode, GameRecord] = {}
        self._first_screen = first_screen
        self._last_seen = history.state()
        # Assigning the theme would have Textual parse its stylesheets a second time.
        self.set_reactive(App.theme, self._take_look())
        self.stylesheet.set_variables(self.get_css_variables())

    @cached_property
    def clue_grid(self) -> "ClueGrid":
        """Kept here, so that the solver screen can be left and reopened."""
        from wordle_tui.ui.clue_grid import ClueGrid

        return ClueGrid()

    def get_default_screen(self) -> Screen[None]:
        return self._first_screen()

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from wordle_tui.ui.driver import PosixDriver

        return PosixDriver

    def on_mount(self) -> None:
        self.set_interval(1, self._tick)
        self._tell_notices()

    async def on_event(self, event: events.Event) -> None:
        typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        if isinstance(event, events.Paste) and len(event.text) > MAX_TYPED:
            self.notify(f"That paste is over {MAX_TYPED:,} characters. Copy less.", markup=False)
        # Typing is handled here and now. In a screen's queue, a later shortcut could overtake it.
        elif not (typed and isinstance(self.screen, Page) and self.screen.take_typing(event)):
            await super().on_event(event)

    def apply_settings(self) -> None:
        self.theme = self._take_look()

    def _take_look(self) -> str:
        """Follow the settings, and return the name of the theme that goes with them."""
        self.look = Look(self.history.settings, depth_of(self.console.color_system, self.no_color))
        self.register_theme(theme := theme_for(self.look))
        return theme.name

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # A dialog or the palette is answered before anything else opens.
        return action in ("quit", "suspend_process") or isinstance(self.screen, Page)

    def action_suspend_process(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            from wordle_tui.ui.driver import stop_whole_job

            with self.suspend():
                stop_whole_job()

    def action_command_palette(self) -> None:
        from textual.command import CommandPalette

        # Textual's own has a fixed id, and so crashes if the last one is still closing.
        self.push_screen(CommandPalette(placeholder="Go to..."))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for command in screen.commands() if isinstance(screen, Page) else ():
            yield SystemCommand(command.title, command.key_text, self._runner(command, screen))

    async def action_menu(self) -> None:
        page = self.screen
        if isinstance(page, Page):
            choices = [Choice(c.title, self._runner(c, page), c.key_text) for c in page.commands()]
            await self.push_screen(Dialog("Menu", "", choices))

    async def action_open(self, name: str) -> None:
        kind = _page_named(name)
        if self._return_to(lambda screen: isinstance(screen, kind)) is None:
            await self.push_screen(kind())

    async def action_daily(self) -> None:
        try:
            await self.show_game(puzzles.daily(self.history))
        except BadInputError as error:
            await self.push_screen(Dialog("No puzzle today", str(error)))

    async def action_yesterday(self) -> None:
        if game := puzzles.unfinished_yesterday(self.history, clock.today()):
            await self.show_game(game)

    async def action_practice(self) -> None:
        await self.show_game(puzzles.practice(self.history))

    async def action_help(self) -> None:
        if isinstance(self.screen, GameScreen):
            self.screen.action_panel("help")
        else:
            await self.action_open("help")

    async def show_game(self, record: GameRecord, asked: Difficulty | None = None) -> None:
        play = Play(self.history, record, asked)
        screen = self._return_to(lambda s: isinstance(s, GameScreen) and s.has_room_for(play))
        if isinstance(screen, GameScreen):
            screen.load(play)
        else:
            await self.push_screen(GameScreen(play))

    def _runner(self, command: commands.Command, page: Screen[Any]) -> Callable[[], object]:
        return partial(self.run_action, command.action, page)

    def _return_to(self, wanted: Callable[[Screen[Any]], bool]) -> Screen[Any] | None:
        """Reusing an open screen keeps what was typed there, and keeps the stack short."""
        found = next(filter(wanted, reversed(self.screen_stack)), None)
        while found is not None and self.screen is not found:
            self.pop_screen()
        return found

    def _tick(self) -> None:
        """Looks at the clock rather than setting an alarm, which a sleeping laptop would miss."""
        if not self.screen_stack or not isinstance(self.screen, Page):
            return
        page, history = self.screen, self.history
        if history.read_fault:
            history.reload_settings()  # Any read will tell whether the file is back.
        if (now := history.state()) != self._last_seen:
            self._last_seen = now
            history.reload_settings()
            self.apply_settings()
            page.catch_up()
            self._tell_notices()
        page.tick()

    def _tell_notices(self) -> None:
        for notice in self.history.notices():
            seen = partial(self.history.dismiss_notice, notice)
            self.push_screen(Dialog("Your stats file", notice, on_escape=seen))

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual's crash report shows variables, and so the answer. `run_app` raises instead."""


def _page_named(name: str) -> type[Page]:
    """Imported on demand, to keep the other screens out of the first frame."""
    from wordle_tui.ui.screens import archive, challenge, help, settings, solver, statistics

    pages: dict[str, type[Page]] = {
        "archive": archive.ArchiveScreen,
        "challenge": challenge.ChallengeScreen,
        "help": help.HelpScreen,
        "settings": settings.SettingsScreen,
        "solver": solver.SolverScreen,
        "statistics": statistics.StatisticsScreen,
    }
    return pages[name]
