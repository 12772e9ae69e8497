"""The rules for a spreadsheet of scores: which column is which, and what result a row gives.

They are the same for one player's games and for a league's.
"""

import re
from datetime import date, timedelta
from functools import cached_property
from itertools import islice

from wordle_tui.engine.series import Series
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.cells import Score, parse_puzzle_number, parse_score
from wordle_tui.text.date_cells import could_mean, is_date_cell, parse_date_column
from wordle_tui.text.phrases import format_date
from wordle_tui.text.share_reader import SkipReason
from wordle_tui.text.sheet_columns import (
    DATE,
    FRACTION,
    NOT_A_PLAYER,
    PUZZLE,
    SAMPLE_CELLS,
    SCORE,
    columns_named,
    has_text_column,
    holds_scores,
    is_amount,
    is_likely_puzzle,
    is_mostly,
    is_score,
    sample,
)
from wordle_tui.text.tables import Table, TableRow, column_name

# The names of columns, as `column_name` gives them.
_WON = re.compile(r"(is |has )?(won|win|solved)|success|result|status|outcome|win loss|w l")
_HARD = re.compile(r"(is )?hard( ?mode)?|mode|difficulty")
_ARCHIVE = re.compile(r"archive|is ?playing ?archive")
_SERIES = re.compile(r"series")
_GAME = re.compile(r"game( name| type)?")
# Unlike `Game`, `Day` or `#`, these don't merely count the rows.
_SURELY_PUZZLE = re.compile(r"(puzzle|wordle)( ?(#|no|number|num))?")
# The Times's `puzzle_id` is a key of its own, and not the puzzle's number.
_NEVER_PUZZLE = re.compile(r"(puzzle ?)?id|year|streak")
_TIME_OF_ENTRY = re.compile(r"timestamp|message date|date played")

YES = frozenset({"yes", "y", "true", "1", "✓", "✔", "✅"})
NO = frozenset({"no", "n", "false", "0"})
_TICKED = YES | {"x", "*", "hard", "hard mode"}
_WINS = YES | {"w", "win", "won", "solved", "success"}
_LOSSES = frozenset({"l", "loss", "lost", "lose", "fail", "failed", "unsolved", "❌", "✗", "✘"})


class ScoreSheet:
    """Reads the rows of a table whose header is marked. See `sheet_columns.with_header`."""

    def __init__(self, table: Table, today: date) -> None:
        self._table, self._today = table, today
        self.day_columns = self._puzzle, self._date = day_columns(table)
        self._won, self._game = _won_column(table), _game_column(table)
        self._hard, self._archive, self._series = (
            min(columns_named(table, name), default=None) for name in (_HARD, _ARCHIVE, _SERIES)
        )

    def score(
        self, row: TableRow, column: int | None, *, was_played: bool = False
    ) -> Score | SkipReason | None:
        """Return the score in one of a row's cells, with what the rest of the row says of it.

        Its `puzzle` is None if the row has no day. Return None if the row has no game. If it
        `was_played` but has no score, the outcome is empty. Raise `BadInputError` for a date that
        is needed and could be read in two ways.
        """
        score = parse_score(row.cell(column)) or (Score("") if was_played else None)
        verdict = row.cell(self._won).lower()
        # A day that was not played may have a box that is not ticked, so a bare No is no loss.
        if verdict in _LOSSES or (verdict in NO and score):
            score = _as_loss(score)
        elif score is None and verdict in {*_WINS, "no", "n"}:
            return SkipReason.UNREADABLE
        if score and column_name(row.cell(self._game)) not in ("", "wordle"):
            return SkipReason.OTHER_GAME
        if not isinstance(score, Score):
            return score
        series = score.series or _series_in(row.cell(self._series))
        puzzle = self._puzzle_in(row, series) if score.puzzle is None else score.puzzle
        hard = score.hard or self._is_hard(row, score)
        return Score(score.outcome, hard, score.grid, series, puzzle)

    def is_archive(self, row: TableRow) -> bool:
        """Return whether a row's game is marked as played in the archive."""
        return row.cell(self._archive).lower() in _TICKED

    def _is_hard(self, row: TableRow, score: Score) -> bool | None:
        cell = row.cell(self._hard).lower()
        return True if cell in _TICKED else False if cell in {*NO, "normal"} else score.hard

    def _puzzle_in(self, row: TableRow, series: Series) -> int | None:
        if (puzzle := parse_puzzle_number(row.cell(self._puzzle))) is not None:
            return puzzle
        # In a sheet of numbers, a row of totals must not raise a doubt about the dates.
        needs_date = self._puzzle is None or is_date_cell(row.cell(self._date))
        day = self._days[id(row)] if needs_date else None
        return series.number_on(day) if day else None

    @cached_property
    def _days(self) -> dict[int, date | None]:
        """Each row's date, by the row's id. It is lazy, since an ambiguous date is an error."""
        days = parse_date_column(self._table.rows, self._date, self._today)
        return dict(zip(map(id, self._table.rows), days, strict=True))


