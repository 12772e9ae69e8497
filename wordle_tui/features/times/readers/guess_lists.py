"""The reader for guesses one to a line, with a date or a puzzle number above each game."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.errors import quoted
from wordle_tui.features.times.readers.found import TimesFile, check_game_count
from wordle_tui.text.cells import Score, parse_puzzle_number, parse_score
from wordle_tui.text.date_cells import is_date_cell, parse_date_column
from wordle_tui.text.phrases import MONTHS
from wordle_tui.text.sheet_columns import is_likely_puzzle
from wordle_tui.text.tables import TableRow

_DECORATION = " \t\xa0-–—=*_#>•:,;|[]()!\"'\x1a"
# A guess may be numbered, and have its colours beside it.
_GUESSES = re.compile(r"(?:[1-7][.):]?\s+)?((?:[^\W\d_]{5}\b[\s,;]*)+)[⬛⬜🟨🟦🟩🟧\ufe0f]*")
_ANSWER = re.compile(
    r"(?:the )?(?:answer|solution|word)(?: was)?\W+([^\W\d_]{5})\.?", re.IGNORECASE
)
# A line with fewer words than this, among a game's guesses, may be a guess with a slip or a note.
_FEWEST_REMARK_WORDS = 3


@dataclass
class _Block:
    """A game's lines. `day` is its date or number, or empty if it has neither.

    `words` has any line that may be a mistyped guess, so that the game is skipped, not shortened.
    """

    line: int
    day: str = ""
    words: list[str] = field(default_factory=list)
    answer: str = ""
    outcome: str = ""


def is_guess_list(sample: str) -> bool:
    """Return whether at least a third of the lines in a text are nothing but guesses."""
    lines = [line for line in _trimmed_lines(sample) if line]
    return 3 * sum(bool(_GUESSES.fullmatch(line)) for line in lines) >= len(lines) > 0


def read_guess_list(text: str, found: TimesFile) -> None:
    """Add the games in a text. Raise `BadInputError` for a date that could be read in two ways."""
    blocks = _blocks(_trimmed_lines(text), found)
    dates = [TableRow(block.line, [block.day]) for block in blocks]
    has_counts = any(_is_count(block.day) for block in blocks)
    for block, day in zip(blocks, parse_date_column(dates, 0, found.today), strict=True):
        number = None if has_counts else parse_puzzle_number(block.day)
        puzzle = Series.NYT.number_on(day) if day else number
        if not (block.words or block.outcome):
            found.skip(block.line, f"{quoted(block.day)} has no guesses under it")
        elif puzzle is None:
            found.skip(block.line, f"{quoted([*block.words, block.day][0])} has no date above it")
        else:
            known = TimesGame(puzzle, block.outcome, answer=block.answer)
            found.add_words(block.line, known, block.words)


def _is_count(day: str) -> bool:
    """Return whether a number above a game is too small to be a puzzle's, and isn't called one."""
    return day.isdecimal() and not is_likely_puzzle(day)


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
    game: _Block | None = None
    for index, (line, words) in enumerate(zip(lines, guesses, strict=True)):
        is_over_guesses = any(guesses[index + 1 : index + (2 if gaps_end_games else 3)])
        if not line:
            game = None if game and game.words and gaps_end_games else game
        elif words:
            if not game:
                blocks.append(game := _Block(index + 1))
            game.words += words
        elif game and _add_ending(game, line, is_over_guesses):
            continue
        elif is_date_cell(line) or parse_puzzle_number(line) is not None:
            if (
                game
                and game.day == lines[index - 1]
                and is_date_cell(game.day) != is_date_cell(line)
            ):
                game.day = line if is_date_cell(line) else game.day  # It has a date and a number.
            else:
                blocks.append(game := _Block(index + 1, line))
        elif game and _may_be_a_guess(
            line, is_under_guesses=bool(guesses[index - 1]), is_over_guesses=is_over_guesses
        ):
            game.words.append(line)
        elif blocks:
            found.skip(index + 1, f"{quoted(line)} is neither a date nor a guess")
            # It may be a mistyped date, and then the words below are another game's.
            game = None if game and game.words else game
    return blocks


def _add_ending(game: _Block, line: str, is_over_guesses: bool) -> bool:
    """Take a line as a game's answer or score. Return False if it is neither."""
    if answer := _ANSWER.fullmatch(line):
        game.answer = answer[1]
        return True
    score = parse_score(line)
    # `3/6` is a date only between two games' guesses, but `3 June` always is.
    is_day = (is_over_guesses and game.words) or (is_date_cell(line) and line[1:] != "/6")
    if is_day or not isinstance(score, Score) or score.puzzle is not None:
        return False
    game.outcome = score.outcome
    return True


def _may_be_a_guess(line: str, *, is_under_guesses: bool, is_over_guesses: bool) -> bool:
    """Return whether a line that can't be read may stand for one of a game's guesses."""
    count = len(line.split())
    has_letters = any(map(str.isalpha, line))
    return has_letters and (
        count == 1 or (is_under_guesses and (count < _FEWEST_REMARK_WORDS or is_over_guesses))
    )
