"""Statistics for each mode: an overview, the openers, and every game."""

from collections.abc import Iterable

from rich.text import Text
from textual.containers import Vertical
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.drawing.charts import lines
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.overview import overview
from wordle_tui.drawing.tiles import on_click
from wordle_tui.engine.record import Mode
from wordle_tui.engine.statistics import Result, Summary, by_opener
from wordle_tui.engine.variant import Variant
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.play import Play
from wordle_tui.ui import messages
from wordle_tui.ui.commands import Command, bindings
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.sheet import Label, Sheet

_MODES = list(Mode)
_VIEWS = ("Overview", "Openers", "History")
_OVERVIEW, _OPENERS, _HISTORY = range(len(_VIEWS))
_HEADINGS = {
    _OPENERS: "  Opener   Games   Win %   Mean",
    _HISTORY: "  Date         No.  Opener Answer Score",
}

MODE = Command("left", "step_mode(-1)", "Mode")
YEAR = Command("left_square_bracket", "year(-1)", "Year")
OPEN = Command("enter", "open_game", "Board")
REVIEW = Command("ctrl+r", "review", "Review")


class StatisticsScreen(Page):
    BINDINGS = bindings(
        [MODE, YEAR, OPEN, REVIEW],
        right="step_mode(1)",
        right_square_bracket="year(1)",
        **{str(index + 1): f"view({index})" for index in range(len(_VIEWS))},
    )

    source: var[object] = var(None, init=False)
    """Ten years of games take a moment to read, so they are read only when this changes."""

    def __init__(self, history: History, mode: Mode, variant: Variant, look: Look) -> None:
        super().__init__(look)
        self._history, self._mode, self._variant = history, mode, variant
        self._tabs, self._sheet, self._picker = Label(), Sheet(), Picker()
        self._view, self._year = _OVERVIEW, clock.today().year
        self.set_reactive(StatisticsScreen.source, (mode, history.state()))
        self.watch_source()

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._tabs, self._sheet, self._picker, classes="column")

    def footer(self) -> list[Command]:
        if self._view == _HISTORY and self._results:
            return [OPEN, MODE, REVIEW]
        return [MODE, YEAR] if self._view == _OVERVIEW and len(self._years) > 1 else [MODE]

    def catch_up(self) -> None:
        self._load()
        self.redraw()

    def _load(self) -> None:
        self.source = (self._mode, self._history.state())

    def watch_source(self) -> None:
        self._figures = self._history.figures(self._mode, self._variant)
        self._results = self._figures.results
        self._years = sorted({result.day.year for result in self._results})

    def draw(self) -> Text:
        listing = self._view != _OVERVIEW and bool(self._results)
        self._sheet.display, self._picker.display = not listing, listing
        views = self._row_of_tabs([f"{n} {v}" for n, v in enumerate(_VIEWS, 1)], self._view, "view")
        views.align("center", min(self.app.size.width, 80))
        self._tabs.update(lines(views, Text(_HEADINGS[self._view], "dim")) if listing else views)
        self._draw_view()
        return self._row_of_tabs([m.title() for m in _MODES], _MODES.index(self._mode), "mode")

    def _draw_view(self) -> None:
        results, rows = self._results, self._variant.rows
        if not results:
            fault = self._history.read_fault
            reason = (
                f"Can't read your games:\n{fault.cause}." if fault else _NOTHING_YET[self._mode]
            )
            advice = (line.center(self.text_width).rstrip() for line in reason.split("\n"))
            self._sheet.show(lines("", "", *advice))
        elif self._view == _OVERVIEW:
            today, width = clock.today(), self.text_width
            self._sheet.show(
                overview(self._figures, self._variant, self._year, today, self.look, width)
            )
        elif self._view == _OPENERS:
            openers = list(by_opener(results, self._variant).items())
            self._picker.show(len(openers), lambda index: _opener_line(*openers[index]))
        else:
            self._picker.show(len(results), lambda index: _history_line(results[-1 - index], rows))

    def _row_of_tabs(self, names: list[str], chosen: int, action: str) -> Text:
        lit = self.look.style(
            self.look.palette.green if action == "mode" else self.look.palette.key
        )
        return Text().join(
            Text.assemble(
                (f"[{name}]" if self.look.symbols else f" {name} ", lit)
                if index == chosen
                else f" {name} ",
                style=on_click(f"{action}({index})"),
            )
            for index, name in enumerate(names)
        )

    def action_mode(self, index: int) -> None:
        self._mode, self._year = _MODES[index % len(_MODES)], clock.today().year
        self._load()
        self.action_view(self._view)

    def action_step_mode(self, step: int) -> None:
        self.action_mode(_MODES.index(self._mode) + step)

    def action_view(self, view: int) -> None:
        self._view, self._picker.cursor = view, 0
        self._sheet.rewind()
        self.redraw()

    def action_year(self, step: int) -> None:
        years = [*self._years, clock.today().year]
        self._year = max(min(years), min(self._year + step, max(years)))
        self.redraw()

    def action_move(self, step: int) -> None:
        (self._picker if self._picker.display else self._sheet).move(step)

    def action_pick(self, index: int) -> None:
        self._picker.move(index - self._picker.cursor)
        self.action_open_game()

    def action_open_game(self) -> None:
        if play := self._chosen_game():
            self.app.post_message(messages.ShowBoard(play))

    def action_review(self) -> None:
        if play := self._chosen_game():
            self.app.post_message(messages.ShowReview(play))

    def _chosen_game(self) -> Play | None:
        if self._view != _HISTORY or not self._results:
            return None
        record = self._history.game(self._results[-1 - self._picker.cursor].slot)
        return Play(self._history, record) if record and record.over else None


_NOTHING_YET = {
    Mode.DAILY: "No daily puzzle finished yet.\nCtrl+D plays today's.",
    Mode.ARCHIVE: "No archive puzzle finished yet.\nCtrl+A opens the calendar.",
    Mode.PRACTICE: "No practice game finished yet.\nCtrl+N starts one.",
    Mode.CHALLENGE: "No challenge finished yet.\nCtrl+E takes a friend's code.",
}


def _opener_line(opener: str, summary: Summary) -> Text:
    mean = "-" if summary.mean_guesses is None else f"{summary.mean_guesses:.2f}"
    return Text(f" {opener.upper()}{summary.played:9,}{summary.win_percent:8}{mean:>7}")


def _history_line(result: Result, rows: int) -> Text:
    words = f"{result.opener.upper()}  {result.answer.upper()}"
    return Text(f" {result.day}{result.puzzle or '':>6}  {words}  {result.outcome}/{rows}")
