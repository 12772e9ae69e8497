"""The league's table, a puzzle's grids side by side, and one player's record."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from wordle_tui.drawing.charts import distribution, line_chart
from wordle_tui.drawing.grids import SQUARES, grid
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import block_grid, first_to_fit, lines, note, sections
from wordle_tui.drawing.tiles import TileSize
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.league import sentences
from wordle_tui.features.league.tables import DayResult, Profile, Standing
from wordle_tui.text.names import bidi_safe

# Each set of columns, fullest first, and the width that it must leave for a name.
_COLUMNS = {
    ("Mean", "Played", "Won", "Crowns"): 15,
    ("Mean", "Played", "Crowns"): 10,
    ("Mean", "Crowns"): 0,
}
_GAP = "  "
_CARD_WIDTH = 3 * CLASSIC.length
_BLOCK_GAP = 4
_BLANK = "·"
_TREND_STEP = 0.2
_TREND_HEIGHT = 4


def name_cell(name: str, width: int, style: str = "") -> Text:
    """Pad or truncate a name to exactly `width` columns, in any script."""
    cell = Text(name, style)
    cell.truncate(width, overflow="ellipsis")
    return Text.assemble((bidi_safe(cell.plain), style), " " * (width - cell.cell_len))


def table_lines(standings: Sequence[Standing], you: str, width: int) -> list[Text]:
    """Draw the headings and a line for each player. Drop columns before truncating names."""
    ranks = ["#", *(str(standing.rank or "-") for standing in standings)]
    names = ["Player", *(standing.name for standing in standings)]
    rank_width, longest = max(map(len, ranks)), max(map(cell_len, names))
    for headings, shortest_name in _COLUMNS.items():
        cells = [
            headings,
            *([_figures(standing)[name] for name in headings] for standing in standings),
        ]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        figures = [_GAP.join(map(str.rjust, row, widths)) for row in cells]
        room = width - rank_width - len(figures[0]) - 2 * len(_GAP)
        if room >= min(longest, shortest_name):
            break
    name_width = max(1, min(room, longest))
    styles = ["dim", *("bold" if s.name == you else "" if s.rank else "dim" for s in standings)]
    return [
        Text.assemble(
            rank.rjust(rank_width), _GAP, name_cell(name, name_width), _GAP, row, style=style
        )
        for rank, name, row, style in zip(ranks, names, figures, styles, strict=True)
    ]


def side_by_side(results: Sequence[DayResult], look: Look, width: int) -> Text:
    """Draw a puzzle's results for the command line, as many to a row as fit."""
    per_row = max(1, (width + len(_GAP)) // (_CARD_WIDTH + len(_GAP)))
    return block_grid([_card(result, look) for result in results], per_row, gap=len(_GAP))


def player_record(
    profile: Profile, look: Look, width: int, trend_height: int = _TREND_HEIGHT
) -> Text:
    """Draw a player's totals, head-to-head record, guess distribution and trend."""
    summary = profile.summary
    if profile.mean is None:
        return Text(sentences.NO_RESULTS, "dim")
    figures = f"Played {summary.played:,}, won {summary.won:,}, mean {profile.mean:.2f}"
    parts: list[Text | str] = [*filter(None, [figures, sentences.head_to_head_text(profile)]), ""]
    parts.append(distribution(summary, look, width))
    if trend_height and (means := profile.trend):
        caption = Text("    Mean, oldest first", "dim")
        parts += ["", line_chart(means, _TREND_STEP, look, width, trend_height), caption]
    return lines(*parts)


def puzzle_grids(results: Sequence[DayResult], look: Look, width: int, height: int) -> Text:
    """Draw a puzzle's results for the app, side by side, with the largest squares that fit."""
    if not results:
        return note(sentences.NO_RESULTS, look)
    hidden = (
        note(sentences.GRIDS_HIDDEN, look) if any(result.hidden for result in results) else None
    )
    versions = []
    for size in (*SQUARES[:-1], SQUARES[1]._replace(gap_x=0, gap_y=0)):
        blocks = [_block(result, size, look) for result in results]
        per_row = max(1, (width + _BLOCK_GAP) // (_block_width(size) + _BLOCK_GAP))
        versions.append(lines("", sections(block_grid(blocks, per_row, _BLOCK_GAP), hidden)))
    return first_to_fit(versions, width, height)


def player_card(profile: Profile, look: Look, width: int, height: int) -> Text:
    """Draw a player's name and record for the app, with the tallest trend chart that fits."""
    name = name_cell(profile.name, width, "bold")
    trend_heights = range(min(height, 12), 2, -1)
    versions = (
        lines(name, player_record(profile, look, width, trend_height))
        for trend_height in (*trend_heights, 0)
    )
    return first_to_fit(versions, width, height)


def _block_width(size: TileSize) -> int:
    return max(size.across(CLASSIC.length), len("X/6* best") + 1)


def _block(result: DayResult, size: TileSize, look: Look) -> Text:
    """Draw one result for the app: name, score and grid."""
    best = (" best" if result.crowned else "", look.palette.hues.good)
    squares = grid(result.share.patterns, CLASSIC.length, CLASSIC.rows, size, look)
    squares = squares if result.share.grid or result.hidden else note("no grid", look)
    name = name_cell(result.name, _block_width(size), "bold")
    return lines(name, Text.assemble(result.share.score, best), squares)


def _figures(standing: Standing) -> dict[str, str]:
    counts = {"Played": standing.played, "Won": standing.won, "Crowns": standing.crowns}
    return {"Mean": f"{standing.mean:.2f}"} | {name: f"{count:,}" for name, count in counts.items()}


def _card(result: DayResult, look: Look) -> Text:
    """Draw one result for the command line: name, score and grid."""
    score = Text.assemble(result.share.score, (" best" if result.crowned else "", "dim"))
    grid = [look.tiles((_BLANK, mark) for mark in pattern) for pattern in result.share.patterns]
    hidden = [Text("hidden", "dim")] if result.hidden else []
    score.align("left", _CARD_WIDTH)
    return lines(name_cell(result.name, _CARD_WIDTH, "bold"), score, *grid, *hidden)
