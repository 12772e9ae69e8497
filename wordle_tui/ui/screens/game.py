"""A game: the play area, and the panel beside it."""

from collections.abc import Callable, Iterable
from functools import partial

from rich.text import Text
from textual import events
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord, HintKind, Mode
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import WORD_LENGTH
from wordle_tui.play import clock, puzzles
from wordle_tui.play.play import CAUGHT_UP, Play
from wordle_tui.ui import commands
from wordle_tui.ui.commands import Command
from wordle_tui.ui.drawing.panels import midnight_offer
from wordle_tui.ui.layout import MIN_WIDTH, fit
from wordle_tui.ui.screens import questions
from wordle_tui.ui.screens.dialog import Dialog
from wordle_tui.ui.screens.page import Page, typed_letters
from wordle_tui.ui.widgets.panel import PANEL_WIDTH, Panel, Topic
from wordle_tui.ui.widgets.play_area import PlayArea

HINTS = Command("ctrl+g", "panel('hints')", "Hint", "Hints")
DIFFICULTY = Command("ctrl+l", "difficulty", "Difficulty", "Difficulty (hard mode)")
SHARE = Command("ctrl+s", "share", "Share", "Share the result")
REVIEW = Command("ctrl+r", "review", "Review", "Review against best play")
RESULT = Command("enter", "submit", "Result", "Show the result")

_ROOMY_HEIGHT = 23
_WIDEST_AREA = 72


