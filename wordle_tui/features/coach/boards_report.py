"""The review of several boards as the command line gives it, in text or JSON."""

from collections.abc import Callable, Iterator
from math import fsum, log2
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, lines
from wordle_tui.drawing.review import LEGEND
from wordle_tui.lexicon import capitals
from wordle_tui.solver.buckets import expected_bits, split
from wordle_tui.text.phrases import and_list, word_list

if TYPE_CHECKING:
    from wordle_tui.analysis.multi_board import BoardsReview, BoardsRowReview

_GAME_FIELDS = ("skill", "luck", "par", "choice_cost", "luck_cost", "give_up_cost")
_ROW_FIELDS = ("best", "skill", "luck", "sentence", "choice_cost", "mistake", "target", "waiting")
_MAX_WORDS_LISTED = 6


def boards_report(review: "BoardsReview", look: Look, width: int) -> Iterator[Text | Table]:
    """Yield the paragraphs that `wordle review` prints."""
    answers = and_list([capitals(answer) for answer in review.answers])
    title = heading(f"{answers}. Skill {review.skill}, luck {review.luck}.")
    yield lines(title, review.headline, review.cost_breakdown, review.skill_meaning)
    if lesson := review.lesson:
        yield heading(f"To learn ({lesson.kind.label.lower()}): ") + lesson.kind.advice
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
    yield Text(f"{LEGEND} {review.assumption}", "dim")


def boards_fields(review: "BoardsReview") -> dict[str, object]:
    """Return the review as `wordle review --json` gives it."""
    return {name: getattr(review, name) for name in _GAME_FIELDS} | {
        "hint_cost": 0.0,  # These hints only tell what the review assumes that the player knew.
        "rows": [_row_fields(row, len(review.answers)) for row in review.rows],
        "best_line": review.best_line,
        "assumption": review.assumption,
    }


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
        return Text(" ").join([look.tiles(row.rows[number].tiles()), left]) if has_tiles else left

    for row in review.rows:
        guess = [] if has_tiles else [capitals(row.guess)]
        table.add_row(*guess, *(cell(row, n) for n in boards), str(row.skill), str(row.luck))
    return table


def _row_fields(row: "BoardsRowReview", boards: int) -> dict[str, object]:
    def by_board(value: Callable[[int], object]) -> list[object]:
        return [value(number) if number in row.rows else None for number in range(1, boards + 1)]

    before = row.situation.candidates
    return {
        "guess": row.guess,
        "pattern": by_board(lambda number: str(row.rows[number].pattern)),
        "before": by_board(lambda number: len(before[number])),
        "after": by_board(lambda number: len(row.left[number])),
        "left": by_board(row.left.get),
        "bits_expected": fsum(
            expected_bits([bucket.size for bucket in split(row.guess, words)])
            for words in before.values()
        ),
        "bits_gained": fsum(log2(len(before[n]) / len(row.left[n])) for n in before),
        "expected_guesses": row.situation.expected_guesses + row.choice_cost,
        "best_expected_guesses": row.situation.expected_guesses,
        "proven": False,
    } | {name: getattr(row, name) for name in _ROW_FIELDS}
