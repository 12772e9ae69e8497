"""The statistics screen."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from enum import StrEnum
from functools import partial
from typing import Self

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.analysis.game_scores import Scores
from wordle_tui.analysis.score_cache import ScoreCache
from wordle_tui.drawing.game_card import game_card, times_game_card
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import centred, heading, note, sections, tabs
from wordle_tui.engine.record import GameRecord, Mode, modes_for
from wordle_tui.engine.statistics import Result, by_opener
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC, Variant, next_variant
from wordle_tui.features.stats.lists import OPENER_COLUMNS, HistoryTable, opener_card, opener_line
from wordle_tui.features.stats.screens.overview import Overview
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.play.statistics import carry_over_for, statistics_for, times_statistics
from wordle_tui.solver import Cancelled
from wordle_tui.text.phrases import variant_title
from wordle_tui.ui import messages
from wordle_tui.ui.background import run_in_background
from wordle_tui.ui.menu_items import NEXT_VARIANT, MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.picker import MARGIN, Picker
from wordle_tui.ui.widgets.text import Card, FittedText, Label


class View(StrEnum):
    """A view of the statistics, by its name on the screen."""

    OVERVIEW = "Overview"
    OPENERS = "By opener"
    HISTORY = "History"


_SCORING_BATCH = 30
_YEAR = timedelta(weeks=52)

VIEWS = {view: MenuItem(str(n), f"view('{view}')", view, view) for n, view in enumerate(View, 1)}
MODE = MenuItem("left", "step_mode(1)", "Mode")
YEAR = MenuItem("left_square_bracket", "year(-1)", "Year")
OPEN = MenuItem("enter", "open_game", "Board")
ADD_WORDS = OPEN._replace(label="Add words")
CARRY = MenuItem("c", "carry", "Carry over")
REVIEW = MenuItem("ctrl+r", "review", "Review", "Review this game")

_GLOSSARY = (
    ("Modes", "Each has its own statistics. The left and right arrows choose one."),
    ("Streak", "The dailies won in a row, up to yesterday or today. A missed day ends it."),
    ("Guesses", "How many games took each number of guesses. ◂ marks your latest."),
    ("Mean", "How many guesses your wins took on average. The line follows your latest wins."),
    (
        "The year",
        "A square for each day, the stronger the quicker you won. [ and ] change the year.",
    ),
    ("Other games, V", "Each length and each number of boards has its own statistics."),
    (
        "Carry over, C",
        "Adds the totals and the streak of another Wordle to the daily or the Times.",
    ),
    ("By opener", "How you did after each first guess."),
    ("History", "Every game. In a narrow window, * marks hard mode and 2? two hints."),
)
_EMPTY_MESSAGES = {
    Mode.DAILY: ("No daily puzzle finished yet.", "Ctrl+X lists today's."),
    Mode.ARCHIVE: ("No archive puzzle finished yet.", "Ctrl+A opens the calendar."),
    Mode.PRACTICE: ("No practice game finished yet.", "Ctrl+N starts one."),
    Mode.CHALLENGE: ("No challenge finished yet.", "Ctrl+E takes a friend's code."),
    Mode.NYT: (
        "No game of the Times logged yet.",
        "The Times, on the menu, takes one or years of them.",
    ),
}


class StatisticsScreen(Page):
    """Statistics for each mode, in three views: an overview, the openers and every game."""

    DEFAULT_CSS = """
    StatisticsScreen #body {
        align-horizontal: center;
    }
    StatisticsScreen #lists {
        max-width: 140;
    }
    """
    BINDINGS = bindings(
        [*VIEWS.values(), YEAR, OPEN, REVIEW, NEXT_VARIANT, CARRY],
        left="step_mode(-1)",
        right="step_mode(1)",
        right_square_bracket="year(1)",
    )

    nearby_games: var[list[Result]] = var(list, init=False)
    """The games near the cursor, whose skill and luck are looked up or computed."""

    def __init__(self, history: History, mode: Mode, variant: Variant, look: Look) -> None:
        super().__init__(look, variant)
        self._history, self._mode = history, mode
        self._view, self._years_back = View.OVERVIEW, 0
        self._overview, self._picker, self._column_headings = Overview(), Picker(), Label()
        self._detail, self._empty = FittedText(), FittedText()
        self._detail_card, self._empty_card = Card(self._detail), Card(self._empty)
        self._lists = Horizontal(
            Card(self._column_headings, self._picker), self._detail_card, id="lists"
        )
        self._game: GameRecord | None = None
        self._times_game: TimesGame | None = None
        self._scores: dict[str, Scores] = {}
        self._loaded: object = None
        self._load()

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.mode, current.variant, current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self.variant.name == current.variant.name

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def _modes(self) -> list[Mode]:
        return modes_for(self._variant)

    @property
    def _reviewable(self) -> bool:
        return self._game is not None and self._game.reviewable

    @property
    def _can_carry(self) -> bool:
        return self._variant == CLASSIC and self._mode.series is not None

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._overview, self._lists, self._empty_card, id="body")

    def footer_items(self) -> list[MenuItem]:
        views = [item for view, item in VIEWS.items() if view is not self._view]
        if self._game:
            return [OPEN, *views, MODE, *([REVIEW] if self._reviewable else [])]
        if self._times_game:
            return [ADD_WORDS, *views, MODE]
        year = [YEAR] if self._view is View.OVERVIEW and self._max_years_back else []
        return [*views, MODE, NEXT_VARIANT, *year, *([CARRY] if self._can_carry else [])]

    def own_menu_items(self) -> list[MenuItem]:
        return [*VIEWS.values(), NEXT_VARIANT, *([REVIEW] if self._reviewable else [])]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def title_right(self) -> Text:
        names = [mode.label for mode in self._modes]
        return tabs(names, self._modes.index(self._mode), "mode", self.look, brief=self.is_narrow)

    def reload(self) -> None:
        self._load()
        self.action_move(0)

    def _load(self) -> None:
        """Read the games. That is slow, so it waits for a new mode, variant or stats file."""
        wanted = (self._mode, self._variant, self._history.store.change_token())
        if wanted == self._loaded:
            return
        self._loaded = wanted
        if self._mode is Mode.NYT:
            self._times_games = self._history.times.games()
            self._statistics = times_statistics(self._history, self._times_games.values())
        else:
            self._statistics = statistics_for(self._history, self._mode, self._variant)
        self._carry_over = carry_over_for(self._history, self._mode, self._variant)
        self._results = results = self._statistics.results
        self._openers = list(by_opener(results, self._variant).items())
        self._max_years_back = (
            (clock.today() - min(result.day for result in results)) // _YEAR if results else 0
        )

    def watch_nearby_games(self, games: list[Result]) -> None:
        """Load the games' cached scores in the background, then compute the missing ones."""
        caches = {
            ScoreCache(self._history, variant): group
            for variant, group in self._by_variant(games).items()
        }

        def cached_scores() -> dict[str, Scores]:
            return {
                game.slot: scores
                for cache, group in caches.items()
                for game, scores in zip(group, cache.scores(group), strict=True)
                if scores
            }

        def work(cancelled: Cancelled) -> Iterator[dict[str, Scores]]:
            yield cached_scores()
            for cache, group in caches.items():
                yield from (cached_scores() for _ in cache.score_games(group[::-1], cancelled))

        def on_scores(scores: dict[str, Scores]) -> None:
            self._scores |= scores
            self.redraw()

        run_in_background(self, "scores", work, on_scores)

    def _by_variant(self, games: list[Result]) -> dict[Variant, list[Result]]:
        """Group games by the words that they were played with, which differ within a pack."""
        groups: dict[Variant, list[Result]] = {}
        for game in games:
            record = self._history.game(game.slot) if self._variant.language.is_pack else None
            groups.setdefault(record.variant if record else self._variant, []).append(game)
        return groups

    def draw(self) -> str:
        # Figures that were carried over have an overview, but no games to list.
        is_empty = not (self._results or (self._carry_over and self._view is View.OVERVIEW))
        self._empty_card.display = is_empty
        self._overview.display = not is_empty and self._view is View.OVERVIEW
        self._lists.display = bool(self._results) and self._view is not View.OVERVIEW
        self._detail_card.display = not self.is_narrow
        self._detail_card.styles.width = self._detail_width
        if is_empty:
            self._empty.show(lambda *room: centred(self._empty_message(), *room))
        elif self._view is View.OVERVIEW:
            last = clock.today() - self._years_back * _YEAR
            self._overview.show(self._statistics, self._carry_over, self._variant, last, self.look)
        elif self._view is View.OPENERS:
            self._draw_openers()
        else:
            self._draw_history()
        variant = "" if self._variant == CLASSIC else f" · {variant_title(self._variant)}"
        view = "" if self._view is View.OVERVIEW else f" · {self._view}"
        return f"Statistics{variant}{view}"

    def _empty_message(self) -> Text:
        error = self._history.store.read_error
        message, advice = (
            ("Can't read your games:", error.cause) if error else _EMPTY_MESSAGES[self._mode]
        )
        carry = (
            "C carries over a streak from another Wordle." if self._can_carry and not error else ""
        )
        return sections(heading(message), note(advice, self.look), note(carry, self.look))

    def _draw_openers(self) -> None:
        openers, look = self._openers, self.look
        most_played = max((summary.played for _, summary in openers), default=0)
        self._column_headings.show(note(" " * MARGIN + OPENER_COLUMNS, look))
        self._picker.show(
            len(openers),
            lambda index, width: opener_line(*openers[index], most_played, look, width),
            spaced=self.is_tall or 2 * len(openers) < self.app.size.height - 5,
        )
        self._detail.show(
            partial(opener_card, *openers[self._picker.cursor], look) if openers else Text()
        )

    def _draw_history(self) -> None:
        results, game, look = self._results, self._game, self.look
        room = min(self.app.size.width, 140) - self._detail_width - (5 if self.is_narrow else 9)
        table = HistoryTable(self._variant, look, room)
        self._column_headings.show(note(" " * MARGIN + table.heading(), look))

        def line(index: int, width: int) -> Text:
            return table.line(result := results[-1 - index], self._scores.get(result.slot))

        self._picker.show(len(results), line, spaced=self.is_tall)
        if game:
            self._detail.show(partial(game_card, game, look, scores=self._scores.get(game.slot)))
        elif self._times_game:  # Its words are not all known.
            self._detail.show(partial(times_game_card, self._times_game, look))
        else:
            self._detail.show(Text())

    @property
    def _detail_width(self) -> int:
        """The width of the detail card, which fits a game in small, medium or large tiles."""
        width = self.app.size.width
        return 0 if self.is_narrow else 24 if width < 100 else 35 if width < 130 else 55

    def action_mode(self, index: int) -> None:
        self._mode, self._years_back = self._modes[index % len(self._modes)], 0
        self._load()
        self.action_view(self._view)

    def action_step_mode(self, step: int) -> None:
        self.action_mode(self._modes.index(self._mode) + step)

    def action_next_variant(self) -> None:
        self._variant = next_variant(self._variant)
        self.action_mode(self._modes.index(self._mode) if self._mode in self._modes else 0)

    def action_carry(self) -> None:
        if self._can_carry:
            self.app.post_message(messages.ShowCarryOver(self._mode))

    def action_view(self, name: str) -> None:
        self._view, self._picker.cursor = View(name), 0
        self._picker.count = len(self._results if self._view is View.HISTORY else self._openers)
        self.action_move(0)

    def action_year(self, step: int) -> None:
        self._years_back = max(0, min(self._years_back - step, self._max_years_back))
        self.redraw()

    def action_move(self, step: int) -> None:
        if self._view is View.OVERVIEW:
            self._overview.scroll_relative(y=step, animate=False, immediate=True)
        else:
            self._picker.move(step)
        self._follow_cursor()
        self.redraw()

    def _follow_cursor(self) -> None:
        """Read the game under the history's cursor, and have those near it scored."""
        newest_first = self._results[::-1] if self._view is View.HISTORY else []
        first = self._picker.cursor // _SCORING_BATCH * _SCORING_BATCH
        self.nearby_games = newest_first[
            max(0, first - _SCORING_BATCH) : first + 2 * _SCORING_BATCH
        ]
        chosen = newest_first[self._picker.cursor : self._picker.cursor + 1]
        self._game = self._times_game = None
        if chosen and self._mode is Mode.NYT:
            self._times_game = self._times_games[chosen[0].puzzle or 0]
            self._game = self._times_game.record()
        elif chosen:
            self._game = self._history.game(chosen[0].slot)

    def action_pick(self, index: int) -> None:
        already_selected = self._picker.pick(index)
        self.action_move(0)
        if already_selected or self.is_narrow:
            self.action_open_game()

    def action_open_game(self) -> None:
        if self._game and self._game.over:
            self.app.post_message(messages.ShowFinishedGame(GameSession(self._history, self._game)))
        elif self._times_game:
            self.app.post_message(messages.ShowTimesLog(self._times_game.puzzle))

    def action_review(self) -> None:
        if self._game and self._game.reviewable:
            self.app.post_message(messages.ShowReview(GameSession(self._history, self._game)))
