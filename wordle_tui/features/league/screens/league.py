"""The league screen."""

from collections.abc import Iterable
from typing import Self

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import button, first_to_fit, heading, lines, note, sections, tabs
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.features.league import drawing as drawing
from wordle_tui.features.league import sentences
from wordle_tui.features.league.screens.dialogs import LeagueDialogs
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.features.league.tables import LeagueTable, Span
from wordle_tui.play.history import History
from wordle_tui.ui import background
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.picker import MARGIN, Picker
from wordle_tui.ui.widgets.text import Card, FittedText

EARLIER = MenuItem("left", "page(1)", "Past")
SPAN = MenuItem("1,2,3", "next_span", "Period")
GRIDS = MenuItem("enter", "view", "Grids", "Table, grids or player")
SERIES = MenuItem("s", "next_series", "Series", "The Times's puzzles, or ours")
COPY = MenuItem("c,ctrl+s", "copy", "Copy", "Copy the table for the chat")
ADD = MenuItem("a", "add", "Add", "Add a chat's export")
RENAME = MenuItem("r", "rename", "Rename", "Rename this player")
REMOVE = MenuItem("delete", "remove", "Remove", "Remove this player")

_SERIES, _SPANS = list(Series), list(Span)
_TABLE, _GRIDS, _PLAYER = range(3)
_WELCOME = (
    "Paste a friend's grid here, or add your whole group chat. Your own dailies and logged games "
    "join the table automatically."
)
_GLOSSARY = (
    ("Adding results", _WELCOME),
    ("The table", f"The lowest mean leads. {sentences.LEGEND} {sentences.UNRANKED}"),
    ("Week, month, all time", "1, 2 and 3 choose between them. The left arrow pages back."),
    ("Grids, Enter", f"One puzzle's results. {sentences.GRIDS_HIDDEN}"),
    ("Series, S", "Changes between the Times's puzzles and ours."),
    ("Rename, R", "Joins two players too. Give yourself your name in the chat."),
)
_HEIGHT_FOR_ALL_CARDS = 36


