"""The panel beside the board, or in its place on a narrow screen."""

from enum import StrEnum

from rich.text import Text

from wordle_tui import lexicon
from wordle_tui.engine.daily import time_to_next_puzzle
from wordle_tui.engine.record import HintKind, Mode
from wordle_tui.engine.statistics import Streaks, Summary, summarize
from wordle_tui.play import clock
from wordle_tui.play.play import Play
from wordle_tui.ui.drawing import panels
from wordle_tui.ui.drawing.look import Look
from wordle_tui.ui.widgets.sheet import Sheet

PANEL_WIDTH = panels.WIDTH + 2


class Topic(StrEnum):
    HELP = "help"
    HINTS = "hints"
    RESULT = "result"
    SHARE = "share"


class Panel(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self.topic: Topic | None = None
        self.hint_texts: dict[HintKind, str] = {}
        self.copy_report = ""
        self._figures: tuple[Summary, Streaks | None] | None = None

    def open(self, topic: Topic | None) -> None:
        self.topic = topic
        self.forget_figures()
        self.rewind()

    def forget_figures(self) -> None:
        self._figures = None

    def draw(self, play: Play, look: Look, roomy: bool, daily_waiting: bool) -> None:
        self.display = self.topic is not None
        match self.topic:
            case Topic.HELP:
                self.show(panels.how_to_play(look, roomy))
            case Topic.HINTS:
                taken = [kind for kind in HintKind if play.record.has_hint(kind)]
                given = {kind: self.hint_texts.get(kind, "...") for kind in taken}
                self.show(panels.hints(given, look, roomy))
            case Topic.RESULT:
                self.show(panels.sections(self._result(play, look, daily_waiting), roomy))
            case Topic.SHARE:
                self.show(panels.shared(play.share_text(), self.copy_report, roomy))

    def _result(self, play: Play, look: Look, daily_waiting: bool) -> list[Text]:
        record = play.record
        # The countdown redraws the panel every second, which must not read the history again.
        if self._figures is None:
            streaks = play.history.streaks() if play.mode is Mode.DAILY else None
            self._figures = summarize(play.history.results(play.mode)), streaks
        if daily_waiting:
            upcoming = panels.button("^D", "Today's puzzle is ready", "app.daily", look)
        else:
            upcoming = panels.countdown(time_to_next_puzzle(clock.now()))
        onward = "Next word" if play.mode is Mode.PRACTICE else "Practice"
        buttons = [
            panels.button("^S", "Share", "share", look, look.palette.green),
            panels.button("Space", onward, "app.practice", look),
        ]
        praise = f"{play.praise}!" if record.won else "Hard luck."
        return [
            panels.verdict(record, praise, lexicon.definition(record.answer), look),
            *panels.standing(record, *self._figures, look),
            upcoming,
            Text(" ").join(buttons),
        ]
