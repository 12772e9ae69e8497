"""The solver screen, which says what to play next for clues from any game."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from functools import cache, partial
from textwrap import wrap
from typing import Self

from rich.text import Text
from textual.containers import Container, Vertical
from textual.events import MouseDown
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import NOT_ENOUGH_LETTERS, Game
from wordle_tui.engine.record import difficulties_for
from wordle_tui.engine.variant import CLASSIC, Variant, one_board_variants, variants_of
from wordle_tui.errors import BadInputError
from wordle_tui.features.solve import solver_cards as cards
from wordle_tui.features.solve.clue_grid import ClueGrid
from wordle_tui.features.solve.screens.clue_boards import ClueBoards
from wordle_tui.features.solve.screens.explain import ExplainScreen
from wordle_tui.features.solve.search import SolverQuery, SolverResult, search
from wordle_tui.features.solve.suggestions import plain_effect, suggestion_heading, suggestion_line
from wordle_tui.lexicon import capitals
from wordle_tui.play.history import History
from wordle_tui.play.times import times_puzzle
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.position import Position
from wordle_tui.text.clues import parse_board_clues
from wordle_tui.text.phrases import screen_title, variant_title
from wordle_tui.ui import messages
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import SCROLL, MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.picker import MARGIN, Picker
from wordle_tui.ui.widgets.text import Card, FittedText

TO_GUESSES = MenuItem("right", "across(1)", "More")
TO_WORDS = MenuItem("right", "across(1)", "Words")
TO_BOARD = MenuItem("left", "across(-1)", "Board")
FIGURES = MenuItem("slash", "figures", "Figures", "Bits and figures, on or off")
REMOVE = MenuItem("delete", "remove", "Remove")
CLEAR = MenuItem("ctrl+u", "clear", "Clear", "Remove every row")
BEST = MenuItem("asterisk", "best", "Best", "Search for the best play")
DIFFICULTY = MenuItem("ctrl+l", "difficulty", "Difficulty", "Solve for another difficulty")
LOG = MenuItem("ctrl+r", "log", "Log and review", "Log as today's Times game")
LENGTH = MenuItem("left_square_bracket", "length(-1)", "Length", "Words of another length")
BOARDS = MenuItem("plus", "boards", "Boards", "One, two or four boards")
PLAY = MenuItem("enter", "enter", "Play it")
EXPLAIN = MenuItem("enter", "enter", "Explain")
USE = MenuItem("space", "use", "Use it")

_GLOSSARY = (
    ("Clues", "Type each guess from any Wordle, and colour its tiles with the digits or a click."),
    ("Enter", "Goes to the next row. On an empty row, it plays the solver's guess."),
    ("The lists", "The right arrow goes to them. Enter explains a guess, and Space plays it."),
    ("[ ] and +", "Change the length of the words, and the number of boards."),
    ("Best, *", "Looks ahead to the end of the game, for the guess that takes the fewest in all."),
    ("Bits, /", "How much a guess tells you on average. Each bit halves the words left."),
    ("Left and worst", "How many words remain after the guess, on average and at the most."),
)
# The columns that the cards need beside the boards, and those that a card keeps from its text.
_CARDS_WIDTH, _CARD_MARGINS, _NARROW_CARD_MARGINS = 44, 6, 2
# A list's card has an edge and a heading, and is worth showing with two lines of the list.
_CARD_HEAD, _MIN_LIST_CARD = 2, 4


class _Focus(Enum):
    """The part of the screen that the up and down keys move in."""

    BOARD = 0
    GUESSES = 1
    WORDS = 2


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
        [
            TO_GUESSES,
            TO_BOARD,
            FIGURES,
            REMOVE,
            CLEAR,
            BEST,
            DIFFICULTY,
            LOG,
            LENGTH,
            BOARDS,
            PLAY,
            USE,
        ],
        right_square_bracket="length(1)",
        backspace="erase",
        **{str(place + 1): f"colour({place})" for place in range(9)},
    )

    solver_query: var[SolverQuery | None] = var(None, init=False)

    def __init__(
        self,
        history: History,
        lists: WordLists,
        look: Look,
        difficulty: Difficulty | None = None,
        *,
        optimal: bool = False,
    ) -> None:
        super().__init__(look)
        self._history, self._lists, self._settings = history, lists, look.settings
        self._difficulty, self._optimal = difficulty or look.settings.difficulty, optimal
        self._grid, self._solver_result = _clue_grid(history, lists.variant), SolverResult()
        self._focus, self._show_figures, self._error = _Focus.BOARD, False, ""
        self._boards, self._lead = ClueBoards(), FittedText()
        self._words, self._picker = FittedText(), Picker()
        self._lead_card = Card(self._lead)
        self._words_card = Card(self._words, title=" ")
        self._guesses_card = Card(self._picker, title=" ")

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        lists = shipped_lists(current.variant, current.look.settings.advice)
        return cls(history, lists, current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self.variant == current.variant

    @property
    def variant(self) -> Variant:
        return self._grid.variant

    @property
    def _difficulty_in_force(self) -> Difficulty:
        offered = difficulties_for(self.variant)
        return self._difficulty if self._difficulty in offered else offered[0]

    @property
    def _solved_game(self) -> Game | None:
        """The game on the board, if it is won and could have been played at the Times."""
        rows = self._grid.clues()[0]
        guesses = [row.guess for row in rows]
        if self.variant != CLASSIC or not rows or guesses[-1] in guesses[:-1]:
            return None
        game = Game.resume(guesses[-1], guesses, self._difficulty)
        return game if game.rows == rows else None

    @property
    def _listed_board(self) -> tuple[int, Position] | None:
        """The board whose words are listed: the chosen one, or else the first with words left."""
        positions = self._solver_result.positions
        in_play = [(n, p) for n, p in enumerate(positions) if p.candidates and not p.solved]
        return min(in_play, key=lambda pair: pair[0] != self._grid.board, default=None)

    def body(self) -> Iterable[Widget]:
        results = Vertical(self._lead_card, self._words_card, self._guesses_card)
        yield Container(self._boards, results, id="body")

    def on_mount(self) -> None:
        self._update()

    def footer_items(self) -> list[MenuItem]:
        if self._focus is _Focus.GUESSES:
            return [EXPLAIN, USE, TO_WORDS, FIGURES, TO_BOARD]
        if self._focus is _Focus.WORDS:
            return [SCROLL, TO_BOARD._replace(label="Guesses")]
        places = ",".join(str(place + 1) for place in range(self.variant.length))
        colour = MenuItem(places, "colour(0)", "Colour")
        items = [LOG] if self._solved_game else []
        if self._grid.letters or not self._solver_result.suggestions:
            items += [colour]
        else:
            items += [PLAY]
        on_last_board = self._grid.board == self.variant.boards - 1
        items += [TO_GUESSES if on_last_board else TO_BOARD._replace(action="across(1)")]
        items += [REMOVE] if self._grid.rows_used else self._variant_items()
        return [*items, FIGURES, *self._one_board_items()]

    def own_menu_items(self) -> list[MenuItem]:
        log = [LOG] if self._solved_game else []
        return [*log, FIGURES, *self._one_board_items(), *self._variant_items(), CLEAR]

    def _one_board_items(self) -> list[MenuItem]:
        return [BEST, DIFFICULTY] if self.variant.boards == 1 else []

    def _variant_items(self) -> list[MenuItem]:
        choices = {LENGTH: self._other_lengths(), BOARDS: self._other_board_counts()}
        return [item for item, variants in choices.items() if variants]

    def _other_lengths(self) -> list[Variant]:
        """Return the one-board variants of other lengths, from the next longer round to shorter."""
        now = self.variant
        variants = [] if self._lists.custom else one_board_variants(now.language)
        others = (other for other in variants if other.length != now.length)
        return sorted(others, key=lambda other: (other.length < now.length, other.length))

    def _other_board_counts(self) -> list[Variant]:
        """Return the variants of the same words, from the next number of boards round to fewer."""
        now = self.variant
        others = (
            each for each in variants_of(now.language) if each.length == now.length and each != now
        )
        return sorted(others, key=lambda other: (other.boards < now.boards, other.boards))

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def draw(self) -> str:
        width, lines = self.app.size.width, self.app.size.height - 2 - self.is_tall
        # A small window has room for the boards or for a list.
        self._boards.display = not (self.is_narrow and self._focus is not _Focus.BOARD)
        if self.is_narrow:
            used = self._boards.show(self._grid, self.look, Size(width, lines - 9), compact=True)
            lines -= used.height if self._boards.display else 0
            self._draw_cards(width - _NARROW_CARD_MARGINS, lines)
        else:
            share = width * 9 // 20 if self.variant.boards == 1 else width * 3 // 5
            room = Size(min(width - _CARDS_WIDTH, share), lines)
            used = self._boards.show(self._grid, self.look, room, compact=False)
            self._draw_cards(width - used.width - _CARD_MARGINS, lines)
        variant = "" if self.variant == CLASSIC else variant_title(self.variant)
        return screen_title("Solver", self._difficulty_in_force, variant)

    def _draw_cards(self, width: int, lines: int) -> None:
        """Fill the cards and share `lines` among them. The list in focus is always shown."""
        result, look = self._solver_result, self.look
        lead = cards.lead_card(result, self._error, look, width, max(lines // 2, lines - 20))
        self._lead.show(
            lead
            if result.suggestions or result.error
            else partial(cards.final_card, result, self._error, look)
        )
        lead_lines = min(lines, len(lead.wrap(self.app.console, width)) + 1 + self.is_tall)
        words_lines = _wrapped_lines(self._draw_words(), width, lines) + _CARD_HEAD
        self._draw_guesses()

        if not result.suggestions:
            self._lead_card.display, self._guesses_card.display = True, False
            self._words_card.display = bool(result.error) and lines >= lead_lines + words_lines
            self._words_card.styles.height = lines - lead_lines
            self._lead_card.styles.height = lead_lines if self._words_card.display else lines
            return
        spare = lines - lead_lines
        in_guesses = self._focus is _Focus.GUESSES or (
            self._show_figures and self._focus is _Focus.BOARD
        )
        self._lead_card.display = spare >= _MIN_LIST_CARD or self._focus is _Focus.BOARD
        if not self._lead_card.display:
            spare = lines
        one, both = spare >= _MIN_LIST_CARD, spare >= 2 * _MIN_LIST_CARD
        self._words_card.display = both or (one and not in_guesses)
        self._guesses_card.display = both or (one and in_guesses)
        self._lead_card.styles.height = lead_lines if one else lines
        share = spare - _MIN_LIST_CARD if self._focus is _Focus.WORDS else spare // 2
        self._words_card.styles.height = min(words_lines + self.is_tall, share) if both else spare

    def _draw_words(self) -> Text:
        """Show the words left or, before the first clue, what to do. Return that text."""
        title, text = "How to use it", cards.instructions(self.variant, self.look)
        has_clues = any(position.rows for position in self._solver_result.positions)
        if (has_clues or self._focus is _Focus.WORDS) and self._listed_board:
            number, position = self._listed_board
            title = "Words left" + f" on board {number + 1}" * (self.variant.boards > 1)
            text = cards.words_card(position, self.look, whole=self._focus is _Focus.WORDS)
        self._words_card.heading.show(self._card_title(title, _Focus.WORDS))
        self._words.show(text)
        return text

    def _draw_guesses(self) -> None:
        suggestions, title = (
            self._solver_result.suggestions,
            self._card_title("Good guesses", _Focus.GUESSES),
        )
        if self._show_figures:
            title = note(" " * MARGIN + suggestion_heading(self.variant.length), self.look)
        self._guesses_card.heading.show(title)

        def draw_line(index: int, width: int) -> Text:
            if self._show_figures:
                return Text(suggestion_line(suggestions[index]))
            word = f"{capitals(suggestions[index].word)}  "
            effect = plain_effect(suggestions[index], width - len(word))
            return Text.assemble(word, note(effect, self.look))

        self._picker.show(len(suggestions), draw_line, active=self._focus is _Focus.GUESSES)

    def _card_title(self, title: str, part: _Focus) -> Text:
        if self._focus is part:
            return Text.assemble((title, f"bold {self.look.palette.accent}"))
        return heading(title)

    def reload(self) -> None:
        """Follow a change of the settings, which replaces a choice made here or by a flag."""
        before, self._settings = self._settings, self.look.settings
        if self._settings.advice is not before.advice and not self._lists.custom:
            self._lists = self._lists.with_advice_words(self._settings.advice)
        if self._settings.difficulty is not before.difficulty:
            self._difficulty = self._settings.difficulty
        self._update()

    def _update(self) -> None:
        """Redraw, and start a new search if the query has changed."""
        self.solver_query = SolverQuery(
            self._lists, self._grid.clues(), self._difficulty_in_force, self._optimal
        )
        self.redraw()

    def watch_solver_query(self, query: SolverQuery) -> None:
        self._picker.cursor = 0
        self._words.scroll_to_top()
        run_in_background(self, "solve", partial(search, query), self._show_result)

    def _show_result(self, result: SolverResult) -> None:
        self._solver_result = result
        if not result.suggestions:
            self._focus = _Focus.BOARD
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
            self._focus, self._error = _Focus.BOARD, str(error)
            self.redraw()
        else:
            self._after_edit()
        return True

    async def handle_share_text(self, text: str) -> bool:
        """Enter a share text as clues, if it has its guesses beside the squares."""
        with suppress(BadInputError):
            if any(parse_board_clues(text, self.variant)):
                return self.handle_typing(TypedText(text, pasted=True))
        return False

    def _after_edit(self) -> None:
        self._focus, self._error = _Focus.BOARD, ""
        self._update()

    def action_log(self) -> None:
        if game := self._solved_game:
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
        parts = {_Focus.GUESSES: self._picker.move, _Focus.WORDS: self._words.move}
        parts.get(self._focus, self._grid.move)(step)
        self.redraw()

    def action_across(self, step: int) -> None:
        """Move through the boards, and on from the last to the guesses and the words."""
        if self._focus is _Focus.BOARD and 0 <= self._grid.board + step < self.variant.boards:
            self._grid.choose_board(self._grid.board + step)
        elif self._solver_result.suggestions or self._solver_result.query != self.solver_query:
            self._focus = _Focus(max(0, self._focus.value + step) % len(_Focus))
            self._words.scroll_to_top()
        self.redraw()

    def action_figures(self) -> None:
        self._show_figures = not self._show_figures
        self.redraw()

    def action_best(self) -> None:
        if self._one_board_items():
            self._optimal = not self._optimal
            self._update()

    def action_difficulty(self) -> None:
        if self._one_board_items():
            self._difficulty = list(Difficulty)[(self._difficulty.level + 1) % len(Difficulty)]
            self._update()

    def action_length(self, step: int) -> None:
        if others := self._other_lengths():
            self._change_lists(
                shipped_lists(others[0 if step > 0 else -1], self._lists.advice_words)
            )

    def action_boards(self) -> None:
        if others := self._other_board_counts():
            self._change_lists(replace(self._lists, variant=others[0]))

    def _change_lists(self, lists: WordLists) -> None:
        self._lists, self._solver_result = lists, SolverResult()
        self._grid = _clue_grid(self._history, lists.variant)
        self._after_edit()

    async def action_enter(self) -> None:
        if self._focus is _Focus.GUESSES:
            await self.action_pick(self._picker.cursor)
        elif not self._grid.letters:
            self.action_play()
        elif len(self._grid.letters) < self.variant.length:
            self._error = NOT_ENOUGH_LETTERS
            self.redraw()
        else:
            self._grid.move(1)
            self._after_edit()

    async def action_pick(self, index: int) -> None:
        suggestions = self._solver_result.suggestions
        if self._listed_board and index < len(suggestions):
            self._focus, self._picker.cursor = _Focus.GUESSES, index
            candidates = self._listed_board[1].candidates
            await self.app.push_screen(
                ExplainScreen(suggestions[index].word, candidates, self.variant, self.look)
            )

    def action_use(self) -> None:
        if self._focus is _Focus.GUESSES:
            self.action_play(self._picker.cursor)

    def action_play(self, index: int = 0) -> None:
        """Add a suggestion as the next row, unless it was made for clues that have changed."""
        result = self._solver_result
        if result.suggestions and result.query == self.solver_query:
            self._grid.add(result.suggestions[index].word)
            self._after_edit()


def _wrapped_lines(text: Text, width: int, limit: int) -> int:
    """Return how many lines plain text takes. A long list is counted only as far as `limit`."""
    return sum(len(wrap(line, width)) or 1 for line in text.plain[: width * limit].split("\n"))


@cache
def _clue_grid(history: History, variant: Variant) -> ClueGrid:
    """Return the player's clues for a variant. They outlive the screen, so it can be reopened."""
    return ClueGrid(variant)
