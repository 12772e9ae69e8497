"""The solver screen, which finds the candidates and ranks guesses for clues from any game."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple, Self

from rich.text import Text
from textual.containers import Container, Vertical
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.drawing.board import BoardView
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, lines, note, sections
from wordle_tui.drawing.tiles import SMALL, TINY, largest_fitting
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.game import NOT_ENOUGH_LETTERS, Game
from wordle_tui.engine.variant import CLASSIC, LENGTHS, Variant, variant_for
from wordle_tui.errors import BadInputError
from wordle_tui.features.solve.clue_grid import ClueGrid
from wordle_tui.features.solve.screens.explain import ExplainScreen
from wordle_tui.features.solve.suggestions import suggestion_heading, suggestion_line
from wordle_tui.play.history import History
from wordle_tui.play.times import times_puzzle
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.position import Position, find_position
from wordle_tui.text.clues import parse_clues
from wordle_tui.text.phrases import LETTERS_ARE_A_TO_Z, screen_title, variant_title
from wordle_tui.ui import messages
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.board import BoardWidget
from wordle_tui.ui.widgets.picker import MARGIN, Picker
from wordle_tui.ui.widgets.text import Card, FittedText, Label

if TYPE_CHECKING:
    from wordle_tui.solver.entropy import Suggestion

TO_LIST = MenuItem("right,left", "switch", "Guesses")
TO_BOARD = MenuItem("left", "switch", "Board")
WORDS = MenuItem("slash", "words", "Words", "Show or hide the candidates")
REMOVE = MenuItem("delete", "remove", "Remove")
CLEAR = MenuItem("ctrl+u", "clear", "Clear", "Remove every row")
BEST = MenuItem("asterisk", "best", "Best", "Search for the best play")
DIFFICULTY = MenuItem("ctrl+l", "difficulty", "Difficulty", "Solve for another difficulty")
LOG = MenuItem("ctrl+r", "log", "Log and review", "Log as today's Times game")
LENGTH = MenuItem("left_square_bracket", "length(-1)", "Length", "Words of another length")
EXPLAIN = MenuItem("enter", "enter", "Explain")
USE = MenuItem("space", "use", "Use it")

_SUGGESTIONS = 50
_INSTRUCTIONS = "Type a guess, or paste clues. Keys {} or a click colour its tiles."
_GLOSSARY = (
    ("Clues", "Type each guess from any Wordle, and colour its tiles with the digits or a click."),
    ("Length, [ and ]", "Changes between words of four to eight letters."),
    ("Bits", "How much a guess tells you on average. Each bit halves the words left."),
    ("Left and worst", "How many words remain after the guess, on average and at the most."),
    ("The guesses", "The right arrow goes to them. Enter explains one, and Space plays it."),
    ("Best, *", "Looks ahead to the end of the game, for the guess that takes the fewest in all."),
)


class SolverQuery(NamedTuple):
    """The solver's input. A change to any field starts a new search."""

    lists: WordLists
    rows: tuple[Row, ...]
    difficulty: Difficulty
    optimal: bool


class SolverResult(NamedTuple):
    """The solver's output. It has no position while working, or if the clues are in error."""

    position: Position | None = None
    suggestions: "tuple[Suggestion, ...]" = ()
    notes: tuple[str, ...] = ()


_WORKING = SolverResult(notes=("Working...",))


