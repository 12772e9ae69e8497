"""The bars at the top and the bottom of each page."""

from collections.abc import Sequence

from rich.text import Text

from wordle_tui.drawing.canvas import on_click
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.ui.commands import Command
from wordle_tui.ui.widgets.sheet import Label


class TitleBar(Label):
    def set_title(self, title: str, aside: Text, look: Look, width: int) -> None:
        """The game's name gives way first, and then the title's last parts."""
        room, parts = width - aside.cell_len, title.split(" · ")
        while len(parts) > 1 and len(" · ".join(parts)) >= room:
            parts.pop()
        text = Text.assemble(heading("WORDLE  "), note(" · ".join(parts), look))
        if text.cell_len >= room:
            text = heading(" · ".join(parts))
        text.truncate(max(0, room), pad=True)
        self.show(text + aside)


class KeyBar(Label):
    """As many of the keys as fit, each of which can be clicked."""

    def set_keys(
        self, wanted: Sequence[Command], always: Sequence[Command], look: Look, width: int
    ) -> None:
        """`wanted` runs from the most important, and gives way to `always`."""
        gap, shown = "   " if width >= 90 else "  ", list(always)
        for command in wanted:
            labels = (f"{each.key_text} {each.label}" for each in (*shown, command))
            if len(gap.join(labels)) <= width:
                shown.insert(len(shown) - len(always), command)
        keys = (
            Text.assemble(
                heading(each.key_text), note(f" {each.label}", look), style=on_click(each.action)
            )
            for each in shown
        )
        self.show(Text(gap).join(keys))
