"""The board, the message line, the keyboard and the panel, and the timing of a turn."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from textual.containers import Container
from textual.message import Message
from textual.reactive import var

from wordle_tui.drawing.board import Animation, BoardView, Effect
from wordle_tui.drawing.keyboard import draw_keyboard
from wordle_tui.drawing.look import Look, Tile
from wordle_tui.drawing.tiles import TileSize
from wordle_tui.engine.feedback import Mark, Row, key_marks
from wordle_tui.engine.variant import Variant
from wordle_tui.ui.screens.game.draft import Draft
from wordle_tui.ui.screens.game.layout import Layout
from wordle_tui.ui.screens.game.message_line import MessageLine
from wordle_tui.ui.widgets.board import Board
from wordle_tui.ui.widgets.canvas_view import CanvasView
from wordle_tui.ui.widgets.sheet import Card, Sheet

_PAUSE_AFTER_LOSS = 1.0


class _Keys(NamedTuple):
    marks: Mapping[str, Mark]
    size: TileSize
    look: Look


class PlayArea(Container):
    """Shows the rows that it is given, and under them the `draft`."""

    class Turned(Message):
        """A row has finished turning."""

    class Settled(Message):
        """The last row has turned, and any celebration is over."""

    BLANK = True

    places: var[Layout | None] = var(None)
    keys: var[_Keys | None] = var(None)

    def __init__(self, variant: Variant, panel: Sheet) -> None:
        self.draft, self.refusal = Draft(variant.length), ""
        self.message, self.panel = MessageLine(), panel
        self._variant, self._board, self._keyboard = variant, Board(variant), CanvasView()
        self._card = Card(self.panel)
        super().__init__(self._board, self.message, self._keyboard, self._card)
        # The rows that are still turning, whose colours the keyboard must not give away.
        self._turning: set[int] = set()
        self._games_shown = 0

    @property
    def turning(self) -> bool:
        return bool(self._turning)

    def show(self, rows: Sequence[Row], over: bool, look: Look, layout: Layout) -> None:
        self._animated, self.places = look.settings.animations, layout
        played = [list(row.tiles()) for row in rows]
        self._played = BoardView(self._variant, played, look, layout.tiles)
        self._over = over
        self.show_draft()
        turned = [row for index, row in enumerate(rows) if index not in self._turning]
        self.keys = _Keys(key_marks(turned), layout.keys, look)

    def show_draft(self) -> None:
        """All that a keystroke needs."""
        played = self._played.rows
        typed: list[Tile] = [(letter, None) for letter in self.draft.letters]
        cursor = None if self._over else (len(played), self.draft.cursor)
        view = self._played._replace(
            rows=[*played, typed], cursor=cursor, refused=bool(self.refusal)
        )
        assert self.places
        self._board.show(view, *self.places.board.size)

    def show_panel(self, shown: bool, *, with_keys: bool) -> None:
        self._card.display = shown
        self._board.display = self.message.display = not (
            shown and self.places and self.places.covers
        )
        self._keyboard.display = with_keys or not shown

    def watch_places(self, layout: Layout | None) -> None:
        if layout:
            regions = (layout.board, layout.message, layout.keyboard, layout.panel)
            widgets = (self._board, self.message, self._keyboard, self._card)
            for widget, (x, y, width, height) in zip(widgets, regions, strict=True):
                widget.styles.offset = x, y
                widget.styles.width, widget.styles.height = width, height

    def watch_keys(self, keys: _Keys | None) -> None:
        if keys:
            self._keyboard.paint(draw_keyboard(*keys, keys.look.palette.background))

    def edit(self, draft: Draft, row: int, refusal: str | None = None) -> None:
        """`refusal` is why the draft would not be accepted."""
        for place, letter in enumerate(draft.letters):
            if letter.isalpha() and self.draft.letters[place : place + 1] != letter:
                self._board.start(Animation(Effect.POP, row, place))
        self.draft, self.refusal = draft, refusal or ""
        self.message.flash("")

    def clear(self) -> None:
        """Drop the letters and the animations of the last game."""
        self._games_shown += 1
        self._turning.clear()
        self._board.stop()
        self.edit(self.draft.holding(""), 0)

    def shake(self, row: int) -> None:
        self._board.start(Animation(Effect.SHAKE, row))

    def turn(self, row: int, *, last: bool, praise: str | None) -> None:
        def turned() -> None:
            self._turning.discard(row)
            self.post_message(self.Turned())
            if praise:
                self.message.flash(praise)
                self._board.start(Animation(Effect.CHEER, row))
            if last:
                pause = Effect.CHEER.seconds(self._variant) if praise else _PAUSE_AFTER_LOSS
                self._after(pause, lambda: self.post_message(self.Settled()))

        self.edit(self.draft.holding(""), row)
        self._turning.add(row)
        self._board.start(Animation(Effect.TURN, row))
        self._after(Effect.TURN.seconds(self._variant), turned)

    def _after(self, seconds: float, step: Callable[[], object]) -> None:
        game = self._games_shown

        def take_step() -> None:
            if game == self._games_shown:
                step()

        if self._animated:
            self.set_timer(seconds, take_step)
        else:
            take_step()
