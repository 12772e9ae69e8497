"""The boards, the message line, the keyboard and the panel, and the timing of a turn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var
from textual.timer import Timer

from wordle_tui.drawing.board import Animation, BoardView, Effect
from wordle_tui.drawing.keyboard import Keyboard, KeyMarksByBoard, draw_keyboard
from wordle_tui.drawing.look import Look, Tile, with_accents
from wordle_tui.drawing.tiles import TileSize
from wordle_tui.engine.feedback import Mark, Row, key_marks
from wordle_tui.engine.variant import Variant
from wordle_tui.ui.typing.draft import Draft
from wordle_tui.ui.typing.layout import Layout
from wordle_tui.ui.widgets.board import BoardWidget, CanvasView
from wordle_tui.ui.widgets.text import Card, FittedText, Label

_FLASH_SECONDS, _PAUSE_AFTER_LOSS = 3, 1.0


class MessageLine(Label):
    """A line that shows a temporary message for a few seconds, and its default text otherwise."""

    def __init__(self) -> None:
        super().__init__()
        self._default_text = Text()
        self._flashed = ""
        self._expiry: Timer | None = None

    def set_default_text(self, text: Text) -> None:
        self._default_text = text
        self._draw()

    def flash(self, message: str) -> None:
        """Show a message for a few seconds. An empty message clears the last one."""
        if not (message or self._flashed):
            return
        self._flashed = message
        if self._expiry:
            self._expiry.stop()
        self._expiry = self.set_timer(_FLASH_SECONDS, lambda: self.flash("")) if message else None
        self._draw()

    def _draw(self) -> None:
        flashed = Text.assemble((f" {self._flashed} ", "reverse bold"))
        self.show(flashed if self._flashed else self._default_text)


class BoardState(NamedTuple):
    """A board's contents: its rows, then any words with no colours yet, and its caption."""

    rows: Sequence[Row]
    uncoloured: Sequence[str] = ()
    caption: str = ""
    hinted: Mapping[int, str] = {}
    """The letters that hints gave, by place."""

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].won

    @property
    def key_marks(self) -> dict[str, Mark]:
        """The best mark so far of each letter. One that a hint placed is green."""
        return key_marks(self.rows) | dict.fromkeys(self.hinted.values(), Mark.GREEN)


class _Keys(NamedTuple):
    """The arguments from which the keyboard is drawn."""

    keyboard: Keyboard
    marks: KeyMarksByBoard
    size: TileSize
    look: Look


