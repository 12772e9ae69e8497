"""The footer: as many of the keys as fit, each of which can be clicked."""

from collections.abc import Sequence

from rich.text import Text

from wordle_tui.drawing.tiles import on_click
from wordle_tui.ui.commands import Command
from wordle_tui.ui.widgets.sheet import Label


class KeyBar(Label):
    def show(self, wanted: Sequence[Command], always: Sequence[Command], width: int) -> None:
        """`wanted` runs from the most important, and gives way to `always`."""
        shown: list[Command] = []
        for command in wanted:
            if _joined([*shown, command, *always]).cell_len <= width:
                shown.append(command)
        text = _joined([*shown, *always])
        text.align("center", width)
        self.update(text, layout=False)


def _joined(commands: Sequence[Command]) -> Text:
    return Text("  ", no_wrap=True).join(
        Text.assemble(
            (each.key_text, "bold"), (f" {each.label}", "dim"), style=on_click(each.action)
        )
        for each in commands
    )
