"""The screen of today's puzzles."""

from collections.abc import Iterable
from typing import Self

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from wordle_tui.drawing.game_card import mini_boards, times_grid
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import beside, centred, first_to_fit, heading, note, sections
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import Variant, main_variant, number_word
from wordle_tui.play import clock, puzzles, today
from wordle_tui.play.history import History
from wordle_tui.play.languages import own_language
from wordle_tui.text.phrases import format_date, open_button_label, shape_title, variant_title
from wordle_tui.ui import messages
from wordle_tui.ui.menu_items import TIMES, MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.bars import key_button
from wordle_tui.ui.widgets.picker import MARGIN, Picker
from wordle_tui.ui.widgets.text import Card, FittedText

PLAY = MenuItem("enter", "play", "Play")
PRACTISE = MenuItem("space", "practise", "Practice")
_GLOSSARY = (
    ("Today", "Each game has its own daily puzzle, streak, archive, practice and statistics."),
    ("Several boards", "Each guess goes to every board. Solve them all before the rows run out."),
)
_TITLE_WIDTH, _STATE_WIDTH = 15, 12


class TodayScreen(Page):
    """A list of each variant's daily puzzle, with its progress and its streak."""

    DEFAULT_CSS = """
    TodayScreen {
        align-vertical: middle;
    }
    TodayScreen #body {
        max-width: 96;
        max-height: 26;
    }
    TodayScreen #dailies {
        width: 42;
    }
    TodayScreen.-narrow #dailies {
        width: 1fr;
    }
    """
    BINDINGS = bindings([PLAY, PRACTISE])

    def __init__(self, history: History, after: Variant, look: Look) -> None:
        """Start the cursor on the daily of `after`, or on the next to play if that one is over."""
        super().__init__(look)
        self._history, self._language = history, after.language
        self._dailies = today.dailies(history, self._language)
        self._times = today.times_status(history)
        self._picker, self._detail = Picker(), FittedText()
        self._list_card = Card(self._picker, title=" ", id="dailies")
        self._detail_card = Card(self._detail)
        names = [daily.variant.name for daily in self._dailies]
        if after.name in names:
            done = self._dailies[names.index(after.name)].over
            following = today.next_daily(history, after) if done else None
            self._picker.cursor = names.index((following.variant if following else after).name)

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        language = own_language(history, current.variant, current.mode)
        after = current.variant if current.variant.language == language else main_variant(language)
        return cls(history, after, current.look)

    def is_reusable_from(self, current: Page) -> bool:
        return self._language == own_language(self._history, current.variant, current.mode)

    @property
    def variant(self) -> Variant:
        if self._picker.cursor < len(self._dailies):
            return self._dailies[self._picker.cursor].variant
        return main_variant(self._language)

    @property
    def _is_on_times(self) -> bool:
        """Whether the cursor is on the last row, which a player with Times games has."""
        return self._times.has_games and self._picker.cursor == len(self._dailies)

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._list_card, self._detail_card, id="body")

    def footer_items(self) -> list[MenuItem]:
        keys = [PLAY._replace(label="Open")] if self._is_on_times else [PLAY, PRACTISE]
        return [*keys, MenuItem("up", "move(1)", "Choose")]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def title_right(self) -> Text:
        done = sum(daily.over for daily in self._dailies)
        return note(f"{done} of {len(self._dailies)} finished", self.look)

    def reload(self) -> None:
        self._dailies = today.dailies(self._history, self._language)
        self._times = today.times_status(self._history)
        self.redraw()

    def draw(self) -> str:
        columns = " " * (MARGIN + _TITLE_WIDTH + _STATE_WIDTH) + "streak"
        self._list_card.heading.show(note(columns, self.look))
        rows = len(self._dailies) + self._times.has_games
        spaced = self.app.size.height >= 2 * rows + 5
        self._picker.show(rows, self._draw_line, spaced=spaced)
        self._detail_card.display = not self.is_narrow
        self._detail.show(
            self._draw_detail if self._dailies else Text("Your clock is before puzzle 1.")
        )
        language = "" if self._language == ENGLISH else f" · {self._language.name}"
        return f"Today{language} · {format_date(clock.today())}"

    def _draw_line(self, index: int, width: int) -> Text:
        daily: today.DailyStatus | today.TimesStatus = self._times
        title, state, palette = "The Times", self._times.progress, self.look.palette
        if index < len(self._dailies):
            daily = self._dailies[index]
            row = f"row {daily.guesses + 1} of {daily.variant.rows}"
            title = shape_title(_todays_variant(daily))
            state = row if daily.state == "playing" else daily.progress
        colours = {"won": palette.hues.good, "lost": palette.bad, "playing": palette.hues.fair}
        return Text.assemble(
            heading(title.ljust(_TITLE_WIDTH)),
            (state.ljust(_STATE_WIDTH), colours.get(daily.state, palette.muted)),
            (f"{daily.streak:6,}", "" if daily.streak else palette.muted),
        )

    def _draw_times(self, width: int, height: int) -> Text:
        times, look = self._times, self.look
        parts = [
            heading("The New York Times"),
            note(f"Puzzle {times.puzzle:,}: {times.progress}", look),
            times_grid(times.game, look, width, height - 7),
            key_button(PLAY, look, "Open" if times.game else "Log it", look.palette.green),
        ]
        card = sections(*(centred(part, width) for part in parts))
        return first_to_fit([card], width, height, centre=True)

    def _draw_detail(self, width: int, height: int) -> Text:
        if self._is_on_times:
            return self._draw_times(width, height)
        daily, look = self._dailies[self._picker.cursor], self.look
        variant, words = daily.variant, "word" if daily.variant.boards == 1 else "words"
        goal = (
            f"{number_word(variant.boards).title()} {words} in {number_word(variant.rows)} guesses"
        )
        buttons = beside(
            key_button(PLAY, look, open_button_label(daily.state), look.palette.green),
            key_button(PRACTISE, look),
            gap=1,
        )
        parts = [
            heading(variant_title(variant)),
            note("Yesterday's can still count" if daily.yesterday else goal, look),
            mini_boards(daily.game, _todays_variant(daily), look, width, height - 7),
            buttons,
        ]
        card = sections(*(centred(part, width) for part in parts))
        return first_to_fit([card], width, height, centre=True)

    def action_move(self, step: int) -> None:
        self._picker.move(step)
        self.redraw()

    def action_pick(self, index: int) -> None:
        already_chosen = self._picker.pick(index)
        self.redraw()
        if already_chosen or self.is_narrow:
            self.action_play()

    def action_play(self) -> None:
        if self._is_on_times:
            self.app.post_message(messages.OpenScreen(TIMES))
        elif self._dailies:
            self.app.post_message(messages.ShowDaily(self.variant))

    def action_practise(self) -> None:
        self.app.post_message(messages.ShowPractice(self.variant))


def _todays_variant(daily: today.DailyStatus) -> Variant:
    """Return a daily's variant, with the length of today's word if a pack has several."""
    if not daily.variant.language.mixes_lengths:
        return daily.variant
    return (daily.game or puzzles.blank_puzzle(Mode.DAILY, daily.puzzle, daily.variant)).variant
