"""The calendar of past puzzles."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date

from rich.text import Text
from textual.widget import Widget

from wordle_tui.drawing.calendar import month_grid, month_heading
from wordle_tui.drawing.charts import lines
from wordle_tui.drawing.look import Look
from wordle_tui.engine.daily import days_since_launch, puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.play.play import Play
from wordle_tui.play.puzzles import archive_entries
from wordle_tui.text.dates import spelled
from wordle_tui.ui import messages
from wordle_tui.ui.commands import Command, bindings
from wordle_tui.ui.screens.dialog import Dialog
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.sheet import Label

OPEN = Command("enter,space", "open_day", "Open")
MONTH = Command("pageup,left_square_bracket", "month(-1)", "Month")
_WEEK = 7
_LEGEND = "{} won   X lost   … unfinished   gray: played late, from the archive"
_SHORT_LEGEND = "{} won  X lost  … begun  gray: late"


class ArchiveScreen(Page):
    DEFAULT_CSS = """
    ArchiveScreen #calendar {
        height: 1fr;
        content-align-vertical: middle;
    }
    """
    BINDINGS = bindings(
        [OPEN, MONTH],
        left="step(-1)",
        right="step(1)",
        up=f"step(-{_WEEK})",
        down=f"step({_WEEK})",
        home="choose(1)",
        end="choose(None)",
        pagedown="month(1)",
        right_square_bracket="month(1)",
    )

    def __init__(
        self, history: History, variant: Variant, look: Look, asked: Difficulty | None = None
    ) -> None:
        super().__init__(look)
        self._history, self._variant, self._asked = history, variant, asked
        self._calendar = Label(id="calendar")
        self._entries = archive_entries(self._history, self._variant)
        self._chosen = self._today

    @property
    def _today(self) -> int:
        return max(1, clock.day_number())

    def body(self) -> Iterable[Widget]:
        yield self._calendar

    def footer(self) -> list[Command]:
        return [OPEN, MONTH, Command("left", "step(-1)", "Day")]

    def catch_up(self) -> None:
        self._entries = archive_entries(self._history, self._variant)
        self.action_choose(self._chosen)

    def draw(self) -> Text:
        width, height = self.app.size
        chosen = self._chosen
        outcome = self._entries.get(chosen, "unplayed")
        number = "" if self.narrow else f"Puzzle {chosen}, "
        caption = Text(f"{number}{spelled(puzzle_date(chosen))}: {outcome}", "bold")
        wins = f"{self._variant.boards}-{self._variant.rows}"
        legend = Text((_SHORT_LEGEND if self.narrow else _LEGEND).format(wins), "dim")
        for text in (caption, legend):
            text.align("center", width)
        grid = month_grid(
            chosen, self._today, self._entries, self._variant, self.look, width, height - 4
        )
        self._calendar.update(lines(grid, caption, legend))
        return month_heading(chosen, self._today)

    def action_choose(self, puzzle: int | None) -> None:
        """None is today's."""
        self._chosen = self._today if puzzle is None else max(1, min(puzzle, self._today))
        self.redraw()

    def action_step(self, days: int) -> None:
        self.action_choose(self._chosen + days)

    def action_month(self, step: int) -> None:
        day = puzzle_date(self._chosen)
        year, month = divmod(day.year * 12 + day.month - 1 + step, 12)
        target = date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
        self.action_choose(days_since_launch(target))

    async def action_day(self, puzzle: int) -> None:
        self.action_choose(puzzle)
        await self.action_open_day()

    async def action_open_day(self) -> None:
        try:
            record = puzzles.numbered(self._history, self._chosen, self._variant)
            self.app.post_message(messages.ShowGame(Play(self._history, record, self._asked)))
        except BadInputError as error:
            await self.app.push_screen(Dialog("Can't open that day", str(error)))
