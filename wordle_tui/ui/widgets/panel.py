"""The panel beside the board, or in its place on a narrow screen."""

from collections.abc import Iterator
from enum import StrEnum

from rich.text import Text
from textual.message import Message

from wordle_tui import lexicon
from wordle_tui.engine.daily import time_to_next_puzzle
from wordle_tui.engine.record import GameRecord, HintKind, Mode
from wordle_tui.engine.statistics import Streaks, Summary, summarize
from wordle_tui.play import clock
from wordle_tui.play.play import Play
from wordle_tui.ui import background
from wordle_tui.ui.drawing import panels
from wordle_tui.ui.drawing.charts import lines
from wordle_tui.ui.drawing.look import Look
from wordle_tui.ui.widgets.sheet import Sheet

PANEL_WIDTH = panels.WIDTH + 2


class Topic(StrEnum):
    HELP = "help"
    HINTS = "hints"
    RESULT = "result"
    SHARE = "share"


class Panel(Sheet):
    class Changed(Message):
        """Background work has given the panel something new to draw."""

    def __init__(self) -> None:
        super().__init__()
        self.topic: Topic | None = None
        self._copy_report = ""
        self._figures: tuple[Summary, Streaks | None] = (summarize([]), None)
        self._figures_are_for: object = None
        self._hints: dict[HintKind, str] = {}
        self._hints_are_for: GameRecord | None = None

    def open(self, topic: Topic | None) -> None:
        self.topic = topic
        self.rewind()

    def copy(self, share_text: str) -> None:
        def tell(report: str) -> None:
            self._copy_report = report
            self.post_message(self.Changed())

        background.copy(self, share_text, tell)

    def draw(self, play: Play, look: Look, roomy: bool, waiting: GameRecord | None) -> None:
        self.display = self.topic is not None
        match self.topic:
            case Topic.HELP:
                self.show(panels.how_to_play(look, roomy))
            case Topic.HINTS:
                self.show(panels.hints(self._hints_taken(play), look, roomy))
            case Topic.RESULT:
                self.show(panels.sections(self._result(play, look, waiting), roomy))
            case Topic.SHARE:
                self.show(panels.shared(play.share_text(), self._copy_report, roomy))

    def _hints_taken(self, play: Play) -> dict[HintKind, str]:
        """Those that are still being worked out read as three dots."""
        record, game, before = play.record, play.game, self._hints_are_for
        taken = [kind for kind in HintKind if record.has_hint(kind)]

        def work(_: background.Cancelled) -> Iterator[dict[HintKind, str]]:
            from wordle_tui.solver.hints import hint_text

            yield {kind: hint_text(kind, game) for kind in taken}

        def take(hints: dict[HintKind, str]) -> None:
            self._hints = hints
            self.post_message(self.Changed())

        if record != before:
            if before is None or (before.id, before.guesses) != (record.id, record.guesses):
                self._hints = {}
            self._hints_are_for = record
            background.in_background(self, "hints", work, take)
        return {kind: self._hints.get(kind, "...") for kind in taken}

    def _result(self, play: Play, look: Look, waiting: GameRecord | None) -> list[Text]:
        record = play.record
        # The countdown redraws the panel every second, which must not read the history again.
        if (state := (record, play.history.state())) != self._figures_are_for:
            results, streaks = play.history.results_and_streaks(play.mode)
            self._figures, self._figures_are_for = (summarize(results), streaks), state
        today = clock.day_number()
        upcoming = [panels.daily_offer(waiting, today, look)] if waiting else []
        if not (waiting and waiting.puzzle == today and waiting.untouched):
            upcoming.insert(0, panels.countdown(time_to_next_puzzle(clock.now())))
        praise = f"{play.praise}!" if record.won else "Hard luck."
        return [
            panels.verdict(record, praise, lexicon.definition(record.answer), look),
            *(
                [Text("Your statistics can't be read just now.")]
                if play.history.read_fault
                else panels.figures(record, *self._figures, look)
            ),
            lines(*upcoming),
            panels.result_buttons("Next word" if play.mode is Mode.PRACTICE else "Practice", look),
        ]
