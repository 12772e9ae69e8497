"""A game: the play area, and the panel beside it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from rich.text import Text
from textual import events
from textual.containers import Horizontal
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.panels import midnight_notice
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord, HintKind, Mode
from wordle_tui.errors import BadInputError
from wordle_tui.play import puzzles
from wordle_tui.play.play import CAUGHT_UP, Play
from wordle_tui.text.phrases import praise
from wordle_tui.ui import background, commands, messages
from wordle_tui.ui.commands import Command
from wordle_tui.ui.screens.dialog import Dialog
from wordle_tui.ui.screens.game import questions
from wordle_tui.ui.screens.game.layout import fit
from wordle_tui.ui.screens.game.panel import PANEL_WIDTH, Panel, Topic
from wordle_tui.ui.screens.game.play_area import PlayArea
from wordle_tui.ui.screens.page import MIN_WIDTH, Page, typed_letters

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

    hinted: var[GameRecord | None] = var(None, init=False)
    """The game whose hints the panel has, or is waiting for."""

    def __init__(self, play: Play, look: Look, *, at_launch: bool = False) -> None:
        super().__init__(look)
        self._at_launch = at_launch
        self._area, self._panel = PlayArea(play.variant), Panel()
        self._begin(play)
        if at_launch and not play.record.over and not play.history.welcomed():
            self._panel.topic = Topic.HELP

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._area, self._panel, id="body")

    def on_mount(self) -> None:
        play = self.play
        if play.late_flag:
            self.app.push_screen(Dialog("Difficulty", f"{play.late_flag}."))
        if self._at_launch and play.record.over:
            self.app.post_message(messages.Finished(play.record))
        if self._at_launch and play.opened_as_daily:
            self._offer_yesterday()

    def _offer_yesterday(self) -> None:
        def answered(finish: bool | None) -> None:
            if finish and game:
                self.app.post_message(messages.ShowGame(Play(history, game)))

        history = self.play.history
        if game := puzzles.unfinished_yesterday(history, self.play.variant):
            streak = puzzles.streak_at_stake(history, game)
            self.app.push_screen(questions.yesterday(game, streak), answered)

    def load(self, play: Play) -> None:
        """Show `play`, unless this is already that game, or a practice game still going."""
        if self.play.mode is Mode.PRACTICE and not self.play.record.over:
            self._area.message.flash("Finish this word to get a new one")
        elif play.record.slot != self.play.record.slot:
            self._begin(play)
        self.catch_up()

    def _begin(self, play: Play) -> None:
        self.play = play
        self._area.clear()
        self._panel.ending = play.ending() if play.record.over else None
        show_result = play.record.over and (self._at_launch or self._panel_fits)
        self._panel.topic = Topic.RESULT if show_result else None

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
        layout = fit(play.variant, width, height, self.look.depth)
        self.title_bar.display = layout.titled
        self._area.display = beside or self._panel.topic is None
        self._area.show(play.game.rows, self.look, layout, width)
        self._panel.draw(play, self.look, height >= _ROOMY_HEIGHT)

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
        return midnight_notice(self.play, look)

    def footer(self) -> list[Command]:
        other = commands.PRACTICE if self.play.opened_as_daily else commands.DAILY
        own = [SHARE, REVIEW] if self.play.record.over else [HINTS, DIFFICULTY]
        return [*own, commands.HELP, other, commands.STATISTICS]

    def fixed_footer(self) -> list[Command]:
        can_go_back = not self._area.display or not self.is_first
        return [commands.MENU, commands.BACK if can_go_back else commands.QUIT]

    def own_commands(self) -> list[Command]:
        return [SHARE, REVIEW, RESULT] if self.play.record.over else [HINTS, DIFFICULTY]

    def take_typing(self, event: events.Event) -> bool:
        if letters := typed_letters(event):
            self._edit(letters if isinstance(event, events.Paste) else self._area.typed + letters)
        return bool(letters)

    def action_type(self, letter: str) -> None:
        self._edit(self._area.typed + letter)

    def action_erase(self) -> None:
        self._edit(self._area.typed[:-1])

    def action_clear(self) -> None:
        self._edit("")

    def _edit(self, typed: str) -> None:
        if not self.play.record.over:
            self._area.edit(typed)
            keep_hints = self._panel.topic is Topic.HINTS and self._panel_fits
            self._show_panel(Topic.HINTS if keep_hints else None)

    def action_submit(self) -> None:
        play, row = self.play, len(self.play.record.guesses)
        if play.record.over:
            # Enter only ever opens the result, so a doubled one can't skip it.
            self._show_panel(Topic.RESULT if self._finished else self._panel.topic)
        elif self._panel.topic is not None and not self._area.typed:
            self._show_panel(None)
        elif self._attempt(partial(play.guess, self._area.typed)):
            if play.record.over:
                self._panel.ending = play.ending()
                self.app.post_message(messages.Finished(play.record))
            cheer = praise(play.game) if play.record.won else None
            self._area.turn(row, last=play.record.over, praise=cheer)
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
            self._area.typed = ""
            self._panel.ending = self.play.ending()
        self._show_panel(Topic.RESULT if self.play.record.over else self._panel.topic)

    def on_play_area_turned(self) -> None:
        self.redraw()

    def on_play_area_settled(self) -> None:
        if self._finished:
            self._show_panel(self._panel.topic or Topic.RESULT)

    def catch_up(self) -> None:
        puzzle = self.play.record.puzzle
        if self.play.catch_up():
            self._area.message.flash(CAUGHT_UP if self.play.record.puzzle == puzzle else "")
            self._after_change()
        elif self.play.record.over:
            self._panel.ending = self.play.ending()
        self._show_panel(self._panel.topic)

    def tick(self) -> None:
        if self._panel.topic is Topic.RESULT:
            self.redraw()

    def _show_panel(self, topic: Topic | None) -> None:
        if topic is not self._panel.topic:
            if self._panel.topic is Topic.HELP:
                self.play.history.mark_welcomed()
            self._panel.topic = topic
        if topic is Topic.HINTS:
            self.hinted = self.play.record
        self.redraw()

    def watch_hinted(self, before: GameRecord | None, record: GameRecord) -> None:
        """Those that are still being worked out read as three dots."""
        taken = [kind for kind in HintKind if record.has_hint(kind)]

        def work(_: background.Cancelled) -> Iterator[dict[HintKind, str]]:
            from wordle_tui.coach.hints import hint_text

            yield {kind: hint_text(kind, record.game()) for kind in taken}

        def take(hints: dict[HintKind, str]) -> None:
            self._panel.hints = hints
            self.redraw()

        same_rows = before and (before.id, before.guesses) == (record.id, record.guesses)
        self._panel.hints = dict.fromkeys(taken, "...") | (self._panel.hints if same_rows else {})
        background.in_background(self, "hints", work, take)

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
        if uncovered and not self.is_first:
            self.dismiss()
        elif topic is None:
            self._edit("")
        else:
            self._show_panel(Topic.RESULT if self._finished and topic is not Topic.RESULT else None)

    def action_onward(self) -> None:
        if self._panel.topic in (Topic.RESULT, Topic.SHARE):
            self.app.post_message(messages.ShowPractice(self.play.variant))

    async def action_hint(self, number: int) -> None:
        take = partial(self._change_if, partial(self.play.take_hint, list(HintKind)[number - 1]))
        if self._panel.topic is not Topic.HINTS:
            return
        if self.play.first_daily_hint:
            await self.app.push_screen(questions.first_hint(), take)
        else:
            take(True)

    async def action_difficulty(self) -> None:
        async def chosen(level: Difficulty | None) -> None:
            if level is None:
                return
            change = partial(self._change_if, partial(self.play.set_difficulty, level))
            if self.play.would_lower(level):
                await self.app.push_screen(questions.lowering(self.play, level), change)
            else:
                change(True)

        if not self.play.record.over:
            await self.app.push_screen(questions.difficulty(self.play), chosen)

    def _change_if(self, change: Callable[[], object], agreed: bool | None) -> None:
        if agreed and self._attempt(change):
            self._show_panel(self._panel.topic)

    def action_share(self) -> None:
        def tell(report: str) -> None:
            self._panel.copy_report = report
            self.redraw()

        if self.play.record.over:
            self.app.post_message(messages.Finished(self.play.record))
            background.copy(self, self.play.share_text(), tell)
            self._show_panel(Topic.SHARE)
        else:
            self._area.message.flash("Finish the game to share it")

    def action_review(self) -> None:
        if self.play.record.over:
            self.app.post_message(messages.ShowReview(self.play))
        else:
            self._area.message.flash("Finish the game to review it")
