"""Drawing of a board, one frame of its animations at a time."""

import random
from collections.abc import Mapping, Sequence
from enum import Enum
from math import inf, pi, sin
from typing import NamedTuple

from wordle_tui.drawing.canvas import Canvas
from wordle_tui.drawing.look import Look, Tile
from wordle_tui.drawing.palette import Paint
from wordle_tui.drawing.tiles import TileSize, draw_tile, fill_tile
from wordle_tui.engine.feedback import Mark
from wordle_tui.engine.variant import Variant

# Seconds from one tile to the next, and for each tile's own move.
_FLIP_STAGGER, _FLIP = 0.17, 0.3
_HOP_STAGGER, _HOP = 0.09, 0.36
_SHAKE_STEP, _SHAKE_OFFSETS = 0.05, (-1, 1, -2, 2, -1, 1)
_POP, _CONFETTI = 0.06, 1.5
_CONFETTI_PER_COLUMN = 1.2


class Effect(Enum):
    """A type of animation."""

    POP = "a typed letter pops"
    SHAKE = "a refused row shakes"
    FLIP = "a row turns over"
    CELEBRATE = "a winning row hops, in confetti"

    def seconds(self, variant: Variant) -> float:
        return {
            Effect.POP: _POP,
            Effect.SHAKE: _SHAKE_STEP * len(_SHAKE_OFFSETS),
            Effect.FLIP: _FLIP_STAGGER * (variant.length - 1) + _FLIP,
            Effect.CELEBRATE: _CONFETTI,
        }[self]


class Animation(NamedTuple):
    """An effect on one row, or on one tile of it."""

    effect: Effect
    row: int
    place: int = 0


class BoardView(NamedTuple):
    """Everything needed to draw a board.

    A tile with no mark has only been typed. A click runs the action `tile(row, place)`.
    """

    variant: Variant
    rows: Sequence[Sequence[Tile]]
    look: Look
    size: TileSize
    cursor: tuple[int, int] | None = None
    refused: bool = False
    chosen_row: int | None = None
    caption: str = ""
    faded: bool = False
    """Whether the board is solved, and is dimmed but for its winning row."""
    hinted: Mapping[int, str] = {}
    """The letters that hints gave, by place. The row being typed shows them in its empty tiles."""

    def left(self, width: int) -> int:
        """Return the board's first column when it is centred in `width`."""
        return (width - self.size.across(self.variant.length)) // 2


def draw_board(view: BoardView, width: int, lines: int, ages: Mapping[Animation, float]) -> Canvas:
    """Draw the board centred on a new canvas. `ages` has the seconds each animation has run."""
    size, variant, palette = view.size, view.variant, view.look.palette
    canvas = Canvas(width, lines, palette.background)
    # Each of several boards has its caption on the line above it.
    first_line = (lines - size.lines(variant.rows) + (variant.boards > 1)) // 2
    left, top = view.left(width), 2 * first_line + size.top
    for row in range(variant.rows):
        y = top + row * size.step_y
        shake = ages.get(Animation(Effect.SHAKE, row), inf) / _SHAKE_STEP
        offset = _SHAKE_OFFSETS[int(shake)] if shake < len(_SHAKE_OFFSETS) else 0
        for place in range(variant.length):
            x = left + place * size.step_x
            _draw_animated_tile(canvas, x + offset, y, view, row, place, ages)
            if view.cursor is None or row == view.cursor[0]:
                canvas.clickable(x, y, size.width, size.height, f"tile({row}, {place})")
        if row == view.chosen_row:
            canvas.write(left - 2, size.middle(y), "▸", palette.text)
    ink = palette.hues.good if view.faded else palette.text
    canvas.write(0, first_line - 1, view.caption.center(width), ink, bold=True)
    for (effect, row, _), age in ages.items():
        if effect is Effect.CELEBRATE:
            _draw_confetti(canvas, view, top + row * size.step_y, age)
    return canvas


