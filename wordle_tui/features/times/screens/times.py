"""The Times screen: the one place to log a game, import a file or carry totals over."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Self

from rich.text import Text
from textual.containers import Container
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import note
from wordle_tui.engine.record import Mode
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.errors import BadInputError, WordleError, quoted
from wordle_tui.features.times.cards import record_card, report_card
from wordle_tui.features.times.importing import ImportReport, read_imports, save_imports
from wordle_tui.features.times.readers import SeveralPlayersError, parse_times_file
from wordle_tui.features.times.screens.carry_over import CarryOverForm
from wordle_tui.features.times.screens.log import LogScreen
from wordle_tui.features.times.screens.saving import log_and_review
from wordle_tui.features.times.times_log import usual_difficulty
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.play.statistics import times_statistics
from wordle_tui.play.times import puzzle_name, todays_times_puzzle
from wordle_tui.play.undo import last_change
from wordle_tui.text.phrases import format_date
from wordle_tui.ui import menu_items, messages
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.form import Form, PathField
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.pastes import could_be_own_times_results
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Card, FittedText

CHOOSE = MenuItem("enter", "choose", "Choose")
SCROLL = MenuItem("pageup", "scroll_report(-5)", "Scroll")
LOG = MenuItem("l", "log", "Log today's guesses")
SCORE = MenuItem("s", "score", "Log only its score")
IMPORT = MenuItem("i", "import", "Import a file")
CARRY = MenuItem("c", "carry", "Carry totals over")
UNDO = menu_items.UNDO._replace(key="u")
STATISTICS = menu_items.STATISTICS._replace(label="See the statistics")
COACH = menu_items.COACH._replace(label="Ask the coach")

_IMPORT_ADVICE = (
    "Drag a file here, or type its path: a spreadsheet of your scores, guesses under their dates, "
    "share texts, the Times's data from your browser, or an export."
)
_CARRY_CHOICES = [
    Option("The Times: I keep playing there", [Mode.NYT]),
    Option("This game's daily: I am moving", [Mode.DAILY]),
    Option("Both", [Mode.DAILY, Mode.NYT]),
]
_GLOSSARY = (
    ("Logging", "A score is enough for your streak. With the guesses, the game gets a review."),
    ("Pasting", "Paste your share text on any screen to record its score and grid."),
    ("Importing", "Takes years of games at once. Importing a file twice changes nothing."),
    ("Carrying over", "Takes the totals and streak from a statistics page. No game counts twice."),
)


class TimesScreen(Page):
    """A list of the ways to bring Times games in, beside the record or the latest import."""

    DEFAULT_CSS = """
    TimesScreen {
        align-vertical: middle;
    }
    TimesScreen #body {
        layout: horizontal;
        max-width: 104;
        max-height: 28;
    }
    TimesScreen #choices {
        width: 32;
    }
    TimesScreen.-narrow #body {
        layout: vertical;
    }
    TimesScreen.-narrow #choices {
        width: 1fr;
        height: 7;
    }
    """
    BINDINGS = bindings(
        [CHOOSE, SCROLL, LOG, SCORE, IMPORT, CARRY, UNDO], pagedown="scroll_report(5)"
    )

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look)
        self._history, self._picker, self._detail = history, Picker(), FittedText()
        self._pasted_puzzle: int | None = None
        self._report: list[str] = []
        self._read()

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.look)

    @property
    def mode(self) -> Mode:
        return Mode.NYT

    @property
    def _puzzle(self) -> int:
        """The puzzle that the first choice is about: today's, or the one just pasted."""
        return self._today if self._pasted_puzzle is None else self._pasted_puzzle

    @property
    def _choices(self) -> list[MenuItem]:
        game, choices = self._games.get(self._puzzle), [LOG, SCORE]
        if game:
            missing = "Add its answer" if game.guesses else "Add its guesses"
            choices = [LOG._replace(label="Review it" if game.reviewable else missing)]
        choices += [IMPORT, CARRY]
        choices += [STATISTICS] if self._statistics.summary.played else []
        choices += [COACH] if any(each.reviewable for each in self._games.values()) else []
        return choices + ([UNDO] if self._last_change else [])

    def body(self) -> Iterable[Widget]:
        self._choices_card = Card(self._picker, title=" ", id="choices")
        yield Container(self._choices_card, Card(self._detail), id="body")

    def footer_items(self) -> list[MenuItem]:
        return [CHOOSE, *([SCROLL] if self._report else []), *([UNDO] if self._last_change else [])]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def title_right(self) -> Text:
        return note(f"Puzzle {self._today:,}", self.look)

    def reload(self) -> None:
        reported = self._last_change
        self._read()
        if self._last_change != reported:  # The report is of a change that is no longer the latest.
            self._report = []
        if self._pasted_puzzle not in self._games:
            self._pasted_puzzle = None
        self.redraw()

    def _read(self) -> None:
        self._today, self._games = todays_times_puzzle(), self._history.times.games()
        self._statistics = times_statistics(self._history, self._games.values())
        self._last_change = last_change(self._history)

    def draw(self) -> str:
        choices, game = self._choices, self._games.get(self._puzzle)
        day = format_date(game.day) if game and game.puzzle != self._today else "Today"
        state = game.share().score if game else "not logged"
        self._choices_card.heading.show(Text.assemble((f"  {day}: ", "bold"), state))
        spaced = not self.is_narrow and self.app.size.height >= 2 * len(choices) + 7
        self._picker.show(len(choices), partial(self._draw_choice, choices), spaced=spaced)
        if self._report:
            self._detail.show(partial(report_card, self._report, self._statistics, self.look))
        else:
            figures = self._statistics, self._games, self._today, self.look
            self._detail.show(partial(record_card, *figures))
        return "The Times"

    def _draw_choice(self, choices: list[MenuItem], index: int, width: int) -> Text:
        key = choices[index].key_text
        return Text.assemble(choices[index].label.ljust(width - len(key)), note(key, self.look))

    async def handle_file(self, path: Path) -> bool:
        try:
            self._import_file(path)
        except WordleError as error:
            self.app.push_screen(Dialog[None]("Not imported", str(error)))
        return True

    async def handle_share_text(self, text: str) -> bool:
        """Record pasted Times results as the player's own. Leave any other paste to the app."""
        if not could_be_own_times_results(text):
            return False
        try:
            found = parse_times_file(text, clock.today())
            if len(found.games) == 1 and not found.skipped:
                await self._record_pasted(found.games[0].game)
            else:
                self._show_report(save_imports(self._history, {"the paste": found}))
        except WordleError as error:
            await self.app.push_screen(Dialog[None]("Not recorded", f"That paste: {error}"))
        return True

    async def _record_pasted(self, game: TimesGame) -> None:
        self._pasted_puzzle, self._report, self._picker.cursor = game.puzzle, [], 0
        known = self._games.get(game.puzzle)
        if known and known.agrees_with(game) and known.fullness >= game.fullness:
            self.notify(f"{puzzle_name(game.puzzle)} is recorded already.", markup=False)
        else:
            await log_and_review(self.app, self._history, game)
        self.reload()

    def action_move(self, step: int) -> None:
        self._picker.move(step)

    def action_scroll_report(self, step: int) -> None:
        self._detail.move(step)

    async def action_pick(self, index: int) -> None:
        self._picker.pick(index)
        await self.action_choose()

    async def action_choose(self) -> None:
        await self.app.run_action(self._choices[self._picker.cursor].action, self)

    async def action_log(self) -> None:
        if (game := self._games.get(self._puzzle)) and (record := game.record()):
            self.app.post_message(messages.ShowReview(GameSession(self._history, record)))
        else:
            await self.app.push_screen(LogScreen(self._history, self._puzzle, self.look))

    async def action_score(self) -> None:
        async def log(outcome: str | None) -> None:
            if outcome:
                is_hard = bool(usual_difficulty(self.look.settings).level)
                self._pasted_puzzle, self._picker.cursor = None, 0
                await log_and_review(
                    self.app, self._history, TimesGame(today, outcome, hard=is_hard)
                )

        today = self._today
        choices = [Option("Lost" if o == LOSS else f"Won in {o}", o) for o in CLASSIC.outcomes]
        dialog = Dialog("Today's score", "How did it go?", choices, start_index=3)
        await self.app.push_screen(dialog, log)

    async def action_import(self) -> None:
        def import_file(values: list[str]) -> None:
            if not values[0]:
                raise BadInputError("Give the path of a file, or press Esc.")
            self._import_file(Path(values[0]))

        fields = [PathField("File", "~/Downloads/wordle.csv")]
        await self.app.push_screen(
            Form("Import a file", _IMPORT_ADVICE, fields, import_file, self.look)
        )

    async def action_carry(self) -> None:
        async def open_form(modes: list[Mode] | None) -> None:
            if modes:
                await self.app.push_screen(CarryOverForm(self._history, modes, self.look))

        question = "Whose statistics should your totals and streak go into?"
        await self.app.push_screen(Dialog("Carry over", question, _CARRY_CHOICES), open_form)

    def _import_file(self, path: Path) -> None:
        """Import a file, or offer it to the league if it is several players'."""

        def add_to_league(agreed: bool | None) -> None:
            if agreed:
                self.app.post_message(messages.OpenScreen(menu_items.LEAGUE, file=path))

        try:
            self._show_report(save_imports(self._history, read_imports([path])))
        except SeveralPlayersError:
            choices = [Option("Add it to the league", True), Option("Leave it", False)]
            question = f"{quoted(path.name)} looks like a chat, or several players' results."
            # This waits for the form that asked for the file to close.
            self.app.call_later(
                self.app.push_screen, Dialog("Not imported", question, choices), add_to_league
            )

    def _show_report(self, report: ImportReport) -> None:
        """Show what an import brought, with the cursor on the coach if it has games to study."""
        self._read()
        self._report, self._pasted_puzzle = report.lines, None
        offer = next((item for item in (COACH, STATISTICS) if item in self._choices), IMPORT)
        self._picker.cursor = self._choices.index(offer)
        self._detail.scroll_to_top()
        self.redraw()
