"""The reader for a spreadsheet with a row for each of one player's games."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.times.readers.found import SEVERAL_PLAYERS, FoundHistory, check_game_count
from wordle_tui.text import sheet_columns
from wordle_tui.text.cells import Score, parse_puzzle_number, parse_score
from wordle_tui.text.dates import parse_date_column
from wordle_tui.text.sheet_columns import headed, is_mostly
from wordle_tui.text.tables import Row, Table, column_name, read_table

# Headings, as `column_name` gives them.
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
_HARD = re.compile(r"hard( ?mode)?|mode|difficulty")
_ARCHIVE = re.compile(r"archive|is ?playing ?archive")
_WON = re.compile(r"won|win|solved|success|result|status|outcome|win loss|w l")
_INTERNAL_ID = re.compile(r"puzzle ?id")

_YES = {"yes", "y", "true", "1", "x", "*", "hard", "✓", "✔"}
_LOST = {"no", "n", "false", "0", "l", "loss", "lost", "lose", "fail", "failed"}
_WORDS = re.compile(r"\W*([^\W\d_]{5}\b\W*)+")


class _Columns(NamedTuple):
    """Where a sheet keeps each part of a game. None means that it has no such column."""

    score: int | None
    guesses: list[int]
    answer: int | None
    won: int | None
    hard: int | None
    archive: int | None


def read_sheet(text: str, found: FoundHistory) -> None:
    """Add a sheet's games. Raise `BadInputError` if it is several players', or ambiguous."""
    table = read_table(text)
    check_game_count(len(table.rows) - 1)
    table = _with_header(table)
    puzzle_column, date_column = sheet_columns.day_columns(table)
    if puzzle_column in headed(table, _INTERNAL_ID):
        puzzle_column = None
    columns = _find_columns(table, [puzzle_column, date_column])
    if columns.score is None and not columns.guesses:
        return
    puzzles = _puzzles(table, puzzle_column, date_column, found.today)
    for row, puzzle in zip(table.rows, puzzles, strict=True):
        _read_row(row, puzzle, columns, found)


def _with_header(table: Table) -> Table:
    """Mark the header. Unlike a league's, it may have figures over the columns of guesses."""
    for row in table.top_rows:
        if "1 2 3 4 5 6" in " ".join(row.filled) and sheet_columns.count_headings(row):
            return table.with_header(row)
    return sheet_columns.with_header(table)


def _find_columns(table: Table, day_columns: Sequence[int | None]) -> _Columns:
    """Tell the columns by their headings, or else by their cells."""
    for column in headed(table, sheet_columns.NAME):
        if len({cell.casefold() for cell in table.cells(column) if cell}) > 1:
            raise BadInputError(SEVERAL_PLAYERS)
    others = [column for column in table.columns if column not in day_columns]
    words = [column for column in others if is_mostly(_is_words, table, column)]
    if table.header:
        lists = [column for column in words if is_mostly(_is_word_list, table, column)]
        answer = next((c for c in headed(table, _ANSWER) if c in words and c not in lists), None)
        guesses = lists[:1] or [column for column in _guess_columns(table) if column in words]
    else:
        answer = _answer_column(table, words)
        guesses = [column for column in words if column != answer]
    # A lone column of single words has only the openers.
    if len(guesses) == 1 and not is_mostly(_is_word_list, table, guesses[0]):
        guesses = []
    flags = [next(iter(headed(table, heading)), None) for heading in (_WON, _HARD, _ARCHIVE)]
    score = _score_column(table, [c for c in others if c not in (*words, *flags[1:])])
    if not table.header and not guesses and score is not None:
        _check_one_player(table, day_columns, score)
    won, hard, archive = flags
    return _Columns(score, guesses, answer, None if won == score else won, hard, archive)


def _guess_columns(table: Table) -> list[int]:
    """Return the columns that are headed as guesses, in the order in which they were played."""

    def row_number(column: int) -> int:
        heading = column_name(table.header.cell(column) if table.header else "")
        ordinals = enumerate(_ORDINALS, start=1)
        return next((n for n, word in ordinals if word in heading or str(n) in heading), 0)

    return sorted(headed(table, _GUESS), key=row_number)


