"""The board, the message line and the keyboard, and the timing that ties them together."""

from collections.abc import Callable, Sequence

from textual.containers import Vertical
from textual.message import Message

from wordle_tui.drawing.look import Look, Tile
from wordle_tui.engine.feedback import Row, key_marks
from wordle_tui.engine.variant import Variant
from wordle_tui.ui.screens.game.layout import Layout
from wordle_tui.ui.screens.game.message_line import MessageLine
from wordle_tui.ui.widgets.board import Board
from wordle_tui.ui.widgets.keyboard import Keyboard, Keys

_CELEBRATION_SECONDS = 1.0


class PlayArea(Vertical):
    class Turned(Message):
        """A row has finished turning."""

    class Settled(Message):
        """The last row has turned, and any celebration is over."""

    def __init__(self, variant: Variant) -> None:
        self.message = MessageLine()
        self.typed, self._length = "", variant.length
        self._board, self._keyboard = Board(variant), Keyboard()
        super().__init__(self._board, self.message, self._keyboard)
        # The rows that are still turning, whose colours the keyboard must not give away.
        self._turning: set[int] = set()
        self._games_shown = 0

    @property
    def turning(self) -> bool:
        return bool(self._turning)

    def show(self, rows: Sequence[Row], look: Look, layout: Layout, width: int) -> None:
        self._animated = look.settings.animations
        self.styles.width = width
        self.message.styles.height = layout.message_lines
        tiles: list[list[Tile]] = [list(row.tiles()) for row in rows]
        self._board.show(
            [*tiles, [(letter, None) for letter in self.typed]], look, layout.tiles, width
        )
        turned = [row for index, row in enumerate(rows) if index not in self._turning]
        self._keyboard.keys = Keys(key_marks(turned), look, layout.keys, width)

    def edit(self, typed: str) -> None:
        self.typed = typed[: self._length]
        self.message.flash("")

    def clear(self) -> None:
        """Drop the letters and the animations of the last game."""
        self._games_shown += 1
        self._turning.clear()
        self._board.stop()
        self.edit("")

    def shake(self, row: int) -> None:
        self._board.start("shake", row)

    def turn(self, row: int, *, last: bool, praise: str | None) -> None:
        def turned() -> None:
            self._turning.discard(row)
            self.post_message(self.Turned())
            if praise:
                self.message.flash(praise)
                self._board.start("hop", row)
            if last:
                self._after(_CELEBRATION_SECONDS, lambda: self.post_message(self.Settled()))

        self.typed = ""
        self._turning.add(row)
        self._board.start("turn", row)
        self._after(self._board.turn_seconds, turned)

    def _after(self, seconds: float, step: Callable[[], object]) -> None:
        game = self._games_shown

        def take_step() -> None:
            if game == self._games_shown:
                step()

        if self._animated:
            self.set_timer(seconds, take_step)
        else:
            take_step()
