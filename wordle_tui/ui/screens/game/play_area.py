"""The boards, the message line, the keyboard and the panel, and the timing of a turn."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from textual.containers import Container
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from wordle_tui.drawing.board import Animation, BoardView, Effect
from wordle_tui.drawing.keyboard import Known, draw_keyboard
from wordle_tui.drawing.look import Look, Tile
from wordle_tui.drawing.tiles import TileSize
from wordle_tui.engine.feedback import Row, key_marks
from wordle_tui.engine.variant import Variant
from wordle_tui.ui.screens.game.draft import Draft
from wordle_tui.ui.screens.game.layout import Layout
from wordle_tui.ui.screens.game.message_line import MessageLine
from wordle_tui.ui.widgets.board import BoardWidget
from wordle_tui.ui.widgets.canvas_view import CanvasView
from wordle_tui.ui.widgets.sheet import Card, Sheet

_PAUSE_AFTER_LOSS = 1.0


class Played(NamedTuple):
    """A board's rows, then any words that have no colours yet, and a `caption` to go under it."""

    rows: Sequence[Row]
    uncoloured: Sequence[str] = ()
    caption: str = ""

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].won


class _Keys(NamedTuple):
    known: Known
    size: TileSize
    look: Look


class PlayArea(Container):
    """Shows the rows that it is given, and on each board that is not solved the `draft`."""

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
        self._variant, self._keyboard, self._card = variant, CanvasView(), Card(panel)
        columns = variant.length if variant.boards == 1 else 1
        self._boards = [BoardWidget(columns) for _ in range(variant.boards)]
        super().__init__(*self._boards, self.message, self._keyboard, self._card)
        self._played: Sequence[Played] = ()
        # The rows that are still turning, whose colours nothing else must give away.
        self._turning: set[int] = set()
        self._games_shown = 0

    @property
    def turning(self) -> bool:
        return bool(self._turning)

    def show(self, played: Sequence[Played], over: bool, look: Look, layout: Layout) -> None:
        self._played, self._over, self._look, self.places = played, over, look, layout
        self.show_draft()
        told = [self._told(each) for each in played]
        known = [None if self._steps_back(each) else key_marks(each.rows) for each in told]
        self.keys = _Keys(known, layout.keys, look)

    def show_draft(self) -> None:
        """All that a keystroke needs."""
        assert self.places
        for board, played, room in zip(self._boards, self._played, self._rooms(), strict=True):
            playing, told = not (self._over or played.solved), self._told(played)
            words = [*played.uncoloured, self.draft.letters if playing else ""]
            rows: list[list[Tile]] = [list(row.tiles()) for row in played.rows]
            rows += [[(letter, None) for letter in word] for word in words]
            view = BoardView(
                self._variant,
                rows,
                self._look,
                self.places.tiles,
                cursor=(len(rows) - 1, self.draft.cursor) if playing else None,
                refused=bool(self.refusal),
                caption=played.caption if told == played else "",
                faded=self._steps_back(told) and not self._over,
            )
            board.show(view, *room.size)

    def show_panel(self, shown: bool) -> None:
        assert self.places
        self._card.display = shown
        for widget in (*self._boards, self.message):
            widget.display = not (shown and self.places.covers)
        self._keyboard.display = not shown or self.places.keys_beside_panel

    def watch_places(self, layout: Layout | None) -> None:
        if layout:
            regions = (*self._rooms(), layout.message, layout.keyboard, layout.panel)
            for widget, (x, y, width, height) in zip(self._parts(), regions, strict=True):
                widget.styles.offset = x, y
                widget.styles.width, widget.styles.height = width, height

    def watch_keys(self, keys: _Keys | None) -> None:
        if keys:
            self._keyboard.paint(draw_keyboard(*keys, keys.look.palette.background))

    def edit(self, draft: Draft, row: int, refusal: str | None = None) -> None:
        """`refusal` is why the draft would not be accepted."""
        for place, letter in enumerate(draft.letters):
            if letter.isalpha() and self.draft.letters[place : place + 1] != letter:
                self._start(Animation(Effect.POP, row, place))
        self.draft, self.refusal = draft, refusal or ""
        self.message.flash("")

    def clear(self) -> None:
        """Drop the letters and the animations of the last game."""
        self._games_shown += 1
        self._turning.clear()
        for board in self._boards:
            board.stop()
        self.edit(self.draft.holding(""), 0)

    def shake(self, row: int) -> None:
        self._start(Animation(Effect.SHAKE, row))

    def turn(self, row: int, *, last: bool, praise: str | None) -> None:
        def turned() -> None:
            self._turning.discard(row)
            self.post_message(self.Turned())
            if praise:
                self.message.flash(praise)
            for board, played in zip(self._boards, self._played, strict=True):
                if played.solved and len(played.rows) == row + 1:
                    board.start(Animation(Effect.CHEER, row))
            if last:
                pause = Effect.CHEER.seconds(self._variant) if praise else _PAUSE_AFTER_LOSS
                self._after(pause, lambda: self.post_message(self.Settled()))

        self.edit(self.draft.holding(""), row)
        self._turning.add(row)
        self._start(Animation(Effect.TURN, row))
        self._after(Effect.TURN.seconds(self._variant), turned)

    def _parts(self) -> tuple[BoardWidget | MessageLine | CanvasView | Card, ...]:
        return (*self._boards, self.message, self._keyboard, self._card)

    def _rooms(self) -> Iterator[Region]:
        assert self.places
        room = self.places.boards
        width = room.width // len(self._boards)
        return (room._replace(x=room.x + n * width, width=width) for n in range(len(self._boards)))

    def _told(self, played: Played) -> Played:
        """As much of a board as has turned."""
        turned = [row for index, row in enumerate(played.rows) if index not in self._turning]
        return played if len(turned) == len(played.rows) else Played(turned)

    def _steps_back(self, played: Played) -> bool:
        return played.solved and len(self._boards) > 1

    def _start(self, animation: Animation) -> None:
        for board, played in zip(self._boards, self._played, strict=False):
            if not played.solved:
                board.start(animation)

    def _after(self, seconds: float, step: Callable[[], object]) -> None:
        game = self._games_shown

        def take_step() -> None:
            if game == self._games_shown:
                step()

        if self._look.settings.animations:
            self.set_timer(seconds, take_step)
        else:
            take_step()
