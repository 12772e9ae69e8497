"""The menu: everything that a page offers, grouped under headings."""

import re
from collections.abc import Mapping, Sequence

from rich.text import Text

from wordle_tui.drawing.parts import heading
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.keys import TypedText
from wordle_tui.ui.menu_items import ERASE_KEYS, MenuItem, bindings

_MAX_FILTER_LENGTH = 24
# Headings go beside the items, since a 24-line window has no room for them on lines of their own.
_HEADING_WIDTH, _MIN_WIDTH_FOR_HEADINGS = 22, 55


class Menu(Dialog[str]):
    """A dialog whose result is an action. Typing filters the items by the starts of their words."""

    DEFAULT_CSS = """
    Menu #box {
        width: 66;
    }
    """
    BINDINGS = bindings(**ERASE_KEYS, **{"ctrl+p": "back"})

    def __init__(self, groups: Mapping[str, Sequence[MenuItem]]) -> None:
        self._all_items = [(name, item) for name, items in groups.items() for item in items]
        super().__init__("Menu", "", [_option(item) for _, item in self._all_items])
        self._filter_by("")

    def handle_typing(self, typed: TypedText) -> bool:
        if typed.text == " " and not self._filter:
            return False
        self._filter_by(self._filter + "".join(filter(str.isprintable, typed.text)))
        return True

    def action_erase(self) -> None:
        self._filter_by(self._filter[:-1])

    def action_clear(self) -> None:
        self._filter_by("")

    def _filter_by(self, text: str) -> None:
        self._filter, self._picker.cursor = text[:_MAX_FILTER_LENGTH], 0
        starts = [re.compile(rf"\b{re.escape(word)}", re.I) for word in self._filter.split()]

        def matches(words: str) -> bool:
            return all(start.search(words) for start in starts)

        # Items whose title matches come before those that match only by heading or keyword.
        found = [(name, item) for name, item in self._all_items if matches(item.title)]
        found += [
            (name, item)
            for name, item in self._all_items
            if matches(f"{name} {item.title} {item.keywords}") and (name, item) not in found
        ]
        self._headings = [name for name, _ in found]
        prompt = " Type to search" if not text else "" if found else " no match"
        search = Text.assemble("› ", heading(self._filter), (" ", "reverse"), (prompt, "dim"))
        self._show_choices(search, [_option(item) for _, item in found])

    def _draw_line(self, index: int, width: int) -> Text:
        if width < _MIN_WIDTH_FOR_HEADINGS:
            return super()._draw_line(index, width)
        name = self._headings[index]
        shown = "" if index and self._headings[index - 1] == name else name
        choice = super()._draw_line(index, width - _HEADING_WIDTH)
        return Text.assemble((shown.ljust(_HEADING_WIDTH), "dim"), choice)


def _option(item: MenuItem) -> Option[str]:
    return Option(item.title, item.action, item.key_text)
