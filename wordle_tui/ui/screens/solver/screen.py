"""The solver: clues from any game go in, and candidates and ranked guesses come out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text
from textual import events
from textual.containers import Container, Vertical
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static

from wordle_tui.drawing.bucket_chart import explanation
from wordle_tui.drawing.charts import lines
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.suggestions import HEADING, suggestion_line
from wordle_tui.drawing.tiles import MEDIUM, SMALL, TINY
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.errors import BadInputError
from wordle_tui.solver.buckets import split
from wordle_tui.solver.lists import WordLists, shipped_lists
from wordle_tui.solver.position import Position, find_position
from wordle_tui.text.clues import parse_clue
from wordle_tui.text.phrases import word_list
from wordle_tui.ui.background import Cancelled, in_background
from wordle_tui.ui.commands import Command, bindings
from wordle_tui.ui.screens.page import Page, typed_letters
from wordle_tui.ui.screens.reading import ReadingScreen
from wordle_tui.ui.screens.solver.clue_grid import ClueGrid
from wordle_tui.ui.widgets.board import Board
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from wordle_tui.solver.entropy import Suggestion

TO_LIST = Command("right,left", "switch", "Guesses")
TO_BOARD = Command("left", "switch", "Board")
WORDS = Command("slash", "words", "Words", "Show or hide the candidates")
REMOVE = Command("delete", "remove", "Remove", "Remove this row")
CLEAR = Command("ctrl+u", "clear", "Clear", "Remove every row")
BEST = Command("asterisk", "best", "Best", "Search for the best play")
DIFFICULTY = Command("ctrl+l", "difficulty", "Difficulty", "Solve for another difficulty")
WHY = Command("enter", "enter", "Explain")
USE = Command("space", "use", "Use it")

_SUGGESTIONS = 50
_INSTRUCTIONS = "Type a guess. Keys {} or a click colour its tiles."


class Question(NamedTuple):
    lists: WordLists
    rows: tuple[Row, ...]
    difficulty: Difficulty
    optimal: bool


class Findings(NamedTuple):
    position: Position | None = None
    suggestions: "tuple[Suggestion, ...]" = ()
    notes: tuple[str, ...] = ()


class SolverScreen(Page):
    DEFAULT_CSS = """
    SolverScreen #body {
        layout: horizontal;
        max-width: 100;
    }
    SolverScreen.-narrow #body {
        layout: vertical;
    }
    SolverScreen #findings {
        width: 1fr;
        height: 1fr;
    }
    SolverScreen Board {
        margin: 1 0 0 0;
    }
    SolverScreen.-narrow Board {
        margin: 0;
    }
    """
    BINDINGS = bindings(
        [TO_LIST, WORDS, REMOVE, CLEAR, BEST, DIFFICULTY, WHY, USE],
        backspace="erase",
        **{str(place + 1): f"colour({place})" for place in range(9)},
    )

    question: var[Question | None] = var(None, init=False)

    def __init__(
        self,
        grid: ClueGrid,
        look: Look,
        lists: WordLists | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
        *,
        optimal: bool = False,
    ) -> None:
        super().__init__(look)
        self._lists = lists or shipped_lists(grid.variant)
        self._difficulty, self._optimal = difficulty, optimal
        self._grid, self._findings = grid, Findings(notes=("Working...",))
        places = ",".join(str(place + 1) for place in range(grid.variant.length))
        self._colour = Command(places, "colour(0)", "Colour")
        self._in_list = self._showing_words = False
        self._board, self._report, self._picker, self._words = (
            Board(grid.variant),
            Static(),
            Picker(),
            Sheet(),
        )

    def body(self) -> Iterable[Widget]:
        findings = Vertical(self._report, self._picker, self._words, id="findings")
        yield Container(self._board, findings, id="body")

    def on_mount(self) -> None:
        self._update()

    def footer(self) -> list[Command]:
        if self._in_list:
            return [WORDS, TO_BOARD] if self._showing_words else [WHY, USE, TO_BOARD, WORDS, BEST]
        return [self._colour, WORDS, TO_LIST._replace(key="right"), REMOVE, BEST, DIFFICULTY]

    def own_commands(self) -> list[Command]:
        return [WORDS, BEST, DIFFICULTY, REMOVE, CLEAR]

    def draw(self) -> str:
        width, height = self.app.size
        if self.narrow:
            size = SMALL if height >= 26 else TINY
        else:
            size, width = MEDIUM if height >= 21 else SMALL, 36
        self._board.show(self._grid.tiles(), self.look, size, width, self._grid.cursor)
        position, suggestions, notes = self._findings
        report: list[Text | str] = [Text(position.summary, "bold")] if position else []
        instructions = Text(_INSTRUCTIONS.format(self._colour.key_text), "dim")
        report += notes if self._grid.clues() or self._optimal else [instructions]
        if not self.narrow:
            report = ["", *report, ""]
        if suggestions and not self._showing_words:
            report.append(Text(f" {HEADING}", "dim"))
        self._report.update(lines(*report))
        self._picker.display, self._words.display = not self._showing_words, self._showing_words
        self._picker.show(
            len(suggestions), lambda n: Text(suggestion_line(suggestions[n])), active=self._in_list
        )
        self._words.show(_candidates(position) if position and self._showing_words else Text())
        return (
            "Solver"
            if self._difficulty is Difficulty.NORMAL
            else f"Solver · {self._difficulty.title()}"
        )

    def _update(self) -> None:
        self.question = Question(self._lists, self._grid.clues(), self._difficulty, self._optimal)
        self.redraw()

    def watch_question(self, question: Question) -> None:
        self._picker.cursor = 0
        in_background(self, "solve", partial(_solve, question), self._take)

    def _take(self, findings: Findings) -> None:
        self._findings = findings
        self.redraw()

    def take_typing(self, event: events.Event) -> bool:
        if isinstance(event, events.Paste):
            with suppress(BadInputError):
                for row in [parse_clue(text, self._grid.variant) for text in event.text.split()]:
                    self._grid.add(row.guess, row.pattern)
                return self._edited()
        if letters := typed_letters(event):
            self._grid.type(letters)
            return self._edited()
        return False

    def _edited(self) -> bool:
        self._in_list = False
        self._update()
        return True

    def action_erase(self) -> None:
        self._grid.erase()
        self._edited()

    def action_remove(self) -> None:
        self._grid.remove()
        self._edited()

    def action_clear(self) -> None:
        self._grid.clear()
        self._edited()

    def action_colour(self, place: int) -> None:
        if place < self._grid.variant.length:
            self._grid.recolour(place)
            self._edited()

    def action_tile(self, row: int, place: int) -> None:
        self._grid.move(row - self._grid.cursor)
        if self._grid.tiles()[row]:
            self._grid.recolour(place)
        self._edited()

    def action_move(self, step: int) -> None:
        beside = self._words if self._showing_words else self._picker
        (beside if self._in_list else self._grid).move(step)
        self.redraw()

    def action_switch(self) -> None:
        self._in_list = not self._in_list
        self.redraw()

    def action_words(self) -> None:
        self._showing_words = not self._showing_words
        self.redraw()

    def action_best(self) -> None:
        self._optimal = not self._optimal
        self._update()

    def action_difficulty(self) -> None:
        self._difficulty = list(Difficulty)[(self._difficulty.level + 1) % len(Difficulty)]
        self._update()

    async def action_enter(self) -> None:
        if self._in_list:
            await self.action_pick(self._picker.cursor)
        else:
            self.action_move(1)

    async def action_pick(self, index: int) -> None:
        position, suggestions, _ = self._findings
        if position and index < len(suggestions) and not self._showing_words:
            self._in_list, self._picker.cursor = True, index
            guess = suggestions[index].word
            text = partial(explanation, guess, split(guess, position.candidates))
            await self.app.push_screen(ReadingScreen(f"Why {guess.upper()}?", text, self.look))

    def action_use(self) -> None:
        if self._in_list and self._findings.suggestions and not self._showing_words:
            self._grid.add(self._findings.suggestions[self._picker.cursor].word)
            self._edited()


def _solve(question: Question, cancelled: Cancelled) -> Iterator[Findings]:
    """Runs in a thread, which is also where NumPy is first loaded."""
    from wordle_tui.solver.advice import advise, describe_plan, optimal_plan

    lists, rows, difficulty, optimal = question
    try:
        position = find_position(lists, rows, difficulty=difficulty)
    except BadInputError as error:
        yield Findings(notes=(str(error),))
        return
    advice = advise(position, 0 if position.solved else _SUGGESTIONS)
    found = Findings(position, tuple(advice.useful), tuple(advice.notes))
    if not optimal:
        yield found
        return
    yield found._replace(notes=(*found.notes, "Searching for the best play..."))
    plan = optimal_plan(position, cancelled)
    yield found._replace(notes=(*found.notes, describe_plan(plan, position))) if plan else found


def _candidates(position: Position) -> Text:
    text = Text(word_list(position.candidates, 600))
    if position.answers and position.rarer:
        text.append("\n\nRarer words\n", "bold").append(word_list(position.rarer, 600))
    return text
