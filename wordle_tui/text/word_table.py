"""Finds the column of words in a list that has other columns, or a header."""

import csv
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError, quoted

QUOTES = "\"'“”‘’"
_DELIMITERS = "\t;,| "
_HEADING = re.compile(
    r"([a-z0-9]+[ _-])*((word|answer|solution|term|lemma|token)s?|guess(es)?|entry)([ _]?list)?:?",
    re.IGNORECASE,
)
_FLAGS = ("true", "false")

NumberedWord = tuple[int, str]


class _Line(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def word_column(
    lines: Sequence[str], variant: Variant, notify: Callable[[str], None]
) -> list[NumberedWord] | None:
    """Each entry of the column with its line number, or None if the lines are not a table."""
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            if entries := _column_of(_split(lines, delimiter), variant, notify):
                return entries
    return None


def without_heading(
    entries: list[NumberedWord], variant: Variant, notify: Callable[[str], None]
) -> list[NumberedWord]:
    """For a plain list. A heading that is also a word is told from one by its letter case."""
    if len(entries) < 2:
        return entries
    (number, first), (next_number, second) = entries[:2]
    if number == next_number or not _HEADING.fullmatch(first):
        return entries
    if not variant.is_word(first):
        return entries[1:]
    if _case(first) == _case(second):
        notify(
            f"line {number}: read {quoted(first)} as a word. If it is a header, put # before it."
        )
        return entries
    notify(_read_as_header(number, first))
    return entries[1:]


def _split(lines: Sequence[str], delimiter: str) -> list[_Line]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = (_Line(reader.line_num, [c.strip().strip(QUOTES) for c in cells]) for cells in reader)
    return [row for row in rows if row.filled]


def _column_of(
    rows: list[_Line], variant: Variant, notify: Callable[[str], None]
) -> list[NumberedWord]:
    header, body = _header_and_body(rows, variant)
    others = sum(any(_is_extra(cell, row, variant) for cell in row.filled) for row in body)
    if not body or not (header or 2 * others > len(body)):
        return []
    columns = _word_columns(body, variant)
    if header:
        columns = [each for each in columns if _HEADING.fullmatch(header.cell(each))] or columns
    if len(columns) > 1 and len(body) > 1:
        raise BadInputError(
            f"columns {columns[0] + 1} and {columns[1] + 1} both hold words. "
            "Put a header above them, with 'word' over one."
        )
    # One line of nothing but letters is a list with a slip in it, and no table.
    if len(columns) != 1 or not (header or body[1:] or any(map(_is_figure, body[0].filled))):
        return []
    (column,) = columns
    if len(body) > 1 and _is_sum(body[-1].cell(column), body[-2].cell(column)):
        notify(f"line {body[-1].number}: read {quoted(body[-1].cell(column))} as a row of sums.")
        body = body[:-1]
    if not header:
        _mention_a_word_left_out(body, column, variant, notify)
    elif variant.is_word(name := header.cell(column)):
        surely_a_header = _HEADING.fullmatch(name) and any(map(_is_figure, body[0].filled))
        if not surely_a_header:
            notify(_read_as_header(header.number, name))
    return [(row.number, row.cell(column)) for row in body if row.cell(column)]


def _header_and_body(rows: list[_Line], variant: Variant) -> tuple[_Line | None, list[_Line]]:
    """Titles that hold no word may stand above a header, and units or a rule below it."""
    header = None
    for place, (row, below) in enumerate(pairwise(rows)):
        is_units = all(re.fullmatch(r"[(\[].*[)\]]|\W+", cell) for cell in row.filled)
        if header is None and _is_header(row, below, variant):
            header = row
        elif any(map(variant.is_word, row.filled)) or (header and not is_units):
            return (header, rows[place:]) if header else (None, rows)
    return (header, rows[-1:]) if header else (None, rows)


def _is_header(row: _Line, below: _Line, variant: Variant) -> bool:
    """A header names its column of words, or has no figure where the next row has one."""
    if len(row.filled) < 2 or any(map(_is_figure, row.filled)):
        return False
    named = any(map(_HEADING.fullmatch, row.filled))
    all_words = all(map(variant.is_word, row.filled + below.filled))
    over_figures = any(_is_figure(cell) and row.cell(n) for n, cell in enumerate(below.cells))
    return over_figures or (named and not all_words)


def _word_columns(body: list[_Line], variant: Variant) -> list[int]:
    """Those that are at least half words, so that a slip in one is reported."""
    columns: dict[int, list[str]] = {}
    for row in body:
        for column, cell in enumerate(row.cells):
            columns.setdefault(column, []).append(cell)
    return [
        column
        for column, cells in columns.items()
        if 2 * sum(map(variant.is_word, cells)) >= len(body)
        and not all(cell.lower() in _FLAGS for cell in cells if cell)
    ]


def _mention_a_word_left_out(
    body: list[_Line], column: int, variant: Variant, notify: Callable[[str], None]
) -> None:
    for row in body:
        for place, cell in enumerate(row.cells):
            if place != column and variant.is_word(cell) and cell.lower() not in _FLAGS:
                notify(f"line {row.number}: read only column {column + 1}, so not {quoted(cell)}.")
                return


def _is_extra(cell: str, row: _Line, variant: Variant) -> bool:
    """Whether a cell shows that its row is more than a run of words."""
    return len(row.filled) > 1 and (cell.lower() in _FLAGS or not variant.is_word(cell))


def _is_figure(cell: str) -> bool:
    """A number, a date or a spreadsheet's TRUE or FALSE."""
    flag = cell.lower() in _FLAGS and not cell.islower()
    return flag or bool(re.match(r"\W*[0-9]", cell))


def _is_sum(last: str, word_above: str) -> bool:
    return last.lower() == "total" and _case(last) != _case(word_above)


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def _read_as_header(number: int, name: str) -> str:
    return f"line {number}: read {quoted(name)} as a header. If it is a word, move it down."
