"""A finished game beside best play. It opens at once and fills in row by row."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from wordle_tui.drawing import review_cards as cards
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note, sections
from wordle_tui.engine.game import Game
from wordle_tui.play.play import Play
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.text.share import score_text
from wordle_tui.ui.background import Cancelled, in_background
from wordle_tui.ui.commands import Command, bindings
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.widgets.picker import MARGIN, Picker
from wordle_tui.ui.widgets.sheet import Card, Sheet

if TYPE_CHECKING:
    from wordle_tui.coach.review import Review, RowReview

Progress = tuple[list["RowReview"], "Review | None"]

ROW = Command("up,left", "step(-1)", "Row")
SCROLL = Command("pageup", "move(-5)", "Scroll")
FIGURES = Command("slash", "figures", "Figures", "Show or hide bits and patterns")


class ReviewScreen(Page):
    DEFAULT_CSS = """
    ReviewScreen #verdict {
        height: 5;
    }
    ReviewScreen.-tall #verdict {
        height: 6;
    }
    ReviewScreen.-grand #verdict {
        height: 9;
    }
    """
    BINDINGS = bindings([ROW, SCROLL, FIGURES], pagedown="move(5)", **{"down,right": "step(1)"})

    def __init__(self, play: Play, look: Look) -> None:
        super().__init__(look)
        self._play, self._rows = play, play.game.rows
        self._progress: Progress = ([], None)
        self._figures = False
        self._verdict, self._picker, self._best, self._detail = Sheet(), Picker(), Sheet(), Sheet()
        # The opener is not where a game is won or lost.
        self._picker.cursor = min(1, len(self._rows) - 1)
        self._verdict_card = Card(self._verdict, id="verdict")
        self._game_card = Card(self._picker, title="Your game")
        self._best_card = Card(self._best, title="Best play")
        self._games = Vertical(self._game_card, self._best_card)

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._verdict_card, Horizontal(self._games, Card(self._detail)), id="body")

    def on_mount(self) -> None:
        in_background(self, "review", partial(_review, self._play.game), self._take)

    def _take(self, progress: Progress) -> None:
        self._progress = progress
        self.redraw()

    def footer(self) -> list[Command]:
        return [ROW, SCROLL._replace(action="move(5)"), FIGURES]

    def own_commands(self) -> list[Command]:
        return [FIGURES]

    def aside(self) -> Text:
        return heading(score_text(self._play.record))

    def draw(self) -> str:
        self._verdict_card.display = self._games.display = not self.narrow
        self._draw_games()
        self._verdict.show(self._draw_verdict)
        self._detail.show(self._draw_detail)
        return f"Review · {self._play.name}"

    def _draw_games(self) -> None:
        (reviewed, result), rows, look = self._progress, self._rows, self.look
        length = self._play.variant.length
        width = 4 * length + (26 if self.app.size.width >= 104 else 12)
        self._games.styles.width = width + MARGIN + 6
        self._game_card.styles.height = 2 * len(rows) + 3
        columns = note(cards.rows_heading(width, length), look)
        self._game_card.heading.show(heading("Your game".ljust(4 * length + 1)) + columns)
        judged = dict(enumerate(reviewed))
        self._picker.show(
            len(rows), lambda n, _: cards.row_line(rows[n], judged.get(n), look, width), apart=True
        )
        self._best.show(partial(cards.best_line_card, result.best_line if result else (), look))

    def _draw_verdict(self, width: int, height: int) -> Text:
        if result := self._progress[1]:
            return cards.verdict_card(result, self.look, width, height)
        return note("Searching for the best play...", self.look)

    def _draw_detail(self, width: int, height: int) -> Text:
        reviewed, number = self._progress[0], self._picker.cursor
        title = heading(f"Row {number + 1} · {self._rows[number].guess.upper()}")
        story = None
        if number < len(reviewed):
            story = cards.row_card(reviewed[number], self._figures, self.look, width)
        return sections(self._draw_verdict(width, 0) if self.narrow else None, title, story)

    def action_pick(self, row: int) -> None:
        self.action_step(row - self._picker.cursor)

    def action_step(self, rows: int) -> None:
        self._picker.move(rows)
        self._detail.rewind()
        self.redraw()

    def action_figures(self) -> None:
        self._figures = not self._figures
        self.redraw()

    def action_move(self, step: int) -> None:
        self._detail.move(step)


def _review(game: Game, cancelled: Cancelled) -> Iterator[Progress]:
    """Runs in a thread, which is also where NumPy is first loaded."""
    from wordle_tui.coach.review import review_game, review_rows

    lists, guesses = shipped_lists(game.variant), [row.guess for row in game.rows]
    rows: list[RowReview] = []
    for row in review_rows(lists, guesses, game.answer, game.difficulty, cancelled=cancelled):
        rows = [*rows, row]
        yield rows, None
    yield rows, review_game(rows, cancelled=cancelled)
