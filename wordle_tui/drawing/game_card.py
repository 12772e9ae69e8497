"""One game drawn small, for the card beside a list or a calendar."""

from textwrap import fill

from rich.text import Text

from wordle_tui.analysis.game_scores import Scores
from wordle_tui.drawing.charts import (
    scores_line,
)
from wordle_tui.drawing.grids import SQUARES, grid
from wordle_tui.drawing.look import Look, with_accents
from wordle_tui.drawing.parts import (
    block_grid,
    centred,
    first_to_fit,
    heading,
    lines,
    note,
    sections,
)
from wordle_tui.drawing.tiles import largest_fitting, tile_rows
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.lexicon import capitals
from wordle_tui.text.share import score_text


def game_card(
    game: GameRecord, look: Look, width: int, height: int, scores: Scores | None = None
) -> Text:
    """Draw a game's rows under its answer and score."""
    rows, variant = (
        [with_accents(row, game.variant).tiles() for row in game.boards[0].rows],
        game.variant,
    )
    state = score_text(game) if game.over else "Unfinished"
    title = heading(
        fill(f"{capitals(' '.join(game.answers))}  {state}" if game.over else state, width)
    )
    room = height - (4 if scores else 2)
    size = largest_fitting(
        look.for_alphabet(variant.alphabet), variant.length, variant.rows, width, room
    )
    board = tile_rows(rows, size, look) if rows else note("No guess was made.", look)
    if variant.boards > 1 or size.across(variant.length) > width:
        board = mini_boards(game, variant, look, width, height - 4)
    parts = (title, board, scores and scores_line(*scores, look))
    return sections(*(centred(part, width) for part in parts if part))


def times_game_card(game: TimesGame, look: Look, width: int, height: int) -> Text:
    """Draw a Times game that lacks words: its score, and whatever else is known."""
    title = heading(f"{capitals(game.answer)}  {game.share().score}".strip())
    missing = "No answer yet." if game.guesses else "No guesses yet."
    known = lines(*map(capitals, game.guesses))
    if game.grid:
        known = times_grid(game, look, width, height - 4)
    return sections(*(centred(part, width) for part in (title, known, note(missing, look)) if part))


def times_grid(game: TimesGame | None, look: Look, width: int, height: int) -> Text:
    """Draw a Times game's colours as large as fits. The board is empty if they are unknown."""
    patterns = game.share().patterns if game else []
    sizes = [size for size in SQUARES if size.across(CLASSIC.length) <= width] or SQUARES[-1:]
    grids = (grid(patterns, CLASSIC.length, CLASSIC.rows, size, look) for size in sizes)
    return first_to_fit(grids, width, height)


def mini_boards(
    game: GameRecord | None, variant: Variant, look: Look, width: int, height: int
) -> Text:
    """Draw each board's colours as large as fits, all in one row or two to a row."""
    boards = (
        [[row.pattern for row in board.rows] for board in game.boards]
        if game
        else [[]] * variant.boards
    )
    versions = []
    for size in (*SQUARES, SQUARES[-1]._replace(gap_x=0, gap_y=0)):
        grids = [grid(patterns, variant.length, variant.rows, size, look) for patterns in boards]
        for per_row in sorted({variant.boards, min(2, variant.boards)}, reverse=True):
            if per_row * (size.across(variant.length) + 3) - 3 <= width:
                versions.append(block_grid(grids, per_row, gap=3))
    return first_to_fit(versions or [Text()], width, height)
