"""Finds share texts, ours and the New York Times's, in whatever people write around them."""

import re
from collections.abc import Iterator
from enum import Enum, StrEnum
from itertools import chain, pairwise
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.text.names import visible


class Cause(Enum):
    """Why something that looks like a result does not count. Each follows a number."""

    ARCHIVE = "from an archive, so not played on the day"
    CODED = "from a practice game or a challenge"
    VARIANT = "with another length or several boards"
    OTHER_GAME = "from another game"
    UNREADABLE = "with no puzzle number and score that can be read with certainty"
    QUOTED = "quoted, not posted as the sender's own"
    FORWARDED = "forwarded from someone else"
    MENTIONED = "inside a sentence with no grid, so perhaps not the sender's own"
    COPIED = "copied from another chat, so perhaps not the sender's own"
    SEVERAL = "in a message with different results for one puzzle, so not all the sender's"
    NO_SENDER = "with no sender, or one who can't be told from another"
    BOT = "posted by a bot or a channel"
    UNDATED = "in a bot's summary whose day can't be told"
    FUTURE = "for a puzzle that is still to come, by this computer's clock"
    SECOND = "for a puzzle where the player has another result, and the first stands"


class Found(NamedTuple):
    """`before` is the text since the last heading."""

    heading: str
    reading: Share | Cause
    before: str = ""


class PasteKind(StrEnum):
    TIMES = "times"
    DAILY = "daily"
    CODE = "code"
    OTHER = "other"


# Loose, so that a near miss is reported. Every repeat is bounded, which keeps the time linear.
_HEADING = re.compile(
    r"(?<![a-z])(?P<game>[a-z]{1,12}dle)(?P<label>(?:(?!wordle)[^\n/]){1,60}?)"
    r"(?<!\d)(?P<outcome>\d{1,9}|X)/(?P<rows>\d{1,2})(?![\d/])(?P<stars>(?:\\?[*＊]){0,4})",
    re.IGNORECASE,
)
# The thousands separator and the digits are those of the sender's language.
_NUMBER = r"(?P<number>\d{1,3}(?:[,.'’٬،\s]\d{3})|\d{1,6})(?:\W|:\w+:)+"
# Wordle2 is another game, and not the thousands of a number.
_TIMES = re.compile(rf"(?!\d\s\d)[\s:#*_\\]*(?:no\.?\s*)?{_NUMBER}", re.IGNORECASE)
_DAILY = re.compile(rf"\s+TUI\s+#?{_NUMBER}", re.IGNORECASE)
_OURS = {
    Cause.CODED: re.compile(r"\s+TUI\s+(\S+\s+)?(practice|challenge)\s+\w+\s", re.IGNORECASE),
    Cause.VARIANT: re.compile(r"\s+TUI\s+\d-\w+\s", re.IGNORECASE),
    Cause.ARCHIVE: re.compile(r"\s+TUI\s+archive\s", re.IGNORECASE),
}
_ARCHIVE_LINE = re.compile(r"\barchiv\w*\W.{0,20}\d.{0,20}\d{4}\W*$|^\W*archive\W*$", re.IGNORECASE)
_FORWARD_LINE = re.compile(r"^\W*forwarded(\W*$|\]| from | message)", re.IGNORECASE)
_OPENING_QUOTES = tuple('"“„«「')
_OUTCOMES = CLASSIC.outcomes
_LONGEST_LINE = 200

_COLOURS = {"black": "B", "white": "B", "yellow": "Y", "blue": "Y", "green": "G", "orange": "G"}
_LETTERS = str.maketrans("⬛⬜🟨🟦🟩🟧", "".join(_COLOURS.values()), "\ufe0e\ufe0f")
_SQUARE = rf"[⬛⬜🟨🟦🟩🟧]|:(?:large_)?(?:{'|'.join(_COLOURS)})_(?:large_)?square:"
_SQUARES = re.compile(rf"(?:(?:{_SQUARE})[\ufe0e\ufe0f]?)+")
_SQUARE_NAME = re.compile(r":(?:large_)?([a-z]+)_\w+:")
# Room for a remark, and for every square written out by name.
_LONGEST_GRID = 1500


