"""How a guess is coloured."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from wordle_tui.engine.language import LENGTHS
from wordle_tui.engine.variant import CLASSIC, number_word
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import capitals


class Mark(IntEnum):
    """The colour of one tile. A greater mark is a closer match, and only gray is false."""

    GRAY = 0
    YELLOW = 1
    GREEN = 2


class Pattern(tuple[Mark, ...]):
    """The marks of one row. As text, `B` is gray, `Y` yellow and `G` green."""

    __slots__ = ()

    @classmethod
    def from_code(cls, code: int, length: int = CLASSIC.length) -> Self:
        """Return the pattern of `length` tiles that has this `code`."""
        return cls(Mark(code // 3**power % 3) for power in reversed(range(length)))

    @property
    def code(self) -> int:
        """The marks as a number in base 3, the first tile most significant."""
        code = 0
        for mark in self:
            code = code * 3 + mark
        return code

    def __str__(self) -> str:
        return "".join("BYG"[mark] for mark in self)

    def __repr__(self) -> str:
        return f"<Pattern {self}>"


@dataclass(frozen=True, slots=True)
class Row:
    """A guess and the pattern that it got. To the solver, a clue."""

    guess: str
    pattern: Pattern

    @property
    def won(self) -> bool:
        return all(mark is Mark.GREEN for mark in self.pattern)

    def tiles(self) -> Iterable[tuple[str, Mark]]:
        """Return each letter with its mark."""
        return zip(self.guess, self.pattern, strict=True)

    def fits(self, word: str) -> bool:
        """Return whether this row would result if `word` were the answer."""
        return _marks(self.guess, word) == self.pattern

    def __str__(self) -> str:
        return f"{capitals(self.guess)}={self.pattern}"


def score(guess: str, answer: str) -> Pattern:
    """Colour `guess` against `answer`. They may be any four to eight letters, of any alphabet.

    Case doesn't matter, but accents do: give the words as the tiles have them.
    """
    words = _letters(guess), _letters(answer)
    if len(words[0]) != len(words[1]):
        first, second = (number_word(len(word)) for word in words)
        raise BadInputError(
            f"{quoted(guess)} has {first} letters, but {quoted(answer)} has {second}. "
            "Give words of one length."
        )
    return row_for(*words).pattern


def row_for(guess: str, answer: str) -> Row:
    """Return the row that `guess` gets. Both must be lower-case words of the same length."""
    return Row(guess, Pattern(_marks(guess, answer)))


def pattern_count(length: int) -> int:
    """Return the number of pattern codes for a word length. The highest code is the win."""
    return int(len(Mark) ** length)


def key_marks(rows: Iterable[Row]) -> dict[str, Mark]:
    """Return the best mark so far of each letter played, for colouring the keyboard."""
    best: dict[str, Mark] = {}
    for row in rows:
        for letter, mark in row.tiles():
            best[letter] = max(mark, best.get(letter, mark))
    return best


def _letters(text: str) -> str:
    """Return a word of any alphabet with one character for each tile, or raise `BadInputError`."""
    from unicodedata import normalize

    # Unlike lower case, this gives one letter for both forms of a letter such as Greek sigma.
    word = "".join(
        letter.casefold() if len(letter.casefold()) == 1 else letter.lower()[0]
        for letter in normalize("NFC", text.strip())
    )
    if not (len(word) in LENGTHS and word.isalpha()):
        lengths = f"{number_word(LENGTHS[0])} to {number_word(LENGTHS[-1])}"
        raise BadInputError(f"{quoted(text)} is not a word of {lengths} letters.")
    return word


def _marks(guess: str, answer: str) -> tuple[Mark, ...]:
    unmatched = [
        expected for letter, expected in zip(guess, answer, strict=True) if letter != expected
    ]
    marks = []
    for letter, expected in zip(guess, answer, strict=True):
        if letter == expected:
            marks.append(Mark.GREEN)
        elif letter in unmatched:
            unmatched.remove(letter)
            marks.append(Mark.YELLOW)
        else:
            marks.append(Mark.GRAY)
    return tuple(marks)
