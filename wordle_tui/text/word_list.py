"""The reader for a list of words: plain, a JSON array, or one column of a table."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from wordle_tui.engine.language import ENGLISH, Language
from wordle_tui.engine.variant import (
    Variant,
    main_variant,
    number_word,
    one_board_variants,
)
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.files import read_text
from wordle_tui.text.names import strip_invisible
from wordle_tui.text.tables import Table, TableRow, column_name, read_table

MAX_WORDS = 50_000
MAX_MEGABYTES = 2

_QUOTES = "\"'“”‘’"
_COMMENT_LINE = re.compile(r'^ *(?:;[ \t]|"?(?:#(?![,;\t|]|[A-Z/0]+[!?,;\t ])|//)|"?sep=).*', re.M)
# Group 1 matches what looks like a comment but is kept: a quoted cell, or a spreadsheet's error.
_COMMENT = re.compile(
    r'("[^"]*"|#N/A\b|#(?:REF|VALUE|NUM|DIV/0)!|#NAME\?|^#[,;\t|])|#.*|//.*', re.M
)
# A JSON array of words needs no parser, and this way each entry keeps its line number.
_JSON_ARRAY = re.compile(r"\A(\s*)\[(.*)\]\s*\Z", re.DOTALL)
_PLAIN_ENTRY = re.compile(r"[^\s,;|\x1a]+")
_WORD_HEADING = re.compile(
    r"([a-z0-9]+[ _-])*((word|answer|solution|term|lemma|token)s?|guess(es)?|entry)([ _]?list)?:?",
    re.IGNORECASE,
)
_MEANING_HEADINGS = ("meaning", "meanings", "definition", "translation")
_UNITS = re.compile(r"[(\[].*[)\]]|\W*")
_BOOLEANS = ("true", "false")

IsWord = Callable[[str], bool]
Notify = Callable[[str], None]


class Entry(NamedTuple):
    """An entry of a list as it is written, which may not be a valid word."""

    line: int
    word: str
    meaning: str = ""


def read_word_list(
    path: Path, variant: Variant | None, notify: Notify, language: Language = ENGLISH
) -> set[str]:
    """Read the words in a file, and raise `BadInputError` if any entry is not one.

    With no `variant`, the words are in `language`, and of the length that most of them have.
    `notify` is given a line for each thing that could have been read another way.
    """
    text = read_text(path, MAX_MEGABYTES)
    variant = variant or _likeliest_variant(text, language)
    length = number_word(variant.length)
    notices: list[str] = []
    fold = variant.alphabet.fold
    try:
        entries = read_entries(text, lambda word: variant.is_word(fold(word)), notices.append)
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    for line, word, _ in entries:
        if not variant.is_word(fold(word)):
            raise BadInputError(
                f"{path}, line {line}: {quoted(word)} is not a word of {length} letters, "
                f"{variant.alphabet.description}. Mend it, or put # before it."
            )
    words = {fold(entry.word) for entry in entries}
    if len(words) > MAX_WORDS:
        raise BadInputError(f"{path} has more than {MAX_WORDS:,} words. Give a shorter list.")
    if not words:
        raise BadInputError(f"{path} has no words. Give it one {length}-letter word a line.")
    for notice in notices:
        notify(f"{path}, {notice}")
    return words


def read_entries(text: str, is_word: IsWord, notify: Notify) -> list[Entry]:
    """Return a list's entries, without comments or a header.

    `is_word` is used only to find a table's column of words, so the entries still need checking.
    """
    text = _COMMENT_LINE.sub("", strip_invisible(text))
    if (entries := _entries_with_meanings(text, notify)) is not None:
        return _without_total_row(entries, notify)
    text, is_array = _JSON_ARRAY.subn(r"\1\2", _COMMENT.sub(r"\1", text))
    entries = [
        Entry(number, word)
        for number, line in enumerate(text.split("\n"), start=1)
        for written in _PLAIN_ENTRY.findall(line)
        if (word := written.strip(_QUOTES))
    ]
    if is_array:
        return entries
    if len(entries) > len({entry.line for entry in entries}):
        for separator in ("", " "):
            if column := _column_entries(_unquoted_table(text, separator), is_word, notify):
                return column
    return _without_header(entries, is_word, notify)


def _likeliest_variant(text: str, language: Language) -> Variant:
    """Return the variant whose length gives the most different words, counting one a line."""
    text = _COMMENT_LINE.sub("", strip_invisible(text)).lower()
    with suppress(BadInputError):  # It is reported when the entries are read.
        entries = _entries_with_meanings(text, lambda _: None) or []
        text = "\n".join(entry.word for entry in entries) or text
    lines = _COMMENT.sub(r"\1", text).split("\n")
    words_by_line = [words for line in lines if (words := re.findall(r"\w+", line))]
    if len(words_by_line) > 2 and len(words_by_line[0]) > 1:
        del words_by_line[0]  # It may be the header of a table.
    counts = {
        variant: len({next(filter(variant.is_word, words), "") for words in words_by_line} - {""})
        for variant in one_board_variants(language)
    }
    likeliest = max(
        counts,
        key=lambda variant: (
            counts[variant],
            variant.length == language.usual_length,
            variant.length,
        ),
    )
    # A column that repeats itself, such as noun and verb, is no list of words.
    table_rows = sum(bool(re.search(r"[\t;,|]", line)) for line in lines)
    return likeliest if 2 * counts[likeliest] >= table_rows else main_variant(language)


def _entries_with_meanings(text: str, notify: Notify) -> list[Entry] | None:
    """Return the entries of a table with columns headed `word` and `meaning`, or else None."""
    if _JSON_ARRAY.match(text) or not re.search("|".join(_MEANING_HEADINGS), text, re.IGNORECASE):
        return None
    table = read_table(text)
    first_wide_row = next((row for row in table.top_rows if len(row.filled) > 2), None)
    for row in table.top_rows:
        words = [index for index, cell in enumerate(row.cells) if _WORD_HEADING.fullmatch(cell)]
        meaning = (headed := table.with_header(row)).column(*_MEANING_HEADINGS)
        others = [index for index, cell in enumerate(row.cells) if cell and index != meaning]
        # The words may be headed by anything, such as their language.
        could_be_header = len(others) == 1 or (row == first_wide_row and headed.rows)
        is_header = words or (could_be_header and column_name(row.cell(meaning)) == "meaning")
        if meaning is not None and is_header:
            column = words[0] if words else _most_varied_column(headed, others)
            if not words and len(others) > 1:
                notify(
                    f"line {row.line}: read the words under {quoted(row.cell(column))}. "
                    "For another column, head it word."
                )
            return [
                Entry(each.line, each.cell(column).strip(_QUOTES), each.cell(meaning))
                for each in headed.rows
                if each.cell(column)
            ]
    return None


def _most_varied_column(table: Table, columns: list[int]) -> int:
    """Return the first of `columns` with the most different words."""
    return max(columns, key=lambda column: len(set(filter(str.isalpha, table.cells(column)))))


def _unquoted_table(text: str, separator: str) -> Table:
    """Read a table, and strip typed quotation marks from its cells. It is empty if unreadable."""
    with suppress(BadInputError):
        rows = read_table(text, separator).rows
        return Table(
            [TableRow(line, [cell.strip(_QUOTES) for cell in cells]) for line, cells in rows]
        )
    return Table([])


def _without_header(entries: list[Entry], is_word: IsWord, notify: Notify) -> list[Entry]:
    """Drop a plain list's header. One that is also a word is told by its letter case."""
    if len(entries) < 2:
        return entries
    first, second = entries[:2]
    if first.line == second.line or not _WORD_HEADING.fullmatch(first.word):
        return entries
    if not is_word(first.word):
        return entries[1:]
    if _have_same_case(first.word, second.word):
        notify(
            f"line {first.line}: read {quoted(first.word)} as a word. "
            "If it is a header, put # before it."
        )
        return entries
    notify(header_notice(first.line, first.word))
    return entries[1:]


