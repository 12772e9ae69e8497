"""The panel beside a game's board, and the background work that fills it in."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual.reactive import var

from wordle_tui.drawing.look import Look
from wordle_tui.engine.hints import HintKind, offered_hints
from wordle_tui.engine.record import GameRecord
from wordle_tui.play.session import GameSession, ResultDetails
from wordle_tui.solver import Cancelled
from wordle_tui.ui import background
from wordle_tui.ui.widgets.text import FittedText

if TYPE_CHECKING:
    from wordle_tui.analysis.game_scores import Scores

_LINES_OF_OTHER_HINTS, _HINT_INDENT = 14, 4


class Topic(Enum):
    """What the panel is showing."""

    WELCOME = auto()
    HINTS = auto()
    RESULT = auto()
    SHARE = auto()


class Panel(FittedText):
    """The place beside or over the boards that shows one card at a time: its `topic`.

    Hints, skill and luck are computed in the background, once for each state of the game.
    """

    hints_for: var[GameRecord | None] = var(None, init=False)
    scores_for: var[GameRecord | None] = var(None, init=False)

    def __init__(self, session: GameSession, look: Look) -> None:
        super().__init__()
        self.session, self.look = session, look
        self.topic: Topic | None = None
        self.details: ResultDetails | None = None
        self._hints: dict[HintKind, str] = {}
        self._scores: Scores | None = None
        self._copy_report = ""

    def load(self, session: GameSession) -> None:
        """Switch to another game, and discard the hints and scores of the last one."""
        self.session, self._hints, self._scores = session, {}, None
        self.set_reactive(Panel.hints_for, None)
        self.set_reactive(Panel.scores_for, None)

    def open(self, topic: Topic | None) -> None:
        """Turn to `topic`, or close if it is None, and start the work that its card needs."""
        record = self.session.record
        if topic is not self.topic:
            if self.topic is Topic.WELCOME:
                self.session.history.preferences.mark_welcomed()
            self.topic = topic
            self.scroll_to_top()
        if topic is Topic.HINTS:
            self.hints_for = record
        elif topic is Topic.RESULT and record.reviewable:
            self.scores_for = record

    def redraw(self) -> None:
        self.show(self._draw_topic)

    def _draw_topic(self, width: int, height: int) -> Text:
        session, look_and_size = self.session, (self.look, width, height)
        match self.topic:
            case Topic.WELCOME:
                from wordle_tui.drawing.how_to_play import how_to_play

                return how_to_play(session.variant, *look_and_size)
            case Topic.HINTS:
                from wordle_tui.features.game.screens.panel_cards import hints_card

                return hints_card(session.record, self._hints, *look_and_size)
            case Topic.RESULT if self.details:
                from wordle_tui.features.game.screens.result_card import result_card

                return result_card(session.record, self.details, self._scores, *look_and_size)
            case Topic.SHARE:
                from wordle_tui.features.game.screens.panel_cards import share_card

                return share_card(session.share_text(), self._copy_report, *look_and_size)
        return Text()

    def copy_share_text(self) -> None:
        def show_report(report: str) -> None:
            self._copy_report = report
            self.redraw()

        background.copy(self, self.session.share_text(), show_report)

    def watch_hints_for(self, before: GameRecord | None, record: GameRecord) -> None:
        """Compute the text of each hint taken. Each shows as three dots until it is ready."""
        taken = [kind for kind in HintKind if record.shows_hint(kind)]
        advice = self.look.settings.advice
        max_chars = (self.size.width - _HINT_INDENT) * (self.size.height - _LINES_OF_OTHER_HINTS)

        def work(cancelled: Cancelled) -> Iterator[dict[HintKind, str]]:
            from wordle_tui.analysis.hints import hint_text

            yield from (
                {kind: hint_text(kind, record, advice, cancelled, max_chars)} for kind in taken
            )

        def show_hint(hint: dict[HintKind, str]) -> None:
            self._hints |= hint
            self.redraw()
            for number, kind in offered_hints(record.variant).items():
                if kind in hint and kind is record.hints[-1].kind:
                    self.scroll_to_paragraph(f" {number} ")

        same_rows = before and (before.id, before.guesses) == (record.id, record.guesses)
        self._hints = dict.fromkeys(taken, "...") | (self._hints if same_rows else {})
        background.run_in_background(self, "hints", work, show_hint)

    def watch_scores_for(self, record: GameRecord) -> None:
        def show_scores(scores: "Scores | None") -> None:
            if self.scores_for == record:
                self._scores = scores
                self.redraw()

        self._scores = None
        background.run_in_background(
            self, "scores", partial(_scores, self.session, record), show_scores
        )


def _scores(
    session: GameSession, record: GameRecord, cancelled: Cancelled
) -> Iterator["Scores | None"]:
    """Yield a game's skill and luck, scoring it first if it is not cached."""
    from wordle_tui.analysis.score_cache import ScoreCache

    cache = ScoreCache(session.history, record.variant)
    for _ in cache.score_games([record], cancelled):
        pass
    yield from cache.scores([record])
