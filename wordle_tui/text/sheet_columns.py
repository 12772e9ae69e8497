"""Finds a spreadsheet's header, and the columns that hold its names, days and scores."""

import re
from collections.abc import Callable, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from wordle_tui.errors import BadInputError
from wordle_tui.text.cells import Score, parse_puzzle_number, parse_score
from wordle_tui.text.dates import is_date_cell
from wordle_tui.text.share_reader import has_heading, may_contain_shares
from wordle_tui.text.tables import Row, Table, column_name

# Headings, as `column_name` gives them. Each list has the likeliest first.
NAME = re.compile(
    r"(player|sender|your|user|full|first|display|contact|from) ?name|player|name|nickname|sender"
    r"|author|from|who( are you)?|what( i| )s your name|user|person|(team )?member|participant"
    r"|friend|contact|nombre|jugador|nom|joueur|spieler|nome|jogador|naam|speler|имя|игрок"
)
_ADDRESS = re.compile(r"sender id|handle( id)?|phone( number)?|e ?mail( address)?|address")
SCORE = re.compile(
    r"((your|wordle|number of|num) )?(score|result|guess(es)?|tries|attempts|outcome)( count)?"
    r"|puntuación|intentos|essais|versuche|ergebnis|tentativas|pogingen"
)
_PUZZLE = re.compile(r"(puzzle|wordle|game|day)( ?(#|no|number|num|id))?|#|no|number")
_DATE = re.compile(r"(message |puzzle )?date( played)?|day|timestamp|datum|fecha|data|дата")
_TEXT = re.compile(r"text|message|content|body|share( text)?")
# Columns and rows that are worked out from the scores, or describe the puzzle. Max and Min
# are not among them, since they are also names.
NOT_A_PLAYER = re.compile(
    r"((daily|group|grand|running) )?(totals?|sum|average|avg|mean|median|best|worst|count)"
    r"( score)?|minimum|maximum|par|rank|wins|winner|players|played|streak|week(day)?|month|year"
    r"|id|index|row|unnamed \d+|word|answer|solution|notes?|comments?|hard( mode)?|series"
)
_FRACTION = re.compile(r"\d+[.,]\d*[1-9]0*")
_SAMPLE_CELLS = 200
# No spreadsheet program allows more, so a wider table is some other file.
_MAX_COLUMNS = 16_384
# A column that starts below this counts rows or a league's days, if there are also dates.
_FIRST_LIKELY_PUZZLE = 100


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


def with_header(table: Table) -> Table:
    """Mark a sheet's header, if it has one. A sheet with a column for each day is transposed."""
    if len(table.columns) > _MAX_COLUMNS:
        return Table([])
    if len(table.columns) == 1:
        top = table.rows[0]
        return table.with_header(top if _TEXT.fullmatch(column_name(top.cell(0))) else None)
    labels = list(filter(could_be_header, table.top_rows))
    header = max(labels, key=lambda row: (count_headings(row), len(row.filled)), default=None)
    if count_headings(header) < 2 and (days := next(filter(_lists_days, table.top_rows), None)):
        rows = table.with_header(days).rows
        names, *columns = zip_longest(days.cells, *(row.cells for row in rows), fillvalue="")
        return Table(
            [Row(days.line, [*cells]) for cells in columns], Row(days.line, ["", *names[1:]])
        )
    if not count_headings(header):
        # Headings that mean nothing here still stand above the first row of two cells or more.
        first = next((row for row in table.top_rows if len(row.filled) > 1), None)
        header = first if first in labels else None
    return table.with_header(header)


def could_be_header(row: Row) -> bool:
    """Return whether a row has several cells, all of them headings or names."""
    # Beside a known heading, X is a player and not a loss.
    figures = [cell for cell in row.filled if not _is_label(cell)]
    return len(row.filled) > 1 and (not figures or (figures == ["X"] and count_headings(row) > 0))


def count_headings(row: Row | None) -> int:
    """Return how many of a row's cells are headings that a sheet of results may have."""
    patterns = (NAME, _ADDRESS, SCORE, _PUZZLE, _DATE, _TEXT)
    names = map(column_name, row.filled if row else [])
    return sum(any(pattern.fullmatch(name) for pattern in patterns) for name in names)


def has_text_column(table: Table) -> bool:
    """Return whether a column is headed as holding messages or share texts."""
    return bool(headed(table, _TEXT))


def is_totals(row: Row) -> bool:
    """Return whether a row is labelled as totals or averages."""
    return bool(NOT_A_PLAYER.fullmatch(column_name("".join(row.filled[:1]))))


def find_columns(table: Table) -> Columns:
    """Tell the columns by their headings, or else by their cells."""
    puzzle, date = day_columns(table)
    known = {puzzle, date}.union(*(headed(table, each) for each in (_PUZZLE, _DATE, NOT_A_PLAYER)))
    if table.header and not table.header.cell(0) and count_headings(table.header):
        known.add(0)  # It numbers the rows.
    others = [column for column in table.columns if column not in known]
    names = headed(table, NAME) + headed(table, _ADDRESS)
    if not count_headings(table.header):
        names = _name_column(table, others)
    scores = _headed_scores(table)
    if table.header and not (names or scores or has_text_column(table)):
        figures = [each for each in others if not all(map(_is_label, _sample(table, each)))]
        players = _player_columns(table, figures)
        # A lone column of share texts is one person's, whatever question stands above it.
        if len(players) != 1 or not any(map(has_heading, _sample(table, players[0]))):
            return Columns([], None, players, puzzle, date, sorted({*figures} - {*players}))
    if not (scores or has_text_column(table)):
        scores = [each for each in others if is_mostly(_is_bare_score, table, each)]
    if len(scores) > 1:
        raise BadInputError(
            f"columns {scores[0] + 1} and {scores[1] + 1} both hold scores. Give the sheet one "
            "header, with Score over one of them, or with each player's name over their own."
        )
    return Columns(names, min(scores, default=None), [], puzzle, date)


