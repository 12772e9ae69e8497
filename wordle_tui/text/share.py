"""The emoji grid that players send to their friends."""

from collections.abc import Sequence
from itertools import zip_longest

from wordle_tui.engine.codes import code_for
from wordle_tui.engine.record import Board, GameRecord, Mode
from wordle_tui.engine.variant import LOSS
from wordle_tui.text.phrases import plural

_BOARDS_ACROSS = 2
# Unlike a space, this is as wide as a square in any font, so the next grid stays aligned.
_NO_TILE = "➖"


def share_text(record: GameRecord, squares: str) -> str:
    """Return a game's heading and grid. `squares` has an emoji for each mark, gray to green."""
    boards = record.boards
    name = str(record.puzzle or ("" if len(boards) > 1 else code_for(record.answer)))
    if record.mode is not Mode.DAILY:
        name = f"{record.mode} {name}".rstrip()
    heading = f"Wordle TUI {record.variant.with_name(name)} {score_text(record)}"
    if record.mode is Mode.NYT:
        heading = f"Wordle {record.puzzle:,} {score_text(record)}"
    if record.hints:
        heading += f" ({plural(len(record.hints), 'hint')})"
    if len(boards) > 1:
        heading += "\n" + " ".join(str(board.solved_on or LOSS) for board in boards)
    grids = (
        _grids(boards[start : start + _BOARDS_ACROSS], squares)
        for start in range(0, len(boards), _BOARDS_ACROSS)
    )
    return "\n\n".join([heading, *grids]).rstrip()


def score_text(record: GameRecord) -> str:
    """Return a score such as `3/6*` or `X/6`."""
    return f"{record.outcome}/{record.variant.rows}{'*' * record.difficulty.level}"


def _grids(boards: Sequence[Board], squares: str) -> str:
    """Return the grids of some boards, side by side."""
    grids = (["".join(squares[mark] for mark in row.pattern) for row in b.rows] for b in boards)
    lines = zip_longest(*grids, fillvalue=_NO_TILE * len(boards[0].answer))
    return "\n".join(" ".join(line) for line in lines)
