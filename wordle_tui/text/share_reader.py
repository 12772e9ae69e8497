"""A parser that finds share texts, ours and the New York Times's, among other text."""

import re
from collections.abc import Iterator
from enum import Enum, StrEnum
from functools import lru_cache
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.text.names import strip_invisible


class SkipReason(Enum):
    """A reason why something that looks like a result does not count.

    Each value is worded to follow a count, such as `2 results`.
    """

    ARCHIVE = "from an archive, so not played on the day"
    CODED = "from a practice game or a challenge"
    VARIANT = "with another length, language or word pack, or several boards"
    OTHER_GAME = "from another game"
    UNREADABLE = "with no puzzle number and score that can be read with certainty"
    NO_HEADING = "with a grid but no puzzle number and score"
    NOT_EXPORTED = "sent with /share, whose text is not in an export"
    QUOTED = "quoted, not posted as the sender's own"
    FORWARDED = "forwarded from someone else"
    MENTIONED = "inside a sentence with no grid, so perhaps not the sender's own"
    COPIED = "copied from another chat, so perhaps not the sender's own"
    SEVERAL = "in a message with different results for one puzzle, so not all the sender's"
    NO_SENDER = "with no sender, or one who can't be told from another"
    BOT = "posted by a bot or a channel"
    UNDATED = "in a bot's summary whose day can't be told"
    FUTURE = "for a puzzle that is still to come, by this computer's clock"
    SECOND = "for a puzzle where another result of the player's stands"
    CORRECTED = "for a puzzle where your correction stands"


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
    r"(?P<label> TUI pack [^\n]{1,120}?|(?:(?!wordle)[^\n/]){1,60}?(?:\n\s{0,3})?)"
    r"(?<!\d)(?P<score>(?:\d{1,9}|X)/\d{1,2}))"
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
    SkipReason.CODED: re.compile(
        r"\s+TUI\s+(?!pack\s)(\S+\s+){0,2}(practice|challenge)\s+\w+\s", re.IGNORECASE
    ),
    SkipReason.VARIANT: re.compile(r"\s+TUI\s+(\d-\w+|[a-z]{2}|pack)\s", re.IGNORECASE),
    SkipReason.ARCHIVE: re.compile(r"\s+TUI\s+archive\s", re.IGNORECASE),
}
# Headings that have no score out of six: a replay site's, and one such as `Wordle 1718 in 4`.
_REPLAY_HEADING = re.compile(r"wordle\W{1,3}\d{1,4}\W{1,3}\d{4}-\d\d-\d\d", re.IGNORECASE)
_NEAR_MISS = re.compile(
    r"wordle\W{0,3}(?:\d[,. ]?)?\d{3}\W{1,3}(?:in |guesses\W{1,2})?[1-7X]\b(?![:.,]\d)",
    re.IGNORECASE,
)
_HINT_OF_A_SHARE = re.compile(r"[Dd][Ll][Ee]|[⬛⬜🟨🟦🟩🟧]|_square:")
_ARCHIVE_LINE = re.compile(r"\barchiv\w*\W.{0,20}\d.{0,20}\d{4}\W*$|^\W*archive\W*$", re.IGNORECASE)
_FORWARD_LINE = re.compile(r"^\W*forwarded(\W*$|\]| from | message)", re.IGNORECASE)
_OPENING_QUOTES = tuple('"“„«「')
_OUTCOMES = CLASSIC.outcomes
_MAX_LINE_LENGTH = 200

_COLOURS = {"black": "B", "white": "B", "yellow": "Y", "blue": "Y", "green": "G", "orange": "G"}
_LETTERS = str.maketrans("⬛⬜🟨🟦🟩🟧", "".join(_COLOURS.values()), "\ufe0e\ufe0f")
_NAMED_SQUARE = r":[a-z_]{10,20}+(?<=_square):"
_SQUARES = re.compile(rf"(?:[⬛⬜🟨🟦🟩🟧]++[\ufe0e\ufe0f]?+|{_NAMED_SQUARE}\ufe0f?+)++")
_UNEDITED = re.compile(
    rf"Wordle(?P<label> (?:TUI )?[0-9,.]{{1,6}} )(?P<score>[1-6X]/6)(?P<star>\*?)"
    rf"(?P<rows>(?:\n{{1,2}}[⬛⬜🟨🟦🟩🟧]{{{CLASSIC.length}}}){{1,{CLASSIC.rows}}})\n?"
)
_SQUARE_NAME = re.compile(r":(?:large_)?([a-z]*)\w*:")
# Room for a remark, and for every square written out by name.
_MAX_GRID_LENGTH = 1500


def may_contain_shares(text: str) -> bool:
    """Return False if `text` can't hold a share text. This cheaply rules out most of a chat."""
    return bool(_HINT_OF_A_SHARE.search(text))


def has_heading(text: str) -> bool:
    """Return whether a text has a share text's heading, of Wordle or of a game like it."""
    return any(_parse_heading(*_heading_parts(match)) for match in _HEADING.finditer(text))


def parse_unedited(text: str) -> Share | None:
    """Return the result if a text is one share text, just as the game wrote it.

    Most are, and this gives what `find_shares` would in a third of the time.
    """
    if not (match := _UNEDITED.fullmatch(text)):
        return None
    label, score, star, rows = match.groups()
    if not isinstance(fields := _parse_heading(True, label, score), tuple):
        return None
    share = Share(*fields, bool(star), " ".join(map(_parse_grid, rows.split())))
    return share if share.grid_agrees() else None


