"""The calendar of past puzzles."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import Self

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.drawing.game_card import game_card
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import centred, heading, lines, note, sections
from wordle_tui.engine.daily import days_since_launch, puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import puzzle_slot
from wordle_tui.engine.variant import CLASSIC, Variant, next_variant
from wordle_tui.errors import BadInputError
from wordle_tui.features.game.calendar import (
    calendar_legend,
    month_grid,
    month_heading,
    puzzles_of_month,
)
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.play.puzzles import archive_days
from wordle_tui.play.session import GameSession
from wordle_tui.text.phrases import format_date, open_button_label, variant_title
from wordle_tui.ui import messages
from wordle_tui.ui.dialog import Dialog
from wordle_tui.ui.menu_items import NEXT_VARIANT, MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.bars import key_button
from wordle_tui.ui.widgets.text import Card, FittedText, Label

OPEN = MenuItem("enter,space", "open_day", "Open")
MONTH = MenuItem("pageup,left_square_bracket", "month(-1)", "Month")
_WEEK = 7
_GLOSSARY = (
    (
        "Choosing a day",
        "Use the arrows, and PgUp and PgDn for the month. Enter or a click opens it.",
    ),
    (
        "Played late",
        "A puzzle played after its day counts in the archive's statistics, not in your streak.",
    ),
)


class ArchiveScreen(Page):
    """A month's calendar of puzzles, beside a card for the chosen day."""

    DEFAULT_CSS = """
    ArchiveScreen #month {
        width: 5fr;
    }
    ArchiveScreen #day {
        width: 2fr;
        min-width: 23;
    }
    """
    BINDINGS = bindings(
        [OPEN, MONTH, NEXT_VARIANT],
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
        self,
        history: History,
        variant: Variant,
        look: Look,
        difficulty_flag: Difficulty | None = None,
    ) -> None:
        super().__init__(look, variant)
        self._history, self._difficulty_flag = history, difficulty_flag
        self._calendar, self._caption, self._day_detail = FittedText(), Label(), FittedText()
        self._day_card = Card(self._day_detail, id="day")
        self._days = archive_days(self._history, self._variant)
        self._choose(self._today)

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.variant, current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self.variant.name == current.variant.name

    @property
    def _today(self) -> int:
        """Today's puzzle number, or 1 if the clock is set before the first puzzle."""
        return max(1, clock.day_number())

    def body(self) -> Iterable[Widget]:
        yield Horizontal(Card(self._calendar, self._caption, id="month"), self._day_card, id="body")

    def footer_items(self) -> list[MenuItem]:
        return [OPEN, MONTH, MenuItem("left", "step(-1)", "Day"), NEXT_VARIANT]

    def reload(self) -> None:
        self._days = archive_days(self._history, self._variant)
        self.action_choose(self._chosen)

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def title_right(self) -> Text:
        return month_heading(self._chosen, self._today)

    def draw(self) -> str:
        chosen, look = self._chosen, self.look
        self._day_card.display = not self.is_narrow
        grid = partial(month_grid, chosen, self._today, self._days, self._variant, look)
        self._calendar.show(grid)
        self._day_detail.show(self._draw_day)
        state = f"{format_date(puzzle_date(chosen))}: {self._days.get(chosen, 'unplayed')}"
        self._caption.show(
            heading(state) if self.is_narrow else Text("   ").join(calendar_legend(look))
        )
        return (
            "Archive" if self._variant == CLASSIC else f"Archive · {variant_title(self._variant)}"
        )

    def _draw_day(self, width: int, height: int) -> Text:
        look, game, entry = self.look, self._game, self._days.get(self._chosen)
        day = note(format_date(puzzle_date(self._chosen)), look)
        days = [puzzle for puzzle in puzzles_of_month(self._chosen) if puzzle <= self._today]
        begun = [self._days[puzzle] for puzzle in days if puzzle in self._days]
        finished = sum(started.outcome != puzzles.UNFINISHED for started in begun)
        done = note(f"{finished} of {len(days)} played", look)
        label = open_button_label(game.state if game else "new")
        titles = [heading(f"Puzzle {self._chosen}"), day]
        if entry and entry.late:
            titles.append(note("Played late", look))
        parts = [
            lines(*(centred(title, width) for title in titles)),
            game_card(game, look, width, height - 5 - len(titles)) if game and entry else None,
            centred(key_button(OPEN, look, label, look.palette.green), width),
            centred(done, width),
        ]
        return sections(*parts)

    def _choose(self, puzzle: int) -> None:
        self._chosen = max(1, min(puzzle, self._today))
        self._game = self._history.game(puzzle_slot(self._chosen, self._variant))

    def action_choose(self, puzzle: int | None) -> None:
        """Move the cursor to a puzzle, or to today's if `puzzle` is None."""
        self._choose(self._today if puzzle is None else puzzle)
        self.redraw()

    def action_next_variant(self) -> None:
        self._variant = next_variant(self._variant)
        self.reload()

    def action_step(self, days: int) -> None:
        self.action_choose(self._chosen + days)

    def action_month(self, step: int) -> None:
        """Move the cursor by `step` months, keeping the day of the month if possible."""
        day = puzzle_date(self._chosen)
        year, month = divmod(day.year * 12 + day.month - 1 + step, 12)
        target = date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
        self.action_choose(days_since_launch(target))

    async def action_click_day(self, puzzle: int) -> None:
        """Choose and open a day that was clicked."""
        self.action_choose(puzzle)
        await self.action_open_day()

    async def action_open_day(self) -> None:
        try:
            record = puzzles.by_number(self._history, self._chosen, self._variant)
            self.app.post_message(
                messages.ShowGame(GameSession(self._history, record, self._difficulty_flag))
            )
        except BadInputError as error:
            await self.app.push_screen(Dialog("Can't open that day", str(error)))