def _score_column(table: Table, columns: list[int]) -> int | None:
    scores = [column for column in columns if is_mostly(sheet_columns.is_score, table, column)]
    if named := [column for column in headed(table, sheet_columns.SCORE) if column in scores]:
        return named[0]
    derived = headed(table, sheet_columns.NOT_A_PLAYER) + headed(table, _WON)
    scores = [column for column in scores if column not in derived]
    if len(scores) > 1:
        raise BadInputError(
            f"columns {scores[0] + 1} and {scores[1] + 1} both hold scores. Put the heading Score "
            "over yours, or use wordle league add for several players."
        )
    return min(scores, default=None)


def _answer_column(table: Table, words: list[int]) -> int | None:
    """Return the column that mostly repeats the last guess, in a sheet with no header."""
    for column in words[:1] + words[-1:]:
        others = [each for each in words if each != column]
        repeats = sum(_words_in(row, others)[-1:] == [row.cell(column)] for row in table.rows)
        if 2 * repeats >= len(table.rows):
            return column
    return None


def _check_one_player(table: Table, day_columns: Sequence[int | None], score: int) -> None:
    """Raise `BadInputError` if a column with no heading holds a few names, over and over."""
    days = {tuple(map(row.cell, day_columns)) for row in table.rows}
    for column in set(table.columns) - {*day_columns, score}:
        cells = table.cells(column)
        if all(cells) and len(set(cells)) > 1 and 4 * len(days) <= 3 * len(cells):
            raise BadInputError(SEVERAL_PLAYERS)


def _puzzles(
    table: Table, puzzle_column: int | None, date_column: int | None, today: date
) -> list[int | None]:
    """Return each row's puzzle: by its number, or else by its date."""
    numbers = [parse_puzzle_number(cell) for cell in table.cells(puzzle_column)]
    days: list[date | None] = [None] * len(numbers)
    # With numbers, dates that could be read in two ways do no harm.
    with suppress(*([] if puzzle_column is None else [BadInputError])):
        days = parse_date_column(table.rows, date_column, today)
    dated = [Series.NYT.number_on(day) if day else None for day in days]
    pairs = list(zip(numbers, dated, strict=True))
    gaps = [abs(number - day) for number, day in pairs if number is not None and day is not None]
    # Numbers that are nowhere near their dates count something else, such as the player's games.
    if gaps and min(gaps) > 1:
        return dated
    return [day if number is None else number for number, day in pairs]


def _read_row(row: Row, puzzle: int | None, columns: _Columns, found: FoundHistory) -> None:
    cell, words = row.cell(columns.score), _words_in(row, columns.guesses)
    score = parse_score(cell)
    if row.cell(columns.won).lower() in _LOST and (score or words):
        score = Score(LOSS, score.hard if isinstance(score, Score) else None)
    if score is None and not words:
        return  # A day that was not played.
    score = score or Score("")
    if isinstance(score, Score) and score.puzzle is not None:
        puzzle = score.puzzle
    if not isinstance(score, Score):
        found.skip(row.line, f"{quoted(cell)} is not a score from 1 to {CLASSIC.rows}, or X")
    elif score.series is Series.DAILY:
        found.skip(row.line, "it is a result of our daily, not of the Times's")
    elif puzzle is not None:
        hard = row.cell(columns.hard).lower() in _YES or score.hard
        archive = row.cell(columns.archive).lower() in _YES
        answer = "".join(_words_in(row, [columns.answer]))
        known = TimesGame(puzzle, score.outcome, (), answer, score.grid, hard, archive)
        found.add_words(row.line, known, words)
    elif not sheet_columns.is_totals(row):
        found.skip(row.line, f"{quoted(', '.join(row.filled))} has no date or puzzle number")


def _words_in(row: Row, columns: Sequence[int | None]) -> list[str]:
    """Return the words in some of a row's cells, without cells such as `n/a`."""
    cells = (row.cell(column) for column in columns)
    return re.findall(r"\w+", " ".join(cell for cell in cells if not _is_blank(cell)))


def _is_blank(cell: str) -> bool:
    return not _is_words(cell) and (cell.lower() == "x" or parse_score(cell) is None)


def _is_words(cell: str) -> bool:
    return bool(_WORDS.fullmatch(cell)) and cell.lower() != "false"


def _is_word_list(cell: str) -> bool:
    return _is_words(cell) and len(re.findall(r"\w+", cell)) > 1
