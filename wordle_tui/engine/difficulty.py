"""Which guesses each difficulty accepts, and why it refuses the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import chain

from wordle_tui.engine.feedback import Mark, Row

ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")
_TIMES = {1: "", 2: " twice", 3: " three times", 4: " four times", 5: " five times"}


class Difficulty(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    ULTRA = "ultra"

    @property
    def level(self) -> int:
        """0 for normal, 1 for hard and 2 for ultra."""
        return list(Difficulty).index(self)


def broken_clue(word: str, rows: Sequence[Row], difficulty: Difficulty) -> str | None:
    """The message with which `difficulty` refuses `word` after `rows`, or None if it is legal."""
    if difficulty is Difficulty.NORMAL:
        return None
    faults = chain(_moved_greens(word, rows), _missing_letters(word, rows))
    if difficulty is Difficulty.ULTRA:
        faults = chain(faults, _surplus_letters(word, rows), _ruled_out_places(word, rows))
    return next(faults, None)


def copies_shown(row: Row) -> Counter[str]:
    """How many copies of each letter the row showed green or yellow."""
    return Counter(letter for letter, mark in row.tiles() if mark is not Mark.GRAY)


def _moved_greens(word: str, rows: Sequence[Row]) -> Iterator[str]:
    for place, letter in enumerate(word):
        for row in rows:
            if row.pattern[place] is Mark.GREEN and row.guess[place] != letter:
                yield f"{ORDINALS[place]} letter must be {row.guess[place].upper()}"


def _missing_letters(word: str, rows: Sequence[Row]) -> Iterator[str]:
    for row in rows:
        for letter, copies in copies_shown(row).items():
            if word.count(letter) < copies:
                yield f"Guess must contain {letter.upper()}{_TIMES[word.count(letter) + 1]}"


def _surplus_letters(word: str, rows: Sequence[Row]) -> Iterator[str]:
    for row in rows:
        shown = copies_shown(row)
        for letter, mark in row.tiles():
            if mark is Mark.GRAY and word.count(letter) > shown[letter]:
                yield f"Guess can't contain {letter.upper()}{_TIMES[shown[letter] + 1]}"


def _ruled_out_places(word: str, rows: Sequence[Row]) -> Iterator[str]:
    for place, letter in enumerate(word):
        for row in rows:
            if row.pattern[place] is not Mark.GREEN and row.guess[place] == letter:
                yield f"{ORDINALS[place]} letter can't be {letter.upper()}"
