"""The league screen."""

from collections.abc import Iterable
from functools import partial
from math import ceil
from pathlib import Path
from typing import Self

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import button, first_to_fit, heading, lines, note, sections, tabs
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import main_variant
from wordle_tui.features.league import drawing, sentences
from wordle_tui.features.league.periods import Span
from wordle_tui.features.league.screens.dialogs import LeagueDialogs
from wordle_tui.features.league.store import LeagueStore
from wordle_tui.features.league.tables import League, LeagueTable
from wordle_tui.play.history import History
from wordle_tui.play.languages import language_in_use
from wordle_tui.text.names import bidi_safe
from wordle_tui.ui import background, menu_items
from wordle_tui.ui.menu_items import MenuItem, bindings
from wordle_tui.ui.page import Glossary, Page
from wordle_tui.ui.widgets.picker import MARGIN, Picker
from wordle_tui.ui.widgets.text import Card, FittedText, Label

EARLIER = MenuItem("left", "page(1)", "Past")
SPAN = MenuItem("1,2,3", "next_span", "Period")
GRIDS = MenuItem("enter", "view", "Grids", "Table, grids or player")
SERIES = MenuItem("s", "next_series", "Series", "The other series of puzzles")
COPY = MenuItem("c,ctrl+s", "copy", "Copy", "Copy the table for the chat")
ADD = MenuItem("a", "add", "Add", "Add a chat's export")
GROUP = MenuItem("g", "next_group", "Group", "The next group")
MISSED = MenuItem("m", "count_missed", "Missed", "Missed days as losses, or not")
CORRECT = MenuItem("e", "correct", "Correct", "Correct this player's result", "set edit")
RENAME = MenuItem("r", "rename", "Rename", "Rename or join this player")
SPLIT = MenuItem("p", "split", "Split", "Split this joined player", "part")
REMOVE = MenuItem("delete", "remove", "Remove", "Remove this player")
WHO = MenuItem("i", "identify", "Me", "Say which player you are")
RENAME_GROUP = MenuItem("n", "rename_group", "Name", "Rename or join this group")
UNDO = menu_items.UNDO._replace(key="u")
_PLAYER_ITEMS = [CORRECT, RENAME, SPLIT, REMOVE]

_SERIES, _SPANS = list(Series), list(Span)
_TABLE, _GRIDS, _PLAYER = range(3)
_WELCOME = (
    "Paste a friend's grid here, or add your whole group chat. Your own English dailies and "
    "Times games join the table automatically."
)
_GLOSSARY = (
    ("Adding results", _WELCOME),
    ("The table", f"{sentences.SCORE} The lowest leads. {sentences.CROWNS} {sentences.UNRANKED}"),
    ("Streak", "Wins on puzzles in a row, up to the group's latest."),
    ("Week, month, all time", "1, 2 and 3 choose between them. The left arrow pages back."),
    ("Missed days, M", "Counts each puzzle that a player skipped as a loss."),
    ("Grids, Enter", f"One puzzle's results. {sentences.GRIDS_HIDDEN}"),
    ("Series, S", "Changes between the Times's puzzles and ours."),
    ("Groups", "Each chat is a group. G goes to the next, N names it, and I says who you are."),
    ("A player", "E corrects a result, R renames or joins, P splits and Del removes. U undoes."),
)
_HEIGHT_FOR_ALL_CARDS, _MAX_WIDTH = 36, 140


