"""The bars at the top and the bottom of each page, and buttons that show a key as they do."""

from collections.abc import Sequence

from rich.text import Text

from wordle_tui.drawing.canvas import click_style
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.parts import button, heading, note
from wordle_tui.ui.menu_items import MenuItem
from wordle_tui.ui.widgets.text import Label


class TitleBar(Label):
    """The top bar: the game's name, the page's title, and any text at the right."""

    def set_title(self, title: str, right: Text, look: Look, width: int) -> None:
        """Show the title. If it is too long, drop the game's name, then the title's last parts."""
        available, parts = width - right.cell_len, title.split(" · ")
        while len(parts) > 1 and len(" · ".join(parts)) >= available:
            parts.pop()
        text = Text.assemble(heading("WORDLE  "), note(" · ".join(parts), look))
        if text.cell_len >= available:
            text = heading(" · ".join(parts))
        text.truncate(max(0, available), overflow="ellipsis", pad=True)
        self.show(text + right)


class KeyBar(Label):
    """The footer: a line of key hints, each of which can be clicked."""

    def set_keys(
        self, wanted: Sequence[MenuItem], always: Sequence[MenuItem], look: Look, width: int
    ) -> None:
        """Show all of `always`, after as many of `wanted` (most important first) as fit."""
        gap, shown = "   " if width >= 90 else "  ", list(always)
        for candidate in wanted:
            labels = (f"{item.key_text} {item.label}" for item in (*shown, candidate))
            if len(gap.join(labels)) <= width:
                shown.insert(len(shown) - len(always), candidate)
        keys = (
            Text.assemble(
                heading(item.key_text), note(f" {item.label}", look), style=click_style(item.action)
            )
            for item in shown
        )
        self.show(Text(gap).join(keys))


def key_button(
    item: MenuItem, look: Look, label: str = "", paint: Paint | None = None, *, tall: bool = False
) -> Text:
    """Draw a button for a menu item: its key, then `label` or else the item's own."""
    return button(f"{item.key_text} {label or item.label}", item.action, look, paint, tall=tall)
