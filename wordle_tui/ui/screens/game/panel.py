"""The panel beside the board, or in its place on a narrow screen. It is given all that it shows."""

from enum import StrEnum

from textual.reactive import var

from wordle_tui.drawing import panels
from wordle_tui.drawing.look import Look
from wordle_tui.engine.record import HintKind
from wordle_tui.play.play import Ending, Play
from wordle_tui.ui.widgets.sheet import Sheet

PANEL_WIDTH = panels.WIDTH + 2


class Topic(StrEnum):
    HELP = "help"
    HINTS = "hints"
    RESULT = "result"
    SHARE = "share"


class Panel(Sheet):
    topic: var[Topic | None] = var(None, init=False)

    def __init__(self) -> None:
        super().__init__()
        self.hints: dict[HintKind, str] = {}
        self.ending: Ending | None = None
        self.copy_report = ""

    def watch_topic(self) -> None:
        self.rewind()

    def draw(self, play: Play, look: Look, roomy: bool) -> None:
        self.display = self.topic is not None
        match self.topic:
            case Topic.HELP:
                self.show(panels.how_to_play(play.variant, look, roomy))
            case Topic.HINTS:
                self.show(panels.hints(self.hints, look, roomy))
            case Topic.RESULT if self.ending:
                self.show(panels.result(play, self.ending, look, roomy))
            case Topic.SHARE:
                self.show(panels.shared(play.share_text(), self.copy_report, roomy))
