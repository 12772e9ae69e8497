"""A parser that finds share texts, ours and the New York Times's, among other text."""

import re
from collections.abc import Iterator
from enum import Enum, StrEnum
from functools import lru_cache
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.text.names import strip_invisible


class SkipReason(Enum):
    """A reason why something that looks like a result does not count.

    Each value is worded to follow a count, such as `2 results`.
    """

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


class FoundShare(NamedTuple):
    """A heading, and the result parsed from it or the reason to skip it.

    `before` is the text since the previous heading.
    """

    heading: str
    parsed: Share | SkipReason
    before: str = ""


class PasteType(StrEnum):
    """The sort of share text that a paste holds."""

    TIMES = "times"
    DAILY = "daily"
    CODE = "code"
    OTHER = "other"


# The series, puzzle and outcome in a heading.
_HeadingFields = tuple[Series, int, str]

# Loose, so that a near miss is reported. Every repeat is bounded, which keeps the time linear, and
# it begins at the end of the game's name, since a search for set letters is several times quicker.
_HEADING = re.compile(
    r"[Dd][Ll][Ee](?i:(?P<wordle>(?<=wordle)(?<![a-z]wordle))?"
    r"(?P<label>(?:(?!wordle)[^\n/]){1,60}?)(?<!\d)(?P<score>(?:\d{1,9}|X)/\d{1,2}))"
    r"(?![\d/])(?P<stars>(?:\\?[*＊]){0,4})"
)
_NAME_START = re.compile(r"[A-Za-z]*\Z")
_MAX_GAME_NAME_LENGTH = 20
# The thousands separator and the digits are those of the sender's language.
_NUMBER = r"(?P<number>\d{1,3}(?:[,.'’٬،\s]\d{3})|\d{1,6})(?:\W|:\w+:)+"
# Wordle2 is another game, and not the thousands of a number.
_TIMES = re.compile(rf"(?!\d\s\d)[\s:#*_\\]*(?:no\.?\s*)?{_NUMBER}", re.IGNORECASE)
_DAILY = re.compile(rf"\s+TUI\s+#?{_NUMBER}", re.IGNORECASE)
_OTHER_TUI_LABELS = {
    SkipReason.CODED: re.compile(r"\s+TUI\s+(\S+\s+)?(practice|challenge)\s+\w+\s", re.IGNORECASE),
    SkipReason.VARIANT: re.compile(r"\s+TUI\s+\d-\w+\s", re.IGNORECASE),
    SkipReason.ARCHIVE: re.compile(r"\s+TUI\s+archive\s", re.IGNORECASE),
}
_ARCHIVE_LINE = re.compile(r"\barchiv\w*\W.{0,20}\d.{0,20}\d{4}\W*$|^\W*archive\W*$", re.IGNORECASE)
_FORWARD_LINE = re.compile(r"^\W*forwarded(\W*$|\]| from | message)", re.IGNORECASE)
_OPENING_QUOTES = tuple('"“„«「')
_OUTCOMES = CLASSIC.outcomes
_MAX_LINE_LENGTH = 200

_COLOURS = {"black": "B", "white": "B", "yellow": "Y", "blue": "Y", "green": "G", "orange": "G"}
_LETTERS = str.maketrans("⬛⬜🟨🟦🟩🟧", "".join(_COLOURS.values()), "\ufe0e\ufe0f")
_NAMED_SQUARE = r":[a-z_]{10,20}+(?<=_square):"
_SQUARES = re.compile(rf"(?:[⬛⬜🟨🟦🟩🟧]++[\ufe0e\ufe0f]?+|{_NAMED_SQUARE}\ufe0f?+)++")
_SQUARE_NAME = re.compile(r":(?:large_)?([a-z]*)\w*:")
# Room for a remark, and for every square written out by name.
_MAX_GRID_LENGTH = 1500


def may_contain_shares(text: str) -> bool:
    """Return False if `text` can't hold a share text. This cheaply rules out most of a chat."""
    return "/" in text


def find_shares(text: str) -> Iterator[FoundShare]:
    """Yield every share text in one person's text, in order."""
    text = strip_invisible(text)
    end, quoting, in_quoted_line = 0, False, False
    following = _HEADING.search(text)
    while heading := following:
        following = _HEADING.search(text, heading.end())
        wordle, label, score, _ = heading.groups()
        if (fields := _parse_heading(wordle is not None, label, score)) is None:
            continue
        start = _start_of(heading, end)
        before, is_first, end = text[end:start], not end, heading.end()
        if before:
            # In Discord and Slack, three marks quote all the rest of a message.
            quoting = quoting or "\n>>>" in f"\n{before}"
            if is_first or "\n" in before:
                in_quoted_line = before.rpartition("\n")[2].lstrip().startswith(">")
        after = text[end : following.start() if following else None][:_MAX_GRID_LENGTH]
        quoted = quoting or in_quoted_line
        parsed = (
            fields
            if isinstance(fields, SkipReason)
            else _parse_share(fields, heading, before, after, quoted)
        )
        yield FoundShare(text[start:end], parsed, before)


