"""The review screen, which compares a finished game on one board with best play."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product, repeat
from typing import TYPE_CHECKING

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.drawing.charts import scores_line
from wordle_tui.drawing.look import Look, Tile, with_accents
from wordle_tui.drawing.parts import heading, lines, note, sections
from wordle_tui.drawing.tiles import (
    DENSE,
    LARGE,
    MEDIUM,
    SMALL,
    TINY,
    TileSize,
    sizes_for,
    tile_rows,
)
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.game import GuessError
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.features.coach import review_cards as cards
from wordle_tui.features.coach.glossary import GLOSSARY
from wordle_tui.features.coach.positions import position_from_row
from wordle_tui.features.coach.screens.drill import DrillScreen
from wordle_tui.features.coach.screens.review_page import ReviewPage
from wordle_tui.play.session import GameSession
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import ERASE_KEYS, MenuItem, bindings
from wordle_tui.ui.widgets.text import Card

if TYPE_CHECKING:
    from wordle_tui.analysis.review import Review, RowReview

ReviewProgress = tuple[list["RowReview"], "Review | None"]
TrialResult = tuple["RowReview | None", str]

DRILL = MenuItem("space", "drill", "Drill", "Drill this position")
FIGURES = MenuItem("slash", "figures", "Figures", "Bits and patterns, on or off")

_KEY_TERMS = (
    ("Try a word", "Type any word to see how it would have done in the chosen row."),
    ("Words, Enter", "Lists the words that were left, by the colours that each would have given."),
    ("Drill, Space", "Plays on from the chosen row, with any answer that fits its clues."),
    ("Share, Ctrl+S", "Copies your grid with the words left, skill and luck. It spoils nothing."),
)
# The width that the row's card needs beside large tiles.
_DETAIL_WIDTH = 60
_CARD_MARGINS = 11
# The title bar, the footer, and the edge and heading of the game's card.
_FRAME_LINES = 4


class ReviewScreen(ReviewPage["Review"]):
    """A game's review. It opens at once and fills in row by row."""

    BINDINGS = bindings([DRILL, FIGURES], **ERASE_KEYS)
    WAITING = "Searching for the best play..."
    TERMS = (*GLOSSARY, *_KEY_TERMS)

    trial: var[tuple["RowReview", str] | None] = var(None, init=False)
    """A row's review, and a complete word to try instead of its guess."""

    def __init__(self, session: GameSession, row_index: int | None, look: Look) -> None:
        super().__init__(session, row_index, look)
        played = (with_accents(row, session.variant) for row in session.game.rows)
        self._rows: list[Row | None] = [*played, *[None] * session.record.gave_up]
        self._reviewed_rows: list[RowReview] = []
        self._typed, self._show_figures = "", False
        self._tried: TrialResult = (None, "")
        self._game_card = Card(self._game, title="Your game")

    @property
    def mode(self) -> Mode:
        return self._session.mode

    def body(self) -> Iterable[Widget]:
        yield Vertical(
            self._verdict_card,
            Horizontal(self._game_card, Card(self._detail)),
            id="body",
        )

    def on_mount(self) -> None:
        lists = shipped_lists(self.variant, self.look.settings.advice)
        work = partial(_run_review, lists, self._session.record)
        run_in_background(self, "review", work, self._show_progress)

    def _show_progress(self, progress: ReviewProgress) -> None:
        self._reviewed_rows, review = progress
        self._set_typed(self._typed)
        if review:
            # A word that is being tried belongs to the row that it was typed in.
            self._row_was_chosen |= bool(self._typed)
            self.show_review(review)

    @property
    def _row_review(self) -> "RowReview | None":
        """The review of the chosen row, or None until it is ready or if it has no guess."""
        reviewed = self._reviewed_rows
        return reviewed[self._row_index] if self._row_index < len(reviewed) else None

    def footer_items(self) -> list[MenuItem]:
        return [*super().footer_items(), *([FIGURES] if self._show_words else self._drill_items())]

    def own_menu_items(self) -> list[MenuItem]:
        return [*super().own_menu_items(), *self._drill_items(), FIGURES]

    def _drill_items(self) -> list[MenuItem]:
        return [] if self.variant.language.is_pack else [DRILL]

    def draw(self) -> str:
        verdict_lines = self._show_verdict()
        self._game_card.display = not self.is_narrow
        if not self.is_narrow:
            self._show_game(self.app.size.height - verdict_lines - _FRAME_LINES - self.is_tall)
        self._detail.show(self._draw_detail)
        return f"Review · {self._session.name}"

    def _show_game(self, height: int) -> None:
        review, look = self._review, self.look
        size, columns = self._sizes(height)
        self._game_card.styles.width = cards.game_width(self.variant.length, size, columns) + 4
        self._game_card.heading.show(cards.game_heading(self.variant.length, size, columns, look))
        best_line = [with_accents(row, self.variant) for row in review.best_line] if review else []
        is_unlisted = bool(review and review.unlisted_answers)
        game = self._draw_rows(size, columns)
        self._game.show(partial(cards.game_card, game, best_line, is_unlisted, size, look))

    def _draw_rows(self, size: TileSize, columns: str) -> Text:
        reviewed, chosen = self._reviewed_rows, self._row_index
        return cards.game_rows(self._rows, reviewed, chosen, size, columns, self.look)

    def _draw_narrow_game(self, width: int) -> Text:
        """Draw the rows under their heading, a line each, for a window with only one card."""
        length = self.variant.length
        forms = product((TINY, DENSE), (cards.BRIEF_COLUMNS, cards.SCORE_COLUMNS))
        fitting = (form for form in forms if cards.game_width(length, *form) <= width)
        size, columns = next(fitting, (DENSE, cards.SCORE_COLUMNS))
        title = cards.game_heading(length, size, columns, self.look)
        return lines(title, self._draw_rows(size, columns))

    def _sizes(self, height: int) -> tuple[TileSize, str]:
        """Return the largest tiles and fullest columns that leave room for the other cards."""
        width, length = self.app.size.width, self.variant.length

        def is_low_enough(size: TileSize, spare: int) -> bool:
            return cards.game_height(len(self._rows), size) + spare <= height

        for size in (LARGE, MEDIUM, SMALL):
            wide = cards.game_width(length, size, cards.FULL_COLUMNS) + _DETAIL_WIDTH <= width
            if size in sizes_for(self.look) and wide and is_low_enough(size, 3):
                return size, cards.FULL_COLUMNS
        size = SMALL if is_low_enough(SMALL, 0) else TINY
        # The row's card must have room for a word in tiles too.
        spare = width - cards.game_width(length, size, cards.BRIEF_COLUMNS) - _CARD_MARGINS
        return size if spare >= size.across(length) else size._replace(gap_x=0), cards.BRIEF_COLUMNS

    def _draw_detail(self, width: int, height: int) -> Text:
        row_review, review, look = self._row_review, self._review, self.look
        title = cards.row_title(self._row_index, self._rows[self._row_index], row_review, look)
        if self._share_preview:
            return self._share_preview
        if self._typed:
            return self._draw_trial(width, height)
        if row_review and self._show_words:
            words = cards.words_card(row_review, look, width, figures=self._show_figures)
            return sections(title, words)
        sentence = review.give_up_sentence if review else "..."
        paragraph = lines(title, row_review.sentence if row_review else sentence)
        lesson = cards.lesson_card(review.lesson, look) if review and review.lesson else None
        parts = [lesson, paragraph]
        if self.is_narrow:
            verdict, game = self._draw_narrow_verdict(width), self._draw_narrow_game(width)
            # Little is in view, so once the player picks a row, that row comes first.
            parts = (
                [paragraph, game, lesson]
                if self._row_was_chosen
                else [lines(verdict, game), *parts]
            )
        top = sections(*parts)
        return cards.row_card(top, row_review, review, look, width, height) if row_review else top

    def _draw_trial(self, width: int, height: int) -> Text:
        (tried, message), look = self._tried, self.look
        title = heading(f"Row {self._row_index + 1} · Another word")
        size = SMALL if SMALL.across(self.variant.length) <= width else DENSE
        if not tried:
            letters = [*self._typed, *[""] * (self.variant.length - len(self._typed))]
            typed: list[Tile] = [(letter, None) for letter in letters]
            row = tile_rows([typed], size, look)
            return sections(title, row, message or note("Esc goes back.", look))
        tiles = lines(
            tile_rows([tried.row.tiles()], size, look), scores_line(tried.skill, tried.luck, look)
        )
        top = sections(title, tiles, message)
        if self._show_words:
            return sections(top, cards.words_card(tried, look, width, figures=self._show_figures))
        return cards.row_card(top, tried, None, look, width, height)

    def handle_typing(self, typed: TypedText) -> bool:
        alphabet = self.variant.alphabet
        is_used = typed.is_accent or bool(typed.letters(alphabet))
        if is_used and self._rows[self._row_index]:
            # A letter after a whole word begins the next one.
            is_whole = len(self._typed) == self.variant.length
            fresh = typed.pasted or (is_whole and not typed.is_accent)
            self._set_typed(typed.letters(alphabet, after="" if fresh else self._typed))
        return is_used

    def action_erase(self) -> None:
        self._set_typed(self._typed[:-1])

    def action_clear(self) -> None:
        self._set_typed("")

    def _set_typed(self, typed: str) -> None:
        """Set the typed word, and try it in the chosen row once it is complete."""
        length, review = self.variant.length, self._row_review
        self._typed, self._share_preview = typed[:length], None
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

    def action_pick(self, row_index: int) -> None:
        self._set_typed("")
        super().action_pick(row_index)

    def action_figures(self) -> None:
        self._show_figures = not (self._show_figures and self._show_words)
        self._show_words, self._share_preview = True, None
        self.redraw()

    async def action_drill(self) -> None:
        if not self._drill_items():
            return
        review = self._row_review
        mistake = Mistake.GAVE_UP if self._rows[self._row_index] is None else None
        kind = review.cause.kind if review and review.cause else mistake
        game, hints = self._session.game, self._session.record.hints
        positions = repeat(position_from_row(game, self._row_index, kind, hints))
        await self.app.push_screen(
            DrillScreen(self._session.history, self.variant, positions, self.look)
        )

    def action_back(self) -> None:
        if self._typed:
            self._set_typed("")
        else:
            super().action_back()


def _run_review(
    lists: WordLists, record: GameRecord, cancelled: Cancelled
) -> Iterator[ReviewProgress]:
    """Yield the rows reviewed so far, and finally the whole review with them.

    This runs in a worker thread, which is also where NumPy is first loaded.
    """
    from wordle_tui.analysis.review import review_rows, summarize_rows, with_best_line
    from wordle_tui.analysis.scorer import GuessScorer

    scorer = GuessScorer(lists, record.difficulty, cancelled)
    rows: list[RowReview] = []
    for row in review_rows(scorer, record.game(), record.hints):
        rows = [*rows, row]
        yield rows, None
    yield rows, with_best_line(scorer, summarize_rows(scorer, rows, record.hints))


def _try_word(played: "RowReview", word: str, cancelled: Cancelled) -> Iterator[TrialResult]:
    """Yield the review of `word` and its comparison, or None and why it was refused."""
    from wordle_tui.analysis.review import compare_words, try_word

    try:
        tried = try_word(played, word, cancelled=cancelled)
    except GuessError as error:
        yield None, f"{error}."
    else:
        yield tried, compare_words(tried, played)