class LeagueScreen(Page):
    """The league's table, each player's record, and one puzzle's results side by side."""

    DEFAULT_CSS = """
    LeagueScreen #body {
        max-width: 140;
    }
    LeagueScreen #table {
        min-width: 46;
    }
    LeagueScreen.-narrow #table {
        min-width: 0;
    }
    """
    BINDINGS = bindings(
        [EARLIER, GRIDS, SERIES, COPY, ADD, RENAME, REMOVE],
        right="page(-1)",
        **{str(n): f"span({n - 1})" for n in range(1, len(Span) + 1)},
    )

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look)
        self._store = LeagueStore(history)
        self._league = self._store.league()
        self._dialogs = LeagueDialogs(self, self._store, self._page_to)
        self._series, self._span, self._view = self._league.latest_series, Span.MONTH, _TABLE
        # How many periods, and how many puzzles, the player has paged back.
        self._pages_back = {_TABLE: 0, _GRIDS: 0}
        if latest := self._league.latest_from_friends:  # Your own games may be in the other series.
            self._page_to(latest)
        self._picker, self._player, self._grids, self._note = (
            Picker(),
            FittedText(),
            FittedText(),
            FittedText(),
        )
        self._table_card = Card(self._picker, self._note, title=" ", id="table")
        self._player_card, self._grids_card = Card(self._player), Card(self._grids, title=" ")
        self._top = Horizontal(self._table_card, self._player_card)

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.look)

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._top, self._grids_card, id="body")

    async def handle_share_text(self, text: str) -> bool:
        await self._dialogs.add_text(text)
        return True

    def reload(self) -> None:
        self._league = self._store.league()
        self.redraw()

    def _page_to(self, share: Share) -> None:
        """Page to the table and the grids that contain a result."""
        self._series = share.series
        periods = self._league.periods(share.series, self._span)
        self._pages_back = {
            _TABLE: sum(period.first > share.day for period in periods),
            _GRIDS: sum(puzzle > share.puzzle for puzzle in self._league.puzzles(share.series)),
        }

    @property
    def _table(self) -> LeagueTable:
        periods = self._league.periods(self._series, self._span)
        return self._league.table(
            self._series, periods[min(self._pages_back[_TABLE], len(periods) - 1)]
        )

    @property
    def _selected_player(self) -> str:
        """The name of the player under the cursor, or an empty string if the table is empty."""
        standings = self._table.standings
        return standings[min(self._picker.cursor, len(standings) - 1)].name if standings else ""

    def footer_items(self) -> list[MenuItem]:
        label = "More" if self.is_narrow else "Table" if self._view == _GRIDS else GRIDS.label
        return [GRIDS._replace(label=label), EARLIER, SPAN, COPY, ADD, SERIES]

    def own_menu_items(self) -> list[MenuItem]:
        return [ADD, COPY, GRIDS, SERIES, RENAME, REMOVE]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def title_right(self) -> Text:
        names = [sentences.SERIES_NAMES[series] for series in _SERIES]
        return tabs(names, _SERIES.index(self._series), "series", self.look, brief=self.is_narrow)

    def draw(self) -> str:
        show_both = self.app.size.height >= _HEIGHT_FOR_ALL_CARDS and not self.is_narrow
        view = _TABLE if self._view == _PLAYER and not self.is_narrow else self._view
        self._top.display, self._grids_card.display = (
            show_both or view != _GRIDS,
            show_both or view == _GRIDS,
        )
        self._table_card.display = view != _PLAYER
        self._player_card.display = view == _PLAYER or bool(
            self._selected_player and not self.is_narrow
        )
        self._draw_table(table := self._table)
        self._player.show(lambda *room: self._draw_player(table, *room))
        puzzles = self._league.puzzles(self._series)
        puzzle = puzzles[min(self._pages_back[_GRIDS], len(puzzles) - 1)]
        results = self._league.day_results(self._series, puzzle)
        self._grids_card.heading.show(heading(sentences.puzzle_title(self._series, puzzle)))
        self._grids.show(lambda *room: drawing.puzzle_grids(results, self.look, *room))
        return "League"

    def _draw_table(self, table: LeagueTable) -> None:
        look, width, count = self.look, self.app.size.width, len(table.standings)
        room = width - 6 if self.is_narrow else max(46, min(width, 140) // 2 - 2) - 7
        columns, *rows = drawing.table_lines(table.standings, self._league.you, room)
        title = heading(table.period.title)
        names, spare = [span.title() for span in _SPANS], room + MARGIN - title.cell_len
        for brief in (False, True):
            spans = tabs(names, _SPANS.index(self._span), "span", look, brief=brief)
            if spans.cell_len <= spare:
                title = Text.assemble(title, " " * (spare - spans.cell_len), spans)
                break
        self._table_card.heading.show(lines(title, Text(" " * MARGIN) + columns) if rows else title)
        spaced = 2 * count + 9 <= self.app.size.height // (2 if self._grids_card.display else 1)
        self._picker.styles.max_height = 2 * count + 1 if spaced and count else count
        self._picker.styles.height = "99fr"
        self._picker.show(count, lambda index, _: rows[index], spaced=spaced)
        add_button = button("A Add a chat", "add", look, look.palette.green)
        no_friends = set(self._league.names) <= {self._league.you}
        message = (
            sections(_WELCOME, add_button)
            if no_friends
            else note(sentences.LEGEND if rows else sentences.NO_RESULTS, look)
        )
        self._note.show(lambda *room: first_to_fit([lines("", message), message, Text()], *room))

    def _draw_player(self, table: LeagueTable, width: int, height: int) -> Text:
        if not (name := self._selected_player):
            return Text()
        profile = self._league.profile(name, self._series, table.period)
        return drawing.player_card(profile, self.look, width, height)

    def action_move(self, step: int) -> None:
        (self._grids if self._view == _GRIDS else self._picker).move(step)
        self.redraw()

    def action_pick(self, index: int) -> None:
        self._picker.pick(index)
        self.redraw()

    def action_page(self, step: int) -> None:
        if self._view == _GRIDS:
            paged, pages = _GRIDS, len(self._league.puzzles(self._series))
        else:
            paged, pages = _TABLE, len(self._league.periods(self._series, self._span))
        self._pages_back[paged] = max(0, min(self._pages_back[paged] + step, pages - 1))
        self.redraw()

    def action_span(self, index: int) -> None:
        self._span, self._view, self._pages_back[_TABLE] = _SPANS[index % len(_SPANS)], _TABLE, 0
        self.redraw()

    def action_next_span(self) -> None:
        self.action_span(_SPANS.index(self._span) + 1)

    def action_series(self, index: int) -> None:
        self._series, self._pages_back = (
            _SERIES[index % len(_SERIES)],
            dict.fromkeys(self._pages_back, 0),
        )
        self.redraw()

    def action_next_series(self) -> None:
        self.action_series(_SERIES.index(self._series) + 1)

    def action_view(self) -> None:
        """Switch to the next view. A wide window skips the player, who is beside the table."""
        views = (_TABLE, _GRIDS, _PLAYER) if self.is_narrow else (_TABLE, _GRIDS)
        self._view = (self._view + 1) % len(views)
        self.redraw()

    def action_copy(self) -> None:
        def notify_copied(report: str) -> None:
            self.app.clear_notifications()
            self.notify(report, markup=False)

        background.copy(self, sentences.chat_text(self._table), notify_copied)

    async def action_add(self) -> None:
        await self._dialogs.add_file()

    async def action_rename(self) -> None:
        await self._dialogs.rename(self._selected_player or self._league.you)

    async def action_remove(self) -> None:
        if name := self._selected_player:
            await self._dialogs.remove(name)