def find_grid(text: str) -> str:
    """Return the rows of squares in a text, in the form of `Share.grid`."""
    return " ".join(filter(None, map(_parse_grid, _SQUARES.findall(text))))


def classify_paste(text: str) -> PasteType | None:
    """Return what sort of share text a paste holds, if any. A league result takes priority."""
    results = [found.parsed for found in find_shares(text)]
    for parsed in results:
        if isinstance(parsed, Share):
            return PasteType.TIMES if parsed.series is Series.NYT else PasteType.DAILY
    return PasteType.CODE if SkipReason.CODED in results else PasteType.OTHER if results else None


def _start_of(heading: re.Match[str], earliest: int) -> int:
    """Return the index at which the game's name starts, since the match begins at its `dle`."""
    if heading["wordle"] is not None:
        return heading.start() - len("Wor")
    earliest = max(earliest, heading.start() - _MAX_GAME_NAME_LENGTH)
    return next(_NAME_START.finditer(heading.string, earliest, heading.start())).start()


def _parse_share(
    fields: _HeadingFields, heading: re.Match[str], before: str, after: str, quoted: bool
) -> Share | SkipReason:
    """Return the result for a heading and the grid after it, or the reason to skip it."""
    grid = find_grid(after)
    in_doubt = before or quoted or not grid
    if in_doubt and (
        reason := _reason_from_context(before[-_MAX_LINE_LENGTH:], after, quoted, bool(grid))
    ):
        return reason
    # Stars that close bold text, as in *Wordle 1,718 3/6*, don't mean hard mode.
    if (stars := heading["stars"]) and before and "*" not in heading["label"]:
        stars = stars.replace("\\", "")[len(before) - len(before.rstrip("*")) :]
    share = Share(*fields, bool(stars), grid)
    return share if share.grid_agrees() else share._replace(grid="")


@lru_cache(maxsize=1 << 15)
def _parse_heading(is_wordle: bool, label: str, score: str) -> _HeadingFields | SkipReason | None:
    """Return a heading's fields, a reason to skip it, or None for text such as `candle 3/4`."""
    outcome, rows = score.upper().split("/")
    has_six_rows = int(rows) == CLASSIC.rows
    if not is_wordle or label.startswith("Bot"):
        return SkipReason.OTHER_GAME if has_six_rows and re.search(r"\d", label) else None
    daily = _DAILY.fullmatch(label)
    if not (numbered := daily or _TIMES.fullmatch(label)):
        reasons = (reason for reason, pattern in _OTHER_TUI_LABELS.items() if pattern.match(label))
        named = re.fullmatch(r"(\d\s|\W*[^\W\d]\D{0,12})\d[\d,.]*\W+", label)
        return next(reasons, SkipReason.OTHER_GAME if named else SkipReason.UNREADABLE)
    series = Series.DAILY if daily else Series.NYT
    puzzle = int("".join(filter(str.isdecimal, numbered["number"])))
    outcome = str(int(outcome)) if outcome.isdecimal() else outcome
    possible = has_six_rows and outcome in _OUTCOMES and series.has(puzzle)
    return (series, puzzle, outcome) if possible else SkipReason.UNREADABLE


def _reason_from_context(
    before: str, after: str, quoted: bool, has_grid: bool
) -> SkipReason | None:
    """Return a reason to skip a result, if the text around it gives one."""
    above, _, lead = before.rpartition("\n")
    lines = (above.rstrip().rpartition("\n")[2], lead) if above or lead else ()
    if quoted or lead.endswith(_OPENING_QUOTES):
        return SkipReason.QUOTED
    if any(map(_ARCHIVE_LINE.search, lines)):
        return SkipReason.ARCHIVE
    if any(map(_FORWARD_LINE.search, lines)):
        return SkipReason.FORWARDED
    in_sentence = after.startswith("?") or re.search(r"[^\W_]\s*$", lead)
    return SkipReason.MENTIONED if in_sentence and not has_grid else None


@lru_cache(maxsize=1 << 12)
def _parse_grid(squares: str) -> str:
    """Convert squares to rows of G, Y and B, separated by spaces.

    Rows may touch. Squares that make no whole row are part of a remark, and give an empty string.
    """
    marks = _SQUARE_NAME.sub(lambda name: _COLOURS.get(name[1], "?"), squares).translate(_LETTERS)
    starts = range(0, 0 if len(marks) % CLASSIC.length else len(marks), CLASSIC.length)
    return " ".join(marks[start : start + CLASSIC.length] for start in starts)
