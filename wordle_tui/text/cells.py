"""Parsers for a spreadsheet's cells that hold a score or a puzzle's number."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.text.phrases import MONTHS
from wordle_tui.text.share_reader import SkipReason, find_grid, find_shares

_NO_GAME = re.compile(r"[-–—.?_ ]*|#?n/?a|dnp|null|none|nan|absent|skip(ped)?", re.IGNORECASE)
_SCORE = re.compile(
    r"(?:0?(?P<rows>[1-7])(?:[.,]0+)?|x|[❌✗✘]|fail(?:ed|ure)?|los[ts]|dnf|bust)"
    r"(?: ?(?:/|of|out of) ?6| guess(?:es)?| tries| try)? ?(?P<star>\*)?"
)
# A spreadsheet turns a typed 3/6 into 6 March or 3 June, of the year in which it was typed.
_SCORE_AS_DATE = re.compile(r"(?:20\d\d-)?(\w{1,3})[-/. ](\w{1,3})(?:[-/.](?:20)?\d\d)?")
_MONTH_NUMBERS = {name[:3].lower(): str(number) for number, name in enumerate(MONTHS, start=1)}
_PUZZLE = re.compile(
    r"(?:(?:wordle|puzzle|no\.?|#)\s*)*(\d{1,4}|\d[,.'’\s]\d{3})(?:[.,]00?)?", re.IGNORECASE
)
_SQUARES = re.compile("[⬛⬜🟨🟦🟩🟧\ufe0f]")
# With fewer digits than its exponent asks for, a number may have been rounded.
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?e\+?0+|\d[.,]\d{3,}e\+?0*[1-3]")
# The apostrophe or formula that keeps a spreadsheet from converting a value.
_TEXT_MARKS = "'=\""


class Score(NamedTuple):
    """A game's score in a cell. Only a whole share text gives the `series` and `puzzle`."""

    outcome: str
    hard: bool | None = None
    grid: str = ""
    series: Series | None = None
    puzzle: int | None = None


@lru_cache(maxsize=1 << 10)
def parse_score(cell: str) -> Score | SkipReason | None:
    """Parse a score such as `3`, `3/6*`, `X`, `7`, `fail`, a grid or a whole share text.

    Return None for a cell that means no game, such as an empty one or a dash, and the reason to
    skip any other cell that gives no score.
    """
    if _NO_GAME.fullmatch(cell):
        return None
    text = _plain(_SQUARES.sub("", cell))
    grid = find_grid(cell)
    if score := _SCORE.fullmatch(text):
        outcome = CLASSIC.outcome(int(score["rows"])) if score["rows"] else LOSS
        hard = True if score["star"] else None
        return Score(outcome, hard, grid if _agrees(grid, outcome) else "")
    if outcome := _outcome_in_date(text):
        return Score(outcome)
    for outcome in () if text else CLASSIC.outcomes:
        if _agrees(grid, outcome):
            return Score(outcome, grid=grid)
    match [found.parsed for found in find_shares(cell)]:
        case [Share() as share]:
            return Score(share.outcome, share.hard, share.grid, share.series, share.puzzle)
        case [SkipReason() as reason]:
            return reason
    return SkipReason.UNREADABLE


@lru_cache(maxsize=1 << 10)
def parse_puzzle_number(cell: str) -> int | None:
    """Parse a puzzle's number such as `1718`, `1,718`, `1718.0` or `#1718`, or return None."""
    number = _PUZZLE.fullmatch(_plain(cell))
    return int(re.sub(r"\D", "", number[1])) if number else None


def _plain(cell: str) -> str:
    """Return a cell in lower case, with ordinary spaces and digits, and with no exponent."""
    text = " ".join(normalize("NFKC", cell).strip(_TEXT_MARKS).lower().split())
    return f"{float(text.replace(',', '.')):g}" if _EXPONENT.fullmatch(text) else text


def _agrees(grid: str, outcome: str) -> bool:
    return Share(Series.NYT, 0, outcome, grid=grid).grid_agrees()


def _outcome_in_date(text: str) -> str:
    """Return the outcome in a score that was turned into a date, or an empty string."""
    if not (match := _SCORE_AS_DATE.fullmatch(text)) or re.fullmatch(r"\d+[. ]\d+", text):
        return ""
    low, high = sorted(_MONTH_NUMBERS.get(part, part.lstrip("0")) for part in match.groups())
    return low if high == str(CLASSIC.rows) and low in CLASSIC.outcomes else ""