class PlayArea(Container):
    """The boards and what surrounds them. The `draft` is shown on each unsolved board.

    It also times the animations that follow a guess.
    """

    class Turned(Message):
        """The message posted when a row has finished turning."""

    class Settled(Message):
        """The message posted when the last row has turned and any celebration is over."""

    BLANK = True

    game_layout: var[Layout | None] = var(None)
    keys: var[_Keys | None] = var(None)

    def __init__(self, variant: Variant, panel: FittedText) -> None:
        self.draft, self.refusal = Draft(variant.length), ""
        self.message, self.panel = MessageLine(), panel
        self._variant, self._keyboard, self._panel_card = variant, CanvasView(), Card(panel)
        self._boards = [BoardWidget(variant.length) for _ in range(variant.boards)]
        super().__init__(*self._boards, self.message, self._keyboard)
        self._board_states: Sequence[BoardState] = ()
        # The keyboard and the captions must not reveal the colours of these rows yet.
        self._turning_rows: set[int] = set()
        self._games_shown = 0

    def compose(self) -> ComposeResult:
        # A game usually opens with no panel, so its card is mounted only when first shown.
        if self._panel_card.display:
            yield self._panel_card

    @property
    def is_turning(self) -> bool:
        return bool(self._turning_rows)

    def change_variant(self, variant: Variant) -> None:
        """Hold games of another language or length, on as many boards, from the next `show` on."""
        if variant != self._variant:
            self._variant, self.draft, self.refusal = variant, Draft(variant.length), ""

    def show(self, states: Sequence[BoardState], over: bool, look: Look, layout: Layout) -> None:
        self._board_states, self._over, self._look, self.game_layout = states, over, look, layout
        self.show_draft()
        revealed = [self._revealed(state) for state in states]
        marks = [None if self._is_faded(state) else state.key_marks for state in revealed]
        self.keys = _Keys(layout.keyboard, marks, layout.keys, look)

    def show_draft(self) -> None:
        """Redraw only the boards, which is all that a keystroke needs."""
        assert self.game_layout
        for board, state, region in zip(
            self._boards, self._board_states, self._board_regions(), strict=True
        ):
            playing, revealed = not (self._over or state.solved), self._revealed(state)
            words = [*state.uncoloured, self.draft.letters if playing else ""]
            rows: list[list[Tile]] = [
                list(with_accents(row, self._variant).tiles()) for row in state.rows
            ]
            rows += [[(letter, None) for letter in word] for word in words]
            view = BoardView(
                self._variant,
                rows,
                self._look,
                self.game_layout.tiles,
                cursor=(len(rows) - 1, self.draft.cursor) if playing else None,
                refused=bool(self.refusal),
                caption=state.caption if revealed == state else "",
                faded=self._is_faded(revealed) and not self._over,
                hinted=state.hinted,
            )
            board.show(view, *region.size)

    def show_panel(self, shown: bool) -> None:
        """Show or hide the panel, and hide whatever it covers."""
        assert self.game_layout
        if shown != self._panel_card.display:
            self._repaint()
        self._panel_card.display = shown
        if shown and self.is_mounted and self._panel_card not in self.children:
            self.mount(self._panel_card)
        for widget in (*self._boards, self.message):
            widget.display = not (shown and self.game_layout.covers_boards)
        self._keyboard.display = not shown or self.game_layout.keys_beside_panel

    def watch_game_layout(self, layout: Layout | None) -> None:
        if layout:
            regions = (*self._board_regions(), layout.message, layout.keyboard_region, layout.panel)
            for widget, (x, y, width, height) in zip(self._parts(), regions, strict=True):
                widget.styles.offset = x, y
                widget.styles.width, widget.styles.height = width, height
            self._repaint()

    def watch_keys(self, keys: _Keys | None) -> None:
        if keys:
            self._keyboard.paint(draw_keyboard(*keys, keys.look.palette.background))

    def edit(self, draft: Draft, row: int, refusal: str | None = None) -> None:
        """Replace the draft, and animate its new letters. `refusal` is why it would be refused."""
        for place, letter in enumerate(draft.letters):
            if letter.isalpha() and self.draft.letters[place : place + 1] != letter:
                self._animate_unsolved(Animation(Effect.POP, row, place))
        self.draft, self.refusal = draft, refusal or ""
        self.message.flash("")

    def clear(self) -> None:
        """Drop the letters and the animations of the last game."""
        self._games_shown += 1
        self._turning_rows.clear()
        for board in self._boards:
            board.stop()
        self.edit(self.draft.with_letters(""), 0)

    def shake(self, row: int) -> None:
        self._animate_unsolved(Animation(Effect.SHAKE, row))

    def turn_row(self, row: int, *, last: bool, praise: str | None) -> None:
        """Turn a row's tiles over, then show any `praise` and celebrate on the boards it solved.

        `Turned` is posted when the row has turned. If it is the `last`, `Settled` follows.
        """

        def turned() -> None:
            self._turning_rows.discard(row)
            self.post_message(self.Turned())
            if praise:
                self.message.flash(praise)
            for board, state in zip(self._boards, self._board_states, strict=True):
                if state.solved and len(state.rows) == row + 1:
                    board.start(Animation(Effect.CELEBRATE, row))
            if last:
                pause = Effect.CELEBRATE.seconds(self._variant) if praise else _PAUSE_AFTER_LOSS
                self._call_after(pause, lambda: self.post_message(self.Settled()))

        self.edit(self.draft.with_letters(""), row)
        self._turning_rows.add(row)
        self._animate_unsolved(Animation(Effect.FLIP, row))
        self._call_after(Effect.FLIP.seconds(self._variant), turned)

    def _repaint(self) -> None:
        """Repaint the whole area. In a burst of keys, Textual can forget where a moved part was."""
        self.refresh(layout=True)

    def _parts(self) -> tuple[BoardWidget | MessageLine | CanvasView | Card, ...]:
        return (*self._boards, self.message, self._keyboard, self._panel_card)

    def _board_regions(self) -> Iterator[Region]:
        assert self.game_layout
        region = self.game_layout.boards
        width = region.width // len(self._boards)
        return (
            region._replace(x=region.x + n * width, width=width) for n in range(len(self._boards))
        )

    def _revealed(self, state: BoardState) -> BoardState:
        """Return a board's state without the rows that are still turning."""
        turned = [row for index, row in enumerate(state.rows) if index not in self._turning_rows]
        is_turning = len(turned) < len(state.rows)
        return BoardState(turned, hinted=state.hinted) if is_turning else state

    def _is_faded(self, state: BoardState) -> bool:
        """Return whether a board is a solved one among several, which is drawn faded."""
        return state.solved and len(self._boards) > 1

    def _animate_unsolved(self, animation: Animation) -> None:
        for board, state in zip(self._boards, self._board_states, strict=False):
            if not state.solved:
                board.start(animation)

    def _call_after(self, seconds: float, callback: Callable[[], object]) -> None:
        """Call `callback` after a delay, or at once if animations are off.

        The call is dropped if another game has been loaded by then.
        """
        game = self._games_shown

        def call_if_current() -> None:
            if game == self._games_shown:
                callback()

        if self._look.settings.animations:
            self.set_timer(seconds, call_if_current)
        else:
            call_if_current()
