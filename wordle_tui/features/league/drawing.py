"""The league's table, its past winners, a puzzle's grids side by side, and one player's record."""

from collections.abc import Callable, Sequence
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from wordle_tui.drawing.charts import distribution
from wordle_tui.drawing.grids import SQUARES, grid_height, grids_in_a_row
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.parts import (
    Figure,
    beside,
    block_grid,
    large_figures,
    lines,
    note,
    sections,
)
from wordle_tui.drawing.tiles import TileSize
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.league import sentences
from wordle_tui.features.league.tables import DayResult, MonthWinner, Profile, Standing
from wordle_tui.text.names import bidi_safe

# Each set of columns, fullest first, and the width that it must leave for a name.
_COLUMNS = {
    ("Score", "Played", "Won", "Crowns", "Streak"): 15,
    ("Score", "Played", "Crowns", "Streak"): 12,
    ("Score", "Played", "Streak"): 10,
    ("Score", "Streak"): 0,
}
_GAP = "  "
_CARD_WIDTH = 3 * CLASSIC.length
_BLOCK_GAP = 4
# The name, the score and a blank line.
_LINES_AROUND_A_GRID = 3
_WIDTH_FOR_THREE_FIGURES, _WIDTH_FOR_FACTS_BESIDE_BARS = 36, 46
_HEIGHT_FOR_FACTS_BELOW_BARS = 18
_FACT_WIDTH, _MOST_FACTS = len("0.25 better than in September"), 4
_BLANK = "·"


def name_cell(name: str, width: int, style: str = "") -> Text:
    """Pad or truncate a name to exactly `width` columns, in any script."""
    cell = Text(name, style)
    cell.truncate(width, overflow="ellipsis")
    return Text.assemble((bidi_safe(cell.plain), style), " " * (width - cell.cell_len))


def table_lines(standings: Sequence[Standing], you: str, width: int) -> list[Text]:
    """Draw the header and a line for each player."""
    return list(map(table_line_drawer(standings, you, width), range(len(standings) + 1)))


