"""The reader for one player's share texts, one after another."""

import re

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.errors import quoted
from wordle_tui.features.times.readers.found import SeveralPlayersError, TimesFile, check_game_count
from wordle_tui.text.names import strip_invisible
from wordle_tui.text.share_reader import SkipReason, find_shares, has_heading
from wordle_tui.text.time_headers import looks_like_chat

# A heading after a cell separator, or before one that leads to a grid or another cell.
_HEADING_IN_A_CELL = re.compile(r'(?im)\S[,;\t|] ?"?wordle\W|^"wordle[^"]*"[,;\t|]')


def is_share_texts(sample: str) -> bool:
    """Return whether a text has share texts that are not the cells of a wider table."""
    in_cells = len(_HEADING_IN_A_CELL.findall(sample))
    return has_heading(sample) and 2 * in_cells < sample.lower().count("wordle")


def read_share_texts(text: str, found: TimesFile) -> None:
    """Add the Times results in a text. Raise `BadInputError` if they seem to be a chat's."""
    check_game_count(text.count("/6"))
    text = strip_invisible(text.replace("\r\n", "\n").replace("\r", "\n"))
    # A spreadsheet puts quotation marks around each cell of a single column.
    text = re.sub(r'(?m)^"|"$', "", text)
    shares = list(find_shares(text))
    if looks_like_chat([each.before for each in shares]):
        raise SeveralPlayersError
    line, position = 1, 0
    for index, (heading, parsed, _) in enumerate(shares):
        start = max(position, text.find(heading, position + bool(index)))
        line, position = line + text.count("\n", position, start), start
        if archive := parsed is SkipReason.ARCHIVE:
            parsed = _archive_share(text[start : start + 200]) or parsed
        if isinstance(parsed, SkipReason):
            found.skip(line, f"{quoted(heading)} is a result {parsed.value}")
        elif parsed.series is not Series.NYT:
            found.skip(line, f"{quoted(heading)} is a result of our daily, not of the Times's")
        else:
            found.add(line, TimesGame.from_share(parsed)._replace(archive=archive))


def _archive_share(text: str) -> Share | None:
    """Parse the share at the start of `text`, without the line above that says it is archived."""
    first = next(find_shares(text), None)
    return first.parsed if first and isinstance(first.parsed, Share) else None
