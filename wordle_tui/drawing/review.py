"""A review in words and tiles."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import lines
from wordle_tui.engine.feedback import Row
from wordle_tui.text.phrases import word_list

if TYPE_CHECKING:
    from wordle_tui.coach.review import Review, RowReview

LEGEND = "Skill and luck run from 0 to 99."

_FEW_WORDS = 12


def report(review: "Review", look: Look, width: int) -> list[Text | Table]:
    """The whole review, as `wordle review` prints it."""
    game = review.rows[0].turn
    title = f"{game.answer.upper()}, {game.difficulty} difficulty. {scores_text(review)}."
    return [
        lines(Text(title, "bold"), review.headline, review.account),
        boards(review.rows, review.best_line, look, width),
        *(row_story(number, judged) for number, judged in enumerate(review.rows, start=1)),
        Text(f"{LEGEND} {review.assumption}", "dim"),
    ]


def scores_text(review: "Review") -> str:
    return f"Skill {review.skill}, luck {review.luck}"


def boards(
    reviewed: Sequence["RowReview"],
    best_line: Sequence[Row],
    look: Look,
    width: int,
) -> Table:
    """The player's board and its scores, beside how best play would have gone."""
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("Your game", no_wrap=True)
    for name in ("Skill", "Luck", "Words left", "Best play's own game")[: 4 if width >= 64 else 2]:
        table.add_column(name, no_wrap=True, justify="left" if "play" in name else "right")
    for judged, best in zip_longest(reviewed, best_line):
        cells: list[Text | str] = ["", "", "", "", look.tiles(best.tiles()) if best else ""]
        if judged:
            left = f"{judged.before:,} → {judged.after:,}"
            cells[:4] = look.tiles(judged.row.tiles()), str(judged.skill), str(judged.luck), left
        table.add_row(*cells[: len(table.columns)])
    return table


def row_story(number: int, judged: "RowReview") -> Text:
    """What mattered in a row."""
    label = f" ({judged.mistake.label.lower()})" if judged.mistake else ""
    story = [Text.assemble((f"Row {number}{label}: ", "bold"), judged.sentence)]
    if not judged.row.won and judged.after <= _FEW_WORDS:
        story.append(Text(f"Left: {word_list(judged.left)}"))
    if judged.before > 2:
        story.append(Text(judged.basis, "dim"))
    return lines(*story)
