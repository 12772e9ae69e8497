"""Finds whose scores a spreadsheet holds: a column of names, or a column for each player."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_tui.errors import BadInputError
from wordle_tui.text.score_sheet import day_columns, described_columns, score_column
from wordle_tui.text.share_reader import has_heading
from wordle_tui.text.sheet_columns import (
    ADDRESS,
    DATE,
    NAME,
    NOT_A_PLAYER,
    PUZZLE,
    SCORE,
    columns_named,
    count_known_columns,
    has_text_column,
    holds_scores,
    is_label,
    is_mostly,
    is_totals,
    sample,
)
from wordle_tui.text.tables import Table


class Columns(NamedTuple):
    """Where a sheet keeps each thing. None means that it has no such column.

    A sheet with a column for each player has `players`, and no `names` or `score`. Its
    `left_out` columns have figures, but too few scores to be a player's.
    """

    names: list[int]
    score: int | None
    players: list[int]
    puzzle: int | None
    date: int | None
    left_out: Sequence[int] = ()


def find_columns(table: Table) -> Columns:
    """Tell the columns by their names, or else by their cells."""
    puzzle, date = day_columns(table)
    known = {puzzle, date}.union(
        *(columns_named(table, each) for each in (PUZZLE, DATE, NOT_A_PLAYER))
    )
    known.update(described_columns(table))
    if table.header and not table.header.cell(0) and count_known_columns(table.header):
        known.add(0)  # It numbers the rows.
    others = [column for column in table.columns if column not in known]
    names = columns_named(table, NAME) + columns_named(table, ADDRESS)
    if not count_known_columns(table.header):
        names = _name_column(table, others)
    scores = columns_named(table, SCORE)
    if table.header and not (names or scores or has_text_column(table)):
        figures = [each for each in others if not all(map(is_label, sample(table, each)))]
        players = _player_columns(table, figures)
        # A lone column of share texts is one person's, whatever question stands above it.
        if len(players) != 1 or not any(map(has_heading, sample(table, players[0]))):
            return Columns([], None, players, puzzle, date, sorted({*figures} - {*players}))
    return Columns(names, score_column(table), [], puzzle, date)


def _player_columns(table: Table, columns: list[int]) -> list[int]:
    """Return those of the columns that each hold one player's scores."""
    days = Table([row for row in table.rows if not is_totals(row)])
    extremes = {table.column("min"), table.column("max")}
    return [
        column
        for column in columns
        if holds_scores(days, column) and (None in extremes or column not in extremes)
    ]


def _name_column(table: Table, columns: list[int]) -> list[int]:
    """Return the column of names in a sheet whose header doesn't tell, in a list of one or none."""
    texts = [column for column in columns if is_mostly(is_label, table, column)]
    texts = [each for each in texts if not any(map(has_heading, sample(table, each)))]
    # A form collects an e-mail address beside the name, and may have room for a remark.
    filled = [each for each in texts if all(row.cell(each) for row in table.top_rows[1:])] or texts
    names = [each for each in filled if "@" not in sample(table, each)[0]] or filled
    names = [each for each in names if len(set(sample(table, each))) > 1] or names
    if len(names) > 1:
        raise BadInputError(
            f"the names could be in column {names[0] + 1} or {names[1] + 1}. "
            "Add a header, with Player over one of them."
        )
    return names