def find_shares(text: str) -> Iterator[FoundShare]:
    """Yield everything that looks like a result in one person's text, in order."""
    text = strip_invisible(text)
    headings = [
        (match, fields)
        for match in _HEADING.finditer(text)
        if (fields := _parse_heading(*_heading_parts(match)))
    ]
    if lead := text[: _start_of(headings[0][0], 0) if headings else None]:
        yield from _without_heading(lead)
    end, quoting, in_quoted_line = 0, False, False
    for index, (heading, fields) in enumerate(headings, start=1):
        start = _start_of(heading, end)
        before, is_first, end = text[end:start], not end, heading.end()
        if before:
            # In Discord and Slack, three marks quote all the rest of a message.
            quoting = quoting or "\n>>>" in f"\n{before}"
            if is_first or "\n" in before:
                in_quoted_line = before.rpartition("\n")[2].lstrip().startswith(">")
        if isinstance(fields, SkipReason):
            yield FoundShare(text[start:end], fields, before)
            continue
        next_start = headings[index][0].start() if index < len(headings) else None
        grid, after, rest = _take_grid(text[end:next_start], fields[2])
        share = Share(*fields, _is_hard(heading, before), grid)
        parsed = _checked(share, before, after, quoted=quoting or in_quoted_line)
        yield FoundShare(text[start:end], parsed, before)
        if rest:
            yield from _without_heading(rest)


def find_grid(text: str) -> str:
    """Return the rows of squares in a text, in the form of `Share.grid`."""
    return " ".join(filter(None, map(_parse_grid, _SQUARES.findall(text))))


def classify_paste(text: str) -> PasteType | None:
    """Return what sort of share text a paste holds, if any. A league result takes priority."""
    results = [each.parsed for each in find_shares(text) if each.parsed != SkipReason.NO_HEADING]
    for parsed in results:
        if isinstance(parsed, Share):
            return PasteType.TIMES if parsed.series is Series.NYT else PasteType.DAILY
    return PasteType.CODE if SkipReason.CODED in results else PasteType.OTHER if results else None


def _heading_parts(match: re.Match[str]) -> tuple[bool, str, str]:
    """Return whether a heading's game is Wordle, the text after that name, and the score."""
    wordle, label, score, _ = match.groups()
    return wordle is not None, label, score


def _without_heading(text: str) -> Iterator[FoundShare]:
    """Yield whatever looks like a result in a stretch of text that has no proper heading."""
    if not may_contain_shares(text):
        return
    replays = [FoundShare(each, SkipReason.ARCHIVE) for each in _REPLAY_HEADING.findall(text)]
    misses = [FoundShare(each, SkipReason.UNREADABLE) for each in _NEAR_MISS.findall(text)]
    yield from replays + misses
    if not (replays or misses) and find_grid(text):
        yield FoundShare(text.strip().partition("\n")[0], SkipReason.NO_HEADING)


def _take_grid(text: str, outcome: str) -> tuple[str, str, str]:
    """Return the grid below a heading, the text as far as the grid's end, and the rest.

    The grid ends early once it has as many rows as the outcome.
    """
    rows_left, rows = CLASSIC.rows if outcome == LOSS else int(outcome), []
    for squares in _SQUARES.finditer(text, 0, _MAX_GRID_LENGTH):
        if marks := _parse_grid(squares[0]):
            rows.append(marks)
            rows_left -= marks.count(" ") + 1
            if rows_left == 0:
                return " ".join(rows), text[: squares.end()], text[squares.end() :]
    return " ".join(rows), text[:_MAX_GRID_LENGTH], ""


def _start_of(heading: re.Match[str], earliest: int) -> int:
    """Return the index at which the game's name starts, since the match begins at its `dle`."""
    if heading["wordle"] is not None:
        return heading.start() - len("Wor")
    earliest = max(earliest, heading.start() - _MAX_GAME_NAME_LENGTH)
    return next(_NAME_START.finditer(heading.string, earliest, heading.start())).start()


def _is_hard(heading: re.Match[str], before: str) -> bool:
    # Stars that close bold text, as in *Wordle 1,718 3/6*, don't mean hard mode.
    if (stars := heading["stars"]) and before and "*" not in heading["label"]:
        stars = stars.replace("\\", "")[len(before) - len(before.rstrip("*")) :]
    return bool(stars)


def _checked(share: Share, before: str, after: str, *, quoted: bool) -> Share | SkipReason:
    """Return a share, less a grid that disagrees, or a reason to skip it in the text around it."""
    in_doubt = before or quoted or not share.grid
    if in_doubt and (
        reason := _reason_from_context(before[-_MAX_LINE_LENGTH:], after, quoted, bool(share.grid))
    ):
        return reason
    return share if share.grid_agrees() else share._replace(grid="")


@lru_cache(maxsize=1 << 15)
def _parse_heading(is_wordle: bool, label: str, score: str) -> _HeadingFields | SkipReason | None:
    """Return a heading's fields, a reason to skip it, or None for text such as `candle 3/4`."""
    outcome, rows = score.upper().split("/")
    has_six_rows = int(rows) == CLASSIC.rows
    if not is_wordle or label.startswith("Bot"):
        # Scoredle puts nothing between its name and the score.
        is_game = has_six_rows and (label.isspace() or re.search(r"\d", label))
        return SkipReason.OTHER_GAME if is_game else None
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