def day_columns(table: Table) -> tuple[int | None, int | None]:
    """Return the column of puzzle numbers and the column of dates. Either may be None.

    Raise `BadInputError` if both are named as such, and they never agree.
    """
    dates = _date_column(table)
    return _puzzle_column(table, dates), dates


def score_column(table: Table) -> int | None:
    """Return the column of scores, or None. Raise `BadInputError` if two are as likely."""
    taken = {*described_columns(table), *day_columns(table)}
    named = [column for column in columns_named(table, SCORE) if column not in taken]
    scores = [column for column in named if is_mostly(is_score, table, column)]
    if table.header and scores:
        name = table.header.cell(scores[0])
        scores = [column for column in scores if table.header.cell(column) == name]
    elif not has_text_column(table):
        taken.update(columns_named(table, NOT_A_PLAYER))
        others = (each for each in table.columns if each not in taken and holds_scores(table, each))
        scores = [column for column in others if is_mostly(_is_bare_score, table, column)]
    if len(scores) > 1:
        raise BadInputError(
            f"columns {scores[0] + 1} and {scores[1] + 1} both hold scores. Put Score over just "
            "one, or put each player's name over their own and use wordle league add."
        )
    # A column of bad scores is still the one to report on, unless it holds something else.
    unread = (each for each in named if not _holds_words_or_points(table, each))
    return scores[0] if scores else next(unread, None)


def described_columns(table: Table) -> list[int]:
    """Return the columns that say whether a game was won, was hard or was from the archive."""
    flags = [column for name in (_HARD, _ARCHIVE) for column in columns_named(table, name)]
    return flags + _verdict_columns(table)


def _holds_words_or_points(table: Table, column: int) -> bool:
    """Return whether a column has guesses, or the points of another game in every row."""
    has_points = _game_column(table) is None and is_mostly(is_amount, table, column)
    return has_points or is_mostly(_has_word, table, column)


def _verdict_columns(table: Table) -> list[int]:
    """Return the columns that are named for winning, and have verdicts such as Yes, not scores."""
    scores = columns_named(table, SCORE)
    columns = []
    for column in columns_named(table, _WON):
        cells = {cell.lower() for cell in sample(table, column)}
        # `1`, `X` and `fail` may be either, so they are scores if the sheet has no others.
        is_only_score = scores == [column] and cells.isdisjoint((_WINS | NO) - {"1"})
        if not (is_only_score or any(map(is_score, cells - _WINS - _LOSSES - {"x"}))):
            columns.append(column)
    return columns


def _won_column(table: Table) -> int | None:
    """Return the column that says whether the puzzle was solved, and not who won the day."""
    for column in _verdict_columns(table):
        losers = Table([row for row in table.rows if row.cell(column).lower() in _LOSSES | NO])
        scores = [each for each in columns_named(table, SCORE) if each != column]
        if len(losers.rows) < 2 or not any(is_mostly(_is_early_win, losers, c) for c in scores):
            return column
    return None


def _game_column(table: Table) -> int | None:
    """Return the column that tells Wordle's rows from those of other games."""
    columns = columns_named(table, _GAME)
    return next((each for each in columns if "wordle" in map(str.lower, table.cells(each))), None)


