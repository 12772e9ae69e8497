"""The words round a game's boards: captions, the title bar's figures and the message line."""

from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, note
from wordle_tui.engine.record import Board, GameRecord
from wordle_tui.lexicon import capitals
from wordle_tui.play.session import GameSession
from wordle_tui.ui import menu_items
from wordle_tui.ui.widgets.bars import key_button


def board_caption(record: GameRecord, board: Board) -> str:
    """Return the line above one of several boards: when it was solved, or its missed answer."""
    if record.variant.boards == 1:
        return ""
    if board.solved_on:
        return f"Solved in {board.solved_on}"
    return _spelled(record, board.answer) if record.over else ""


def title_figures(record: GameRecord, streak: int | None, look: Look) -> Text:
    """Return the streak, if any, and the row's number where there are too many to count by eye."""
    parts = []
    if record.variant.boards > 1 and not record.over:
        parts.append(note(f"Guess {len(record.guesses) + 1} of {record.variant.rows}", look))
    if streak is not None:
        parts.append(note("Streak ", look) + heading(f"{streak:,}"))
    return Text("   ").join(parts)


def missed_answer(record: GameRecord) -> Text | None:
    """Return the answer of a lost game. Several boards have theirs in their captions."""
    if record.won or record.variant.boards > 1:
        return None
    return Text.assemble("The answer was ", heading(_spelled(record, record.answer)))


def midnight_notice(session: GameSession, look: Look) -> Text | None:
    """Return the notice for a game during which the date changed, or None."""
    record = session.record
    if record.mode is not session.mode:
        return Text("Too late to count as a daily")
    if session.past_midnight:
        item = menu_items.DAILY if session.variant.is_main else menu_items.TODAY
        return Text.assemble("This still counts. ", key_button(item, look, "Today's"))
    if session.switched_to_new_day and len(record.guesses) <= 1:
        return heading(f"A new day: this is puzzle {record.puzzle}")
    return None


def _spelled(record: GameRecord, word: str) -> str:
    return capitals(record.variant.lexicon.with_accents(word))
