"""The reader for guesses one to a line, with a date or a puzzle number above each game."""

import re
from itertools import pairwise
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.errors import quoted
from wordle_tui.features.times.readers.found import TimesFile, check_game_count
from wordle_tui.text.cells import parse_puzzle_number
from wordle_tui.text.date_cells import is_date_cell, parse_date_column
from wordle_tui.text.phrases import MONTHS
from wordle_tui.text.tables import TableRow

_DECORATION = " \t\xa0-–—=*_#>•:,;|[]\"'\x1a"
# A guess may be numbered, and have its colours beside it.
_GUESSES = re.compile(r"(?:[1-7][.):]?\s+)?((?:[^\W\d_]{5}\b[\s,;]*)+)[⬛⬜🟨🟦🟩🟧\ufe0f]*")


class _Block(NamedTuple):
    """A game's lines. `day` is its date or number, or empty if it has neither."""

    line: int
    day: str
    words: list[str]


def is_guess_list(sample: str) -> bool:
    """Return whether at least a third of the lines in a text are nothing but guesses."""
    lines = [line for line in _trimmed_lines(sample) if line]
    return 3 * sum(bool(_GUESSES.fullmatch(line)) for line in lines) >= len(lines) > 0


def read_guess_list(text: str, found: TimesFile) -> None:
    """Add the games in a text. Raise `BadInputError` for a date that could be read in two ways."""
    blocks = _blocks(_trimmed_lines(text), found)
    dates = [TableRow(block.line, [block.day]) for block in blocks]
    for block, day in zip(blocks, parse_date_column(dates, 0, found.today), strict=True):
        puzzle = Series.NYT.number_on(day) if day else parse_puzzle_number(block.day)
        if not block.words:
            found.skip(block.line, f"{quoted(block.day)} has no guesses under it")
        elif puzzle is None:
            found.skip(block.line, f"{quoted(block.words[0])} has no date above it")
        else:
            found.add_words(block.line, TimesGame(puzzle, ""), block.words)


def _trimmed_lines(text: str) -> list[str]:
    return [line.strip(_DECORATION) for line in re.split(r"\r*\n|\r", text)]


def _guesses_by_line(lines: list[str]) -> list[list[str]]:
    """Return the words of each line that is nothing but guesses, and none for any other."""
    matches = [_GUESSES.fullmatch(line) for line in lines]
    numbered = {match[0] for match in matches if match and match[0][0].isdigit()}
    dates = set(filter(is_date_cell, numbered))
    # Where guesses are numbered, `1 marsh` is one of them, although it starts as a month does.
    if dates != numbered:
        dates = {line for line in dates if line.split()[-1].title() in MONTHS}
    return [re.findall(r"\w+", m[1]) if m and m[0] not in dates else [] for m in matches]


def _blocks(lines: list[str], found: TimesFile) -> list[_Block]:
    """Split the lines into games, and skip the remarks between games."""
    guesses = _guesses_by_line(lines)
    check_game_count(
        sum(bool(line and not words) for line, words in zip(lines, guesses, strict=True))
    )
    # In a double-spaced file, an empty line ends nothing.
    gaps_end_games = any(map(all, pairwise(guesses)))
    blocks: list[_Block] = []
    in_game = False
    for number, (line, words) in enumerate(zip(lines, guesses, strict=True), start=1):
        if not line:
            in_game = in_game and not (gaps_end_games and blocks[-1].words)
        elif words:
            if not in_game:
                blocks.append(_Block(number, "", []))
            blocks[-1].words.extend(words)
            in_game = True
        elif is_date_cell(line) or parse_puzzle_number(line) is not None:
            blocks.append(_Block(number, line, []))
            in_game = True
        elif in_game and line.isalpha():
            blocks[-1].words.append(line)  # A mistyped guess: its game is skipped, not shortened.
        elif blocks:
            found.skip(number, f"{quoted(line)} is neither a date nor a guess")
            # It may be a mistyped date, and then the words below are another game's.
            in_game = in_game and not blocks[-1].words
    return blocks
