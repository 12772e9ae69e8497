"""What stands beside a game's board, and the work that fills it in."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual.reactive import var

from wordle_tui.drawing import panels
from wordle_tui.drawing.look import Look
from wordle_tui.engine.record import GameRecord, HintKind
from wordle_tui.play.play import Ending, Play
from wordle_tui.solver import Cancelled
from wordle_tui.ui import background
from wordle_tui.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from wordle_tui.coach.judgement import Scores

_LINES_OF_OTHER_HINTS = 16


class Topic(Enum):
    WELCOME = auto()
    HINTS = auto()
    RESULT = auto()
    SHARE = auto()


class Panel(Sheet):
    """Setting `hinted` or `judged` to a game starts work on its hints, or its skill and luck."""

    hinted: var[GameRecord | None] = var(None, init=False)
    judged: var[GameRecord | None] = var(None, init=False)

    def __init__(self, play: Play, look: Look) -> None:
        super().__init__()
        self.play, self.look = play, look
        self.topic: Topic | None = None
        self.ending: Ending | None = None
        self._hints: dict[HintKind, str] = {}
        self._scores: Scores | None = None
        self._copy_report = ""

    def load(self, play: Play) -> None:
        """Forget what was worked out for the last game."""
        self.play, self._hints, self._scores = play, {}, None
        self.set_reactive(Panel.hinted, None)
        self.set_reactive(Panel.judged, None)

    def redraw(self) -> None:
        self.show(self._draw)

    def _draw(self, width: int, height: int) -> Text:
        play, room = self.play, (self.look, width, height)
        match self.topic:
            case Topic.WELCOME:
                return panels.how_to_play(play.variant, *room)
            case Topic.HINTS:
                return panels.hints(play.record, self._hints, *room)
            case Topic.RESULT if self.ending:
                from wordle_tui.drawing.result import result_card

                return result_card(play.record, self.ending, self._scores, *room)
            case Topic.SHARE:
                return panels.shared(play.share_text(), self._copy_report, *room)
        return Text()

    def copy_share_text(self) -> None:
        def tell(report: str) -> None:
            self._copy_report = report
            self.redraw()

        background.copy(self, self.play.share_text(), tell)

    def watch_hinted(self, before: GameRecord | None, record: GameRecord) -> None:
        """Those that are still being worked out read as three dots."""
        taken = [kind for kind in HintKind if record.shows_hint(kind)]
        advice = self.look.settings.advice
        room = self.size.width * (self.size.height - _LINES_OF_OTHER_HINTS)

        def work(cancelled: Cancelled) -> Iterator[dict[HintKind, str]]:
            from wordle_tui.coach.hints import hint_text

            yield from ({kind: hint_text(kind, record, advice, cancelled, room)} for kind in taken)

        def take(hint: dict[HintKind, str]) -> None:
            self._hints |= hint
            self.redraw()
            if record.hints[-1].kind in hint:
                self.bring_into_view(*hint.values())

        same_rows = before and (before.id, before.guesses) == (record.id, record.guesses)
        self._hints = dict.fromkeys(taken, "...") | (self._hints if same_rows else {})
        background.in_background(self, "hints", work, take)

    def watch_judged(self, record: GameRecord) -> None:
        def take(scores: "Scores | None") -> None:
            if self.judged == record:
                self._scores = scores
                self.redraw()

        self._scores = None
        background.in_background(self, "scores", partial(_scores, self.play, record), take)


def _scores(play: Play, record: GameRecord, cancelled: Cancelled) -> Iterator["Scores | None"]:
    from wordle_tui.play.judgements import Judgements

    judgements = Judgements(play.history, record.variant)
    for _ in judgements.judge([record], cancelled):
        pass
    yield from judgements.scores([record])
