"""A game: the board, the keyboard, and the panel beside them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from rich.text import Text
from textual import events
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from wordle_tui.engine.daily import days_since_launch
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import key_marks
from wordle_tui.engine.record import HintKind, Mode
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import WORD_LENGTH
from wordle_tui.play import clock, puzzles
from wordle_tui.play.play import Play
from wordle_tui.solver.hints import hint_text
from wordle_tui.ui import commands
from wordle_tui.ui.commands import Command
from wordle_tui.ui.drawing.look import Tile
from wordle_tui.ui.drawing.panels import button
from wordle_tui.ui.layout import MIN_WIDTH, fit
from wordle_tui.ui.screens.dialog import Choice, Dialog
from wordle_tui.ui.screens.page import Page, typed_letters
from wordle_tui.ui.widgets.board import TURN_SECONDS, Board
from wordle_tui.ui.widgets.keyboard import Keyboard
from wordle_tui.ui.widgets.message_line import MessageLine
from wordle_tui.ui.widgets.panel import PANEL_WIDTH, Panel, Topic

HINTS = Command("ctrl+g", "panel('hints')", "Hint", "Hints")
DIFFICULTY = Command("ctrl+l", "difficulty", "Difficulty", "Difficulty: normal, hard or ultra")
SHARE = Command("ctrl+s", "share", "Share", "Share the result")
REVIEW = Command("ctrl+r", "review", "Review", "Review against best play")
RESULT = Command("enter", "submit", "Result", "Show the result")

_CELEBRATION_SECONDS = 1.0
_ROOMY_HEIGHT = 22


class GameScreen(Page):
    BINDINGS = commands.bindings(
        [HINTS, DIFFICULTY, SHARE, REVIEW],
        enter="submit",
        backspace="erase",
        delete="erase",
        space="onward",
        **{"ctrl+u,ctrl+w": "clear", "shift+backspace": "erase", "question_mark": "panel('help')"},
        **{str(number): f"hint({number})" for number in range(1, len(HintKind) + 1)},
    )

    def __init__(self, play: Play, *, at_launch: bool = False) -> None:
        super().__init__()
        self.play = play
        self._at_launch = at_launch
        self._board, self._keyboard = Board(), Keyboard()
        self._message, self._panel = MessageLine(), Panel()
        self._table = Vertical(self._board, self._message, self._keyboard, id="table")
        self._begin()
        if at_launch and not play.record.over and not play.history.welcomed():
            self._panel.open(Topic.HELP)

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._table, self._panel, id="body")

    def on_mount(self) -> None:
        if self.play.late_flag:
            self.app.push_screen(Dialog("Difficulty", f"{self.play.late_flag}."))
        elif self._at_launch:
            self._offer_yesterday()
        if self._at_launch and self.play.record.over:
            self.app.finished[self.play.mode] = self.play.record

    def has_room_for(self, play: Play) -> bool:
        """Today's puzzle and practice each keep to one screen. Any other game gets its own."""
        return play.record.slot == self.play.record.slot or _lane(play) == self._lane is not None

    def load(self, play: Play) -> None:
        """Show `play`, unless this is already that game, or a practice game still going."""
        practising = self._lane is Mode.PRACTICE and not self.play.record.over
        if play.record.slot != self.play.record.slot and not practising:
            self.play = play
            self._begin()
            self._message.flash("")
        self.redraw()

    def _begin(self) -> None:
        self._lane = _lane(self.play)
        self._typed = ""
        self._board.stop()
        # The rows whose tiles have finished turning, and so may colour the keyboard.
        self._turned = len(self.play.record.guesses)
        self._panel.hint_texts = {}
        self._daily_waiting = False
        show_result = self.play.record.over and (self._at_launch or self._panel_fits)
        self._panel.open(Topic.RESULT if show_result else None)

    # Drawing

    @property
    def _panel_fits(self) -> bool:
        return self.app.size.width >= MIN_WIDTH + PANEL_WIDTH

    def draw(self) -> Text:
        width, height = self.app.size
        beside = self._panel.topic is not None and self._panel_fits
        width = min(width - PANEL_WIDTH, 72) if beside else width
        layout, rows = fit(width, height, self.look.depth), self.play.game.rows
        tiles: list[list[Tile]] = [list(row.tiles()) for row in rows]
        tiles.append([(letter, None) for letter in self._typed])

        self.title_bar.display = layout.titled
        self._table.display = beside or self._panel.topic is None
        self._table.styles.width = width
        self._message.styles.height = layout.message_lines
        self._board.show(tiles, self.look, layout.tiles, width)
        self._keyboard.show(key_marks(rows[: self._turned]), self.look, layout.keys, width)
        self._panel.draw(self.play, self.look, height >= _ROOMY_HEIGHT, self._daily_waiting)
        title = self._title(in_full=layout.titled and not self.narrow)
        self._message.rest_on(self._standing_message() or (Text() if layout.titled else title))
        return title

    def _title(self, in_full: bool) -> Text:
        play = self.play
        parts = [play.name, play.date_text if in_full else ""]
        parts.append("" if play.difficulty is Difficulty.NORMAL else play.difficulty.title())
        return Text.assemble(("Wordle", "bold"), *(f" · {part}" for part in parts if part))

    def _standing_message(self) -> Text | None:
        record, look = self.play.record, self.look
        if fault := self.play.history.fault:
            return Text.assemble((f" Not saving: {fault.cause} ", look.style(look.palette.alarm)))
        if self._daily_waiting and self._lane is Mode.DAILY and self._panel.topic is None:
            return button("^D", "Today's puzzle is ready", "app.daily", look)
        if self._finished and not record.won:
            return Text.assemble("The answer was ", (record.answer.upper(), "bold"))
        return None

    @property
    def _finished(self) -> bool:
        return self.play.record.over and self._turned == len(self.play.record.guesses)

    def footer(self) -> list[Command]:
        other = commands.DAILY if self._lane is not Mode.DAILY else commands.PRACTICE
        return [*self._own_commands()[:2], other, commands.STATISTICS, commands.HELP]

    def fixed_footer(self) -> list[Command]:
        covered = self._panel.topic is not None and not self._table.display
        can_go_back = covered or len(self.app.screen_stack) > 1
        return [commands.MENU, commands.BACK if can_go_back else commands.QUIT]

    def commands(self) -> list[Command]:
        return [*self._own_commands(), *commands.PLACES, commands.QUIT]

    def _own_commands(self) -> list[Command]:
        return [SHARE, REVIEW, RESULT] if self.play.record.over else [HINTS, DIFFICULTY]

    # Playing

    def take_typing(self, event: events.Event) -> bool:
        letters = typed_letters(event)
        if letters and isinstance(event, events.Paste):
            self._typed = ""
        if letters:
            self.action_type(letters)
        return bool(letters)

    def action_type(self, letters: str) -> None:
        self._edit((self._typed + letters)[:WORD_LENGTH])

    def action_erase(self) -> None:
        self._edit(self._typed[:-1])

    def action_clear(self) -> None:
        self._edit("")

    def _edit(self, typed: str) -> None:
        if not self.play.record.over:
            self._typed = typed
            self._message.flash("")
            if self._panel.topic is Topic.HELP or not self._panel_fits:
                self._show_panel(None)
            self.redraw()

    def action_submit(self) -> None:
        if self.play.record.over:
            # Enter only ever opens the result, so a doubled one can't skip it.
            if self._finished:
                self._show_panel(Topic.RESULT)
        elif self._panel.topic is not None and not self._typed:
            self._show_panel(None)
        elif self._attempt(partial(self.play.guess, self._typed)):
            self._accept_row()
        else:
            self._board.start("shake", len(self.play.record.guesses))
        self.redraw()

    def _attempt(self, move: Callable[[], object]) -> bool:
        before = self.play.record
        try:
            move()
        except BadInputError as error:
            self._message.flash(str(error))
            if self.play.record != before:
                self._take_in_changes()
            return False
        return True

    def _accept_row(self) -> None:
        play, rows = self.play, len(self.play.record.guesses)
        self._typed = ""
        self._panel.hint_texts = {}
        self._show_panel(None)
        if play.record.over:
            self.app.finished[play.mode] = play.record
        self._board.start("turn", rows - 1)
        self._later(TURN_SECONDS, partial(self._after_turning, rows))

    def _after_turning(self, rows: int) -> None:
        self._turned = max(self._turned, rows)
        if self._finished:
            if self.play.record.won:
                self._message.flash(self.play.praise)
                self._board.start("hop", rows - 1)
            self._later(
                _CELEBRATION_SECONDS, lambda: self._show_panel(self._panel.topic or Topic.RESULT)
            )

    def _later(self, seconds: float, step: Callable[[], None]) -> None:
        """Take a step after an animation, unless another game has been loaded by then."""
        play = self.play

        def take_step() -> None:
            if self.play is play:
                step()
                self.redraw()

        if self.look.settings.animations:
            self.set_timer(seconds, take_step)
        else:
            take_step()

    async def action_onward(self) -> None:
        if self._panel.topic in (Topic.RESULT, Topic.SHARE):
            await self.app.action_practice()

    def catch_up(self) -> None:
        puzzle = self.play.record.puzzle
        if self.play.catch_up():
            self._take_in_changes()
            moved_on = self.play.record.puzzle != puzzle
            self._message.flash(
                "A new day, a new puzzle" if moved_on else "Caught up with another window"
            )
        self._daily_waiting = puzzles.daily_waiting(self.play.history, self.play.record)
        self._panel.forget_figures()
        self.redraw()

    def _take_in_changes(self) -> None:
        self._turned = len(self.play.record.guesses)
        self._panel.hint_texts = {}
        if self.play.record.over:
            self._typed = ""
        if self.play.record.over or self._panel.topic is not Topic.HELP:
            self._show_panel(Topic.RESULT if self.play.record.over else None)

    def tick(self) -> None:
        if self._panel.topic is Topic.RESULT:
            self.redraw()

    def _offer_yesterday(self) -> None:
        game = puzzles.unfinished_yesterday(self.play.history, clock.today())
        if game and self._lane is Mode.DAILY and game.slot != self.play.record.slot:
            text = f"Puzzle {game.puzzle} is unfinished. Finish it today and it still counts."
            choices = [
                Choice("Finish yesterday's puzzle", partial(self.app.show_game, game)),
                Choice("Go to today's"),
            ]
            self.app.push_screen(Dialog("Yesterday's puzzle", text, choices))

    # The panel

    def _show_panel(self, topic: Topic | None) -> None:
        if topic is not self._panel.topic:
            if self._panel.topic is Topic.HELP:
                self.play.history.mark_welcomed()
            self._panel.open(topic)

    def action_panel(self, name: str) -> None:
        topic = Topic(name)
        if topic is self._panel.topic:
            self.action_back()
        elif topic is not Topic.HINTS or not self.play.record.over:
            self._show_panel(topic)
            self._fetch_hints()
            self.redraw()

    def action_move(self, lines: int) -> None:
        self._panel.move(lines)

    def action_back(self) -> None:
        topic, stacked = self._panel.topic, len(self.app.screen_stack) > 1
        if stacked and (topic is None or (topic is Topic.RESULT and self._panel_fits)):
            self.app.pop_screen()
            return
        if topic is None:
            self._typed = ""
        self._show_panel(
            Topic.RESULT if self._finished and topic not in (None, Topic.RESULT) else None
        )
        self.redraw()

    async def action_hint(self, number: int) -> None:
        if self._panel.topic is not Topic.HINTS:
            return
        take = partial(self._take_hint, list(HintKind)[number - 1])
        if self.play.first_daily_hint:
            text = "Your share text for this puzzle will say how many hints you took."
            choices = [Choice("Take the hint", take), Choice("Not now")]
            await self.app.push_screen(Dialog("Take a hint?", text, choices))
        else:
            take()

    def _take_hint(self, kind: HintKind) -> None:
        if self._attempt(partial(self.play.take_hint, kind)):
            self._fetch_hints()
        self.redraw()

    def _fetch_hints(self) -> None:
        # Results go to this dictionary, which a new row replaces, so none can arrive late.
        game, texts = self.play.game, self._panel.hint_texts
        wanted = [
            kind for kind in HintKind if self.play.record.has_hint(kind) and kind not in texts
        ]

        def work(_: object) -> Iterator[dict[HintKind, str]]:
            return ({kind: hint_text(kind, game)} for kind in wanted)

        if wanted and self._panel.topic is Topic.HINTS:
            self.in_background("hints", work, texts.update)

    async def action_difficulty(self) -> None:
        from wordle_tui.ui.screens.difficulty import difficulty_dialog

        def apply(difficulty: Difficulty) -> None:
            self._attempt(partial(self.play.set_difficulty, difficulty))
            self.app.apply_settings()
            self.redraw()

        if not self.play.record.over:
            await self.app.push_screen(difficulty_dialog(self.app, self.play, apply))

    def action_share(self) -> None:
        from wordle_tui.ui import clipboard

        if not self.play.record.over:
            self._message.flash("Finish the game to share it")
            return
        text = self.play.share_text()

        def work(_: object) -> Iterator[str]:
            yield clipboard.copy_report(clipboard.copy_to_system(text))

        self.app.finished[self.play.mode] = self.play.record
        self.app.copy_to_clipboard(text)
        self._panel.copy_report = "Copying..."
        self.in_background("share", work, partial(setattr, self._panel, "copy_report"))
        self._show_panel(Topic.SHARE)
        self.redraw()

    async def action_review(self) -> None:
        if not self.play.record.over:
            self._message.flash("Finish the game to review it")
            return
        from wordle_tui.ui.screens.review import ReviewScreen

        await self.app.push_screen(ReviewScreen(self.play))


def _lane(play: Play) -> Mode | None:
    if play.record.puzzle == days_since_launch(clock.today()):
        return Mode.DAILY
    return Mode.PRACTICE if play.mode is Mode.PRACTICE and not play.record.over else None
