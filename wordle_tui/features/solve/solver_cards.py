"""The text of the solver screen's cards."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from rich.text import Text

from wordle_tui.drawing.canvas import click_style
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    Figure,
    beside,
    first_to_fit,
    heading,
    large_figures,
    lines,
    note,
    sections,
)
from wordle_tui.drawing.tiles import DENSE, EXTRA_LARGE, SMALL, TileSize, sizes_for, tile_rows
from wordle_tui.engine.variant import Variant
from wordle_tui.features.solve.clue_grid import ClueGrid
from wordle_tui.features.solve.search import SolverResult
from wordle_tui.features.solve.suggestions import board_label
from wordle_tui.lexicon import capitals
from wordle_tui.solver.position import Position
from wordle_tui.text.phrases import and_list, plural

if TYPE_CHECKING:
    from wordle_tui.solver.entropy import Suggestion

# Room for four large digits, so that the guess stays where it is as the count falls.
_FIGURE_WIDTH, _GAP = 15, 3
# Laying out thousands of words would slow every key.
_PREVIEWED_WORDS = 200


def lead_card(result: SolverResult, error: str, look: Look, width: int, height: int) -> Text:
    """Draw the words left, the guess to play and why, as large as fits.

    An `error` in what was typed takes the place of the reason.
    """
    problem = Text.assemble((error or result.error, look.palette.bad))
    if not result.suggestions:
        return problem
    notes = [Text(text, look.palette.hues.fair) for text in result.notes]
    why = problem or lines(result.reason, *notes)
    headlines = _large_headlines(result.positions, result.suggestions[0].word, look, width)
    brief = lines(_brief_headline(result.positions, result.suggestions[0].word, look), why)
    return first_to_fit([*(sections(each, why) for each in headlines), brief], width, height)


def final_card(result: SolverResult, error: str, look: Look, width: int, height: int) -> Text:
    """Draw a result with nothing to play: the answers that were found, or why no word is left."""
    positions = result.positions
    summaries = (
        heading(board_label(number, len(positions)) + position.summary)
        for number, position in enumerate(positions, start=1)
    )
    text = lines(*summaries) or note("Working...", look)
    if not all(position.solved for position in positions):
        text = sections(text, note("Check each tile's colour, and the spelling.", look))
    text = sections(Text.assemble((error, look.palette.bad)), text)
    wins = [[*row.tiles()] for position in positions for row in position.rows if row.won]
    sizes = (size for size in sizes_for(look) if wins and size.across(len(wins[0])) <= width)
    versions = (sections(tile_rows(wins, size, look), text) for size in sizes)
    return first_to_fit(chain(versions, [text]), width, height, centre=True)


def colour_prompt(grid: ClueGrid, error: str, look: Look, width: int, height: int) -> Text:
    """Draw the request to colour the last row, with the keys that do it."""
    variant, boards = grid.variant, grid.boards_to_colour
    title = f"Now colour {capitals(grid.last_guess)}"
    keys = [f"Press 1-{variant.length} or click a tile: once for yellow, twice for green."]
    if variant.boards == 1:
        keys.append("If it is all gray, press Space.")
    else:
        numbers = [str(board + 1) for board in boards]
        title += f" on {'boards' if len(numbers) > 1 else 'board'} {and_list(numbers)}"
        keys = ["Choose a board with ← →.", *keys, "If the rest are all gray, press Space."]
    colour = look.palette.bad if error else look.palette.accent
    top = Text.assemble((error or title, f"bold {colour}"))
    return first_to_fit([sections(top, *keys), lines(top, *keys)], width, height, centre=True)


def words_card(position: Position, look: Look, *, whole: bool) -> Text:
    """Draw the candidates, then other words that match the clues. Unless `whole`, cut it short."""
    candidates, *others = position.listing(None if whole else _PREVIEWED_WORDS)
    return sections(candidates, *(note(line, look) for line in others))


def guesses_note(variant: Variant, look: Look) -> Text:
    """Draw the note beside the title of the good guesses, which says how they are ranked."""
    return note(
        "1 bit halves the words" if variant.boards == 1 else "by bits and chance to win", look
    )


def guess_line(suggestion: "Suggestion", look: Look) -> Text:
    """Draw a good guess with its bits, the figure that ranks it."""
    could_win = ", could win" if suggestion.is_candidate else ""
    bits = note(f"{suggestion.bits:.2f} bits{could_win}", look)
    return Text.assemble(f"{capitals(suggestion.word)}  ", bits)


def instructions(variant: Variant, look: Look) -> Text:
    """Draw the steps for a player who has given no clue yet."""
    steps = ["Type your guess, or paste clues.", f"Colour it with a click or 1-{variant.length}."]
    if variant.boards > 1:
        steps.append("Go to the next board with →.")
    return lines(*(note(f"{n}  ", look) + step for n, step in enumerate(steps, start=1)))


def _count(position: Position) -> str:
    return "-" if position.solved else f"{len(position.candidates):,}"


def _brief_headline(positions: Sequence[Position], guess: str, look: Look) -> Text:
    """Draw the words left and the guess in two lines."""
    left = plural(len(positions[0].candidates), "word") + " left"
    if len(positions) > 1:
        left = f"Left: {' · '.join(map(_count, positions))}"
    play = Text.assemble("Play ", _guess_tiles(guess, DENSE, look), style=click_style("play"))
    return lines(heading(left), play)


def _guess_tiles(guess: str, size: TileSize, look: Look) -> Text:
    """Draw the guess to play. A click on it runs `play`."""
    tiles = tile_rows([[(letter, None) for letter in guess]], size, look)
    tiles.stylize(click_style("play"))
    return tiles


def _large_headlines(
    positions: Sequence[Position], guess: str, look: Look, width: int
) -> Iterator[Text]:
    """Yield the words left in large figures with the guess in tiles, the largest version first."""
    good = look.palette.hues.good
    figures = [
        Figure(
            _count(position),
            "solved" if position.solved else _count_label(number, positions),
            good if len(position.candidates) == 1 else None,
        )
        for number, position in enumerate(positions, start=1)
    ]
    for size in sizes_for(look, slim=True):
        across, scale = size.across(len(guess)), max(1, size.scale)
        if not SMALL <= size <= EXTRA_LARGE or across > width:
            continue
        counts = large_figures(figures, look, width, scale)
        play = lines(note("Play", look), _guess_tiles(guess, size, look))
        indent = _FIGURE_WIDTH * scale + _GAP
        if len(positions) > 1:
            yield sections(lines(note("Words left", look), counts), play)
        elif indent + across > width:
            yield sections(counts, play)
        else:
            padding = [""] if size.lines(1) < 3 else []
            gap = indent - max(line.cell_len for line in counts.split())
            yield beside(counts, lines(*padding, play), gap=gap)


def _count_label(number: int, positions: Sequence[Position]) -> str:
    if len(positions) > 1:
        return f"board {number}"
    return "word left" if len(positions[0].candidates) == 1 else "words left"