def _headed_scores(table: Table) -> list[int]:
    """Return the first column that is headed as scores, and any others with the same heading."""
    header = table.header or Row(0, [])
    columns = headed(table, SCORE)
    return [each for each in columns if header.cell(each) == header.cell(columns[0])]


def _player_columns(table: Table, columns: list[int]) -> list[int]:
    """Return those of the columns that each hold one player's scores."""
    days = Table([row for row in table.rows if not is_totals(row)])
    extremes = {table.column("min"), table.column("max")}
    return [
        column
        for column in columns
        if _holds_a_players_scores(_sample(days, column))
        and (None in extremes or column not in extremes)
    ]


def day_columns(table: Table) -> tuple[int | None, int | None]:
    """Return the column of puzzle numbers and the column of dates."""
    scores = headed(table, SCORE)
    dates = [each for each in headed(table, _DATE) if is_mostly(is_date_cell, table, each)] or [
        column
        for column in table.columns
        # A spreadsheet may have turned every score in a column into a date.
        if column not in scores
        and is_mostly(
            lambda cell: is_date_cell(cell) and not _FRACTION.fullmatch(cell), table, column
        )
        and not all(map(is_score, _sample(table, column)))
    ]
    lowest = _FIRST_LIKELY_PUZZLE if dates else 0
    puzzles = [
        column
        for column in headed(table, _PUZZLE)
        if is_mostly(_is_number, table, column)
        and not any(
            _is_number(cell) and not _is_number(cell, lowest) for cell in _sample(table, column)
        )
    ]
    if not (puzzles or (table.header and dates)):
        puzzles += [each for each in table.columns if is_mostly(_is_likely_puzzle, table, each)]
    return next(iter(puzzles), None), next(iter(dates), None)


def _name_column(table: Table, columns: list[int]) -> list[int]:
    """Return the column of names in a sheet whose header doesn't tell, in a list of one or none."""
    texts = [column for column in columns if is_mostly(_is_label, table, column)]
    texts = [each for each in texts if not any(map(has_heading, _sample(table, each)))]
    # A form collects an e-mail address beside the name, and may have room for a remark.
    filled = [each for each in texts if all(row.cell(each) for row in table.top_rows[1:])] or texts
    names = [each for each in filled if "@" not in _sample(table, each)[0]] or filled
    names = [each for each in names if len(set(_sample(table, each))) > 1] or names
    if len(names) > 1:
        raise BadInputError(
            f"the names could be in column {names[0] + 1} or {names[1] + 1}. "
            "Add a header, with Player over one of them."
        )
    return names


def headed(table: Table, heading: re.Pattern[str]) -> list[int]:
    """Return the columns whose heading matches."""
    cells = table.header.cells if table.header else []
    return [column for column, cell in enumerate(cells) if heading.fullmatch(column_name(cell))]


def _sample(table: Table, column: int) -> list[str]:
    """Return the first cells of a column that are not empty."""
    cells = (row.cell(column) for row in table.rows)
    return list(islice(filter(None, cells), _SAMPLE_CELLS))


def is_mostly(test: Callable[[str], bool], table: Table, column: int) -> bool:
    """Return whether at least half of a column's first values pass `test`."""
    cells = [cell for cell in _sample(table, column) if parse_score(cell) is not None]
    return bool(cells) and 2 * sum(map(test, cells)) >= len(cells)


def _holds_a_players_scores(cells: list[str]) -> bool:
    """Return whether a column has scores, and not averages that are sometimes whole."""
    fractions = sum(bool(_FRACTION.fullmatch(cell)) for cell in cells)
    return 4 * fractions < len(cells) and any(is_score(c) or has_heading(c) for c in cells)


def _lists_days(row: Row) -> bool:
    """Return whether a row has two or more days, or two or more puzzles, after its first cell."""
    cells = [
        cell for cell in row.cells[1:] if cell and not NOT_A_PLAYER.fullmatch(column_name(cell))
    ]
    is_uniform = all(map(_is_likely_puzzle, cells)) or all(map(is_date_cell, cells))
    return (
        len(cells) > 1 and is_uniform and _is_label(row.cell(0)) and not all(map(is_score, cells))
    )


def _is_label(cell: str) -> bool:
    """Return whether a cell could be a heading or a name."""
    is_figure = is_score(cell) or is_date_cell(cell) or re.fullmatch(r"[\d.,:\s]+", cell)
    return not (is_figure or (may_contain_shares(cell) and has_heading(cell)))


def is_score(cell: str) -> bool:
    return isinstance(parse_score(cell), Score)


def _is_bare_score(cell: str) -> bool:
    return isinstance(score := parse_score(cell), Score) and score.puzzle is None


def _is_number(cell: str, lowest: int = 0) -> bool:
    return (number := parse_puzzle_number(cell)) is not None and number >= lowest


def _is_likely_puzzle(cell: str) -> bool:
    return _is_number(cell, _FIRST_LIKELY_PUZZLE)
