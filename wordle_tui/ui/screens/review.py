"""A finished game beside best play. It opens at once and fills in row by row."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual.containers import Vertical
from textual.widget import Widget

from wordle_tui.drawing import review as drawing
from wordle_tui.drawing.charts import lines
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.tiles import on_click
from wordle_tui.engine.game import Game
from wordle_tui.play.play import Play
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.ui.background import Cancelled, in_background
from wordle_tui.ui.commands import Command, bindings
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.sheet import Label, Sheet

if TYPE_CHECKING:
    from wordle_tui.coach.review import Review, RowReview

Progress = tuple[list["RowReview"], "Review | None"]

ROW = Command("up,left", "step(-1)", "Row")
SCROLL = Command("pageup", "move(-5)", "Scroll")
BUCKETS = Command("enter", "buckets", "All buckets")


class ReviewScreen(Page):
    BINDINGS = bindings(
        [ROW, SCROLL, BUCKETS], down="step(1)", right="step(1)", pagedown="move(5)", space="move(5)"
    )

    def __init__(self, play: Play, look: Look) -> None:
        super().__init__(look)
        self._game_name, self._game = play.name, play.game
        self._progress: Progress = ([], None)
        # The opener is not where a game is won or lost.
        self._row = min(1, len(self._game.rows) - 1)
        self._all_buckets = False
        self._boards, self._sheet = Label(), Sheet()

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._boards, self._sheet, classes="column")

    def on_mount(self) -> None:
        in_background(self, "review", partial(_review, self._game), self._take)

    def _take(self, progress: Progress) -> None:
        self._progress = progress
        self.redraw()

    def footer(self) -> list[Command]:
        return [ROW, SCROLL._replace(action="move(5)"), BUCKETS]

    def draw(self) -> str:
        (reviewed, result), width = self._progress, self.text_width
        best_line = result.best_line if result else ()
        boards = drawing.boards(self._game.rows, reviewed, best_line, self.look, width, self._row)
        drawn = boards.split()
        for index, line in enumerate(drawn[1 : len(self._game.rows) + 1]):
            line.stylize(on_click(f"row({index})"))
        self._boards.update(lines(*drawn) if self.narrow else lines(*drawn, ""))
        self._sheet.show(self._details(width))
        verdict = drawing.overall(result) if result else "Working..."
        return f"Review · {verdict}" if self.narrow else f"Review · {self._game_name} · {verdict}"

    def _details(self, width: int) -> Text:
        reviewed, result = self._progress
        if self._row >= len(reviewed):
            return Text("Searching for the best play...", "dim")
        judged = reviewed[self._row]
        parts = [drawing.row_story(self._row + 1, judged)]
        if judged.before > 1:
            parts.append(drawing.row_chart(judged, self.look, width, brief=not self._all_buckets))
        if result:
            parts.append(Text(f"{drawing.LEGEND} {result.assumption}", "dim"))
        return Text("\n\n").join(parts)

    def action_row(self, row: int) -> None:
        self._row = max(0, min(row, len(self._game.rows) - 1))
        self._sheet.rewind()
        self.redraw()

    def action_step(self, rows: int) -> None:
        self.action_row(self._row + rows)

    def action_buckets(self) -> None:
        self._all_buckets = not self._all_buckets
        self.redraw()

    def action_move(self, step: int) -> None:
        self._sheet.move(step)


def _review(game: Game, cancelled: Cancelled) -> Iterator[Progress]:
    """Runs in a thread, which is also where NumPy is first loaded."""
    from wordle_tui.coach.review import review_game, review_rows

    lists, guesses = shipped_lists(game.variant), [row.guess for row in game.rows]
    rows: list[RowReview] = []
    for row in review_rows(lists, guesses, game.answer, game.difficulty, cancelled=cancelled):
        rows = [*rows, row]
        yield rows, None
    yield rows, review_game(lists, rows, game.answer, game.difficulty, cancelled=cancelled)
