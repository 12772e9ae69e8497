"""The full-screen app: the table of its screens, and the wiring between them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App
from textual.filter import LineFilter
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen

from wordle_tui.drawing.look import Look, depth_of
from wordle_tui.drawing.palette import Depth
from wordle_tui.engine.language import Language
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import Variant, main_variant
from wordle_tui.errors import BadInputError
from wordle_tui.features.game.screens.game import GameScreen
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.languages import own_language, use_language
from wordle_tui.play.session import GameSession
from wordle_tui.play.settings import CHOICES
from wordle_tui.text.phrases import MenuSection
from wordle_tui.ui import menu_items, messages
from wordle_tui.ui.base_app import BaseApp
from wordle_tui.ui.menu_items import MenuItem, bindings, screen_item
from wordle_tui.ui.page import Page, PageFactory
from wordle_tui.ui.theme import NoBoldDarkInk, theme_for

_NO_BOLD_DARK_INK = NoBoldDarkInk()
_SETTINGS_KEYWORDS = " ".join(
    [*sorted(CHOICES.keys() - {"language"}), "options dark light colourblind colorblind blind"]
)

# The menu. Beside each item is the page under `features` that it opens, which is imported on
# first use. An item with no page runs one of the app's actions.
MENU: dict[MenuSection, dict[MenuItem, str | None]] = {
    MenuSection.PLAY: {
        menu_items.DAILY: None,
        menu_items.TODAY: "game.screens.today:TodayScreen",
        menu_items.PRACTICE: None,
        screen_item("ctrl+a", "Archive", "Archive of past puzzles"):
            "game.screens.archive:ArchiveScreen",
    },
    MenuSection.TRACK: {
        menu_items.STATISTICS: "stats.screens.statistics:StatisticsScreen",
        menu_items.TIMES: "times.screens.times:TimesScreen",
    },
    MenuSection.IMPROVE: {
        menu_items.COACH: "coach.screens.coach:CoachScreen",
        screen_item("", "Drills", "Drills: positions to replay"):
            "coach.screens.drill:DrillScreen",
    },
    MenuSection.FRIENDS: {
        screen_item("ctrl+e", "Challenge", "Challenges and codes"):
            "game.screens.challenge:ChallengeScreen",
        menu_items.LEAGUE: "league.screens.league:LeagueScreen",
    },
    MenuSection.SOLVE: {
        screen_item("ctrl+f", "Solver", "Solver"): "solve.screens.solver:SolverScreen",
    },
    MenuSection.SET_UP: {
        menu_items.LANGUAGE: "game.screens.languages:LanguageScreen",
        menu_items.PACKS: "packs.screens.packs:PacksScreen",
        screen_item("ctrl+o", "Settings", "Settings", _SETTINGS_KEYWORDS):
            "settings.screens.settings:SettingsScreen",
        menu_items.UNDO: None,
        menu_items.HELP: "settings.screens.help:HelpScreen",
        menu_items.QUIT: None,
    },
}  # fmt: skip
_PAGES = {item: page for section in MENU.values() for item, page in section.items()}


class WordleApp(BaseApp):
    """Opens the screens that the menu and other screens ask for, and keeps them up to date."""

    TITLE = "Wordle TUI"
    CSS_PATH = "ui/app.tcss"
    BINDINGS = bindings([*_PAGES, menu_items.YESTERDAY], **{"ctrl+z": "suspend_process"})

    change_token: var[object] = var(None, init=False)
    """A value that changes with the date, the stats file and the queue of unsaved writes."""

    def __init__(self, history: History, first_page: PageFactory) -> None:
        super().__init__()
        self._history, self._first_page = history, first_page
        self._finished_games: dict[tuple[Mode, Variant], GameRecord] = {}
        self.set_reactive(WordleApp.change_token, history.store.change_token())
        # Assigning the theme would have Textual parse its stylesheets a second time.
        self.set_reactive(App.theme, self._apply_settings())
        self.stylesheet.set_variables(self.get_css_variables())

    def share_texts(self) -> list[str]:
        """Return the share text of the last game finished in each mode and variant."""
        from wordle_tui.text.share import share_text

        squares = self._history.settings.squares
        return [share_text(record, squares) for record in self._finished_games.values()]

    def get_line_filters(self) -> list[LineFilter]:
        own = [_NO_BOLD_DARK_INK] if self.look.depth is Depth.BASIC else []
        return [*super().get_line_filters(), *own]

    def get_default_screen(self) -> Screen[None]:
        return self._first_page(self.look)

    def on_mount(self) -> None:
        self.set_interval(1, self._tick)
        self._show_notices()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # A dialog is answered before anything else opens.
        return action in ("quit", "suspend_process") or isinstance(self.screen, Page)

    async def action_menu(self) -> None:
        async def run_choice(action: str | None) -> None:
            if action:
                await self.run_action(action, page)

        if isinstance(page := self.screen, Page):
            from wordle_tui.ui.menu import Menu

            await self.push_screen(Menu(self._menu_sections(page), self.look), run_choice)

    def action_open(self, label: str) -> None:
        item = next(item for item in _PAGES if item.label == label)
        self.post_message(messages.OpenScreen(item))

    async def action_daily(self) -> None:
        await self._show_daily(main_variant(self._language))

    def action_yesterday(self) -> None:
        if game := puzzles.unfinished_yesterday(self._history, self._page.variant):
            self._request_game(game)

    def action_practice(self) -> None:
        self.post_message(messages.ShowPractice(self._page.variant))

    async def action_undo(self) -> None:
        from wordle_tui.ui.undo import ask_to_undo

        await ask_to_undo(self._page, self._history)

    async def route_paste(self, text: str) -> bool:
        from wordle_tui.text.paths import parse_path
        from wordle_tui.text.share_reader import classify_paste
        from wordle_tui.ui.pastes import file_dialog, looks_like_path, paste_dialog

        def post_choice(message: Message | None) -> None:
            if message:
                self.post_message(message)

        page = self._page
        if paste_type := classify_paste(text):
            if self.screen is page and not await page.handle_share_text(text):
                await self.push_screen(paste_dialog(text, paste_type, self._history), post_choice)
            return True
        if self.screen is not page or page.HAS_TEXT_FIELDS or not looks_like_path(text):
            return False
        if not await page.handle_file(path := parse_path(text.strip())):
            await self.push_screen(file_dialog(path), post_choice)
        return True

    async def on_open_screen(self, message: messages.OpenScreen) -> None:
        from pkgutil import resolve_name

        page_class: type[Page] = resolve_name(f"wordle_tui.features.{_PAGES[message.item]}")
        current = self._page

        def is_reusable(screen: Screen[Any]) -> bool:
            return isinstance(screen, page_class) and screen.is_reusable_from(current)

        if not self._return_to(is_reusable):
            await self.push_screen(page_class.from_menu(self._history, current))
        if message.pasted:
            await self._page.handle_share_text(message.pasted)
        if message.file:
            await self._page.handle_file(message.file)

    async def on_log_game(self, message: messages.LogGame) -> None:
        from wordle_tui.features.times.screens.saving import log_and_review
        from wordle_tui.features.times.times_log import times_game_of

        await log_and_review(self, self._history, times_game_of(message.game, message.puzzle))

    async def on_show_times_log(self, message: messages.ShowTimesLog) -> None:
        from wordle_tui.features.times.screens.log import LogScreen

        await self.push_screen(LogScreen(self._history, message.puzzle, self.look))

    async def on_show_carry_over(self, message: messages.ShowCarryOver) -> None:
        from wordle_tui.features.times.screens.carry_over import CarryOverForm

        await self.push_screen(CarryOverForm(self._history, [message.mode], self.look))

    async def on_show_game(self, message: messages.ShowGame) -> None:
        await self._show_game(message.session)

    async def on_show_finished_game(self, message: messages.ShowFinishedGame) -> None:
        await self.push_screen(GameScreen(message.session, self.look))

    async def on_show_daily(self, message: messages.ShowDaily) -> None:
        await self._show_daily(message.variant)

    async def on_show_practice(self, message: messages.ShowPractice) -> None:
        try:
            record = puzzles.practice(self._history, variant=message.variant)
        except BadInputError as error:
            await self.push_screen(_notice_dialog("No practice", str(error)))
        else:
            await self._show_game(GameSession(self._history, record))

    async def on_show_review(self, message: messages.ShowReview) -> None:
        from wordle_tui.features.coach.screens.boards_review import BoardsReviewScreen
        from wordle_tui.features.coach.screens.review import ReviewScreen

        if message.session.variant.boards > 1:
            await self.push_screen(BoardsReviewScreen(message.session, self.look))
        else:
            await self.push_screen(ReviewScreen(message.session, message.row, self.look))

    async def on_change_language(self, message: messages.ChangeLanguage) -> None:
        use_language(self._history, message.language)
        self.on_settings_changed()
        await self._show_daily(main_variant(message.language))

    def on_game_finished(self, message: messages.GameFinished) -> None:
        self._finished_games[message.record.mode, message.record.variant] = message.record

    def on_settings_changed(self) -> None:
        self.theme = self._apply_settings()
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.look = self.look

    def watch_change_token(self) -> None:
        """Reload, because it is a new day or another window has written to the stats file."""
        self._history.preferences.reload()
        self.on_settings_changed()
        if isinstance(self.screen, Page):
            self.screen.reload()
        self._show_notices()

    @property
    def _page(self) -> Page:
        """The page in view, under any dialog."""
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))

    @property
    def _language(self) -> Language:
        """The language whose puzzles the menu leads to."""
        return own_language(self._history, self._page.variant, self._page.mode)

    def _menu_sections(self, page: Page) -> dict[str, list[MenuItem]]:
        """Return the items that the menu offers on `page`, by heading."""
        from wordle_tui.play.undo import last_change

        hidden = [] if last_change(self._history) else [menu_items.UNDO]
        language, sections = self._language, {"On this screen": page.own_menu_items()}
        for section, items in MENU.items():
            sections[section] = [
                menu_items.in_language(item, language) for item in items if item not in hidden
            ]
        return sections

    async def _show_daily(self, variant: Variant) -> None:
        try:
            self._request_game(puzzles.daily(self._history, variant))
        except BadInputError as error:
            await self.push_screen(_notice_dialog("No puzzle today", str(error)))

    def _request_game(self, record: GameRecord) -> None:
        self.post_message(messages.ShowGame(GameSession(self._history, record)))

    async def _show_game(self, session: GameSession) -> None:
        """Show a game. Dailies share one screen, and so does practice; others get their own."""
        screen = self._return_to(
            lambda each: isinstance(each, GameScreen) and session.replaces_on_screen(each.session)
        )
        if isinstance(screen, GameScreen):
            screen.load(session)
        else:
            await self.push_screen(GameScreen(session, self.look))

    def _return_to(self, is_wanted: Callable[[Screen[Any]], bool]) -> Screen[Any] | None:
        """Go back to the topmost wanted screen and return it, or return None if none is open.

        Reusing a screen keeps what was typed there, and keeps the stack short.
        """
        found = next(filter(is_wanted, reversed(self.screen_stack)), None)
        while found is not None and self.screen is not found:
            self.pop_screen()
        return found

    def _apply_settings(self) -> str:
        """Update `look` from the settings, and return the name of the theme that goes with it."""
        self.look = Look(self._history.settings, depth_of(self.console.color_system, self.no_color))
        self.register_theme(theme := theme_for(self.look))
        return theme.name

    def _tick(self) -> None:
        """Poll the date and the stats file. A sleeping laptop would miss an alarm for midnight."""
        if self.screen_stack and isinstance(page := self.screen, Page):
            if self._history.store.read_error:
                self._history.preferences.reload()  # Any read will show whether the file is back.
            self.change_token = self._history.store.change_token()
            page.tick()

    def _show_notices(self) -> None:
        def dismiss(notice: str, _: None) -> None:
            self._history.notices.dismiss(notice)

        for notice in self._history.notices.unseen():
            self.push_screen(_notice_dialog("Your stats file", notice), partial(dismiss, notice))


def _notice_dialog(title: str, text: str) -> Screen[None]:
    """Return a dialog that only tells the player something."""
    from wordle_tui.ui.dialog import Dialog

    return Dialog[None](title, text)
