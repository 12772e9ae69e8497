"""Finds a spreadsheet's header, and finds columns by their names or their cells."""

import re
from collections.abc import Callable
from itertools import islice, zip_longest

from wordle_tui.text.cells import Score, parse_puzzle_number, parse_score
from wordle_tui.text.date_cells import is_date_cell
from wordle_tui.text.share_reader import has_heading, may_contain_shares
from wordle_tui.text.tables import Table, TableRow, column_name

# The names of columns, as `column_name` gives them.
NAME = re.compile(
    r"(player|sender|your|user|full|first|display|contact|from) ?name|player|name|nickname|sender"
    r"|author|from|who( are you)?|what( i| )s your name|user|person|(team )?member|participant"
    r"|friend|contact|nombre|jugador|nom|joueur|spieler|nome|jogador|naam|speler|имя|игрок"
)
ADDRESS = re.compile(r"sender id|handle( id)?|phone( number)?|e ?mail( address)?|address")
SCORE = re.compile(
    r"((my|your|wordle|(number|no|#) of|num) )?"
    r"(score|result|guess(es)?|tries|attempts|outcome)( count)?"
    r"|puntuación|intentos|essais|versuche|ergebnis|tentativas|pogingen"
)
PUZZLE = re.compile(r"(puzzle|wordle|game|day)( ?(#|no|number|num|id))?|#|no|number")
DATE = re.compile(r"(message |puzzle |print )?date( played)?|day|timestamp|datum|fecha|data|дата")
_TEXT = re.compile(r"text|message|content|body|share( text)?")
# Columns and rows that are worked out from the scores, or describe the puzzle. Max and Min
# are not among them, since they are also names.
NOT_A_PLAYER = re.compile(
    r"((daily|group|grand|running) )?(totals?|sum|average|avg|mean|median|best|worst|count)"
    r"( score)?|minimum|maximum|par|rank|wins|winner|players|played|streak|week(day)?|month|year"
    r"|id|index|row|unnamed \d+|word|answer|solution|notes?|comments?|hard( mode)?|series"
)
FRACTION = re.compile(r"\d+[.,]\d*[1-9]0*")
# A figure that no sheet uses for a loss or a missed day: a fraction, or a number above ten.
_AMOUNT = re.compile(rf"\W*({FRACTION.pattern}|(1[1-9]|[2-9]\d|[1-9]\d\d+)([.,]\d+)*)\W*")
SAMPLE_CELLS = 200
# No spreadsheet program allows more, so a wider table is some other file.
_MAX_COLUMNS = 16_384
_FIRST_LIKELY_PUZZLE = 100


def with_header(table: Table) -> Table:
    """Mark a sheet's header, if it has one. A sheet with a column for each day is transposed."""
    if len(table.columns) > _MAX_COLUMNS:
        return Table([])
    if len(table.columns) == 1:
        top = table.rows[0]
        return table.with_header(top if _TEXT.fullmatch(column_name(top.cell(0))) else None)
    labels = list(filter(could_be_header, table.top_rows))
    header = max(labels, key=lambda row: (count_known_columns(row), len(row.filled)), default=None)
    if count_known_columns(header) < 2 and (
        days := next(filter(_lists_days, table.top_rows), None)
    ):
        rows = table.with_header(days).rows
        names, *columns = zip_longest(days.cells, *(row.cells for row in rows), fillvalue="")
        return Table(
            [TableRow(days.line, [*cells]) for cells in columns],
            TableRow(days.line, ["", *names[1:]]),
        )
    if not count_known_columns(header):
        # Labels that mean nothing here still stand above the first row of two cells or more.
        first = next((row for row in table.top_rows if len(row.filled) > 1), None)
        header = first if first in labels else None
    return table.with_header(header)


def could_be_header(row: TableRow) -> bool:
    """Return whether a row has several cells, all of them labels."""
    # Beside a known column, X is a player and not a loss.
    figures = [cell for cell in row.filled if not is_label(cell)]
    return len(row.filled) > 1 and (
        not figures or (figures == ["X"] and count_known_columns(row) > 0)
    )


def count_known_columns(row: TableRow | None) -> int:
    """Return how many of a row's cells name a column that a sheet of results may have."""
    patterns = (NAME, ADDRESS, SCORE, PUZZLE, DATE, _TEXT)
    names = map(column_name, row.filled if row else [])
    return sum(any(pattern.fullmatch(name) for pattern in patterns) for name in names)


def has_text_column(table: Table) -> bool:
    """Return whether a column is named as holding messages or share texts."""
    return bool(columns_named(table, _TEXT))


def is_totals(row: TableRow) -> bool:
    """Return whether a row is labelled as totals or averages."""
    return bool(NOT_A_PLAYER.fullmatch(column_name("".join(row.filled[:1]))))


def columns_named(table: Table, name: re.Pattern[str]) -> list[int]:
    """Return the columns whose name matches."""
    cells = table.header.cells if table.header else []
    return [column for column, cell in enumerate(cells) if name.fullmatch(column_name(cell))]


def sample(table: Table, column: int) -> list[str]:
    """Return the first cells of a column that are not empty."""
    cells = (row.cell(column) for row in table.rows)
    return list(islice(filter(None, cells), SAMPLE_CELLS))


def is_mostly(test: Callable[[str], bool], table: Table, column: int) -> bool:
    """Return whether at least half of a column's first values pass `test`."""
    cells = [cell for cell in sample(table, column) if parse_score(cell) is not None]
    return bool(cells) and 2 * sum(map(test, cells)) >= len(cells)


def holds_scores(table: Table, column: int) -> bool:
    """Return whether a column is mostly scores, and not prices or averages that may be small."""
    # Some sheets put 0 for a day that was missed.
    cells = [cell for cell in sample(table, column) if parse_score(cell) and cell != "0"]
    scores = sum(is_score(cell) or has_heading(cell) for cell in cells)
    return 2 * scores >= len(cells) > 4 * sum(map(is_amount, cells))


def is_amount(cell: str) -> bool:
    """Return whether a cell holds a figure such as a price, which can't be meant as a score."""
    return bool(_AMOUNT.fullmatch(cell))


def _lists_days(row: TableRow) -> bool:
    """Return whether a row has two or more days, or two or more puzzles, after its first cell."""
    cells = [
        cell for cell in row.cells[1:] if cell and not NOT_A_PLAYER.fullmatch(column_name(cell))
    ]
    is_uniform = all(map(is_likely_puzzle, cells)) or all(map(is_date_cell, cells))
    return len(cells) > 1 and is_uniform and is_label(row.cell(0)) and not all(map(is_score, cells))


def is_label(cell: str) -> bool:
    """Return whether a cell could be the name of a column or a player."""
    is_figure = is_score(cell) or is_date_cell(cell) or re.fullmatch(r"[\d.,:\s]+", cell)
    return not (is_figure or (may_contain_shares(cell) and has_heading(cell)))


def is_score(cell: str) -> bool:
    """Return whether a cell holds a score."""
    return isinstance(parse_score(cell), Score)


def is_likely_puzzle(cell: str) -> bool:
    """Return whether a cell has a number that is too large to be a score or a small count."""
    return (parse_puzzle_number(cell) or 0) >= _FIRST_LIKELY_PUZZLE
