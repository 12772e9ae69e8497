"""Tells which form a file of Times games is in, and passes it to that form's reader."""

import re
from datetime import date

from wordle_tui.errors import BadInputError
from wordle_tui.features.times.readers.browser import has_times_data, read_browser_data
from wordle_tui.features.times.readers.found import SeveralPlayersError, TimesFile
from wordle_tui.features.times.readers.guess_lists import is_guess_list, read_guess_list
from wordle_tui.features.times.readers.share_texts import is_share_texts, read_share_texts
from wordle_tui.features.times.readers.sheets import read_sheet
from wordle_tui.text.files import looks_like_json
from wordle_tui.text.share_reader import has_heading
from wordle_tui.text.time_headers import has_time_header

MAX_LINES = 500_000
# How much of a text is read to tell its form.
_SAMPLE_LENGTH = 20_000
_STATISTICS = re.compile(
    r"(?i)streak|games.?(played|won)|guess.?(distribution|counts?)|win.?(%|percent|rate)"
)
_NO_GAMES = (
    "it has no games that can be read. Give an export, the Times's data from a browser, a sheet "
    "with dates and scores from 1 to 6 or X, guesses under their dates, or share texts."
)


def parse_times_file(text: str, today: date) -> TimesFile:
    """Read a player's own games and totals. Raise `BadInputError` if there are none."""
    found, sample = TimesFile(today), text[:_SAMPLE_LENGTH]
    if looks_like_json(sample) or has_times_data(sample):
        if '"messages"' in sample and not has_times_data(text):
            raise SeveralPlayersError
        read_browser_data(text, found)
    elif max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise BadInputError(f"it is over the limit of {MAX_LINES:,} lines. Give a smaller file.")
    elif is_share_texts(sample):
        read_share_texts(text, found)
    elif is_guess_list(sample):
        read_guess_list(text, found)
    else:
        read_sheet(text, found)
    if not (found.games or found.totals):
        raise _why_nothing(text, found)
    return found


def _why_nothing(text: str, found: TimesFile) -> BadInputError:
    if found.skipped:
        line, reason = found.skipped[0]
        where = f"Line {line}" if line else "One"
        return BadInputError(f"it has no game that can be taken. {where}: {reason}.")
    if has_heading(text[: 50 * _SAMPLE_LENGTH]) or has_time_header(text[:_SAMPLE_LENGTH]):
        return SeveralPlayersError()
    if _STATISTICS.search(text, 0, _SAMPLE_LENGTH):
        return BadInputError(
            "it looks like a game's statistics. Bring its totals and streak over with "
            "wordle carry-over, such as --guesses 0,3,11,14,7,3,2 --streak 5 --best 17."
        )
    return BadInputError(_NO_GAMES)