def find_shares(text: str) -> Iterator[Found]:
    """Every heading in one person's text, in order."""
    if "/" not in text:
        return
    text = visible(text)
    end, quoting, in_quoted_line = 0, False, False
    for heading, following in pairwise(chain(_HEADING.finditer(text), [None])):
        assert heading
        before, start, end = text[end : heading.start()], end, heading.end()
        after = text[end : min(end + _LONGEST_GRID, following.start() if following else len(text))]
        # In Discord and Slack, three marks quote all the rest of a message.
        quoting = quoting or "\n>>>" in f"\n{before}"
        if "\n" in before or not start:
            in_quoted_line = before.rpartition("\n")[2].lstrip().startswith(">")
        if reading := _reading(heading, before, after, quoting or in_quoted_line):
            yield Found(heading[0], reading, before)


def paste_kind(text: str) -> PasteKind | None:
    """What sort of share text a paste holds, if any. One that the league can take comes first."""
    readings = [found.reading for found in find_shares(text)]
    for reading in readings:
        if isinstance(reading, Share):
            return PasteKind.TIMES if reading.series is Series.NYT else PasteKind.DAILY
    return PasteKind.CODE if Cause.CODED in readings else PasteKind.OTHER if readings else None


def _reading(heading: re.Match[str], before: str, after: str, quoted: bool) -> Share | Cause | None:
    label, outcome = heading["label"], heading["outcome"].upper()
    whole = int(heading["rows"]) == CLASSIC.rows
    if heading["game"].lower() != "wordle" or label.startswith("Bot"):
        return Cause.OTHER_GAME if whole and re.search(r"\d", label) else None
    ours = _DAILY.fullmatch(label)
    if not (numbered := ours or _TIMES.fullmatch(label)):
        causes = (cause for cause, pattern in _OURS.items() if pattern.match(label))
        named = re.fullmatch(r"(\d\s|\W*[^\W\d]\D{0,12})\d[\d,.]*\W+", label)
        return next(causes, Cause.OTHER_GAME if named else Cause.UNREADABLE)
    series, puzzle = Series.DAILY if ours else Series.NYT, re.sub(r"\D", "", numbered["number"])
    outcome = str(int(outcome)) if outcome.isdecimal() else outcome
    if not (whole and outcome in _OUTCOMES and series.has(int(puzzle))):
        return Cause.UNREADABLE
    # Stars that close bold text, as in *Wordle 1,718 3/6*, don't mean hard mode.
    bold = 0 if "*" in label else len(before) - len(before.rstrip("*"))
    hard = len(heading["stars"].replace("\\", "")) > bold
    share = Share(series, int(puzzle), outcome, hard, _grid(after))
    if cause := _not_their_own(before[-_LONGEST_LINE:], after, quoted, bool(share.grid)):
        return cause
    return share if share.grid_agrees() else share._replace(grid="")


def _not_their_own(before: str, after: str, quoted: bool, has_grid: bool) -> Cause | None:
    above, _, lead = before.rpartition("\n")
    lines = (above.rstrip().rpartition("\n")[2], lead) if above or lead else ()
    if quoted or lead.endswith(_OPENING_QUOTES):
        return Cause.QUOTED
    if any(map(_ARCHIVE_LINE.search, lines)):
        return Cause.ARCHIVE
    if any(map(_FORWARD_LINE.search, lines)):
        return Cause.FORWARDED
    in_sentence = after.startswith("?") or re.search(r"[^\W_]\s*$", lead)
    return Cause.MENTIONED if in_sentence and not has_grid else None


def _grid(text: str) -> str:
    """Rows may touch, or have remarks between them. A stray square is part of a remark."""
    length, rows = CLASSIC.length, []
    for run in _SQUARES.findall(text):
        marks = _SQUARE_NAME.sub(lambda name: _COLOURS[name[1]], run).translate(_LETTERS)
        if len(marks) % length == 0:
            rows += [marks[start : start + length] for start in range(0, len(marks), length)]
    return " ".join(rows)
