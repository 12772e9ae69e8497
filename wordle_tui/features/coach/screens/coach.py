"""The coach: skill and luck over all the player's games, and the habits that cost them most."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from time import monotonic
from typing import Self

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.analysis.score_cache import Progress, ScoreCache
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note, sections
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.features.coach import coach_cards as cards
from wordle_tui.features.coach.drill_queue import positions_to_drill
from wordle_tui.features.coach.games import LeftOut, coached_variant, split_games
from wordle_tui.features.coach.glossary import GLOSSARY
from wordle_tui.features.coach.habits import Habit
from wordle_tui.features.coach.positions import position_from_mistake
from wordle_tui.features.coach.report import EMPTY_REPORT, Report, build_report
from wordle_tui.features.coach.screens.drill import DrillScreen
from wordle_tui.features.coach.screens.verdict_card import MAX_PAGE_WIDTH, Verdict, VerdictCard
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.text.phrases import variant_title
from wordle_tui.ui import messages
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.picker import Picker
from wordle_tui.ui.widgets.text import Card, FittedText

HABIT = MenuItem("up", "move(1)", "Habit")
EXAMPLE = MenuItem("enter", "open_example", "Review")
DRILL = MenuItem("space", "drill", "Drill")

_HABITS_TERM = (
    "Habits",
    "Mistakes that you make again and again. The figure is what each costs, in guesses a game.",
)
_SECONDS_BETWEEN_REPORTS = 1
# The title bar, the footer, the frames of two cards, and the three averages.
_OTHER_LINES = 10
_LINES_FOR_TREND, _LINES_FOR_CHART = 3, 12


class CoachScreen(Page):
    """The screen that shows the coach's report, updated as games are scored in the background."""

    DEFAULT_CSS = f"""
    CoachScreen #body {{
        max-width: {MAX_PAGE_WIDTH};
    }}
    CoachScreen #lists {{
        min-width: 41;
    }}
    """
    BINDINGS = bindings([EXAMPLE, DRILL], pageup="scroll(-5)", pagedown="scroll(5)")

    games: var[list[Result]] = var(list, init=False)

    def __init__(self, history: History, variant: Variant, look: Look) -> None:
        super().__init__(look, variant)
        self._history, self._score_cache = history, ScoreCache(history, variant)
        self._report, self._progress = EMPTY_REPORT, Progress(0, 0)
        self._left_out = LeftOut()
        self._verdict_card, self._picker = VerdictCard(), Picker()
        self._skill, self._detail = FittedText(), FittedText()
        self._habits_card = Card(self._picker, title="Habits, costliest first")
        self._lists = Vertical(
            self._habits_card, Card(self._skill, title="Guesses a game"), id="lists"
        )

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, coached_variant(history, current.variant), current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return coached_variant(self._history, current.variant) == self.variant

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._verdict_card, Horizontal(self._lists, Card(self._detail)), id="body")

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        if self._score_cache.advice_words is not self._history.settings.advice:
            self._score_cache = ScoreCache(self._history, self.variant)
            self.set_reactive(CoachScreen.games, [])
        self.games, self._left_out = split_games(self._history, None, self.variant)
        self.redraw()

    def on_screen_suspend(self) -> None:
        """Stop scoring, which can take a while, so that it doesn't slow a game played meanwhile."""
        if self.workers.cancel_group(self, "score"):
            self.set_reactive(CoachScreen.games, [])

    def watch_games(self, games: list[Result]) -> None:
        def show(update: tuple[Report, Progress]) -> None:
            self._report, self._progress = update
            self.redraw()

        run_in_background(self, "score", partial(_score_and_report, self._score_cache, games), show)

    @property
    def _habit(self) -> Habit | None:
        habits = self._report.habits
        return habits[min(self._picker.cursor, len(habits) - 1)] if habits else None

    def footer_items(self) -> list[MenuItem]:
        return [HABIT, EXAMPLE, DRILL] if self._habit else [DRILL]

    def glossary(self) -> Glossary:
        return [_HABITS_TERM, *GLOSSARY]

    def title_right(self) -> Text:
        done, total = self._progress
        return cards.progress(done, total, self.look) if done < total else Text()

    def draw(self) -> str:
        habits, look = self._report.habits, self.look
        self._verdict_card.display = self._lists.display = not self.is_narrow
        self._habits_card.display = bool(habits)
        verdict_lines = self._verdict_card.show(self._verdict, look)
        room = self.app.size.height - verdict_lines - _OTHER_LINES
        spaced = (
            2 * len(habits) + (_LINES_FOR_TREND if self._report.is_steady else _LINES_FOR_CHART)
            <= room
        )
        self._habits_card.styles.height = 2 + min((2 if spaced else 1) * len(habits) + 1, room)
        self._picker.show(
            len(habits),
            lambda index, width: cards.habit_line(habits[index], habits[0].cost, look, width),
            spaced=spaced,
        )
        self._skill.show(partial(cards.skill_card, self._report, look))
        self._detail.show(self._draw_detail)
        return "Coach" if self.variant == CLASSIC else f"Coach · {variant_title(self.variant)}"

    @property
    def _verdict(self) -> Verdict | Text:
        """The verdict, or until a game has been scored, the text that stands in for it."""
        report, left_out = self._report, self._left_out.sentence
        if report.skill is not None and report.luck is not None:
            details = [report.cost_breakdown if self.is_tall else "", left_out]
            return Verdict(report.skill, report.luck, report.headline, details)
        if self.games:
            return note("Looking at your games...", self.look)
        return sections(heading(report.headline), left_out, spaced=False)

    def _draw_detail(self, width: int, height: int) -> Text:
        report, look, habit = self._report, self.look, self._habit
        card = (
            cards.habit_card(habit, look, width, height)
            if habit
            else cards.no_habit_card(report, look)
        )
        if not habit and self._progress.done < self._progress.total:
            card = note("Looking for habits...", look)
        if self.is_narrow:
            verdict = self._verdict
            parts = [
                verdict.draw(look, width, 0) if isinstance(verdict, Verdict) else verdict,
                card,
            ]
            # There is room for one thing, so once the player picks a habit it comes first.
            return sections(
                *(parts[::-1] if self._picker.cursor else parts), note(report.trend, look)
            )
        return card

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self.redraw()

    def action_scroll(self, step: int) -> None:
        self._detail.move(step)

    def action_pick(self, index: int) -> None:
        self._picker.pick(index)
        self.redraw()

    def action_open_example(self) -> None:
        if self._habit:
            mistake = self._habit.example
            game = self._history.game(mistake.game.slot)
            if game and game.guesses == mistake.game.guesses:
                self.app.post_message(
                    messages.ShowReview(GameSession(self._history, game), mistake.row_index)
                )

    async def action_drill(self) -> None:
        habit = self._habit
        positions = positions_to_drill(self._history, self.variant, habit.kind if habit else None)
        first = [position_from_mistake(habit.example, self.variant)] if habit else []
        others = (position for position in positions if position not in first)
        await self.app.push_screen(
            DrillScreen(self._history, self.variant, chain(first, others), self.look)
        )


def _score_and_report(
    score_cache: ScoreCache, games: list[Result], cancelled: Cancelled
) -> Iterator[tuple[Report, Progress]]:
    """Score `games`, yielding a periodic report on those scored so far and then a final one."""
    report, reported_at, lists = None, 0.0, shipped_lists(score_cache.variant)
    for progress in score_cache.score_games(games, cancelled):
        if report is None or monotonic() - reported_at > _SECONDS_BETWEEN_REPORTS:
            report, reported_at = build_report(score_cache.scored_games(games), lists), monotonic()
        yield report, progress
    yield build_report(score_cache.scored_games(games), lists), Progress(0, 0)
