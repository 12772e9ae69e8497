"""The cards of a review of several boards. A click on a row runs the screen's `pick(row)`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import first_to_fit, heading, lines, note, sections
from wordle_tui.drawing.tiles import DENSE, TileSize, draw_row, tile_rows
from wordle_tui.engine.record import Board
from wordle_tui.features.coach.review_cards import (
    CURSOR_WIDTH,
    draw_row_choice,
    grade_colour,
    highlight_margin,
)
from wordle_tui.lexicon import capitals
from wordle_tui.text.phrases import plural, word_list

if TYPE_CHECKING:
    from wordle_tui.analysis.multi_board import BoardsReview, BoardsRowReview

_WAITING_MARK = "!"


def game_size(boards: Sequence[Board], rows: int, size: TileSize) -> tuple[int, int]:
    """Return the columns and lines of `game_card`."""
    width = _board_column(boards, len(boards), size) + len(_score_headings(boards, size))
    return width, (
        _first_pixel(size) + rows * size.step_y - size.gap_y + highlight_margin(size) + 1
    ) // 2


def game_card(
    boards: Sequence[Board], rows: int, review: "BoardsReview | None", chosen: int, size: TileSize,
    look: Look,
) -> Text:  # fmt: skip
    """Draw the boards side by side, with each row's scores once there is a `review`.

    Each board is headed by its words left in the `chosen` row. One more of the `rows` than were
    played stands for giving up.
    """
    palette = look.palette
    canvas = Canvas(*game_size(boards, rows, size), palette.surface)
    scores_column = _board_column(boards, len(boards), size)
    canvas.write(scores_column, 0, _score_headings(boards, size), palette.muted)
    for index, board in enumerate(boards):
        x = _board_column(boards, index, size)
        canvas.write(x, 0, f"Board {board.number}", palette.text, bold=True)
        if review and (count := _count_before(review, chosen, board.number)):
            text = f"{count:,} left" if size.gap_x else f"({count:,})"
            ink = palette.hues.good if count == 1 else palette.muted
            canvas.write(x + len("Board 1 ") + size.gap_x, 0, text, ink)
    for row_index in range(rows):
        y = _first_pixel(size) + row_index * size.step_y
        line = size.middle(y)
        draw_row_choice(canvas, y, size, row_index, chosen, look)
        if not any(row_index < len(board.rows) for board in boards):
            canvas.write(CURSOR_WIDTH, line, "Gave up", palette.muted)
            if review and review.give_up_skill is not None:
                canvas.write(
                    scores_column, line, f"{review.give_up_skill:5}", palette.bad, bold=True
                )
            continue
        for index, board in enumerate(boards):
            if row_index < len(board.rows):
                x = _board_column(boards, index, size)
                draw_row(canvas, x, y, size, board.rows[row_index].tiles(), look)
                if review and board.number in review.rows[row_index].waiting:
                    end = x + size.across(len(board.answer))
                    canvas.write(end, line, _WAITING_MARK, palette.hues.fair, bold=True)
        if review:
            skill, luck = review.rows[row_index].skill, review.rows[row_index].luck
            canvas.write(scores_column, line, f"{skill:5}", grade_colour(skill, look), bold=True)
            if not _is_cramped(boards, size):
                canvas.write(scores_column + 5, line, f"{luck:5}", palette.text)
    return canvas.text()


def row_paragraph(review: "BoardsReview", row_index: int, look: Look) -> Text:
    """Draw a row's number, with its guess, any mistake and its sentence."""
    title = heading(f"Row {row_index + 1}")
    if row_index == len(review.rows):
        return lines(
            title + Text.assemble(("  Giving up", look.palette.bad)), review.give_up_sentence
        )
    reviewed = review.rows[row_index]
    title += heading(f" · {capitals(reviewed.guess)}")
    if reviewed.mistake:
        title.append(f"  {reviewed.mistake.label}", grade_colour(reviewed.skill, look))
    return lines(title, reviewed.sentence)


def row_card(
    parts: Sequence[Text],
    review: "BoardsReview",
    row_index: int,
    look: Look,
    width: int,
    height: int,
) -> Text:
    """Draw `parts`, and below them as much as fits of the row's boards and the strategy's game."""
    top, line = sections(*parts), capitals(" ".join(review.best_line))
    boards = (
        _board_lines(review.rows[row_index], look, width) if row_index < len(review.rows) else None
    )
    best_line = lines(heading("Strong play") + note(", from empty boards", look), line)
    if review.best_line_note:
        best_line = lines(best_line, note(review.best_line_note, look))
    versions = [
        sections(top, boards, best_line, note(review.assumption, look)),
        sections(top, boards, best_line),
        sections(top, boards),
        top,
        lines(*parts),
    ]
    return first_to_fit(versions, width, height)


def words_card(review: "BoardsReview", row_index: int, look: Look) -> Text:
    """Draw the words that each board had left before a row."""
    situation = review.rows[row_index].situation if row_index < len(review.rows) else review.end
    by_words: dict[tuple[str, ...], list[str]] = {}
    for number, words in situation.candidates.items():
        by_words.setdefault(words, []).append(str(number))
    return sections(
        *(
            lines(
                heading(f"Board {', '.join(numbers)}")
                + note(f"  {plural(len(words), 'word')} before row {row_index + 1}", look),
                word_list(words),
            )
            for words, numbers in by_words.items()
        )
    )


def _board_lines(row: "BoardsRowReview", look: Look, width: int) -> Text:
    """Draw a line for each board in play: its tiles, its words left and whether to go for it."""
    drawn = []
    after = {n: "won" if n == row.solved else f"{len(words):,}" for n, words in row.left.items()}
    counts = {
        number: f"{len(words):,} → {after[number]}"
        for number, words in row.situation.candidates.items()
    }
    for number, words in row.situation.candidates.items():
        tiles = tile_rows([row.rows[number].tiles()], DENSE, look)
        count = counts[number].ljust(max(map(len, counts.values())))
        line = Text.assemble(note(f"{number} ", look), tiles, f" {count}  ")
        if number in row.waiting:
            line.append("waiting  ", f"bold {look.palette.hues.fair}")
        elif number == row.target:
            line.append("go for it  ", f"bold {look.palette.accent}")
        if line.cell_len + len(listed := word_list(words)) <= width:
            line += note(listed, look)
        line.rstrip()
        drawn.append(line)
    return lines(*drawn)


def _count_before(review: "BoardsReview", row_index: int, board: int) -> int:
    """Return the words that a board had left before a row, or 0 if it was solved."""
    situation = review.rows[row_index].situation if row_index < len(review.rows) else review.end
    return len(situation.candidates.get(board, ()))


def _is_cramped(boards: Sequence[Board], size: TileSize) -> bool:
    """Return whether the boards are squeezed to fit 80 columns, which leaves no room for luck."""
    return len(boards) > 2 and not size.gap_x


def _score_headings(boards: Sequence[Board], size: TileSize) -> str:
    return "skill" if _is_cramped(boards, size) else "skill luck"


def _board_column(boards: Sequence[Board], index: int, size: TileSize) -> int:
    gap = 1 if _is_cramped(boards, size) else 3
    return CURSOR_WIDTH + index * (size.across(len(boards[0].answer)) + gap)


def _first_pixel(size: TileSize) -> int:
    """Return where the first row starts, below the line of headings."""
    return 4 - size.top % 2 if size.gap_y else 2