class LeagueScreen(Page):
    """The league's table, each player's record, and one puzzle's results side by side."""

    DEFAULT_CSS = """
    LeagueScreen #body {
        max-width: 140;
    }
    LeagueScreen #groups {
        height: 1;
        padding: 0 1;
        text-wrap: nowrap;
    }
    LeagueScreen.-tall #groups {
        height: 2;
        padding: 1 1 0 1;
    }
    """
    BINDINGS = bindings(
        [EARLIER, GRIDS, SERIES, COPY, ADD, GROUP, MISSED, WHO, RENAME_GROUP, UNDO, *_PLAYER_ITEMS],
        right="page(-1)",
        **{str(n): f"span({n - 1})" for n in range(1, len(Span) + 1)},
    )

    def __init__(self, history: History, look: Look) -> None:
        super().__init__(look, main_variant(language_in_use(history)))
        self._history, self._store = history, LeagueStore(history)
        self._dialogs = LeagueDialogs(self, self._store, self._turn_to)
        self._change_token: object = None
        # What each card was last drawn from, so that a key redraws only those that it changes.
        self._table_drawn: object = None
        self._grids_drawn: object = None
        self._leagues: list[League] = []
        self._league = self._load()
        self._span, self._view, self._count_missed = Span.MONTH, _TABLE, False
        self._open_at(self._league.latest_from_friends)
        self._picker, self._group_tabs = Picker(), Label(id="groups")
        self._player, self._grids, self._note = FittedText(), FittedText(), FittedText()
        self._table_card = Card(self._picker, self._note, title=" ")
        self._player_card, self._grids_card = Card(self._player), Card(self._grids, title=" ")
        self._top = Horizontal(self._table_card, self._player_card)

    @classmethod
    def from_menu(cls, history: History, current: Page) -> Self:
        return cls(history, current.look)

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._group_tabs, self._top, self._grids_card, id="body")

    async def handle_share_text(self, text: str) -> bool:
        await self._dialogs.add_text(text, self._league)
        return True

    async def handle_file(self, path: Path) -> bool:
        self._dialogs.add_file(path, self._league)
        return True

    def reload(self) -> None:
        if self._change_token != self._history.store.change_token():
            shown, self._league = self._league.group, self._load(self._league.group)
            if self._league.group != shown:
                self._open_at(self._league.latest_from_friends)
        self.redraw()

    def _load(self, group: str = "") -> League:
        """Read every group's league. Return this group's, or the latest if it has gone."""
        self._change_token, leagues = self._history.store.change_token(), self._store.leagues()
        self._leagues = sorted(leagues, key=lambda league: league.group.casefold())
        return next((each for each in leagues if each.group == group), leagues[0])

    def _turn_to(self, group: str, share: Share | None) -> None:
        """Show a group as it is now, at a result if one is given."""
        self.reload()
        named = (each for each in self._leagues if each.group.casefold() == group.casefold())
        self._league = next(named, self._league)
        self._open_at(share or self._league.latest_from_friends)
        self.redraw()

    def _open_at(self, share: Share | None) -> None:
        """Page to the table and the grids that contain a result, or else to today's."""
        self._series = share.series if share else self._league.latest_series
        day = share.day if share else self._league.today
        periods = self._league.periods(self._series, self._span)
        puzzle = self._series.number_on(day)
        # How many periods, and how many puzzles, the player has paged back.
        self._pages_back = {
            _TABLE: sum(period.first > day for period in periods),
            _GRIDS: sum(each > puzzle for each in self._league.puzzles(self._series)),
        }
        # Which row of grids is at the top, and how far down that can go.
        self._first_row = self._last_first_row = 0

    @property
    def _table(self) -> LeagueTable:
        periods = self._league.periods(self._series, self._span)
        period = periods[min(self._pages_back[_TABLE], len(periods) - 1)]
        return self._league.table(self._series, period, count_missed=self._count_missed)

    @property
    def _puzzle(self) -> int:
        """The puzzle whose grids are shown."""
        puzzles = self._league.puzzles(self._series)
        return puzzles[min(self._pages_back[_GRIDS], len(puzzles) - 1)]

    def _selected_player(self, table: LeagueTable) -> str:
        """Return the name under the cursor, or an empty string if the table is empty."""
        standings = table.standings
        return standings[min(self._picker.cursor, len(standings) - 1)].name if standings else ""

    def footer_items(self) -> list[MenuItem]:
        label = "More" if self.is_narrow else "Table" if self._view == _GRIDS else GRIDS.label
        group = [GROUP] if len(self._leagues) > 1 else []
        return [GRIDS._replace(label=label), EARLIER, *group, COPY, ADD, SPAN, SERIES, UNDO]

    def own_menu_items(self) -> list[MenuItem]:
        group = [GROUP] if len(self._leagues) > 1 else []
        changes = [MISSED, *_PLAYER_ITEMS, WHO, RENAME_GROUP] if self._league.group else [RENAME]
        return [ADD, COPY, GRIDS, SERIES, *group, *changes]

    def glossary(self) -> Glossary:
        return _GLOSSARY

    def title_right(self) -> Text:
        names = [sentences.SERIES_NAMES[series] for series in _SERIES]
        return tabs(names, _SERIES.index(self._series), "series", self.look, brief=self.is_narrow)

    def draw(self) -> str:
        show_both = self.app.size.height >= _HEIGHT_FOR_ALL_CARDS and not self.is_narrow
        view = _TABLE if self._view == _PLAYER and not self.is_narrow else self._view
        table, has_friends = self._table, self._league.latest_from_friends is not None
        self._top.display = show_both or view != _GRIDS
        self._grids_card.display = show_both or view == _GRIDS
        self._table_card.display = view != _PLAYER
        self._player_card.display = view == _PLAYER or (
            bool(has_friends or table.standings) and not self.is_narrow
        )
        self._fix_heading_heights()
        self._draw_group_tabs()
        window = (self.app.size, self._player_card.display, self.look)
        top = (self._league, table, self._span, window)
        if self._top.display and top != self._table_drawn:
            self._table_drawn = top
            self._draw_table(table)
            self._player.show(partial(self._draw_player, table))
        grids = (self._league, self._series, self._puzzle, self._first_row, self.look)
        if self._grids_card.display and grids != self._grids_drawn:
            self._grids_drawn = grids
            title = sentences.puzzle_title(self._series, self._puzzle)
            self._grids_card.heading.show(heading(title))
            self._grids.show(self._draw_grids)
        group = "" if self._group_tabs.display else bidi_safe(self._league.group)
        missed = "Misses count" if self._count_missed else ""
        return " · ".join(filter(None, ["League", missed, group]))

    def _fix_heading_heights(self) -> None:
        """Spare a new heading a new layout, which takes a frame. In a narrow window it may wrap."""
        for card, height in ((self._table_card, 2), (self._grids_card, 1)):
            card.heading.styles.height = "auto" if self.is_narrow else height

    def _draw_group_tabs(self) -> None:
        names = [bidi_safe(league.group) for league in self._leagues]
        row = partial(tabs, names, self._leagues.index(self._league), "group", self.look)
        self._group_tabs.display = len(names) > 1
        self._group_tabs.show(row(brief=row().cell_len > self._body_width - 2))

    @property
    def _body_width(self) -> int:
        return min(self.app.size.width, _MAX_WIDTH) - (0 if self.is_narrow else 1)

    def _draw_table(self, table: LeagueTable) -> None:
        look, count = self.look, len(table.standings)
        beside_player = self._player_card.display and not self.is_narrow
        width = max(46, self._body_width * 11 // 20) if beside_player else self._body_width - 1
        self._table_card.styles.width = width if beside_player else "1fr"
        self._player_card.styles.width = self._body_width - width - 2 if beside_player else "1fr"
        room = width - (5 if self.is_narrow else 7)
        draw_line = drawing.table_line_drawer(table.standings, self._league.you, room)
        title = heading(table.period.title)
        names, spare = [span.title() for span in _SPANS], room + MARGIN - title.cell_len
        for brief in (False, True):
            spans = tabs(names, _SPANS.index(self._span), "span", look, brief=brief)
            if spans.cell_len <= spare:
                title = Text.assemble(title, " " * (spare - spans.cell_len), spans)
                break
        columns = [Text(" " * MARGIN) + draw_line(0)] if count else []
        self._table_card.heading.show(lines(title, *columns))
        spaced = 2 * count + 13 <= self.app.size.height // (2 if self._grids_card.display else 1)
        self._picker.styles.max_height = 2 * count + 1 if spaced and count else count
        self._picker.styles.height = "99fr"
        self._picker.show(count, lambda index, _: draw_line(index + 1), spaced=spaced)
        self._note.show(partial(self._draw_note, table))

    def _draw_note(self, table: LeagueTable, width: int, height: int) -> Text:
        """Draw what goes under the table: past winners and the legend, or how to begin."""
        look = self.look
        if set(self._league.names) <= {self._league.you}:
            welcome = sections(_WELCOME, button("A Add a chat", "add", look, look.palette.green))
            return first_to_fit([lines("", welcome), welcome, Text()], width, height)
        score = sentences.SCORE_WITH_MISSED if table.counts_missed else sentences.SCORE
        if table.standings and table.standings[-1].rank is None:
            score += f" {sentences.UNRANKED}"
        legend = note(score if table.standings else sentences.NO_RESULTS, look)
        winners = self._league.winners(table.series, count_missed=table.counts_missed)
        is_all_time = table.period.span is Span.ALL
        past = [each for each in winners if is_all_time or each.period.first < table.period.first]
        # The heading and the two blank lines take three.
        if past := past[: max(0, height - 3 - ceil(legend.cell_len / width))]:
            block = lines(heading("Past winners"), *drawing.winner_lines(past, look, width))
            return lines("", sections(block, legend))
        return first_to_fit([lines("", legend), legend, Text()], width, height)

    def _draw_player(self, table: LeagueTable, width: int, height: int) -> Text:
        if not (name := self._selected_player(table)):
            return note("Choose another period or series to see a player's record.", self.look)
        return drawing.player_card(self._league.profile(name, table), self.look, width, height)

    def _draw_grids(self, width: int, height: int) -> Text:
        results = self._league.day_results(self._series, self._puzzle)
        text, self._last_first_row = drawing.puzzle_grids(
            results, self.look, width, height, self._first_row
        )
        return text

    def action_move(self, step: int) -> None:
        if self._view == _GRIDS:
            self._first_row = max(0, min(self._first_row + step, self._last_first_row))
            self._grids.move(0 if self._last_first_row else step)
            self.redraw()
        else:
            self._picker.move(step)
            self._player.show(partial(self._draw_player, self._table))

    def action_pick(self, index: int) -> None:
        self._picker.pick(index)
        self._player.show(partial(self._draw_player, self._table))

    def action_page(self, step: int) -> None:
        if self._view == _GRIDS:
            paged, pages = _GRIDS, len(self._league.puzzles(self._series))
        else:
            paged, pages = _TABLE, len(self._league.periods(self._series, self._span))
        self._first_row = 0
        self._pages_back[paged] = max(0, min(self._pages_back[paged] + step, pages - 1))
        self.redraw()

    def action_span(self, index: int) -> None:
        self._span, self._view, self._pages_back[_TABLE] = _SPANS[index % len(_SPANS)], _TABLE, 0
        self.redraw()

    def action_next_span(self) -> None:
        self.action_span(_SPANS.index(self._span) + 1)

    def action_series(self, index: int) -> None:
        self._series = _SERIES[index % len(_SERIES)]
        self._pages_back = dict.fromkeys(self._pages_back, 0)
        self.redraw()

    def action_next_series(self) -> None:
        self.action_series(_SERIES.index(self._series) + 1)

    def action_group(self, index: int) -> None:
        self._league = self._leagues[index % len(self._leagues)]
        self._open_at(self._league.latest_from_friends)
        self.redraw()

    def action_next_group(self) -> None:
        self.action_group(self._leagues.index(self._league) + 1)

    def action_count_missed(self) -> None:
        self._count_missed = not self._count_missed
        self.redraw()

    def action_view(self) -> None:
        """Switch to the next view. A wide window skips the player, who is beside the table."""
        views = (_TABLE, _GRIDS, _PLAYER) if self.is_narrow else (_TABLE, _GRIDS)
        self._view = (self._view + 1) % len(views)
        self.redraw()

    def action_copy(self) -> None:
        def announce(report: str) -> None:
            self.app.clear_notifications()
            self.notify(report, markup=False)

        if self._table.standings:
            background.copy(self, sentences.chat_text(self._table), announce)
        else:
            announce("This table has no results to copy.")

    async def action_add(self) -> None:
        await self._dialogs.ask_for_file(self._league)

    async def action_identify(self) -> None:
        if self._league.group:
            await self._dialogs.ask_who_you_are([self._league.group], again=True)

    async def action_rename_group(self) -> None:
        if self._league.group:
            await self._dialogs.rename_group(self._league)

    async def action_rename(self) -> None:
        name = self._selected_player(self._table) or self._league.you
        await self._dialogs.rename(name, self._league)

    async def action_correct(self) -> None:
        if self._league.group and (name := self._selected_player(self._table)):
            await self._dialogs.correct(name, self._league, self._series, self._puzzle)

    async def action_split(self) -> None:
        if name := self._selected_player(self._table):
            await self._dialogs.split(name, self._league)

    async def action_remove(self) -> None:
        if name := self._selected_player(self._table):
            await self._dialogs.remove(name, self._league)
