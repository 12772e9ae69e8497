"""Which guesses each difficulty accepts, and why it refuses the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from wordle_tui.engine.feedback import Mark, Row
from wordle_tui.engine.variant import number_word
from wordle_tui.lexicon import capitals


class Difficulty(StrEnum):
    """How strictly a guess must follow the clues so far."""

    NORMAL = "normal"
    HARD = "hard"
    ULTRA = "ultra"

    @property
    def level(self) -> int:
        """The strictness as a number: 0 for normal, 1 for hard and 2 for ultra."""
        return list(Difficulty).index(self)


class BrokenClue(NamedTuple):
    """A clue that a guess breaks.

    `letter` is either `required` or forbidden: in `place` if that is set, or else as its nth `copy`
    in the word.
    """

    letter: str
    required: bool
    place: int | None = None
    copy: int = 1

    @property
    def requirement(self) -> str:
        """The clue as text with no subject, such as `must be R` or `can't contain E twice`."""
        verb, letter = "must" if self.required else "can't", capitals(self.letter)
        if self.place is not None:
            return f"{verb} be {letter}"
        times = {1: "", 2: " twice"}.get(self.copy, f" {number_word(self.copy)} times")
        return f"{verb} contain {letter}{times}"


def ordinal(number: int) -> str:
    """Format a number as `1st`, `2nd`, `3rd` and so on."""
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def broken_clue(word: str, rows: Sequence[Row], difficulty: Difficulty) -> BrokenClue | None:
    """Return the clue that makes `word` illegal after `rows` on `difficulty`, or None."""
    if difficulty is Difficulty.NORMAL:
        return None
    broken = chain(_moved_greens(word, rows), _missing_letters(word, rows))
    if difficulty is Difficulty.ULTRA:
        broken = chain(broken, _surplus_letters(word, rows), _ruled_out_places(word, rows))
    return next(broken, None)


def copies_shown(row: Row) -> Counter[str]:
    """Count the copies of each letter that the row showed green or yellow."""
    return Counter(letter for letter, mark in row.tiles() if mark is not Mark.GRAY)


def _moved_greens(word: str, rows: Sequence[Row]) -> Iterator[BrokenClue]:
    for place, letter in enumerate(word):
        for row in rows:
            if row.pattern[place] is Mark.GREEN and row.guess[place] != letter:
                yield BrokenClue(row.guess[place], required=True, place=place)


def _missing_letters(word: str, rows: Sequence[Row]) -> Iterator[BrokenClue]:
    for row in rows:
        for letter, copies in copies_shown(row).items():
            if word.count(letter) < copies:
                yield BrokenClue(letter, required=True, copy=word.count(letter) + 1)


def _surplus_letters(word: str, rows: Sequence[Row]) -> Iterator[BrokenClue]:
    for row in rows:
        shown = copies_shown(row)
        for letter, mark in row.tiles():
            if mark is Mark.GRAY and word.count(letter) > shown[letter]:
                yield BrokenClue(letter, required=False, copy=shown[letter] + 1)


def _ruled_out_places(word: str, rows: Sequence[Row]) -> Iterator[BrokenClue]:
    for place, letter in enumerate(word):
        for row in rows:
            if row.pattern[place] is not Mark.GREEN and row.guess[place] == letter:
                yield BrokenClue(letter, required=False, place=place)
