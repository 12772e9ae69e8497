"""The review screen, which compares a finished game with best play."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import repeat
from typing import TYPE_CHECKING

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.drawing.charts import scores_line, skill_colour
from wordle_tui.drawing.look import Look, Tile
from wordle_tui.drawing.parts import heading, lines, note, sections
from wordle_tui.drawing.tiles import DENSE, LARGE, MEDIUM, SMALL, TileSize, sizes_for, tile_rows
from wordle_tui.engine.game import Game, GuessError
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.coach import review_cards as cards
from wordle_tui.features.coach.glossary import GLOSSARY
from wordle_tui.features.coach.positions import position_from_row
from wordle_tui.features.coach.screens.drill import DrillScreen
from wordle_tui.play.session import GameSession
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.text.share import score_text
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import ERASE_KEYS, MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.text import Card, FittedText

if TYPE_CHECKING:
    from wordle_tui.analysis.review import Review, RowReview

ReviewProgress = tuple[list["RowReview"], "Review | None"]
TrialResult = tuple["RowReview | None", str]

ROW = MenuItem("up,left", "step(-1)", "Row")
PAGE = MenuItem("pageup", "move(-5)", "Scroll")
DRILL = MenuItem("space", "drill", "Drill", "Drill this position")
FIGURES = MenuItem("slash", "figures", "Figures", "Bits and patterns, on or off")

_KEY_TERMS = (
    ("Try a word", "Type any word to see how it would have done in the chosen row."),
    ("Drill, Space", "Plays on from the chosen row, with a fresh answer that fits its clues."),
)
# The width that the row's card needs, and the height of everything but the game's rows.
_DETAIL_WIDTH, _OTHER_LINES = 60, 16
_CARD_MARGINS = 11


class ReviewScreen(Page):
    """A game's review. It opens at once and fills in row by row."""

    BINDINGS = bindings(
        [ROW, PAGE, DRILL, FIGURES], pagedown="move(5)", **{"down,right": "step(1)"}, **ERASE_KEYS
    )

    trial: var[tuple["RowReview", str] | None] = var(None, init=False)
    """A row's review, and a complete word to try instead of its guess."""

    def __init__(self, session: GameSession, row: int | None, look: Look) -> None:
        super().__init__(look, session.variant)
        self._session, self._rows = session, session.game.rows
        # Show row 2 until the costliest mistake is known: the opener seldom decides a game.
        self._row = min(1, len(self._rows) - 1) if row is None else row
        self._row_was_chosen = row is not None
        self._progress: ReviewProgress = ([], None)
        self._typed, self._show_figures = "", False
        self._tried: TrialResult = (None, "")
        self._verdict, self._game, self._best, self._detail = (
            FittedText(),
            FittedText(),
            FittedText(),
            FittedText(),
        )
        self._verdict_card = Card(self._verdict, id="verdict")
        self._game_card = Card(self._game, title="Your game")
        self._games = Vertical(self._game_card, Card(self._best, title="Best play"))

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._verdict_card, Horizontal(self._games, Card(self._detail)), id="body")

    def on_mount(self) -> None:
        lists = shipped_lists(self.variant, self.look.settings.advice)
        run_in_background(
            self, "review", partial(_run_review, lists, self._session.game), self._show_progress
        )

    def _show_progress(self, progress: ReviewProgress) -> None:
        self._progress = rows, result = progress
        if result and not (self._row_was_chosen or self._typed):
            mistakes = [number for number, row in enumerate(rows) if row.mistake]
            self._row = max(mistakes, key=lambda n: rows[n].choice_cost, default=self._row)
        self._set_typed(self._typed)

    @property
    def _row_review(self) -> "RowReview | None":
        """The review of the chosen row, or None until it is ready."""
        reviewed = self._progress[0]
        return reviewed[self._row] if self._row < len(reviewed) else None

    def footer_items(self) -> list[MenuItem]:
        return [ROW, *self.own_menu_items(), PAGE._replace(action="move(5)")]

    def own_menu_items(self) -> list[MenuItem]:
        return [DRILL, FIGURES] if self.variant == CLASSIC else [FIGURES]

    def glossary(self) -> Glossary:
        result = self._progress[1]
        return [*GLOSSARY, *_KEY_TERMS, *([("This review", result.assumption)] if result else [])]

    def title_right(self) -> Text:
        return heading(score_text(self._session.record))

    def draw(self) -> str:
        self._verdict_card.display = self._games.display = not self.is_narrow
        self._draw_games()
        self._verdict.show(self._draw_verdict)
        self._detail.show(self._draw_detail)
        return f"Review · {self._session.name}"

    def _draw_games(self) -> None:
        (reviewed, result), rows, look = self._progress, self._rows, self.look
        size, columns = self._sizes()
        width = cards.game_width(self.variant.length, size, columns)
        self._games.styles.width = width + 5
        self._game_card.styles.height = cards.game_height(len(rows), size) + 2
        title = heading("Your game".ljust(width - len(columns)))
        self._game_card.heading.show(title + note(columns, look))
        self._game.show(cards.game_rows(rows, reviewed, self._row, size, columns, look))
        self._best.show(
            partial(cards.best_line_card, result.best_line if result else (), size, look)
        )

    def _sizes(self) -> tuple[TileSize, str]:
        """Return the largest tiles and fullest columns that leave room for the other cards."""
        (width, height), length = self.app.size, self.variant.length
        for size in (LARGE, MEDIUM, SMALL):
            wide = cards.game_width(length, size, cards.FULL_COLUMNS) + _DETAIL_WIDTH <= width
            tall = (
                size is SMALL
                or cards.game_height(len(self._rows) + 2, size) + _OTHER_LINES <= height
            )
            if size in sizes_for(self.look) and wide and tall:
                return size, cards.FULL_COLUMNS
        # The row's card must have room for a word in tiles too.
        spare = width - cards.game_width(length, SMALL, cards.BRIEF_COLUMNS) - _CARD_MARGINS
        size = SMALL if spare >= SMALL.across(length) else SMALL._replace(gap_x=0)
        return size, cards.BRIEF_COLUMNS

    def _draw_verdict(self, width: int, height: int) -> Text:
        if not (result := self._progress[1]):
            return note("Searching for the best play...", self.look)
        words = result.headline, result.cost_breakdown
        return cards.verdict_card(result.skill, result.luck, *words, self.look, width, height)

    def _draw_detail(self, width: int, height: int) -> Text:
        review, look, row = self._row_review, self.look, self._rows[self._row]
        title = heading(f"Row {self._row + 1} · {row.guess.upper()}")
        if self._typed:
            return sections(title, self._draw_trial(width))
        if review and review.mistake:
            title += Text.assemble((f"  {review.mistake.label}", skill_colour(review.skill, look)))
        title = lines(title, note("Type a word to try it here.", look))
        card = None
        if review:
            card = cards.row_card(review, review.sentence, look, width, figures=self._show_figures)
        return sections(self._draw_verdict(width, 0) if self.is_narrow else None, title, card)

    def _draw_trial(self, width: int) -> Text:
        (tried, message), look = self._tried, self.look
        size = SMALL if SMALL.across(self.variant.length) <= width else DENSE
        if tried:
            row = tile_rows([tried.row.tiles()], size, look)
            tiles = lines(row, scores_line(tried.skill, tried.luck, look))
            return sections(
                tiles, cards.row_card(tried, message, look, width, figures=self._show_figures)
            )
        letters = [*self._typed, *[""] * (self.variant.length - len(self._typed))]
        typed: list[Tile] = [(letter, None) for letter in letters]
        return sections(tile_rows([typed], size, look), message or note("Esc goes back.", look))

    def handle_typing(self, typed: TypedText) -> bool:
        if typed.letters:
            # A letter after a whole word begins the next one.
            fresh = typed.pasted or len(self._typed) == self.variant.length
            self._set_typed(("" if fresh else self._typed) + typed.letters)
        return bool(typed.letters)

    def action_erase(self) -> None:
        self._set_typed(self._typed[:-1])

    def action_clear(self) -> None:
        self._set_typed("")

    def _set_typed(self, typed: str) -> None:
        """Set the typed word, and try it in the chosen row once it is complete."""
        length, review = self.variant.length, self._row_review
        self._typed = typed[:length]
        self.trial = (review, self._typed) if review and len(self._typed) == length else None
        self.redraw()

    def watch_trial(self, trial: tuple["RowReview", str] | None) -> None:
        def show(tried: TrialResult) -> None:
            if self.trial == trial:
                self._tried = tried
                self.redraw()

        self._tried = (None, "Searching..." if trial else "")
        self._detail.scroll_to_top()
        if trial:
            run_in_background(self, "trial", partial(_try_word, *trial), show)

    def action_pick(self, row: int) -> None:
        self._row, self._row_was_chosen = max(0, min(row, len(self._rows) - 1)), True
        self._detail.scroll_to_top()
        self._set_typed("")

    def action_step(self, rows: int) -> None:
        self.action_pick(self._row + rows)

    def action_figures(self) -> None:
        self._show_figures = not self._show_figures
        self.redraw()

    def action_move(self, step: int) -> None:
        self._detail.move(step)

    async def action_drill(self) -> None:
        if DRILL in self.own_menu_items():
            game, mistake = (
                self._session.game,
                self._row_review.mistake if self._row_review else None,
            )
            position = position_from_row(
                self._rows[: self._row], game.answer, game.difficulty, mistake
            )
            await self.app.push_screen(
                DrillScreen(self._session.history, repeat(position), self.look)
            )

    def action_back(self) -> None:
        if self._typed:
            self._set_typed("")
        else:
            super().action_back()


def _run_review(lists: WordLists, game: Game, cancelled: Cancelled) -> Iterator[ReviewProgress]:
    """Yield the rows reviewed so far, and finally the whole review with them.

    This runs in a worker thread, which is also where NumPy is first loaded.
    """
    from wordle_tui.analysis.review import review_rows, summarize_rows

    guesses = [row.guess for row in game.rows]
    rows: list[RowReview] = []
    for row in review_rows(lists, guesses, game.answer, game.difficulty, cancelled=cancelled):
        rows = [*rows, row]
        yield rows, None
    yield rows, summarize_rows(rows, cancelled=cancelled)


def _try_word(played: "RowReview", word: str, cancelled: Cancelled) -> Iterator[TrialResult]:
    """Yield the review of `word` and its comparison, or None and why it was refused."""
    from wordle_tui.analysis.review import compare_words, try_word

    try:
        tried = try_word(played, word, cancelled=cancelled)
    except GuessError as error:
        yield None, f"{error}."
    else:
        yield tried, compare_words(tried, played)