class SolverScreen(Page):
    """A board for entering clues, with the suggested guesses and the words that fit."""

    DEFAULT_CSS = """
    SolverScreen #body {
        layout: horizontal;
    }
    SolverScreen.-narrow #body {
        layout: vertical;
    }
    SolverScreen BoardWidget {
        width: auto;
    }
    SolverScreen #report {
        height: auto;
        max-height: 50%;
    }
    SolverScreen #lists {
        layout: vertical;
    }
    SolverScreen #lists.-across {
        layout: horizontal;
    }
    SolverScreen #lists.-across #guesses {
        width: 47;
    }
    """
    BINDINGS = bindings(
        [TO_LIST, WORDS, REMOVE, CLEAR, BEST, DIFFICULTY, EXPLAIN, USE, LOG, LENGTH],
        right_square_bracket="length(1)",
        backspace="erase",
        **{str(place + 1): f"colour({place})" for place in range(9)},
    )

    solver_query: var[SolverQuery | None] = var(None, init=False)

    def __init__(
        self,
        history: History,
        variant: Variant,
        look: Look,
        lists: WordLists | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
        *,
        optimal: bool = False,
    ) -> None:
        super().__init__(look)
        self._lists = lists or shipped_lists(variant, look.settings.advice)
        self._difficulty, self._optimal, self._advice = difficulty, optimal, look.settings.advice
        self._history, self._grid, self._solver_result = (
            history,
            _clue_grid(history, variant),
            _WORKING,
        )
        self._in_list = self._showing_words = False
        self._board, self._report, self._error = BoardWidget(), Label(), ""
        self._picker, self._words = Picker(), FittedText()
        self._guesses_card = Card(self._picker, title=" ", id="guesses")
        self._words_card = Card(self._words, title="Words that fit")
        self._lists_box = Container(self._guesses_card, self._words_card, id="lists")

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        variant, look = variant_for(current.variant.length), current.look
        return cls(history, variant, look, difficulty=look.settings.difficulty)

    def is_reusable_from(self, current: Page) -> bool:
        return self.variant == current.variant

    @property
    def variant(self) -> Variant:
        return self._grid.variant

    @property
    def _colour_item(self) -> MenuItem:
        """The footer item for the digit keys that colour tiles."""
        places = ",".join(str(place + 1) for place in range(self.variant.length))
        return MenuItem(places, "colour(0)", "Colour")

    @property
    def _length_items(self) -> list[MenuItem]:
        """The item that changes the word length. A custom list has one length, so no item."""
        return [] if self._lists.custom else [LENGTH]

    @property
    def _solved_game(self) -> Game | None:
        """The game on the board, if it is won and could have been played at the Times."""
        rows = self._grid.clues()
        guesses = [row.guess for row in rows]
        if self.variant != CLASSIC or not rows or guesses[-1] in guesses[:-1]:
            return None
        game = Game.resume(guesses[-1], guesses, self._difficulty)
        return game if game.rows == rows else None

    def body(self) -> Iterable[Widget]:
        results = Vertical(Card(self._report, id="report"), self._lists_box)
        yield Container(self._board, results, id="body")

    def on_mount(self) -> None:
        self._update()

    def footer_items(self) -> list[MenuItem]:
        if self._in_list:
            return (
                [WORDS, TO_BOARD] if self._showing_words else [EXPLAIN, USE, TO_BOARD, WORDS, BEST]
            )
        log = [LOG] if self._solved_game else []
        edits = [REMOVE] if self._grid.clues() else self._length_items
        return [
            *log,
            self._colour_item,
            WORDS,
            TO_LIST._replace(key="right"),
            *edits,
            BEST,
            DIFFICULTY,
        ]

    def own_menu_items(self) -> list[MenuItem]:
        return [
            *([LOG] if self._solved_game else []),
            WORDS,
            BEST,
            DIFFICULTY,
            *self._length_items,
            CLEAR,
        ]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def draw(self) -> str:
        (width, height), look = self.app.size, self.look
        position, suggestions, notes = self._solver_result
        list_width = width - self._draw_board(width, height - 2)
        report = [heading(position.summary)] if position else []
        if self._error or self._grid.clues() or self._optimal:
            report += map(Text, notes)
        else:
            report.append(note(_INSTRUCTIONS.format(self._colour_item.key_text), look))
        error = Text.assemble((self._error, look.palette.bad))
        self._report.show(error or lines(*report))
        # Both lists are shown where there is room. Elsewhere, / chooses between them.
        both = not self.is_narrow and height >= 24
        self._lists_box.set_class(list_width >= 75, "-across")
        self._guesses_card.display = not self._showing_words
        self._words_card.display = self._showing_words or both
        self._guesses_card.heading.show(
            note(" " * MARGIN + suggestion_heading(self.variant.length), look)
        )
        self._picker.show(
            len(suggestions),
            lambda n, _: Text(suggestion_line(suggestions[n])),
            active=self._in_list,
        )
        self._words.show(_draw_candidates(position, look) if position else Text())
        length = "" if self.variant == CLASSIC else variant_title(self.variant)
        return screen_title("Solver", self._difficulty, length)

    def _draw_board(self, width: int, lines: int) -> int:
        """Draw the board, and return how many columns it takes from the results beside it."""
        variant = self._grid.variant
        if self.is_narrow:  # Empty rows would leave no line for the results.
            used = max(sum(map(bool, self._grid.tiles())), self._grid.cursor + 1)
            variant = replace(variant, rows=min(used + 1, variant.rows))
        space = (
            (width - 4, lines - 9) if self.is_narrow else (min(width - 50, width * 9 // 20), lines)
        )
        size = largest_fitting(self.look, variant.length, variant.rows, *space)
        size = SMALL if self.is_narrow and size is not TINY else size
        view = BoardView(variant, self._grid.tiles(), self.look, size, chosen_row=self._grid.cursor)
        if self.is_narrow:
            self._board.show(view, width, size.lines(variant.rows))
            return 0
        self._board.show(view, board_width := size.across(variant.length) + 5, lines)
        return board_width

    def reload(self) -> None:
        if (advice := self.look.settings.advice) is not self._advice and not self._lists.custom:
            self._advice, self._lists = advice, self._lists.with_advice_words(advice)
        self._update()

    def _update(self) -> None:
        """Redraw, and start a new search if the query has changed."""
        self.solver_query = SolverQuery(
            self._lists, self._grid.clues(), self._difficulty, self._optimal
        )
        self.redraw()

    def watch_solver_query(self, query: SolverQuery) -> None:
        self._picker.cursor = 0
        run_in_background(self, "solve", partial(_solve, query), self._show_result)

    def _show_result(self, result: SolverResult) -> None:
        self._solver_result = result
        self.redraw()

    def handle_typing(self, typed: TypedText) -> bool:
        variant = self._grid.variant
        try:
            if typed.pasted and not variant.is_word(typed.text.strip()):
                for row in parse_clues(typed.text, variant):
                    self._grid.add(row.guess, row.pattern)
            elif typed.has_foreign_letters:
                raise BadInputError(LETTERS_ARE_A_TO_Z)
            elif not self._grid.type_text(typed.text):
                return False
        except BadInputError as error:
            self._error = str(error)
            self.redraw()
        else:
            self._after_edit()
        return True

    async def handle_share_text(self, text: str) -> bool:
        """Enter a share text as clues, if it has its guesses beside the squares."""
        with suppress(BadInputError):
            return bool(parse_clues(text, self.variant)) and self.handle_typing(
                TypedText(text, pasted=True)
            )
        return False

    def action_log(self) -> None:
        if game := self._solved_game:
            self.app.post_message(messages.LogGame(game, times_puzzle()))

    def _after_edit(self) -> None:
        self._in_list, self._error = False, ""
        self._update()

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
        if place < self._grid.variant.length:
            self._grid.recolour(place)
            self._after_edit()

    def action_tile(self, row: int, place: int) -> None:
        self._grid.move(row - self._grid.cursor)
        if self._grid.tiles()[row]:
            self._grid.recolour(place)
        self._after_edit()

    def action_move(self, step: int) -> None:
        shown_list = self._words if self._showing_words else self._picker
        (shown_list if self._in_list else self._grid).move(step)
        self.redraw()

    def action_switch(self) -> None:
        """Move the cursor between the board and the list."""
        self._in_list = not self._in_list
        self.redraw()

    def action_words(self) -> None:
        self._showing_words = not self._showing_words
        self.redraw()

    def action_best(self) -> None:
        self._optimal = not self._optimal
        self._update()

    def action_length(self, step: int) -> None:
        if self._length_items:
            length = LENGTHS[(LENGTHS.index(self.variant.length) + step) % len(LENGTHS)]
            self._grid, self._solver_result = (
                _clue_grid(self._history, variant_for(length)),
                _WORKING,
            )
            self._lists = shipped_lists(self.variant, self._lists.advice_words)
            self._after_edit()

    def action_difficulty(self) -> None:
        self._difficulty = list(Difficulty)[(self._difficulty.level + 1) % len(Difficulty)]
        self._update()

    async def action_enter(self) -> None:
        if self._in_list:
            await self.action_pick(self._picker.cursor)
        elif 0 < len(self._grid.tiles()[self._grid.cursor]) < self.variant.length:
            self._error = NOT_ENOUGH_LETTERS
            self.redraw()
        else:
            self.action_move(1)

    async def action_pick(self, index: int) -> None:
        position, suggestions, _ = self._solver_result
        if position and index < len(suggestions) and not self._showing_words:
            self._in_list, self._picker.cursor = True, index
            guess = suggestions[index].word
            await self.app.push_screen(ExplainScreen(guess, position.candidates, self.look))

    def action_use(self) -> None:
        if self._in_list and self._solver_result.suggestions and not self._showing_words:
            self._grid.add(self._solver_result.suggestions[self._picker.cursor].word)
            self._after_edit()


@lru_cache(maxsize=len(LENGTHS))
def _clue_grid(history: History, variant: Variant) -> ClueGrid:
    """Return the player's clues for one length. They outlive the screen, so it can be reopened."""
    return ClueGrid(variant)


def _solve(query: SolverQuery, cancelled: Cancelled) -> Iterator[SolverResult]:
    """Yield the suggestions, then the optimal plan if it was asked for.

    This runs in a thread, so the first import of NumPy happens there too.
    """
    from wordle_tui.solver.advice import advise, describe_plan, optimal_plan

    lists, rows, difficulty, optimal = query
    try:
        position = find_position(lists, rows, difficulty=difficulty)
    except BadInputError as error:
        yield SolverResult(notes=(str(error),))
        return
    advice = advise(position, 0 if position.solved else _SUGGESTIONS)
    result = SolverResult(position, tuple(advice.useful_suggestions), tuple(advice.notes))
    if not optimal:
        yield result
        return
    yield result._replace(notes=(*result.notes, "Searching for the best play..."))
    plan = optimal_plan(position, cancelled)
    yield result._replace(notes=(*result.notes, describe_plan(plan, position))) if plan else result


def _draw_candidates(position: Position, look: Look) -> Text:
    candidates, *others = position.listing(limit=None)
    return sections(candidates, *(note(line, look) for line in others))