def _column_entries(table: Table, is_word: IsWord, notify: Notify) -> list[Entry]:
    """Return the entries in a table's column of words, or none if it is only a plain list."""
    table = _with_header(table, is_word)
    if (column := _word_column(table, is_word)) is None:
        return []
    entries = [Entry(row.line, row.cell(column)) for row in table.rows if row.cell(column)]
    entries = _without_total_row(entries, notify)
    if table.header is None:
        left_out = (
            f"line {row.line}: read only column {column + 1}, so not {quoted(cell)}."
            for row in table.rows
            for index, cell in enumerate(row.cells)
            if index != column and is_word(cell) and cell.lower() not in _BOOLEANS
        )
        if notice := next(left_out, ""):
            notify(notice)
    elif is_word(heading := table.header.cell(column)) and not (
        _WORD_HEADING.fullmatch(heading) and any(map(_is_data_value, table.rows[0].filled))
    ):
        notify(header_notice(table.header.line, heading))
    return entries


def _without_total_row(entries: list[Entry], notify: Notify) -> list[Entry]:
    """Drop a table's last entry if it is `Total`, in another letter case than the one above."""
    match entries:
        case [*_, above, last] if last.word.lower() == "total" and not _have_same_case(
            last.word, above.word
        ):
            notify(f"line {last.line}: read {quoted(last.word)} as a row of sums.")
            return entries[:-1]
    return entries


