"""The reader for tables in text files, as spreadsheets and people save them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from io import StringIO
from itertools import chain
from typing import NamedTuple

from wordle_tui.errors import BadInputError

# On a tie the earlier wins, since a comma is the likeliest to be part of a cell.
_SEPARATORS = "\t;|,"
# How much of a text is read to choose its separator, and how many rows to find its header.
_SAMPLE_LENGTH, _TOP_ROWS = 20_000, 30
# A first line that names the separator for Excel, and the end-of-file mark of old programs.
_NOT_DATA = re.compile(r'\A"?sep=.*|\x1a\s*\Z')
_RULE = re.compile(r":?[-=_+]{3,}:?")


class TableRow(NamedTuple):
    """A row of a table: the number of the line on which it starts, and its trimmed cells."""

    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Return the cell in a column, or an empty string if there is no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    """A table's rows, its header if it has one, and the title rows above that header."""

    rows: list[TableRow]
    header: TableRow | None = None
    titles: list[TableRow] = field(default_factory=list)

    @property
    def columns(self) -> range:
        """The index of every column."""
        return range(max((len(row.cells) for row in self.rows), default=0))

    @property
    def top_rows(self) -> list[TableRow]:
        """The first rows, among which any header lies."""
        return self.rows[:_TOP_ROWS]

    def with_header(self, header: TableRow | None) -> "Table":
        """Return the table with one of its rows as the header, and without any repeats of it."""
        if header is None:
            return self
        index = self.rows.index(header)
        rows = [row for row in self.rows[index + 1 :] if row.cells != header.cells]
        return Table(rows, header, self.rows[:index])

    def column(self, *names: str) -> int | None:
        """Return the column named by the earliest of `names`, or None. See `column_name`."""
        present = [column_name(cell) for cell in self.header.cells] if self.header else []
        return next((present.index(name) for name in names if name in present), None)

    def cells(self, column: int | None) -> list[str]:
        """Return a column's cell from every row."""
        return [row.cell(column) for row in self.rows]


def read_table(text: str, separator: str = "") -> Table:
    """Read a table, without its empty rows and with no row marked as its header.

    The separator is a tab, a semicolon, a bar or a comma, unless one is given. Raise
    `BadInputError` for a quotation mark that is never closed.
    """
    text = _NOT_DATA.sub("", text)
    sample = text[:_SAMPLE_LENGTH]
    separator = separator or max(_SEPARATORS, key=lambda each: _separator_fit(sample, each))
    return Table(list(_rows(text, separator)))


@lru_cache(maxsize=1 << 12)
def column_name(cell: str) -> str:
    """Return a header's cell as lower-case words: `Sender_Name:` gives `sender name`.

    Anything in brackets is dropped, so `Score (1-6)` gives `score`.
    """
    return " ".join(re.findall(r"[^\W_]+|#", re.sub(r"\(.*\)|\[.*\]", "", cell).casefold()))


def _rows(text: str, separator: str) -> Iterator[TableRow]:
    # An empty line is added, which only a cell that is still open can swallow.
    lines = chain(StringIO(text, newline=None), ["\n"])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line, last = 1, TableRow(1, [])
    try:
        for cells in reader:
            last, line = TableRow(line, [cell.strip() for cell in cells]), reader.line_num + 1
            if not all(map(_RULE.fullmatch, filter(None, last.cells))):
                yield last
    except csv.Error:
        raise BadInputError(f"line {line} has a cell that is too long. Mend it.") from None
    if last.cells:
        raise BadInputError(f"line {last.line} has a quotation mark that is never closed. Mend it.")


def _separator_fit(sample: str, separator: str) -> tuple[float, float]:
    """Return the share of rows that a separator splits, and the share of the commonest width."""
    widths = Counter[int]()
    with suppress(BadInputError):  # The sample may end inside a cell.
        for row in _rows(sample, separator):
            widths[len(row.cells)] += 1
    total = widths.total() or 1
    del widths[1]
    return widths.total() / total, max(widths.values(), default=0) / total
