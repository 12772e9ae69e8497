"""The drill screen."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Self

from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    Figure,
    button,
    first_to_fit,
    heading,
    large_figures,
    lines,
    note,
    sections,
)
from wordle_tui.engine.game import NOT_ENOUGH_LETTERS
from wordle_tui.engine.variant import Variant
from wordle_tui.features.coach.drill import Drill, Grade, drill_tally
from wordle_tui.features.coach.drill_queue import positions_to_drill
from wordle_tui.features.coach.games import coached_variant
from wordle_tui.features.coach.glossary import GLOSSARY
from wordle_tui.features.coach.positions import DrillPosition
from wordle_tui.features.coach.review_cards import grade_colour
from wordle_tui.lexicon import capitals
from wordle_tui.play.history import History
from wordle_tui.solver import Cancelled
from wordle_tui.text.phrases import screen_title
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.typing.page import TypingPage
from wordle_tui.ui.typing.play_area import BoardState
from wordle_tui.ui.widgets.text import FittedText

NEXT = MenuItem("pagedown", "next", "Next", "Next position")
GRADE = MenuItem("enter", "submit", "Grade")
_SOLVED = "Solved"
_DRILLS_TERM = (
    "Drills",
    "Your first guess decides whether a position comes back another day. Drills count in no "
    "statistics.",
)


class DrillScreen(TypingPage):
    """A run of positions to play on from, with each guess graded at once."""

    BINDINGS = bindings([NEXT], space="next")

    def __init__(
        self, history: History, variant: Variant, positions: Iterator[DrillPosition], look: Look
    ) -> None:
        super().__init__(variant, FittedText(), look)
        self._history, self._positions = history, positions
        self._drills: list[Drill] = []
        self._grades: dict[int, Grade] = {}
        """The grades of the current drill, by row."""
        # Where the card would hide the board, it is shown only when it is asked for.
        self._card_open = False
        self._start_next_drill()

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        variant = coached_variant(history, current.variant)
        return cls(history, variant, positions_to_drill(history, variant), current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return False

    @property
    def _drill(self) -> Drill | None:
        return None if self._ended else self._drills[-1]

    @property
    def _grade(self) -> Grade | None:
        """The grade of the latest row, or None until it is ready."""
        return self._grades.get(self.row - 1)

    @property
    def board_states(self) -> Sequence[BoardState]:
        return [BoardState(self._drills[-1].game.rows if self._drills else ())]

    @property
    def over(self) -> bool:
        return not self._drill or self._drill.game.over

    def refusal(self, word: str) -> str | None:
        return self._drills[-1].refusal(word)

    def on_mount(self) -> None:
        self._prepare()

    def _start_next_drill(self) -> None:
        """Start a drill on the next position, or end the run if there is none."""
        position = next(self._positions, None)
        self._ended, self._grades, self._card_open = position is None, {}, position is None
        if position:
            self._drills.append(Drill(self._history, position))
            self.area.clear()

    def _prepare(self) -> None:
        """Search the current position in the background, so that its first grade is quick."""
        if self._drill:
            run_in_background(self, "prepare", partial(_prepare_drill, self._drill), lambda _: None)

    def footer_items(self) -> list[MenuItem]:
        return [NEXT, GRADE] if self.game_layout.covers_boards else [NEXT]

    def own_menu_items(self) -> list[MenuItem]:
        return [NEXT]

    def glossary(self) -> Glossary:
        return [_DRILLS_TERM, *GLOSSARY]

    def title_right(self) -> Text:
        passes = [drill.passed for drill in self._drills if drill.passed is not None]
        counts = {"passed": passes.count(True), "missed": passes.count(False)}
        return note(", ".join(f"{n} {name}" for name, n in counts.items() if n), self.look)

    def draw(self) -> str:
        layout, drill = self.game_layout.while_playing(), self._drill
        self.area.show(self.board_states, self.over, self.look, layout)
        self.area.show_panel(self._card_open or not layout.covers_boards)
        self.area.panel.show(self._draw_card)
        self.title_bar.display = layout.has_title_bar
        grade = self._grade.headline.rstrip(".") if self._grade else "Drill: what do you play?"
        self.area.message.set_default_text(
            self.refusal_warning() or Text(grade if layout.covers_boards else "")
        )
        if not drill:
            return "Drills"
        return screen_title(f"Drill {len(self._drills)}", drill.game.difficulty)

    def _draw_card(self, width: int, height: int) -> Text:
        drill, grade, look = self._drill, self._grade, self.look
        if not drill:
            passes = [past.passed for past in self._drills]
            return sections(
                heading("That is all for now."),
                drill_tally(passes),
                button("Esc Back", "back", look),
            )
        advice = lines(Text.assemble(("To practise", f"bold {look.palette.accent}")), drill.advice)
        top = lines(heading(drill.question), note(drill.origin, look))
        figure, ending = None, lines(drill.next_step("press PgDn"))
        if self.area.is_turning or (not grade and self.row > len(drill.position.rows)):
            top, ending = note("Grading...", look), Text()
        elif grade:
            colour = grade_colour(grade.review.skill, look)
            top = lines(Text.assemble((grade.headline, f"bold {colour}")), grade.sentence)
            figure = large_figures([Figure(str(grade.review.skill), "skill", colour)], look, width)
        if self.over and not self.area.is_turning:
            ending = sections(
                heading(drill.ending), button("Space Next", "next", look, look.palette.green)
            )
        rest = sections(None if self.over or drill.passed else advice, ending)
        versions = [
            sections(figure, top, self._draw_grades(), rest),
            sections(figure, top, rest),
            sections(top, rest),
            sections(top, ending),
            sections(top, ending, spaced=False),
        ]
        return first_to_fit(versions, width, height, centre=True)

    def _draw_grades(self) -> Text | None:
        """Draw a line for each graded guess of this drill, once there are several."""
        look = self.look
        if len(self._grades) < 2 or self.area.is_turning:
            return None
        drawn = []
        for _, grade in sorted(self._grades.items()):
            review = grade.review
            left = "won" if review.row.won else f"{review.after:,} left"
            skill = (f" {review.skill:2} ", f"bold {grade_colour(review.skill, look)}")
            drawn.append(
                Text.assemble(
                    capitals(review.row.guess), skill, note(f"{grade.verdict}, {left}", look)
                )
            )
        return lines(*drawn)

    def start_typing(self) -> None:
        if self._card_open:
            self._card_open = False
            self.redraw()

    def action_submit(self) -> None:
        drill, draft, row = self._drill, self.area.draft, self.row
        if not drill or self.over or not draft.letters:
            self._card_open = not self._card_open or self.over
        elif refusal := self.refusal(draft.letters) if draft.complete else NOT_ENOUGH_LETTERS:
            self.area.message.flash(refusal)
            self.area.shake(row)
        else:
            won = drill.guess(draft.letters).won
            self.area.turn_row(row, last=False, praise=_SOLVED if won else None)
            # Each grade has its own worker group, so that typing ahead cancels none.
            work = partial(_grade_row, drill, row)
            run_in_background(
                self, f"{len(self._drills)} {row}", work, partial(self._receive_grade, drill)
            )
        self.redraw()

    def _receive_grade(self, drill: Drill, grade: Grade) -> None:
        """Save a grade, and show it if it is for the current drill."""
        drill.save_result(grade)
        if drill is self._drill:
            self._grades[len(grade.review.earlier)] = grade
        self.redraw()

    def on_play_area_turned(self) -> None:
        self._card_open = self.over
        self.redraw()

    def action_next(self) -> None:
        if self._drill:
            self._start_next_drill()
            self._prepare()
            self.redraw()


def _prepare_drill(drill: Drill, cancelled: Cancelled) -> Iterator[None]:
    drill.prepare(cancelled)
    yield


def _grade_row(drill: Drill, row: int, cancelled: Cancelled) -> Iterator[Grade]:
    yield drill.grade(row, cancelled)