def _with_header(table: Table, is_word: IsWord) -> Table:
    """Mark the header, if one comes before the first word, and drop any row of units below it."""
    for row, below in pairwise(table.top_rows):
        if _is_header(row, below, is_word):
            table = table.with_header(row)
            has_units = len(table.rows) > 1 and all(map(_UNITS.fullmatch, table.rows[0].cells))
            return Table(table.rows[1:], row) if has_units else table
        if any(map(is_word, row.filled)):
            break
    return table


def _is_header(row: TableRow, below: TableRow, is_word: IsWord) -> bool:
    """Return whether a row names its column of words, or has text above the next row's value."""
    if len(row.filled) < 2 or any(map(_is_data_value, row.filled)):
        return False
    names_words = any(map(_WORD_HEADING.fullmatch, row.filled))
    all_words = all(map(is_word, row.filled + below.filled))
    above_value = any(_is_data_value(cell) and row.cell(n) for n, cell in enumerate(below.cells))
    return above_value or (names_words and not all_words)


def _word_column(table: Table, is_word: IsWord) -> int | None:
    """Return the column that holds the words, or None if the rows are only runs of words."""
    rows, header = table.rows, table.header
    if not rows or not (header or _has_other_data(rows, is_word)):
        return None
    # Half is enough, so that a mistyped word is reported.
    columns = [
        column
        for column in range(max(len(row.cells) for row in table.top_rows))
        if 2 * sum(map(is_word, cells := table.cells(column))) >= len(rows)
        and not all(cell.lower() in _BOOLEANS for cell in cells if cell)
    ]
    if header:
        columns = [
            each for each in columns if _WORD_HEADING.fullmatch(header.cell(each))
        ] or columns
    if len(columns) > 1 and len(rows) > 1:
        raise BadInputError(
            f"columns {columns[0] + 1} and {columns[1] + 1} both hold words. "
            "Put a header above them, with 'word' over one."
        )
    return columns[0] if len(columns) == 1 else None


def _has_other_data(rows: list[TableRow], is_word: IsWord) -> bool:
    """Return whether most rows have a cell that is not a word. A lone row needs a value."""
    if len(rows) == 1:
        return len(rows[0].filled) > 1 and any(map(_is_data_value, rows[0].filled))
    mixed_rows = sum(
        any(cell.lower() in _BOOLEANS or not is_word(cell) for cell in row.filled)
        for row in rows
        if len(row.filled) > 1
    )
    return 2 * mixed_rows > len(rows)


def _is_data_value(cell: str) -> bool:
    """Return whether a cell is a number, a date, or a spreadsheet's TRUE or FALSE."""
    return (cell.lower() in _BOOLEANS and not cell.islower()) or bool(re.match(r"\W*[0-9]", cell))


def _have_same_case(first: str, second: str) -> bool:
    return (first.islower(), first.isupper()) == (second.islower(), second.isupper())


def header_notice(line: int, heading: str) -> str:
    return f"line {line}: read {quoted(heading)} as a header. If it is a word, move it down."
