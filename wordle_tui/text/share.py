"""The emoji grid that players send to their friends, and the code inside one."""

import re

from wordle_tui.engine.codes import code_for
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.text.phrases import counted

_CODE = re.compile(r"(?:^|wordle |tui )(?:practice|challenge|play)\s+(\w+)", re.IGNORECASE)


def share_text(record: GameRecord, squares: str) -> str:
    """`squares` has an emoji for each mark, from gray to green."""
    name = str(record.puzzle) if record.puzzle else code_for(record.answer)
    if record.mode is not Mode.DAILY:
        name = f"{record.mode} {name}"
    heading = f"Wordle TUI {record.variant.labelled(name)} {score_text(record)}"
    if record.hints:
        heading += f" ({counted(len(record.hints), 'hint')})"
    grid = ("".join(squares[mark] for mark in row.pattern) for row in record.game().rows)
    return "\n".join([heading, "", *grid]).rstrip()


def score_text(record: GameRecord) -> str:
    """Such as `3/6*` or `X/6`."""
    return f"{record.outcome}/{record.variant.rows}{'*' * record.difficulty.level}"


def code_in(text: str) -> str:
    """The code in a share text or an invitation. Any other text is taken to be a bare code."""
    named = _CODE.search(text)
    return named[1] if named else text.strip()
