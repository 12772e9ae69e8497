"""The emoji grid that players send to their friends, and the code inside one."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from wordle_tui.engine.board import Board
from wordle_tui.engine.codes import CODE_LENGTH, LONG_CODE_LENGTH, code_for, word_for
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import LOSS
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.phrases import counted

_NAMED_CODE = re.compile(r"(?:wordle play|tui (?:\S+ )?(?:practice|challenge)) (\w+)\b(?!/)", re.I)
_NUMBERED = re.compile(
    r"Wordle TUI (?P<variant>[0-9]-[a-z]{1,9} )?(?P<archive>archive )?"
    r"(?P<puzzle>[0-9]{1,7}) [0-9X]/",
    re.I,
)
_GRID = re.compile("[⬛⬜🟨🟦🟩🟧]|Wordle .*[0-9X]/[0-9]")
_LOOKS_LIKE_A_CODE = re.compile(
    "|".join(rf"(?=.*[0-9])\w{{{n}}}|[A-Z]{{{n}}}" for n in (CODE_LENGTH, LONG_CODE_LENGTH))
)
_EXAMPLE = code_for("abide")
_ABREAST = 2
# As wide as a square in any font, as spaces are not, so that the grid beside it stays in line.
_NO_TILE = "➖"


def share_text(record: GameRecord, squares: str) -> str:
    """`squares` has an emoji for each mark, from gray to green."""
    boards = record.boards
    name = str(record.puzzle or ("" if len(boards) > 1 else code_for(record.answer)))
    if record.mode is not Mode.DAILY:
        name = f"{record.mode} {name}".rstrip()
    heading = f"Wordle TUI {record.variant.labelled(name)} {score_text(record)}"
    if record.mode is Mode.NYT:
        heading = f"Wordle {record.puzzle:,} {score_text(record)}"
    if record.hints:
        heading += f" ({counted(len(record.hints), 'hint')})"
    if len(boards) > 1:
        heading += "\n" + " ".join(str(board.solved_on or LOSS) for board in boards)
    grids = (_grids(boards[at : at + _ABREAST], squares) for at in range(0, len(boards), _ABREAST))
    return "\n\n".join([heading, *grids]).rstrip()


def score_text(record: GameRecord) -> str:
    """Such as `3/6*` or `X/6`."""
    return f"{record.outcome}/{record.variant.rows}{'*' * record.difficulty.level}"


def code_in(text: str) -> str:
    """The one valid code in any text, such as a share text or an invitation, in capitals."""
    text = " ".join(text.split())
    runs = re.findall(r"[^\W_]+", text)
    # A bare code may also have been split, as in XCXT 2PC.
    codes = list(dict.fromkeys(run.upper() for run in [*runs, "".join(runs)] if _is_code(run)))
    if len(codes) > 1:
        raise BadInputError(f"That has several codes, such as {codes[0]} and {codes[1]}. Give one.")
    if codes:
        return codes[0]
    if ours := _NUMBERED.search(text):
        kind = "an archive puzzle" if ours["archive"] else "a daily"
        raise BadInputError(
            f"That is the share text of {kind}, which has no code. "
            f"It is puzzle {ours['puzzle']} in the {ours['variant'] or ''}archive."
        )
    if named := _NAMED_CODE.search(text):
        word_for(named[1])  # Raises, with what is wrong with it.
    if _GRID.search(text):
        raise BadInputError("That is a share text with no code. Ask your friend for one.")
    for run in [text] if " " not in text else filter(_LOOKS_LIKE_A_CODE.fullmatch, runs):
        word_for(run)
    raise BadInputError(f"There is no code in {quoted(text)}. A code looks like {_EXAMPLE}.")


def _grids(boards: Sequence[Board], squares: str) -> str:
    grids = (["".join(squares[mark] for mark in row.pattern) for row in b.rows] for b in boards)
    lines = zip_longest(*grids, fillvalue=_NO_TILE * len(boards[0].answer))
    return "\n".join(" ".join(line) for line in lines)


def _is_code(text: str) -> bool:
    try:
        word_for(text)
    except BadInputError:
        return False
    return True
