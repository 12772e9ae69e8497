"""The solver screen, which says what to play next for clues from any game."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Self

from rich.text import Text
from textual.containers import Container
from textual.events import MouseDown
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, tabs
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import NOT_ENOUGH_LETTERS
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError
from wordle_tui.features.solve.clue_grid import ClueGrid
from wordle_tui.features.solve.screens.clue_boards import ClueBoards
from wordle_tui.features.solve.screens.explain import FIGURES, ExplainScreen
from wordle_tui.features.solve.screens.result_cards import CardsView, Focus, ResultCards
from wordle_tui.features.solve.search import SolverQuery, SolverResult, search
from wordle_tui.features.solve.session import SolverSession
from wordle_tui.lexicon import capitals
from wordle_tui.play.history import History
from wordle_tui.play.times import times_puzzle
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.text.clues import parse_board_clues
from wordle_tui.text.phrases import variant_title
from wordle_tui.ui import messages
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import SCROLL, MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page

TO_LISTS = MenuItem("right", "across(1)", "More")
TO_WORDS = MenuItem("right", "across(1)", "Words")
TO_NEXT_BOARD = MenuItem("left", "across(1)", "Board")
BACK_TO_BOARD = MenuItem("left", "across(-1)", "Board")
BACK_TO_GUESSES = MenuItem("left", "across(-1)", "Guesses")
REMOVE = MenuItem("delete", "remove", "Remove")
CLEAR = MenuItem("ctrl+u", "clear", "Clear", "Remove every row")
BEST = MenuItem("asterisk", "best", "Best", "Search for the best play")
DIFFICULTY = MenuItem("ctrl+l", "difficulty", "Difficulty", "Solve for another difficulty")
LOG = MenuItem("ctrl+r", "log", "Log and review", "Log as today's Times game")
LENGTH = MenuItem("left_square_bracket", "length(-1)", "Length", "Words of another length")
BOARDS = MenuItem("plus", "boards", "Boards", "One, two or four boards")
PLAY = MenuItem("enter", "enter", "Play it")
EXPLAIN = MenuItem("enter", "enter", "Explain")
USE = MenuItem("space", "space", "Use it")
ALL_GRAY = MenuItem("space", "space", "All gray")
_OPTIONS = [FIGURES, BEST, DIFFICULTY, LOG, LENGTH, BOARDS]

_GLOSSARY = (
    ("Clues", "Type each guess from any Wordle, and colour its tiles with the digits or a click."),
    ("Enter", "Goes on from a coloured row. On an empty row, it plays the solver's guess."),
    ("The lists", "The right arrow goes to them. Enter explains a guess, and Space plays it."),
    ("[ ] and +", "Change the length of the words, and the number of boards."),
    ("Bits", "How much a guess tells you on average. Each bit halves the words left."),
    ("Left and worst, /", "How many words remain after the guess, on average and at the most."),
    ("Best, *", "Looks ahead as a review does, for the guess that takes the fewest in all."),
)
# The columns that the cards need beside the boards, and the lines that they need below them.
_CARDS_WIDTH, _CARDS_HEIGHT = 44, 9
# The columns that a card keeps from its text.
_CARD_MARGINS, _NARROW_CARD_MARGINS = 6, 2


class SolverScreen(Page):
    """Boards for entering clues, beside the guess to play, the words left and other guesses."""

    DEFAULT_CSS = """
    SolverScreen #body {
        layout: horizontal;
    }
    SolverScreen.-narrow #body {
        layout: vertical;
    }
    """
    BINDINGS = bindings(
        [TO_LISTS, BACK_TO_BOARD, PLAY, USE, REMOVE, CLEAR, *_OPTIONS],
        right_square_bracket="length(1)",
        backspace="erase",
        **{str(place + 1): f"colour({place})" for place in range(9)},
    )

    solver_query: var[SolverQuery | None] = var(None, init=False)

    def __init__(self, session: SolverSession, look: Look) -> None:
        super().__init__(look)
        self._session, self._latest_result = session, SolverResult()
        self._focus, self._show_figures, self._error = Focus.BOARD, False, ""
        self._boards, self._cards = ClueBoards(), ResultCards()

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        settings = current.look.settings
        lists = shipped_lists(current.variant, settings.advice)
        return cls(SolverSession(history, lists, settings), current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self.variant == current.variant

    @property
    def variant(self) -> Variant:
        return self._session.variant

    @property
    def _grid(self) -> ClueGrid:
        return self._session.grid

    @property
    def _result(self) -> SolverResult:
        """The result to show. There is none for a row without colours, or for another variant."""
        query = self._latest_result.query
        if self._grid.boards_to_colour:
            return SolverResult(self.solver_query)
        return (
            self._latest_result if query and query.lists.variant == self.variant else SolverResult()
        )

    def body(self) -> Iterable[Widget]:
        yield Container(self._boards, self._cards, id="body")

    def on_mount(self) -> None:
        self._update()

    def footer_items(self) -> list[MenuItem]:
        if self._focus is Focus.GUESSES:
            return [EXPLAIN, USE, TO_WORDS, FIGURES, BACK_TO_BOARD]
        if self._focus is Focus.WORDS:
            return [SCROLL, BACK_TO_GUESSES]
        grid, has_one_board = self._grid, self.variant.boards == 1
        digits = ",".join(str(place + 1) for place in range(self.variant.length))
        colour = MenuItem(digits, "colour(0)", "Colour")
        if grid.boards_to_colour:
            return [colour, ALL_GRAY, *([] if has_one_board else [TO_NEXT_BOARD]), REMOVE]
        items = [LOG] if self._session.won_game else []
        items += [PLAY if self._result.suggestions and not grid.letters else colour]
        items += [TO_LISTS if grid.board == self.variant.boards - 1 else TO_NEXT_BOARD]
        items += [REMOVE] if grid.rows_used else self._variant_items()
        return [*items, FIGURES, *([BEST] if has_one_board else [])]

    def own_menu_items(self) -> list[MenuItem]:
        log = [LOG] if self._session.won_game else []
        one_board = [BEST, DIFFICULTY] if self.variant.boards == 1 else []
        return [*log, FIGURES, *one_board, *self._variant_items(), CLEAR]

    def _variant_items(self) -> list[MenuItem]:
        choices = {LENGTH: self._session.other_lengths, BOARDS: self._session.other_board_counts}
        return [item for item, variants in choices.items() if variants]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def title_right(self) -> Text:
        if self.variant.boards > 1:
            return Text()
        names, level = [each.title() for each in Difficulty], self._session.difficulty.level
        switch = tabs(names, level, "choose_difficulty", self.look, brief=self.is_narrow)
        return heading(DIFFICULTY.key_text) + switch

    def draw(self) -> str:
        width, lines = self.app.size.width, self.app.size.height - 2 - self.is_tall
        # A small window has room for the boards or for a list.
        self._boards.display = not self.is_narrow or self._focus is Focus.BOARD
        if self.is_narrow:
            room = Size(width, lines - _CARDS_HEIGHT)
            used = self._boards.show(self._grid, self.look, room, compact=True)
            lines -= used.height if self._boards.display else 0
            width -= _NARROW_CARD_MARGINS
        else:
            share = width * 9 // 20 if self.variant.boards == 1 else width * 3 // 5
            room = Size(min(width - _CARDS_WIDTH, share), lines)
            used = self._boards.show(self._grid, self.look, room, compact=False)
            width -= used.width + _CARD_MARGINS
        view = CardsView(
            self._grid, self._result, self._error, self._focus, self._show_figures, self.look
        )
        self._cards.show(view, Size(width, lines), spaced=self.is_tall)
        return "Solver" if self.variant == CLASSIC else f"Solver · {variant_title(self.variant)}"

    def reload(self) -> None:
        self._session.follow_settings(self.look.settings)
        self._update()

    def _update(self) -> None:
        """Redraw, and start a new search if the query has changed."""
        self.solver_query = self._session.query
        self.redraw()

    def _after_edit(self, error: str = "") -> None:
        self._focus, self._error = Focus.BOARD, error
        self._update()

    def watch_solver_query(self, query: SolverQuery) -> None:
        self._cards.chosen_guess = 0
        self._cards.scroll_words_to_top()
        run_in_background(self, "solve", partial(search, query), self._show_result)

    def _show_result(self, result: SolverResult) -> None:
        self._latest_result = result
        if not result.suggestions:
            self._focus = Focus.BOARD
        self.redraw()

    def handle_typing(self, typed: TypedText) -> bool:
        word = self.variant.alphabet.fold(typed.text)
        try:
            if not typed.pasted:
                if not self._grid.type_text(typed.text):
                    return False
            elif self.variant.is_word(word):
                self._grid.type_text(word)
            else:
                self._grid.add_clues(parse_board_clues(typed.text, self.variant))
        except BadInputError as error:
            self._after_edit(str(error))
        else:
            self._after_edit()
        return True

    async def handle_share_text(self, text: str) -> bool:
        """Enter a share text as clues, if it has its guesses beside the squares."""
        with suppress(BadInputError):
            if any(parse_board_clues(text, self.variant)):
                return self.handle_typing(TypedText(text, pasted=True))
        return False

    def action_log(self) -> None:
        if game := self._session.won_game:
            self.app.post_message(messages.LogGame(game, times_puzzle()))

    def action_erase(self) -> None:
        self._grid.erase()
        self._after_edit()

    def action_remove(self) -> None:
        self._grid.remove()
        self._after_edit()

    def action_clear(self) -> None:
        self._grid.clear()
        self._after_edit()

    def action_colour(self, place: int) -> None:
        if place < self.variant.length:
            self._grid.recolour(place)
            self._after_edit()

    def on_mouse_down(self, event: MouseDown) -> None:
        """Choose the board under the mouse, before its click colours a tile."""
        if (board := self._boards.board_at(event.screen_offset)) is not None:
            self._grid.choose_board(board)
            self.redraw()

    def action_tile(self, row: int, place: int) -> None:
        self._grid.move(row - self._grid.cursor)
        if self._grid.cursor == row and self._grid.letters:
            self._grid.recolour(place)
        self._after_edit()

    def action_move(self, step: int) -> None:
        if self._focus is Focus.BOARD:
            self._grid.move(step)
        else:
            self._cards.move(self._focus, step)
        self.redraw()

    def action_across(self, step: int) -> None:
        """Move through the boards, and on from the last to the guesses and the words."""
        is_searching = self._result.query != self.solver_query
        if self._focus is Focus.BOARD and 0 <= self._grid.board + step < self.variant.boards:
            self._grid.choose_board(self._grid.board + step)
        elif self._result.suggestions or is_searching:
            self._focus = Focus(max(0, self._focus.value + step) % len(Focus))
            self._cards.scroll_words_to_top()
        self.redraw()

    def action_figures(self) -> None:
        self._show_figures = not self._show_figures
        self.redraw()

    def action_best(self) -> None:
        if self.variant.boards == 1:
            self._session.optimal = not self._session.optimal
            self._update()

    def action_difficulty(self) -> None:
        self.action_choose_difficulty(self._session.difficulty.level + 1)

    def action_choose_difficulty(self, level: int) -> None:
        if self.variant.boards == 1:
            self._session.difficulty = list(Difficulty)[level % len(Difficulty)]
            self._update()

    def action_length(self, step: int) -> None:
        self._session.change_length(step)
        self._after_edit()

    def action_boards(self) -> None:
        self._session.change_board_count()
        self._after_edit()

    async def action_enter(self) -> None:
        grid = self._grid
        if self._focus is Focus.GUESSES:
            await self.action_pick(self._cards.chosen_guess)
        elif grid.boards_to_colour:
            moved = grid.go_to_uncoloured()
            self._after_edit("" if moved else f"Colour {capitals(grid.last_guess)} first")
        elif not grid.letters:
            self.action_play()
        elif len(grid.letters) < self.variant.length:
            self._after_edit(NOT_ENOUGH_LETTERS)
        else:
            grid.move(1)
            self._after_edit()

    def action_space(self) -> None:
        if self._focus is Focus.GUESSES:
            self.action_play(self._cards.chosen_guess)
        elif self._grid.boards_to_colour:
            self._grid.leave_gray()
            self._after_edit()

    async def action_pick(self, index: int) -> None:
        """Explain a suggestion, on the board whose words are listed."""
        result = self._result
        board = result.listed_board(self._grid.board)
        if board is not None and index < len(result.suggestions):
            self._focus, self._cards.chosen_guess = Focus.GUESSES, index
            guess, candidates = result.suggestions[index].word, result.positions[board].candidates
            await self.app.push_screen(ExplainScreen(guess, candidates, self.variant, self.look))

    def action_play(self, index: int = 0) -> None:
        """Add a suggestion as the next row, unless it was made for clues that have changed."""
        result = self._result
        if result.suggestions and result.query == self.solver_query:
            self._grid.add_guess(result.suggestions[index].word)
            self._after_edit()