def _draw_animated_tile(
    canvas: Canvas, x: int, y: int, view: BoardView, row: int, place: int,
    ages: Mapping[Animation, float],
) -> None:  # fmt: skip
    """Draw the tile at one row and place, as its animations have it now."""
    look, size, palette = view.look, view.size, view.look.palette
    tiles = view.rows[row] if row < len(view.rows) else ()
    letter, mark = tiles[place] if place < len(tiles) else ("", None)
    has_cursor = view.cursor == (row, place)
    if not letter:
        if not view.faded:
            _draw_empty(canvas, x, y, view, row, place)
        return
    flip_progress = (ages.get(Animation(Effect.FLIP, row), inf) - place * _FLIP_STAGGER) / _FLIP
    hop_progress = (ages.get(Animation(Effect.CELEBRATE, row), inf) - place * _HOP_STAGGER) / _HOP
    if 0 < hop_progress < 1:
        # A character can only move a whole line, which is two pixels.
        y -= round(sin(pi * hop_progress) * size.height / 3) if size.scale else 2
        canvas.fill(x, y - 1, size.width, 1, palette.background)
    if mark is None or flip_progress < 0.5:
        mark, paint = None, palette.refused if view.refused and mark is None else palette.typed
    elif view.faded and row < len(view.rows) - 2:  # The last two are the win and an empty draft.
        paint = palette.faded
    else:
        paint = look.paint(mark)
    if mark is Mark.GRAY and not size.gap_y:
        # Rows that touch would run together in gray stripes.
        paint = Paint(palette.background, palette.muted)
    if mark is Mark.GRAY and not size.gap_x:
        mark = None  # Its symbols would join the next tile's in one dashed line.
    openness = min(1, abs(1 - 2 * flip_progress))
    popping = size.height > 2 and ages.get(Animation(Effect.POP, row, place), inf) < _POP
    if has_cursor:
        paint = Paint(palette.accent, palette.background)
    draw_tile(canvas, x, y, size, (letter, mark), paint, look, openness=openness, inset=popping)


def _draw_empty(canvas: Canvas, x: int, y: int, view: BoardView, row: int, place: int) -> None:
    palette, size = view.look.palette, view.size
    # Sixteen colours have no faint gray for an empty tile, and rows that touch have no edges.
    fill = palette.empty if size.gap_y else palette.background
    if view.cursor and view.cursor[0] == row and place in view.hinted:
        tile = view.hinted[place], Mark.GREEN
        draw_tile(canvas, x, y, size, tile, Paint(fill, palette.hues.good), view.look)
    elif view.cursor == (row, place):
        ink = palette.bar if size.scale else palette.muted
        draw_tile(canvas, x, y, size, ("_", None), Paint(fill, ink), view.look)
    elif fill == palette.background:
        canvas.write(x + size.width // 2, size.middle(y), "·", palette.muted)
    else:
        fill_tile(canvas, x, y, size, fill)


def _draw_confetti(canvas: Canvas, view: BoardView, y: int, age: float) -> None:
    """Draw confetti that flies up from the row and falls. A fixed seed keeps frames in step."""
    palette, across = view.look.palette, view.size.across(view.variant.length)
    colours = (palette.hues.heat[0], palette.yellow.fill, palette.accent, palette.bad, palette.text)
    rng, reach = random.Random(y), 2 * canvas.lines
    for _ in range(round(across * _CONFETTI_PER_COLUMN)):
        start, colour = rng.uniform(-0.5, 0.5), rng.choice(colours)
        flight_time = age - (start + 0.5) * _HOP_STAGGER * view.variant.length
        sideways, upwards = start + rng.uniform(-0.4, 0.4), rng.uniform(0.4, 1.5)
        if age < _CONFETTI * rng.uniform(0.75, 1) and flight_time > 0:
            x = canvas.width / 2 + across * (start + sideways * flight_time * 0.7)
            canvas.draw_pixel(
                round(x), round(y - reach * flight_time * (upwards - 1.5 * flight_time)), colour
            )
