"""The emoji grid that players send to their friends."""

from wordle_tui.engine.codes import code_for
from wordle_tui.engine.feedback import Pattern
from wordle_tui.engine.game import MAX_ROWS
from wordle_tui.engine.phrases import counted
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.settings import Settings
from wordle_tui.engine.statistics import outcome


def share_text(record: GameRecord, settings: Settings) -> str:
    name = str(record.puzzle) if record.puzzle else code_for(record.answer)
    if record.mode is not Mode.DAILY:
        name = f"{record.mode} {name}"
    heading = f"Wordle TUI {name} {score_text(record)}"
    if record.hints:
        heading += f" ({counted(len(record.hints), 'hint')})"
    return "\n".join([heading, "", *(squares(row.pattern, settings) for row in record.game().rows)])


def score_text(record: GameRecord) -> str:
    """Such as `3/6*` or `X/6`."""
    return f"{outcome(len(record.guesses), record.won)}/{MAX_ROWS}{'*' * record.difficulty.level}"


def squares(pattern: Pattern, settings: Settings) -> str:
    gray = "⬜" if settings.theme == "light" else "⬛"
    palette = gray + ("🟦🟧" if settings.high_contrast else "🟨🟩")
    return "".join(palette[mark] for mark in pattern)
