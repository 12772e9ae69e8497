"""Everything that a page offers, under headings that say what it is for."""

import re
from collections.abc import Mapping, Sequence

from rich.text import Text

from wordle_tui.drawing.parts import heading
from wordle_tui.ui.commands import ERASING, Command, bindings
from wordle_tui.ui.keys import Typed
from wordle_tui.ui.screens.dialog import Dialog, Option

_LONGEST_FILTER = 24
# The headings stand beside the choices, since 24 lines have no room for them above.
_HEADING_WIDTH, _ROOM_FOR_HEADINGS = 22, 55


class Menu(Dialog[str]):
    """Its result is an action. Typing narrows it to the choices with words that begin so."""

    DEFAULT_CSS = """
    Menu #box {
        width: 66;
    }
    """
    BINDINGS = bindings(**ERASING, **{"ctrl+p": "back"})

    def __init__(self, groups: Mapping[str, Sequence[Command]]) -> None:
        self._everything = [(name, each) for name, commands in groups.items() for each in commands]
        super().__init__("Menu", "", [_option(command) for _, command in self._everything])
        self._filter_by("")

    def take_typing(self, typed: Typed) -> bool:
        if typed.text == " " and not self._filter:
            return False
        self._filter_by(self._filter + "".join(filter(str.isprintable, typed.text)))
        return True

    def action_erase(self) -> None:
        self._filter_by(self._filter[:-1])

    def action_clear(self) -> None:
        self._filter_by("")

    def _filter_by(self, text: str) -> None:
        self._filter, self._picker.cursor = text[:_LONGEST_FILTER], 0
        starts = [re.compile(rf"\b{re.escape(word)}", re.I) for word in self._filter.split()]

        def matches(words: str) -> bool:
            return all(start.search(words) for start in starts)

        # What matches by its own name comes before what matches only by its heading.
        found = [(name, each) for name, each in self._everything if matches(each.title)]
        found += [
            (name, each)
            for name, each in self._everything
            if matches(f"{name} {each.title} {each.also}") and (name, each) not in found
        ]
        self._headings = [name for name, _ in found]
        prompt = " Type to search" if not text else "" if found else " no match"
        search = Text.assemble("› ", heading(self._filter), (" ", "reverse"), (prompt, "dim"))
        self._offer(search, [_option(command) for _, command in found])

    def _line(self, index: int, width: int) -> Text:
        if width < _ROOM_FOR_HEADINGS:
            return super()._line(index, width)
        name = self._headings[index]
        shown = "" if index and self._headings[index - 1] == name else name
        choice = super()._line(index, width - _HEADING_WIDTH)
        return Text.assemble((shown.ljust(_HEADING_WIDTH), "dim"), choice)


def _option(command: Command) -> Option[str]:
    return Option(command.title, command.action, command.key_text)