def table_line_drawer(standings: Sequence[Standing], you: str, width: int) -> Callable[[int], Text]:
    """Return a function that draws one line of a table, with the header as line 0.

    Columns are dropped before names are truncated.
    """
    ranks = ["#", *(str(standing.rank or "-") for standing in standings)]
    names = ["Player", *(standing.name for standing in standings)]
    rank_width, longest = max(map(len, ranks)), max(map(cell_len, names))
    every_figure = [_figures(standing) for standing in standings]
    for columns, shortest_name in _COLUMNS.items():
        cells = [columns, *([figures[name] for name in columns] for figures in every_figure)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        figure_lines = [_GAP.join(map(str.rjust, each, widths)) for each in cells]
        room = width - rank_width - len(figure_lines[0]) - 2 * len(_GAP)
        if room >= min(longest, shortest_name):
            break
    name_width = max(1, min(room, longest))
    styles = ["dim", *("bold" if s.name == you else "" if s.rank else "dim" for s in standings)]

    def draw(line: int) -> Text:
        rank, name = ranks[line].rjust(rank_width), name_cell(names[line], name_width)
        return Text.assemble(rank, _GAP, name, _GAP, figure_lines[line], style=styles[line])

    return draw


def side_by_side(results: Sequence[DayResult], look: Look, width: int) -> Text:
    """Draw a puzzle's results for the command line, as many to a row as fit."""
    per_row = max(1, (width + len(_GAP)) // (_CARD_WIDTH + len(_GAP)))
    return block_grid([_card(result, look) for result in results], per_row, gap=len(_GAP))


def winner_lines(winners: Sequence[MonthWinner], look: Look, width: int) -> list[Text]:
    """Draw a line for each month: the month, its winner and their score."""
    months = [winner.period.title for winner in winners]
    names = [sentences.winner_names(winner) for winner in winners]
    month_width = max(map(len, months))
    name_width = min(max(map(cell_len, names)), width - month_width - len("7.00") - 2 * len(_GAP))
    return [
        Text(_GAP).join(
            [note(month.ljust(month_width), look), name_cell(name, name_width), Text(f"{mean:.2f}")]
        )
        for month, name, (*_, mean) in zip(months, names, winners, strict=True)
    ]


def player_record(profile: Profile, look: Look, width: int) -> Text:
    """Draw a player's totals, guess distribution and facts for the command line."""
    if (standing := profile.standing) is None:
        return Text(sentences.NO_RESULTS, "dim")
    figures = (
        f"Played {standing.played:,}, won {standing.won:,}, score {standing.mean:.2f}, "
        f"crowns {standing.crowns:,}, streak {standing.streak:,}"
    )
    bars = distribution(profile.summary, look, width)
    return sections(figures, bars, lines(*sentences.player_facts(profile)))


def player_card(profile: Profile, look: Look, width: int, height: int) -> Text:
    """Draw a player's name and record for the app, with as much as fits."""
    name = name_cell(profile.name, width, "bold")
    if (standing := profile.standing) is None:
        return lines(name, note(sentences.NO_RESULTS, look))
    figures = [
        Figure(f"{standing.mean:.2f}", "score"),
        Figure(
            f"{standing.streak:,}", "streak", look.palette.hues.good if standing.streak else None
        ),
        Figure(f"{standing.crowns:,}", "crowns"),
    ]
    facts = sentences.player_facts(profile)
    if width >= _WIDTH_FOR_FACTS_BESIDE_BARS and height < _HEIGHT_FOR_FACTS_BELOW_BARS:
        bars = distribution(profile.summary, look, width - _FACT_WIDTH - _BLOCK_GAP)
        gap = width - _FACT_WIDTH - max(line.cell_len for line in bars.split())
        body, body_height = beside(bars, lines(*facts), gap=gap), 0
    else:
        body = sections(distribution(profile.summary, look, width), lines(*facts))
        # Room is left for every fact, so that the card keeps its shape from player to player.
        body_height = 1 + _MOST_FACTS
    room = height - 2 - len(CLASSIC.outcomes) - body_height
    top = large_figures(figures if width >= _WIDTH_FOR_THREE_FIGURES else figures[:2], look, width)
    if len(top.split()) > room:
        top = large_figures(figures, look, width, scale=0)
    return sections(lines(name, top) if len(top.split()) <= room else name, body)


def puzzle_grids(
    results: Sequence[DayResult], look: Look, width: int, height: int, first_row: int = 0
) -> tuple[Text, int]:
    """Draw a puzzle's results for the app, side by side, with the largest squares that fit.

    If even the smallest don't fit, only the rows of grids from `first_row` on that do are drawn.
    Return the text, and the last row that is worth scrolling to.
    """
    if not results:
        return note(sentences.NO_RESULTS, look), 0
    notes = [sentences.GRIDS_HIDDEN] if any(result.hidden for result in results) else []
    for size in (*SQUARES[:-1], SQUARES[1]._replace(gap_x=0, gap_y=0)):
        per_row = max(1, (width + _BLOCK_GAP) // (_block_width(size) + _BLOCK_GAP))
        row_height = grid_height(CLASSIC.rows, size, look) + _LINES_AROUND_A_GRID
        rows, room = ceil(len(results) / per_row), height - 2 * len(notes)
        if rows * row_height <= room:
            break
    shown = rows if rows * row_height <= room else max(1, (room - 1) // row_height)
    start = min(first_row, rows - shown) * per_row
    end = min(start + shown * per_row, len(results))
    blocks = (
        _grid_row(results[at : at + per_row], size, look) for at in range(start, end, per_row)
    )
    where = f"{start + 1:,} to {end:,} of {len(results):,}. ↑↓ show the others."
    top = note(where, look) if shown < rows else ""
    grids = sections(*blocks, *(note(each, look) for each in notes))
    return lines(top, grids), rows - shown


def _block_width(size: TileSize) -> int:
    return max(size.across(CLASSIC.length), len("X/6* best") + 1)


def _grid_row(results: Sequence[DayResult], size: TileSize, look: Look) -> Text:
    """Draw results side by side for the app, each with its name, score and grid."""
    width, gap = _block_width(size), Text(" " * _BLOCK_GAP)
    step = width + _BLOCK_GAP
    grids = [each.share.patterns if each.share.grid or each.hidden else None for each in results]
    canvas, scores = (
        grids_in_a_row(
            grids, CLASSIC.length, CLASSIC.rows, size, look, width=width, gap=_BLOCK_GAP
        ),
        [],
    )
    for index, result in enumerate(results):
        best = (" best" if result.crowned else "", look.palette.hues.good)
        scores.append(Text.assemble(result.share.score, best))
        scores[-1].align("left", width)
        if grids[index] is None:
            canvas.write(index * step, 0, "no grid", look.palette.muted)
    names = (name_cell(result.name, width, "bold") for result in results)
    return lines(gap.join(names), gap.join(scores), canvas.text())


def _figures(standing: Standing) -> dict[str, str]:
    _, _, played, won, mean, crowns, streak = standing
    counts = {"Played": played, "Won": won, "Crowns": crowns, "Streak": streak}
    return {"Score": f"{mean:.2f}"} | {name: f"{count:,}" for name, count in counts.items()}


def _card(result: DayResult, look: Look) -> Text:
    """Draw one result for the command line: name, score and grid."""
    score = Text.assemble(result.share.score, (" best" if result.crowned else "", "dim"))
    grid = [look.joined((_BLANK, mark) for mark in pattern) for pattern in result.share.patterns]
    hidden = [Text("hidden", "dim")] if result.hidden else []
    score.align("left", _CARD_WIDTH)
    return lines(name_cell(result.name, _CARD_WIDTH, "bold"), score, *grid, *hidden)