def _date_column(table: Table) -> int | None:
    named = (each for each in columns_named(table, DATE) if is_mostly(is_date_cell, table, each))
    unnamed = (
        column
        for column in table.columns
        # A spreadsheet may have turned every score in a column into a date.
        if column not in columns_named(table, SCORE)
        and is_mostly(
            lambda cell: is_date_cell(cell) and not FRACTION.fullmatch(cell), table, column
        )
        and not all(map(is_score, sample(table, column)))
    )
    return next(named, next(unnamed, None))


def _puzzle_column(table: Table, dates: int | None) -> int | None:
    """Return the column whose numbers are puzzles, and not a count of games or an id."""
    named = [each for each in columns_named(table, PUZZLE) if is_mostly(_is_number, table, each)]
    unnamed = [] if table.header and dates is not None else table.columns
    columns = named + [each for each in unnamed if is_mostly(is_likely_puzzle, table, each)]
    columns = [each for each in columns if each not in columns_named(table, _NEVER_PUZZLE)]
    sure = [each for each in columns if each in columns_named(table, _SURELY_PUZZLE)]
    large = [each for each in sure + columns if _are_likely_puzzles(table, each)]
    if dates is None:
        return next(iter(sure + large), None)
    dated = {column: _rows_with_both(table, column, dates) for column in sure + columns}
    for column, rows in dated.items():
        if any(_agrees(row, column, dates) for row in rows):
            return column
    for column in large:
        if not dated[column] or (column in sure and _dates_may_differ(table, dates)):
            return column
        if column in sure:
            raise _disagreement(dated[column][0], column, dates)
    return None


def _rows_with_both(table: Table, puzzles: int, dates: int) -> list[TableRow]:
    """Return the first rows that have a number and a date."""
    rows = (r for r in table.rows if _is_number(r.cell(puzzles)) and is_date_cell(r.cell(dates)))
    return list(islice(rows, SAMPLE_CELLS))


def _dates_may_differ(table: Table, dates: int) -> bool:
    """Return whether the dates say when a game was played or entered, which may be any day."""
    return dates in columns_named(table, _TIME_OF_ENTRY) or bool(columns_named(table, _ARCHIVE))


def _agrees(row: TableRow, puzzles: int, dates: int) -> bool:
    """Return whether a row's number is that of its date, or of a day beside it."""
    puzzle = parse_puzzle_number(row.cell(puzzles))
    named_series = [Series.NYT] + [Series.DAILY] * ("daily" in map(str.lower, row.cells))
    return puzzle is not None and any(
        could_mean(row.cell(dates), series.day_of(puzzle) + timedelta(days=gap))
        for series in named_series
        if series.has(puzzle)
        for gap in (0, -1, 1)
    )


def _disagreement(row: TableRow, puzzles: int, dates: int) -> BadInputError:
    puzzle = parse_puzzle_number(row.cell(puzzles)) or 0
    return BadInputError(
        f"line {row.line}: the Times's puzzle {puzzle:,} was on "
        f"{format_date(Series.NYT.day_of(puzzle))}, not {quoted(row.cell(dates))}. "
        "Remove the column that is wrong."
    )


def _as_loss(score: Score | SkipReason | None) -> Score:
    """Return a loss in place of a score, which may have counted the rows that were used."""
    if not isinstance(score, Score):
        return Score(LOSS)
    return score if score.outcome == LOSS else score._replace(outcome=LOSS, grid="")


def _series_in(cell: str) -> Series:
    return Series.DAILY if column_name(cell) == Series.DAILY else Series.NYT


def _are_likely_puzzles(table: Table, column: int) -> bool:
    return all(is_likely_puzzle(cell) for cell in table.cells(column) if _is_number(cell))


def _is_number(cell: str) -> bool:
    return parse_puzzle_number(cell) is not None


def _has_word(cell: str) -> bool:
    return any(map(CLASSIC.is_word, column_name(cell).split()))


def _is_bare_score(cell: str) -> bool:
    return isinstance(score := parse_score(cell), Score) and score.puzzle is None


def _is_early_win(cell: str) -> bool:
    return isinstance(score := parse_score(cell), Score) and score.outcome not in (
        str(CLASSIC.rows),
        LOSS,
    )
