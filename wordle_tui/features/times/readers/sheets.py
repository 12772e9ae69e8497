"""The reader for a spreadsheet with a row for each of one player's games."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import quoted
from wordle_tui.features.times.readers.found import SeveralPlayersError, TimesFile, check_game_count
from wordle_tui.text import sheet_columns
from wordle_tui.text.cells import Score, parse_score
from wordle_tui.text.score_sheet import ScoreSheet, score_column
from wordle_tui.text.share_reader import SkipReason, find_grid, has_heading, may_contain_shares
from wordle_tui.text.sheet_columns import columns_named, is_mostly
from wordle_tui.text.tables import Table, TableRow, column_name, read_table

# The names of columns, as `column_name` gives them.
_ANSWER = re.compile(
    r"((the|correct|target|daily|today s|wordle) )?(answer|solution|word|target)( of the day)?"
    r"|wordle|palabra|mot|wort|lösung|palavra|woord"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_GUESS = re.compile(
    r"((guess|word|try|attempt|row|turn|g) ?#? ?)?[1-6]|(my )?(guess(es)?|words|tries|attempts)"
    rf"|({'|'.join(_ORDINALS)}|[1-6](st|nd|rd|th))( (guess|word|try|attempt))?"
    r"|opener|starter|start(ing)? word"
)
_WORDS = re.compile(r"\W*([^\W\d_]{5}\b\W*)+")


class _Columns(NamedTuple):
    """Where a sheet keeps each part of a game. None means that it has no such column."""

    score: int | None
    share: int | None
    guesses: list[int]
    answer: int | None


def read_sheet(text: str, found: TimesFile) -> None:
    """Add a sheet's games. Raise `BadInputError` if it is several players', or ambiguous."""
    table = read_table(text)
    check_game_count(len(table.rows) - 1)
    table = _with_header(table)
    sheet = ScoreSheet(table, found.today)
    columns = _find_columns(table, sheet.day_columns)
    if table.header and columns.score not in columns_named(table, sheet_columns.SCORE):
        found.score_column = table.header.cell(columns.score)
    if columns.guesses or (columns.score, columns.share) != (None, None):
        for row in table.rows:
            _read_row(sheet, row, columns, found)


def _with_header(table: Table) -> Table:
    """Mark the header. Unlike a league's, it may have figures over the columns of guesses."""
    for row in table.top_rows:
        if "1 2 3 4 5 6" in " ".join(row.filled) and sheet_columns.count_known_columns(row):
            return table.with_header(row)
    return sheet_columns.with_header(table)


def _find_columns(table: Table, day_columns: Sequence[int | None]) -> _Columns:
    """Tell the columns by their names, or else by their cells."""
    for column in columns_named(table, sheet_columns.NAME):
        if len({cell.casefold() for cell in table.cells(column) if cell}) > 1:
            raise SeveralPlayersError
    others = [column for column in table.columns if column not in day_columns]
    words = [column for column in others if is_mostly(_is_words, table, column)]
    if table.header:
        lists = [column for column in words if is_mostly(_is_word_list, table, column)]
        answer = next(
            (c for c in columns_named(table, _ANSWER) if c in words and c not in lists), None
        )
        guesses = lists[:1] or [column for column in _guess_columns(table) if column in words]
    else:
        answer = _answer_column(table, words)
        guesses = [column for column in words if column != answer]
    # A lone column of single words has only the openers.
    if len(guesses) == 1 and not is_mostly(_is_word_list, table, guesses[0]):
        guesses = []
    score = score_column(table)
    shares = (c for c in others if c != score and is_mostly(_is_share_or_grid, table, c))
    share = next(shares, None)
    if not table.header and not guesses and (score, share) != (None, None):
        _check_one_player(table, day_columns, [score, share])
    return _Columns(score, share, guesses, answer)


def _guess_columns(table: Table) -> list[int]:
    """Return the columns that are named as guesses, in the order in which they were played."""

    def row_number(column: int) -> int:
        name = column_name(table.header.cell(column) if table.header else "")
        ordinals = enumerate(_ORDINALS, start=1)
        return next((n for n, word in ordinals if word in name or str(n) in name), 0)

    return sorted(columns_named(table, _GUESS), key=row_number)


def _answer_column(table: Table, words: list[int]) -> int | None:
    """Return the column that mostly repeats the last guess, in a sheet with no header."""
    for column in words[:1] + words[-1:]:
        others = [each for each in words if each != column]
        repeats = sum(_words_in(row, others)[-1:] == [row.cell(column)] for row in table.rows)
        if 2 * repeats >= len(table.rows):
            return column
    return None


def _check_one_player(
    table: Table, day_columns: Sequence[int | None], scores: Sequence[int | None]
) -> None:
    """Raise `BadInputError` if a column with no name holds a few names, over and over."""
    days = {tuple(map(row.cell, day_columns)) for row in table.rows}
    for column in set(table.columns) - {*day_columns, *scores}:
        cells = table.cells(column)
        if all(cells) and len(set(cells)) > 1 and 4 * len(days) <= 3 * len(cells):
            raise SeveralPlayersError


def _read_row(sheet: ScoreSheet, row: TableRow, columns: _Columns, found: TimesFile) -> None:
    words = _words_in(row, columns.guesses)
    column = _fuller_column(row, columns)
    score = sheet.score(row, column, was_played=bool(words))
    if score is None:
        return
    if isinstance(score, SkipReason):
        if not sheet_columns.is_totals(row):
            found.skip(row.line, _why_skipped(row.cell(column), score))
    elif score.series is Series.DAILY:
        found.skip(row.line, "it is a result of our daily, not of the Times's")
    elif score.puzzle is not None:
        answer, archive = "".join(_words_in(row, [columns.answer])), sheet.is_archive(row)
        known = TimesGame(score.puzzle, score.outcome, (), answer, score.grid, score.hard, archive)
        found.add_words(row.line, known, words)
    elif not sheet_columns.is_totals(row):
        found.skip(row.line, f"{quoted(', '.join(row.filled))} has no date or puzzle number")


def _fuller_column(row: TableRow, columns: _Columns) -> int | None:
    """Return the column of a row's share text or grid, unless only its score can be read."""
    share = parse_score(row.cell(columns.share))
    is_fuller = isinstance(share, Score) or (share and not row.cell(columns.score))
    return columns.share if is_fuller else columns.score


def _why_skipped(cell: str, reason: SkipReason) -> str:
    if reason in (SkipReason.UNREADABLE, SkipReason.NO_HEADING):
        return (
            f"{quoted(cell)} is not a score from 1 to {CLASSIC.rows}, or X"
            if cell
            else "it has no score"
        )
    return f"it is a result {reason.value}"


def _words_in(row: TableRow, columns: Sequence[int | None]) -> list[str]:
    """Return the words in some of a row's cells, without cells such as `n/a`."""
    cells = (row.cell(column) for column in columns)
    return re.findall(r"\w+", " ".join(cell for cell in cells if not _is_blank(cell)))


def _is_blank(cell: str) -> bool:
    return not _is_words(cell) and (cell.lower() == "x" or parse_score(cell) is None)


def _is_share_or_grid(cell: str) -> bool:
    return may_contain_shares(cell) and (has_heading(cell) or bool(find_grid(cell)))


def _is_words(cell: str) -> bool:
    return bool(_WORDS.fullmatch(cell)) and cell.lower() != "false"


def _is_word_list(cell: str) -> bool:
    return _is_words(cell) and len(re.findall(r"\w+", cell)) > 1
