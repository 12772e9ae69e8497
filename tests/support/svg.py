"""An SVG renderer for a running app's screen.

Textual's own export leaves seams between block characters unless the reader has its font.
Here blocks and lines are shapes, so the picture is the same everywhere. It guards against change,
and proves nothing about seams in a real terminal.
"""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.style import Style
from textual.app import App
from textual.filter import dim_color

_WIDTH, _HEIGHT = 10, 20
# Each shape is a list of rectangles within the cell: x, y, width, height.
_LEFT, _RIGHT, _UP, _DOWN = (0, 9, 6, 2), (4, 9, 6, 2), (4, 0, 2, 11), (4, 9, 2, 11)
_SHAPES = {
    "─": [(0, 9, 10, 2)], "│": [(4, 0, 2, 20)], "■": [(1, 5, 8, 10)],
    "▌": [(0, 0, 5, 20)], "▐": [(5, 0, 5, 20)],
    **{char: [(0, 20 - n * 5 // 2, 10, n * 5 // 2)] for n, char in enumerate("▁▂▃▄▅▆▇█", 1)},
    **dict.fromkeys("┌╭", (_RIGHT, _DOWN)), **dict.fromkeys("┐╮", (_LEFT, _DOWN)),
    **dict.fromkeys("└╰", (_RIGHT, _UP)), **dict.fromkeys("┘╯", (_LEFT, _UP)),
}  # fmt: skip


class Cell(NamedTuple):
    char: str
    ink: str
    fill: str
    bold: bool


def cells_of(app: App[Any]) -> list[list[Cell]]:
    """Return the screen as rows of cells, one a column. A blank follows a wide character."""
    with app._context():
        strips = app.screen._compositor.render_strips()
    return [
        [
            _cell(shown, segment.style or Style())
            for segment in strip
            for char in segment.text
            for shown in char.ljust(cell_len(char))
        ]
        for strip in strips
    ]


def svg_of(app: App[Any]) -> str:
    rows = cells_of(app)
    size = f"0 0 {len(rows[0]) * _WIDTH} {len(rows) * _HEIGHT}"
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16"'
    drawn = ["".join(_row_elements(row, y * _HEIGHT)) for y, row in enumerate(rows)]
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}" width="{size.split()[2]}"'
    return "\n".join([f'{head} {font} shape-rendering="crispEdges">', *drawn, "</svg>\n"])


@lru_cache(maxsize=4096)
def _cell(char: str, style: Style) -> Cell:
    ink, fill = style.color, style.bgcolor
    if ink and fill and style.dim:
        ink = dim_color(fill, ink)
    ink, fill = (fill, ink) if style.reverse else (ink, fill)
    colours = (colour.get_truecolor().hex if colour else "none" for colour in (ink, fill))
    return Cell(char, next(colours), next(colours), bool(style.bold))


def _row_elements(row: list[Cell], top: int) -> Iterator[str]:
    for fill, run in groupby(enumerate(row), key=lambda each: each[1].fill):
        columns = [column for column, _ in run]
        box = _rectangle_path(columns[0] * _WIDTH, top, len(columns) * _WIDTH, _HEIGHT)
        yield f'<path fill="{fill}" d="{box}"/>'
    glyphs = [(column * _WIDTH, cell) for column, cell in enumerate(row) if cell.char != " "]
    for (ink, bold, is_shape), group in groupby(
        glyphs, key=lambda each: (each[1].ink, each[1].bold, each[1].char in _SHAPES)
    ):
        placed = [(left, cell.char) for left, cell in group]
        if is_shape:
            boxes = (
                _rectangle_path(left + x, top + y, w, h)
                for left, char in placed
                for x, y, w, h in _SHAPES[char]
            )
            yield f'<path fill="{ink}" d="{"".join(boxes)}"/>'
        else:
            weight = ' font-weight="bold"' if bold else ""
            spans = "".join(f'<tspan x="{left}">{escape(char)}</tspan>' for left, char in placed)
            yield f'<text y="{top + 15}" fill="{ink}"{weight}>{spans}</text>'


def _rectangle_path(x: int, y: int, width: int, height: int) -> str:
    return f"M{x} {y}h{width}v{height}h-{width}z"