class GameScreen(Page):
    BINDINGS = commands.bindings(
        [HINTS, DIFFICULTY, SHARE, REVIEW, RESULT],
        space="onward",
        question_mark="panel('help')",
        **commands.ERASING,
        **{str(number): f"hint({number})" for number in range(1, len(HintKind) + 1)},
    )

    def __init__(self, play: Play, *, at_launch: bool = False) -> None:
        super().__init__()
        self._at_launch = at_launch
        self._area, self._panel = PlayArea(), Panel()
        self._begin(play)
        if at_launch and not play.record.over and not play.history.welcomed():
            self._panel.open(Topic.HELP)

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._area, self._panel, id="body")

    def on_mount(self) -> None:
        play = self.play
        if play.late_flag:
            self.app.push_screen(Dialog("Difficulty", f"{play.late_flag}."))
        if self._at_launch and play.record.over:
            self.app.finished[play.mode] = play.record
        if self._at_launch and self._lane is Mode.DAILY:
            game = puzzles.unfinished_yesterday(play.history, clock.today())
            if game:
                streak = puzzles.streak_at_stake(play.history, game)
                self.app.push_screen(questions.yesterday(game, streak, self.app.action_yesterday))

    def has_room_for(self, play: Play) -> bool:
        """Today's puzzle and practice each keep to one screen. Any other game gets its own."""
        same_lane = self._lane is not None and self._lane is _lane(play)
        return same_lane or play.record.slot == self.play.record.slot

    def load(self, play: Play) -> None:
        """Show `play`, unless this is already that game, or a practice game still going."""
        practising = self._lane is Mode.PRACTICE and not self.play.record.over
        if play.record.slot != self.play.record.slot and not practising:
            self._begin(play)
        elif practising:
            self._area.message.flash("Finish this word to get a new one")
        self.catch_up()

    def _begin(self, play: Play) -> None:
        self.play, self._lane, self._typed = play, _lane(play), ""
        self._opened_as = play.record.puzzle
        self._waiting: GameRecord | None = None
        self._area.clear()
        show_result = play.record.over and (self._at_launch or self._panel_fits)
        self._panel.open(Topic.RESULT if show_result else None)

    @property
    def _panel_fits(self) -> bool:
        return self.app.size.width >= MIN_WIDTH + PANEL_WIDTH

    @property
    def _finished(self) -> bool:
        return self.play.record.over and not self._area.turning

    def draw(self) -> Text:
        play, (width, height) = self.play, self.app.size
        beside = self._panel.topic is not None and self._panel_fits
        width = min(width - PANEL_WIDTH, _WIDEST_AREA) if beside else width
        layout = fit(width, height, self.look.depth)
        self.title_bar.display = layout.titled
        self._area.display = beside or self._panel.topic is None
        self._area.show(play.game.rows, self._typed, self.look, layout, width)
        self._panel.draw(play, self.look, height >= _ROOMY_HEIGHT, self._waiting)

        parts = [play.name, play.date_text if layout.titled and not self.narrow else ""]
        parts.append("" if play.difficulty is Difficulty.NORMAL else play.difficulty.title())
        title = Text.assemble(("Wordle", "bold"), *(f" · {part}" for part in parts if part))
        self._area.message.rest_on(self._resting_message() or (Text() if layout.titled else title))
        return title

    def _resting_message(self) -> Text | None:
        record, look = self.play.record, self.look
        if fault := self.play.history.fault:
            return Text.assemble((f" Not saving: {fault.cause} ", look.style(look.palette.alarm)))
        if record.over:
            lost = self._finished and not record.won
            return (
                Text.assemble("The answer was ", (record.answer.upper(), "bold")) if lost else None
            )
        if record.mode is not self.play.mode:
            return Text("Too late to count as a daily")
        if self._lane is Mode.DAILY and _lane(self.play) is None:
            return midnight_offer(look)
        if record.puzzle != self._opened_as and len(record.guesses) <= 1:
            return Text(f"A new day: this is puzzle {record.puzzle}", "bold")
        return None

    def footer(self) -> list[Command]:
        other = commands.PRACTICE if self._lane is Mode.DAILY else commands.DAILY
        own = [SHARE, REVIEW] if self.play.record.over else [HINTS, DIFFICULTY]
        return [*own, commands.HELP, other, commands.STATISTICS]

    def fixed_footer(self) -> list[Command]:
        can_go_back = not self._area.display or len(self.app.screen_stack) > 1
        return [commands.MENU, commands.BACK if can_go_back else commands.QUIT]

    def own_commands(self) -> list[Command]:
        return [SHARE, REVIEW, RESULT] if self.play.record.over else [HINTS, DIFFICULTY]

    def take_typing(self, event: events.Event) -> bool:
        if letters := typed_letters(event):
            self._edit(letters if isinstance(event, events.Paste) else self._typed + letters)
        return bool(letters)

    def action_type(self, letter: str) -> None:
        self._edit(self._typed + letter)

    def action_erase(self) -> None:
        self._edit(self._typed[:-1])

    def action_clear(self) -> None:
        self._edit("")

    def _edit(self, typed: str) -> None:
        if not self.play.record.over:
            self._typed = typed[:WORD_LENGTH]
            self._area.message.flash("")
            keep_hints = self._panel.topic is Topic.HINTS and self._panel_fits
            self._show_panel(Topic.HINTS if keep_hints else None)

    def action_submit(self) -> None:
        play, row = self.play, len(self.play.record.guesses)
        if play.record.over:
            # Enter only ever opens the result, so a doubled one can't skip it.
            self._show_panel(Topic.RESULT if self._finished else self._panel.topic)
        elif self._panel.topic is not None and not self._typed:
            self._show_panel(None)
        elif self._attempt(partial(play.guess, self._typed)):
            self._typed = ""
            if play.record.over:
                self.app.finished[play.mode] = play.record
            praise = play.praise if play.record.won else None
            self._area.turn(row, last=play.record.over, praise=praise)
            self._show_panel(Topic.RESULT if self._finished else None)
        else:
            self._area.shake(row)

    def _attempt(self, move: Callable[[], object]) -> bool:
        try:
            move()
        except BadInputError as error:
            self._area.message.flash(str(error))
            self._after_change()
            return False
        return True

    def _after_change(self) -> None:
        """Another window may have finished the game."""
        if self.play.record.over:
            self._typed = ""
        self._show_panel(Topic.RESULT if self.play.record.over else self._panel.topic)

    def on_play_area_turned(self) -> None:
        self.redraw()

    def on_play_area_settled(self) -> None:
        if self._finished:
            self._show_panel(self._panel.topic or Topic.RESULT)

    def on_panel_changed(self) -> None:
        self.redraw()

    def catch_up(self) -> None:
        puzzle = self.play.record.puzzle
        if self.play.catch_up():
            self._area.message.flash(CAUGHT_UP if self.play.record.puzzle == puzzle else "")
            self._after_change()
        self._waiting = puzzles.waiting_daily(self.play.history, self.play.record)
        self.redraw()

    def tick(self) -> None:
        if self._panel.topic is Topic.RESULT:
            self.redraw()

    def _show_panel(self, topic: Topic | None) -> None:
        if topic is not self._panel.topic:
            if self._panel.topic is Topic.HELP:
                self.play.history.mark_welcomed()
            self._panel.open(topic)
        self.redraw()

    def action_panel(self, name: str) -> None:
        topic = Topic(name)
        if topic is self._panel.topic:
            self.action_back()
        elif topic is not Topic.HINTS or not self.play.record.over:
            self._show_panel(topic)

    def action_move(self, step: int) -> None:
        self._panel.move(step)

    def action_back(self) -> None:
        topic = self._panel.topic
        uncovered = topic is None or (topic is Topic.RESULT and self._panel_fits)
        if uncovered and len(self.app.screen_stack) > 1:
            self.app.pop_screen()
        elif topic is None:
            self._edit("")
        else:
            self._show_panel(Topic.RESULT if self._finished and topic is not Topic.RESULT else None)

    async def action_onward(self) -> None:
        if self._panel.topic in (Topic.RESULT, Topic.SHARE):
            await self.app.action_practice()

    async def action_hint(self, number: int) -> None:
        def take() -> None:
            self._attempt(partial(self.play.take_hint, list(HintKind)[number - 1]))
            self.redraw()

        if self._panel.topic is not Topic.HINTS:
            return
        if self.play.first_daily_hint:
            await self.app.push_screen(questions.first_hint(take))
        else:
            take()

    async def action_difficulty(self) -> None:
        def apply(difficulty: Difficulty) -> None:
            self._attempt(partial(self.play.set_difficulty, difficulty))
            self.redraw()

        if not self.play.record.over:
            await self.app.push_screen(questions.difficulty(self.app, self.play, apply))

    def action_share(self) -> None:
        if self.play.record.over:
            self.app.finished[self.play.mode] = self.play.record
            self._panel.copy(self.play.share_text())
            self._show_panel(Topic.SHARE)
        else:
            self._area.message.flash("Finish the game to share it")

    async def action_review(self) -> None:
        from wordle_tui.ui.screens.review import ReviewScreen

        if self.play.record.over:
            await self.app.push_screen(ReviewScreen(self.play))
        else:
            self._area.message.flash("Finish the game to review it")


def _lane(play: Play) -> Mode | None:
    if play.record.puzzle == clock.day_number():
        return Mode.DAILY
    return Mode.PRACTICE if play.mode is Mode.PRACTICE and not play.record.over else None
