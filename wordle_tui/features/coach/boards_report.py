"""The review of several boards as the command line prints it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, lines
from wordle_tui.drawing.review import closing_paragraphs, opening_paragraphs
from wordle_tui.lexicon import capitals
from wordle_tui.text.phrases import word_list

if TYPE_CHECKING:
    from wordle_tui.analysis.multi_board import BoardsReview, BoardsRowReview

_MAX_WORDS_LISTED = 6


def boards_report(review: "BoardsReview", look: Look, width: int) -> Iterator[Text | Table]:
    """Yield the paragraphs that `wordle review` prints."""
    yield from opening_paragraphs(review)
    yield _boards_table(review, look, width)
    for number, row in enumerate(review.rows, start=1):
        label = f" ({row.mistake.label.lower()})" if row.mistake else ""
        left = (
            f"Left on board {board}: {word_list(words)}"
            for board, words in row.left.items()
            if board != row.solved
            and len(words) <= _MAX_WORDS_LISTED
            and words != row.situation.candidates[board]
        )
        yield lines(heading(f"Row {number}{label}: ") + row.sentence, *left)
    if review.gave_up:
        yield heading(f"Row {len(review.rows) + 1} (giving up): ") + review.give_up_sentence
    yield heading("Strong play's own game: ") + word_list(review.best_line)
    if review.best_line_note:
        yield Text(review.best_line_note, "dim")
    yield from closing_paragraphs(review)


def _boards_table(review: "BoardsReview", look: Look, width: int) -> Table:
    """Draw each row's scores, and its words left on each board, after its tiles if they fit."""
    boards, length = range(1, len(review.answers) + 1), review.lists.variant.length
    has_tiles = len(boards) * (3 * length + len("  2,483")) + len("Skill  Luck") <= width
    table = Table(box=None, header_style="dim", pad_edge=False)
    for name in [] if has_tiles else ["Guess"]:
        table.add_column(name, no_wrap=True)
    for number in boards:
        table.add_column(f"Board {number}", justify="left" if has_tiles else "right")
    for name in ("Skill", "Luck"):
        table.add_column(name, justify="right")

    def cell(row: "BoardsRowReview", number: int) -> Text:
        if number not in row.rows:
            return Text()
        left = Text("won" if number == row.solved else f"{len(row.left[number]):,}")
        return Text(" ").join([look.joined(row.rows[number].tiles()), left]) if has_tiles else left

    for row in review.rows:
        guess = [] if has_tiles else [capitals(row.guess)]
        table.add_row(*guess, *(cell(row, n) for n in boards), str(row.skill), str(row.luck))
    return table
