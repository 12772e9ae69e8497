"""The review as the command line prints it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import heading, lines
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.language import ENGLISH
from wordle_tui.lexicon import capitals
from wordle_tui.text.phrases import and_list, word_list

if TYPE_CHECKING:
    from wordle_tui.analysis.game_review import GameReview, ReviewedRow
    from wordle_tui.analysis.review import Review, RowReview

_MAX_WORDS_LISTED = 12


def review_report(
    review: "Review", look: Look, width: int, rank_sentence: str = ""
) -> list[Text | Table]:
    """Draw the whole review, as `wordle review` prints it.

    `rank_sentence` says how the player did among their friends, or is empty.
    """
    difficulty = f"{review.rows[0].situation.difficulty} difficulty"
    parts: list[Text | Table] = [*opening_paragraphs(review, difficulty, rank_sentence)]
    parts.append(comparison_table(review.rows, review.best_line, look, width))
    if review.best_line_note:
        parts.append(Text(review.best_line_note, "dim"))
    parts += (row_paragraph(number, row) for number, row in enumerate(review.rows, start=1))
    if review.given_up_in:
        label = f"Row {len(review.rows) + 1} (giving up): "
        parts.append(Text.assemble((label, "bold"), review.give_up_sentence))
    return [*parts, *closing_paragraphs(review)]


def opening_paragraphs(
    review: "GameReview[ReviewedRow]", difficulty: str = "", rank_sentence: str = ""
) -> Iterator[Text]:
    """Yield a review's title with its verdict, and then its lesson if it has one."""
    language = review.lists.variant.language
    answers = and_list([capitals(answer) for answer in review.answers])
    language_name = "" if language == ENGLISH else language.name
    game = ", ".join(filter(None, [answers, language_name, difficulty]))
    title = heading(f"{game}. Skill {review.skill}, luck {review.luck}.")
    yield lines(title, *filter(None, [review.verdict, review.headline, rank_sentence]))
    if lesson := review.lesson:
        yield heading(f"To learn ({lesson.label.lower()}): ") + lesson.advice


def closing_paragraphs(review: "GameReview[ReviewedRow]") -> Iterator[Text]:
    """Yield a review's costs, and what it assumes."""
    yield Text(review.cost_breakdown)
    yield Text(f"Skill and luck run from 0 to 99. {review.assumption}", "dim")


def comparison_table(
    reviewed: Sequence["RowReview"],
    best_line: Sequence[Row],
    look: Look,
    width: int,
) -> Table:
    """Draw the player's board and its scores beside best play's board."""
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("Your game", no_wrap=True)
    for name in ("Skill", "Luck", "Words left", "Best play's own game")[: 4 if width >= 64 else 2]:
        table.add_column(name, no_wrap=True, justify="left" if "play" in name else "right")
    for row_review, best in zip_longest(reviewed, best_line):
        cells: list[Text | str] = ["", "", "", "", look.joined(best.tiles()) if best else ""]
        if row_review:
            left = f"{row_review.before:,} → {row_review.after:,}"
            cells[:4] = (
                look.joined(row_review.row.tiles()),
                str(row_review.skill),
                str(row_review.luck),
                left,
            )
        table.add_row(*cells[: len(table.columns)])
    return table


def row_paragraph(number: int, row_review: "RowReview") -> Text:
    """Draw the paragraph that explains a row."""
    label = f" ({row_review.mistake.label.lower()})" if row_review.mistake else ""
    parts = [Text.assemble((f"Row {number}{label}: ", "bold"), row_review.sentence)]
    if not row_review.row.won and row_review.after <= _MAX_WORDS_LISTED:
        parts.append(Text(f"Left: {word_list(row_review.left)}"))
    if row_review.before > 2:
        parts.append(Text(row_review.basis, "dim"))
    return lines(*parts)
