"""The menu: everything that a page offers, grouped under headings."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.geometry import Region

from wordle_tui.drawing.canvas import click_style
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.ui.dialog import CHOOSING_KEYS, Popup
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import ERASE_KEYS, MenuItem, bindings
from wordle_tui.ui.page import MIN_WIDE_COLUMNS
from wordle_tui.ui.widgets.text import FittedText, Label

_MAX_FILTER_LENGTH = 24
# The lines that the border and the search take.
_FRAME_LINES = 3

Column = list[str | int]
"""The lines of a column: each is a heading, an empty string, or the index of an entry."""


class _Entry(NamedTuple):
    """An item, and the heading that it is under."""

    section: str
    item: MenuItem

    @property
    def names(self) -> tuple[str, ...]:
        """The texts that a search looks in."""
        return self.section, self.item.title, self.item.keywords


class Menu(Popup[str]):
    """A box whose result is an action. Typing filters the items by the starts of their words."""

    DEFAULT_CSS = """
    Menu.-two-columns #box {
        width: 78;
    }
    Menu Label {
        padding: 0 2;
    }
    Menu.-tall Label {
        padding: 1 2;
    }
    """
    BINDINGS = bindings(**ERASE_KEYS, **{"ctrl+p": "back", "left,right": "other_column"})

    def __init__(self, sections: Mapping[str, Sequence[MenuItem]], look: Look) -> None:
        super().__init__()
        self._look, self._search, self._list = look, Label(), FittedText()
        self._entries = [_Entry(name, item) for name, items in sections.items() for item in items]
        self._filter, self._found, self._cursor = "", self._entries, 0
        self._columns: list[Column] = []

    def compose(self) -> ComposeResult:
        box = VerticalGroup(self._search, self._list, id="box")
        box.border_title, box.border_subtitle = "Menu", CHOOSING_KEYS
        self._redraw()
        yield box

    def on_resize(self) -> None:
        self._redraw()

    def handle_typing(self, typed: TypedText) -> bool:
        if typed.text == " " and not self._filter:
            return False
        self._filter_by(self._filter + "".join(filter(str.isprintable, typed.text)))
        return True

    def action_erase(self) -> None:
        self._filter_by(self._filter[:-1])

    def action_clear(self) -> None:
        self._filter_by("")

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % max(1, len(self._found))
        self._redraw()

    def action_jump(self, step: int) -> None:
        self._cursor = max(0, min(self._cursor + step, len(self._found) - 1))
        self._redraw()

    def action_other_column(self) -> None:
        """Move the cursor to the nearest item in the other column, if there is one."""
        distances = {
            index: abs(y - self._cursor_line)
            for column in self._columns
            if self._cursor not in column
            for y, index in enumerate(column)
            if isinstance(index, int)
        }
        self._cursor = min(distances, key=distances.__getitem__, default=self._cursor)
        self._redraw()

    def action_choose(self) -> None:
        self.action_pick(self._cursor)

    def action_pick(self, index: int) -> None:
        if index < len(self._found):
            self.dismiss(self._found[index].item.action)

    @property
    def _cursor_line(self) -> int:
        lines = (column.index(self._cursor) for column in self._columns if self._cursor in column)
        return next(lines, 0)

    def _filter_by(self, text: str) -> None:
        self._filter, self._cursor = text[:_MAX_FILTER_LENGTH], 0
        self._found = _search(self._entries, self._filter)
        self._redraw()

    def _redraw(self) -> None:
        width, height = self.app.size
        two_columns, room = width >= MIN_WIDE_COLUMNS, max(1, height - _FRAME_LINES)
        # The box keeps the size of the whole menu, so that it stays still during a search.
        self._columns = _arrange(self._entries, two_columns, room)
        lines = min(room, max(map(len, self._columns)))
        if self._filter:
            is_long = len(_column(self._found, 0, spaced=True)) > lines
            self._columns = _arrange(self._found, two_columns and is_long, lines)
        self.set_class(two_columns, "-two-columns")
        self.set_class(room >= lines + 2, "-tall")
        self._search.show(self._draw_search())
        self._list.styles.height = lines
        self._list.show(self._draw_columns)
        with_heading = Region(0, max(0, self._cursor_line - 1), 1, 2)
        self._list.scroll_to_region(with_heading, animate=False, immediate=True)

    def _draw_search(self) -> Text:
        line = Text.assemble("› ", heading(self._filter), (" ", "reverse"))
        if not self._filter:
            return line + note(" Type to search", self._look)
        return line if self._found else line + note(" no match", self._look)

    def _draw_columns(self, width: int, height: int) -> Text:
        column_width = (width - 1) // 2 if self.has_class("-two-columns") else width
        return Text("\n").join(
            Text(" ").join(self._draw_line(line, column_width) for line in row)
            for row in zip_longest(*self._columns, fillvalue="")
        )

    def _draw_line(self, line: str | int, width: int) -> Text:
        look = self._look
        if isinstance(line, str):
            return note(f"  {line}".ljust(width), look)
        item, chosen = self._found[line].item, line == self._cursor
        key = f" {item.key_text} " if item.key else " "
        text = Text(f"{'▸' if chosen else ' '}  {item.title}")
        text.truncate(max(1, width - len(key)), overflow="ellipsis", pad=True)
        text.append(note(key, look))
        text.stylize_before(f"bold on {look.palette.raised}" if chosen else "")
        text.stylize(click_style(f"pick({line})"))
        return text


def _search(entries: Sequence[_Entry], text: str) -> list[_Entry]:
    """Return the entries in which each word of `text` starts a word, the likeliest first.

    A section's entries stay together.
    """
    words = text.split()

    def count(*names: str, whole: bool = False) -> int:
        """Count the typed words that are in `names`."""
        patterns = (rf"(?<![\w']){re.escape(word)}" + (r"\b" if whole else "") for word in words)
        return sum(bool(re.search(each, " ".join(names), re.IGNORECASE)) for each in patterns)

    def likelihood(entry: _Entry) -> tuple[int, ...]:
        # An item's own name comes first: "times" means the Times, not an item that mentions it.
        item = entry.item
        return count(item.label), count(*entry.names, whole=True), count(item.title)

    found = [entry for entry in entries if count(*entry.names) == len(words)]
    found.sort(key=likelihood, reverse=True)
    sections = [entry.section for entry in found]
    return sorted(found, key=lambda entry: sections.index(entry.section))


def _arrange(entries: Sequence[_Entry], two_columns: bool, height: int) -> list[Column]:
    """Lay entries out in columns of whole sections, with gaps between these if `height` allows."""
    starts = [n for n in range(1, len(entries)) if entries[n].section != entries[n - 1].section]

    def most_even(spaced: bool) -> list[Column]:
        splits = (
            [_column(entries[:start], 0, spaced), _column(entries[start:], start, spaced)]
            for start in (starts if two_columns else ())
        )
        single = [_column(entries, 0, spaced)]
        return min(splits, key=lambda columns: max(map(len, columns)), default=single)

    columns = most_even(spaced=True)
    return columns if max(map(len, columns)) <= height else most_even(spaced=False)


def _column(entries: Sequence[_Entry], first_index: int, spaced: bool) -> Column:
    lines: Column = []
    for section, group in groupby(enumerate(entries, first_index), lambda pair: pair[1].section):
        lines += [""] if spaced and lines else []
        lines += [section, *(index for index, _ in group)]
    return lines
