"""The emoji grid that players send to their friends."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from wordle_tui.engine.record import Board, GameRecord, Mode
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import LOSS
from wordle_tui.text.phrases import plural

_BOARDS_ACROSS = 2
# Unlike a space, this is as wide as a square in any font, so the next grid stays aligned.
_NO_TILE = "➖"


class SharedReview(NamedTuple):
    """The figures of a review that spoil nothing. `words_left` has each board's count by row."""

    words_left: Sequence[Sequence[int]]
    skill: int
    luck: int


def share_text(record: GameRecord, squares: str, review: SharedReview | None = None) -> str:
    """Return a game's heading and grid. `squares` has an emoji for each mark, gray to green."""
    boards = record.boards
    name = str(record.puzzle or record.code)
    if record.mode is not Mode.DAILY:
        name = f"{record.mode} {name}".rstrip()
    heading = f"Wordle TUI {record.variant.with_name(name)} {score_text(record)}"
    if record.mode is Mode.NYT:
        heading = _times_heading(record.puzzle or 0, score_text(record))
    if record.hints:
        heading += f" ({plural(len(record.hints), 'hint')})"
    if len(boards) > 1:
        heading += "\n" + " ".join(str(board.solved_on or LOSS) for board in boards)
    grids = (
        _grids(boards[start : start + _BOARDS_ACROSS], squares, review)
        for start in range(0, len(boards), _BOARDS_ACROSS)
    )
    scores = [f"Skill {review.skill}, luck {review.luck}"] if review else []
    return "\n\n".join([heading, *grids, *scores]).rstrip()


def times_share_text(share: Share, squares: str) -> str:
    """Return a Times result's heading, and its grid if that is known."""
    rows = ("".join(squares[mark] for mark in pattern) for pattern in share.patterns)
    return "\n".join([_times_heading(share.puzzle, share.score), "", *rows]).rstrip()


def score_text(record: GameRecord) -> str:
    """Return a score such as `3/6*` or `X/6`."""
    return f"{record.outcome}/{record.variant.rows}{'*' * record.difficulty.level}"


def _times_heading(puzzle: int, score: str) -> str:
    return f"Wordle {puzzle:,} {score}"


def _grids(boards: Sequence[Board], squares: str, review: SharedReview | None) -> str:
    """Return the grids of some boards, side by side, with any review's words left."""
    grids = (["".join(squares[mark] for mark in row.pattern) for row in b.rows] for b in boards)
    lines = zip_longest(*grids, fillvalue=_NO_TILE * len(boards[0].answer))
    return "\n".join(
        " ".join(line) + (_words_left(boards, row, review) if review else "")
        for row, line in enumerate(lines)
    )


def _words_left(boards: Sequence[Board], row: int, review: SharedReview) -> str:
    """Return the words left after a row on the boards still unsolved, such as ` 12 left`."""
    counts = [
        f"{review.words_left[board.number - 1][row]:,}"
        for board in boards
        if row < len(board.rows) and not board.rows[row].won
    ]
    return f" {' + '.join(counts)} left" if counts else ""
